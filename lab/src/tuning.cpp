#include <fmt/format.h>
#include <fnmatch.h>

#include <deque>
#include <regista/config/spelling.hpp>
#include <regista/core/random.hpp>
#include <regista/lab/intervals.hpp>
#include <regista/lab/tuning.hpp>
#include <set>

namespace regista {
namespace {

constexpr std::size_t kStages = 25;
// Large shifts find the way from a poor start, but spoil a good team.
constexpr double kFinalShiftShare = 0.35;
// A probe moves a setting by about this many shifts over the root of the number of probes, less as the run goes on.
constexpr double kStride = 3;
constexpr double kFinalStrideShare = 0.5;
constexpr double kAveragedShare = 0.3;
// One freak score must not throw the search far.
constexpr double kLargestPull = 2.5;
// The gaps between neighbours in a row add up, so each shifts less than a lone setting does.
constexpr double kGapShiftShare = 0.4;
// For a team that never scores. Enough for pressure to be heard over the noise of the goals conceded.
constexpr double kGoalsPerPressure = 400;
constexpr Range kPinnedPressure{-0.06, -0.02};  // From wholly pinned back to not at all.
constexpr double kMatchCycles = 6000;
constexpr double kFormMemory = 50;  // Games.

bool matchesKey(const std::string& pattern, const std::string& key) {
  return ::fnmatch(pattern.c_str(), key.c_str(), 0) == 0 || ::fnmatch((pattern + ".*").c_str(), key.c_str(), 0) == 0;
}

/// `share` of the way through the range, to as many decimals as a thousandth of the range needs.
double valueAt(const TunedSetting& setting, double share) {
  const auto [low, high] = setting.range;
  const double scale = setting.whole ? 1 : std::max(1.0, std::pow(10, std::ceil(3 - std::log10(high - low))));
  return std::clamp(std::round(std::lerp(low, high, share) * scale) / scale + 0.0, low, high);
}

using Row = std::vector<std::size_t>;

/// The settings whose keys differ only in a number, such as one key of every zone, in the order of that number.
std::vector<Row> findRows(const std::vector<TunedSetting>& settings) {
  std::map<std::string, Row> by_stem;
  for (std::size_t i = 0; i < settings.size(); ++i) {
    std::string stem = settings[i].key;
    std::erase_if(stem, [](unsigned char c) { return std::isdigit(c) != 0; });
    by_stem[stem].push_back(i);
  }
  std::vector<Row> rows;
  for (auto& [stem, row] : by_stem) {
    std::ranges::stable_sort(row, {}, [&](std::size_t i) { return settings[i].key.size(); });
    if (row.size() > 1) rows.push_back(row);
  }
  return rows;
}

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

/// Works on shares of the ranges, so that every setting counts alike.
class Search {
 public:
  explicit Search(const TuningPlan& plan)
      : plan_(plan), rows_(findRows(plan.settings)), probes_(plan.games / 2), random_(plan.seed) {
    for (const TunedSetting& setting : plan.settings) {
      centre_.push_back((setting.start - setting.range.low) / (setting.range.high - setting.range.low));
    }
    averages_.resize(centre_.size());
    while (planned_.size() <= plan.parallel / 2 + 1) planProbe();
  }

  [[nodiscard]] Game game(std::size_t index) const {
    const std::size_t number = index / 2;
    const Probe& probe = planned_.at(number - finished_);
    Game game{.away = plan_.opponents[number % plan_.opponents.size()], .seed = gameSeed(plan_.seed, 2 * number)};
    if (number / plan_.opponents.size() % 2 == 1) game.seed = withSidesSwapped(game.seed);
    for (std::size_t i = 0; i < centre_.size(); ++i) {
      const double shift = index % 2 == 0 ? probe.shifts[i] : -probe.shifts[i];
      game.home.changes[plan_.settings[i].key] = valueAt(plan_.settings[i], probe.centre[i] + shift);
    }
    return game;
  }

