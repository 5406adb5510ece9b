#include <fmt/format.h>

#include <deque>

#include <regista/core/random.hpp>
#include <regista/lab/intervals.hpp>

#include "scouting.hpp"

namespace regista {
namespace {

constexpr std::size_t kStages = 25;
// Large shifts find the way from a poor start, but favour settings that survive them over the best ones.
constexpr double kFinalShiftShare = 0.3;
// A probe moves a setting by about this many shifts over the root of the number of probes, less as the run goes on.
constexpr double kStride = 3;
constexpr double kFinalStrideShare = 0.5;
constexpr double kAveragedShare = 0.3;
// One freak score must not throw the search far.
constexpr double kLargestPull = 2.5;
// The gaps between neighbours in a row add up, so each shifts less than a lone setting does.
constexpr double kGapShiftShare = 0.4;

/// Reads the row's first sign as that of its level, and the others as those of its gaps. Shifting each zone alone would
/// raise peaks that trap the ball, and the search would move them up the pitch only one zone at a time.
void shiftByGaps(const Row& row, std::vector<double>& directions) {
  const double level = directions[row.front()];
  double height = 0;
  Sample heights;
  for (const std::size_t i : row) {
    height += directions[i];
    directions[i] = height;
    heights.add(height);
  }
  for (const std::size_t i : row) directions[i] = kGapShiftShare * (level + directions[i] - heights.mean());
}

class Search {
 public:
  Search(const TuningPlan& plan, const Scouting& scouting)
      : plan_(plan),
        rows_(findRows(plan.settings)),
        scouting_games_(scouting.games),
        probes_((plan.games - scouting.games) / plan.gamesPerProbe()),
        random_(plan.seed),
        centre_(scouting.shares),
        averages_(centre_.size()) {
    while (planned_.size() <= plan.parallel / plan.gamesPerProbe() + 1) planProbe();
  }

  [[nodiscard]] std::size_t games() const { return probes_ * plan_.gamesPerProbe(); }

  [[nodiscard]] Game game(std::size_t index) const {
    const std::size_t number = index / plan_.gamesPerProbe();
    const Probe& probe = planned_.at(number - finished_);
    if (plan_.isDuel()) return {shifted(probe, 1), shifted(probe, -1), gameSeed(plan_.seed, number)};
    const std::size_t lap = number / plan_.opponents.size();
    return {shifted(probe, index % 2 == 0 ? 1 : -1), plan_.opponents[number % plan_.opponents.size()],
            gameSeed(plan_.seed, 2 * number + lap % 2)};
  }

  void take(const GameResult& result) {
    if (!result.failed()) {
      stage_scores_.add(plan_.isDuel() ? (result.home.statistics.goals + result.away.statistics.goals) / 2.0
                                       : result.score());
    }
    if (plan_.isDuel()) {
      if (!result.failed()) move(result.score());
    } else if (first_of_probe_) {
      if (!first_of_probe_->failed() && !result.failed()) move(first_of_probe_->score() - result.score());
      first_of_probe_.reset();
    } else {
      first_of_probe_ = result;
      return;
    }
    planned_.pop_front();
    ++finished_;
    planProbe();
    record();
  }

  [[nodiscard]] std::string standing() const {
    return stages_.empty() ? "searching" : fmt::format("searching, lately scoring {:+.2f}", stages_.back().score);
  }

  [[nodiscard]] Tuning outcome() const {
    Tuning tuning{.stages = stages_};
    for (std::size_t i = 0; i < centre_.size(); ++i) {
      tuning.values[plan_.settings[i].key] = valueAt(plan_.settings[i], averages_[i].mean());
    }
    return tuning;
  }

 private:
  struct Probe {
    Shares centre;
    std::vector<double> shifts;
  };

  [[nodiscard]] Entry shifted(const Probe& probe, double sign) const {
    Shares shares = probe.centre;
    for (std::size_t i = 0; i < shares.size(); ++i) shares[i] += sign * probe.shifts[i];
    return entryAt(plan_.settings, shares);
  }

  // A probe is planned a fixed number of probes ahead, whenever it may come to be played.
  void planProbe() {
    std::vector<double> shifts(centre_.size());
    for (double& direction : shifts) direction = random_.chance(0.5) ? 1 : -1;
    for (const Row& row : rows_) shiftByGaps(row, shifts);
    const double size = plan_.shift * std::pow(kFinalShiftShare, progress());
    for (std::size_t i = 0; const TunedSetting& setting : plan_.settings) {
      const double half_a_unit = 0.5 / (setting.range.high - setting.range.low);
      shifts[i++] *= setting.whole ? std::max(size, half_a_unit) : size;
    }
    planned_.push_back({centre_, shifts});
  }

  [[nodiscard]] double progress() const { return static_cast<double>(finished_) / static_cast<double>(probes_); }

  // Dividing by the usual difference suits the stride to goals and to rare successes alike.
  void move(double difference) {
    squared_differences_.add(square(difference));
    if (difference == 0) return;
    const double pull = std::clamp(difference / std::sqrt(squared_differences_.mean()), -kLargestPull, kLargestPull);
    const double stride = std::min(0.5, kStride / std::sqrt(static_cast<double>(probes_))) *
                          std::lerp(1.0, kFinalStrideShare, progress());
    for (std::size_t i = 0; i < centre_.size(); ++i) {
      centre_[i] = std::clamp(centre_[i] + stride * pull * planned_.front().shifts[i], 0.0, 1.0);
    }
  }

  void record() {
    if (progress() > 1 - kAveragedShare) {
      for (std::size_t i = 0; i < centre_.size(); ++i) averages_[i].add(centre_[i]);
    }
    if (finished_ * kStages < (stages_.size() + 1) * probes_) return;
    Tuning::Stage& stage = stages_.emplace_back(
        Tuning::Stage{scouting_games_ + plan_.gamesPerProbe() * finished_, std::exchange(stage_scores_, {}).mean()});
    for (std::size_t i = 0; i < centre_.size(); ++i) stage.values.push_back(valueAt(plan_.settings[i], centre_[i]));
  }

  const TuningPlan& plan_;
  std::vector<Row> rows_;
  std::size_t scouting_games_;
  std::size_t probes_;
  std::size_t finished_ = 0;
  Random random_;
  Shares centre_;
  std::deque<Probe> planned_;
  std::optional<GameResult> first_of_probe_;
  Sample squared_differences_;
  std::vector<Sample> averages_;
  Sample stage_scores_;
  std::vector<Tuning::Stage> stages_;
};

}  // namespace

Tuning tune(GameRunner& runner, const TuningPlan& plan) {
  Search search(plan, scout(runner, plan));
  runner.play({
      .games = search.games(),
      .lookahead = plan.parallel,
      .game = [&](std::size_t index) { return search.game(index); },
      .take =
          [&](const GameResult& result) {
            search.take(result);
            return true;
          },
      .standing = [&] { return search.standing(); },
  });
  return search.outcome();
}

std::uint64_t checkingSeed(const TuningPlan& plan) { return gameSeed(plan.seed, 2 * plan.games); }

}  // namespace regista
