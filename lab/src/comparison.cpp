#include <fmt/format.h>

#include <regista/lab/comparison.hpp>

namespace regista {
namespace {

struct Fixture {
  Game game;
  double weight = 0;  // Of the home team's score in the round's margin.
};

/// The seeds are those of round `round`. Games 2i and 2i + 1 differ only in that A and B change places.
std::vector<Fixture> fixturesOf(const ComparisonPlan& plan, std::size_t round) {
  if (plan.opponents.empty() && !plan.scenario) {
    const std::uint64_t seed = gameSeed(plan.seed, 2 * round);
    return {{{plan.a, plan.b, seed}, 0.5}, {{plan.a, plan.b, withSidesSwapped(seed)}, 0.5}};
  }
  std::vector<Fixture> fixtures;
  const std::size_t seeds = plan.gamesPerRound() / 2;
  const double weight = 1 / static_cast<double>(seeds);
  for (std::size_t index = 0; index < seeds; ++index) {
    const std::uint64_t seed = gameSeed(plan.seed, round * seeds + index);
    fixtures.push_back({{plan.a, plan.opponents.empty() ? plan.b : plan.opponents[index / 2], seed}, weight});
    fixtures.push_back({{plan.b, plan.opponents.empty() ? plan.a : plan.opponents[index / 2], seed}, -weight});
  }
  return fixtures;
}

class Rounds {
 public:
  explicit Rounds(const ComparisonPlan& plan) : layout_(fixturesOf(plan, 0)) {}

  void add(const GameResult& result) {
    const std::size_t place = taken_++ % layout_.size();
    if (place == 0) round_ = {};
    round_.spoilt = round_.spoilt || result.failed();
    round_.margin += layout_[place].weight * result.score();
    if (place % 2 == 1 && result.signature != round_.last_signature) round_.alike = false;
    round_.last_signature = result.signature;
    if (place + 1 < layout_.size() || round_.spoilt) return;

    margins_.add(round_.margin);
    const auto interval = margins_.sequentialInterval(layout_.front().weight);
    comparison_ = {margins_.size() * layout_.size(), margins_.mean(), interval, verdictOf(interval),
                   round_.alike && (margins_.size() == 1 || comparison_.alike)};
  }

  [[nodiscard]] const Comparison& comparison() const { return comparison_; }

 private:
  struct Round {
    double margin = 0;
    bool spoilt = false;
    bool alike = true;
    std::uint64_t last_signature = 0;
  };

  std::vector<Fixture> layout_;
  std::size_t taken_ = 0;
  Round round_;
  Sample margins_;
  Comparison comparison_;
};

}  // namespace

std::size_t ComparisonPlan::gamesPerRound() const {
  if (opponents.empty()) return scenario ? 4 : 2;
  return 4 * opponents.size();
}

Comparison compare(GameRunner& runner, const ComparisonPlan& plan) {
  const std::size_t per_round = plan.gamesPerRound();
  Rounds rounds(plan);
  const Comparison& comparison = rounds.comparison();
  runner.play({
      .games = plan.game_limit / per_round * per_round,
      .game = [&](std::size_t index) { return fixturesOf(plan, index / per_round)[index % per_round].game; },
      .take =
          [&](const GameResult& result) {
            rounds.add(result);
            return comparison.verdict == Verdict::Unclear;
          },
      .standing = [&] { return describeMargin(comparison.margin, comparison.interval, plan.scenario); },
      .may_end_early = true,
  });
  return comparison;
}

std::string describeMargin(double margin, const std::optional<Interval>& interval, bool scenario) {
  const double scale = scenario ? 100 : 1;
  std::string text = fmt::format("{:+.2f} {}", margin * scale, scenario ? "percentage points" : "goals a game");
  if (!interval) return text;
  return text + fmt::format(" ({:.0f}% interval {:+.2f} to {:+.2f})", 100 * (1 - kErrorRate), interval->low * scale,
                            interval->high * scale);
}

}  // namespace regista