  void take(const GameResult& result) {
    if (!result.failed()) {
      stage_scores_.add(result.score());
      const double goals = result.home.statistics.goals * kMatchCycles / std::max(1, result.cycles);
      scoring_rate_ = std::lerp(scoring_rate_, goals, 1 / kFormMemory);
      usual_pressure_ = std::lerp(usual_pressure_, result.pressure, 1 / kFormMemory);
    }
    if (!first_of_probe_) {
      first_of_probe_ = result;
      return;
    }
    if (!first_of_probe_->failed() && !result.failed()) move(merit(*first_of_probe_) - merit(result));
    first_of_probe_.reset();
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
    std::vector<double> centre;
    std::vector<double> shifts;
  };

  // A probe is planned a fixed number of probes ahead, whenever it may come to be played.
  void planProbe() {
    std::vector<double> shifts(centre_.size());
    for (double& direction : shifts) direction = random_.chance(0.5) ? 1 : -1;
    for (const Row& row : rows_) shiftByGaps(row, shifts);
    const double size = plan_.shift * std::lerp(1.0, kFinalShiftShare, progress());
    for (std::size_t i = 0; const TunedSetting& setting : plan_.settings) {
      const double half_a_unit = 0.5 / (setting.range.high - setting.range.low);
      shifts[i++] *= setting.whole ? std::max(size, half_a_unit) : size;
    }
    planned_.push_back({centre_, shifts});
  }

  [[nodiscard]] double progress() const { return static_cast<double>(finished_) / static_cast<double>(probes_); }

  // By goals alone, a team that never scores learns only to concede less. So pressure counts too, by the chance that
  // the team goes two matches without a goal, and only while it is pinned back: beyond that, it would reward holding
  // the ball near the goal over shooting.
  [[nodiscard]] double merit(const GameResult& result) const {
    const double pressure_in_goals = kGoalsPerPressure * result.pressure * result.cycles / kMatchCycles;
    const double pinned = (kPinnedPressure.high - usual_pressure_) / (kPinnedPressure.high - kPinnedPressure.low);
    return result.score() + std::clamp(pinned, 0.0, 1.0) * std::exp(-2 * scoring_rate_) * pressure_in_goals;
  }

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
    Tuning::Stage& stage = stages_.emplace_back(Tuning::Stage{2 * finished_, std::exchange(stage_scores_, {}).mean()});
    for (std::size_t i = 0; i < centre_.size(); ++i) stage.values.push_back(valueAt(plan_.settings[i], centre_[i]));
  }

  const TuningPlan& plan_;
  std::vector<Row> rows_;
  std::size_t probes_;
  std::size_t finished_ = 0;
  Random random_;
  double scoring_rate_ = 0;
  double usual_pressure_ = 0;
  std::vector<double> centre_;
  std::deque<Probe> planned_;
  std::optional<GameResult> first_of_probe_;
  Sample squared_differences_;
  std::vector<Sample> averages_;
  Sample stage_scores_;
  std::vector<Tuning::Stage> stages_;
};

}  // namespace

std::vector<TunedSetting> selectSettings(const SettingDeclarations& declarations, const SettingValues& values,
                                         const std::vector<std::string>& patterns) {
  std::vector<TunedSetting> settings;
  std::vector<std::string> keys;
  for (const auto& declared : declarations) {
    const std::string& key = declared.first;
    const auto& [kind, default_value, range, help] = declared.second;
    if (kind == SettingDeclaration::Kind::Flag || range.low == range.high) continue;
    keys.push_back(key);
    if (std::ranges::none_of(patterns, [&](const std::string& pattern) { return matchesKey(pattern, key); })) continue;
    const auto given = values.find(key);
    settings.push_back(
        {key, range, kind == SettingDeclaration::Kind::Integer, given == values.end() ? default_value : given->second});
  }
  for (const std::string& pattern : patterns) {
    if (std::ranges::any_of(keys, [&](const std::string& key) { return matchesKey(pattern, key); })) continue;
    std::set<std::string> sections;
    for (const std::string& key : keys) sections.insert(key.substr(0, key.find('.')));
    const bool in_a_section = sections.contains(pattern.substr(0, pattern.find('.')));
    throw std::invalid_argument(
        fmt::format("no number among the settings matches {}; {}", inQuotes(pattern),
                    suggestName(pattern, in_a_section ? keys : std::vector(sections.begin(), sections.end()))));
  }
  return settings;
}

Tuning tune(GameRunner& runner, const TuningPlan& plan) {
  Search search(plan);
  runner.play({
      .games = plan.games / 2 * 2,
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
