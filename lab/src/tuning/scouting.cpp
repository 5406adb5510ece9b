#include "scouting.hpp"

#include <regista/lab/intervals.hpp>

namespace regista {
namespace {

constexpr std::array kLineEnds{0.1, 0.5, 0.9};
constexpr std::size_t kFinalists = 3;
constexpr std::size_t kFinalLength = 3;  // In heats. The final is played by the finalists and the holder.
constexpr std::size_t kHeatsPerRow = kLineEnds.size() * kLineEnds.size() + (kFinalists + 1) * kFinalLength;
constexpr std::size_t kGamesPerScoutingGame = 6;

struct Contender {
  Shares shares;
  std::vector<std::optional<double>> scores;  ///< By game; none where it failed.

  [[nodiscard]] double meanScore() const {
    Sample sample;
    for (const std::optional<double> score : scores) {
      if (score) sample.add(*score);
    }
    return sample.mean();
  }

  [[nodiscard]] bool clearlyBeats(const Contender& other) const {
    Sample leads;
    for (std::size_t game = 0; game < scores.size(); ++game) {
      const std::optional<double> own = scores[game];
      const std::optional<double> others = other.scores[game];
      if (own && others) leads.add(*own - *others);
    }
    return verdictOf(leads.fixedInterval(1)) == Verdict::Better;
  }
};

std::vector<Contender> linesThrough(const Row& row, Shares shares) {
  std::vector<Contender> lines;
  for (const double first : kLineEnds) {
    for (const double last : kLineEnds) {
      for (std::size_t place = 0; place < row.size(); ++place) {
        shares[row[place]] = std::lerp(first, last, static_cast<double>(place) / static_cast<double>(row.size() - 1));
      }
      lines.push_back({shares});
    }
  }
  return lines;
}

/// Each contender plays the same `games`, against the plan's opponents or else against the holder.
void playRound(GameRunner& runner, const TuningPlan& plan, std::span<Contender> contenders, std::size_t games,
               Scouting& scouting) {
  const std::vector<Entry> opponents =
      plan.isDuel() ? std::vector{entryAt(plan.settings, scouting.shares)} : plan.opponents;
  const std::size_t first_seed = scouting.games;
  for (Contender& contender : contenders) contender.scores.clear();
  std::size_t taken = 0;
  runner.play({
      .games = contenders.size() * games,
      .lookahead = contenders.size() * games,  // Only later rounds depend on these.
      .game =
          [&](std::size_t index) {
            const std::size_t game = index % games;
            return Game{entryAt(plan.settings, contenders[index / games].shares),
                        opponents[game / 2 % opponents.size()], gameSeed(plan.seed, first_seed + game)};
          },
      .take =
          [&](const GameResult& result) {
            contenders[taken++ / games].scores.push_back(result.failed() ? std::nullopt
                                                                         : std::optional(result.score()));
            return true;
          },
      .standing = [] { return "scouting"; },

  });
  scouting.games += taken;
}

}  // namespace

Scouting scout(GameRunner& runner, const TuningPlan& plan) {
  Scouting scouting{startingShares(plan.settings)};
  const std::vector<Row> rows = findRows(plan.settings);
  for (const Row& row : rows) {
    const std::size_t heat = plan.games / (kGamesPerScoutingGame * kHeatsPerRow * rows.size()) / 2 * 2;
    if (heat == 0) break;
    std::vector<Contender> field = linesThrough(row, scouting.shares);
    playRound(runner, plan, field, heat, scouting);
    std::ranges::stable_sort(field, std::greater(), &Contender::meanScore);
    field.resize(kFinalists);
    field.push_back({scouting.shares});
    playRound(runner, plan, field, heat * kFinalLength, scouting);
    const Contender& best = *std::ranges::max_element(field, {}, &Contender::meanScore);
    if (best.clearlyBeats(field.back())) scouting.shares = best.shares;
  }
  return scouting;
}

}  // namespace regista
