// Simultaneous perturbation stochastic approximation (SPSA): each probe shifts every setting at once, plays the two
// opposite shifts against each other or against one opponent on one seed, and moves the settings towards the one that
// scored more.
#pragma once

#include <regista/lab/runner.hpp>
#include <vector>

namespace regista {

struct TunedSetting {
  std::string key;
  Range range;
  bool whole = false;
  double start = 0;
};

/// The numbers whose keys match a shell pattern, or lie in a section that it names. Flags are left out.
/// Throws std::invalid_argument for a pattern that matches none.
std::vector<TunedSetting> selectSettings(const SettingDeclarations& declarations, const SettingValues& values,
                                         const std::vector<std::string>& patterns);

struct TuningPlan {
  std::vector<TunedSetting> settings;  ///< Of team 0.
  std::vector<Entry> opponents;        ///< Without any, the two shifts of a probe play each other.
  std::size_t games = 0;
  std::uint64_t seed = 1;
  double shift = 0.2;        ///< A probe's shift, as a share of each setting's range.
  std::size_t parallel = 8;  ///< Games that may be under way at once. It is fixed, so that the workers do not matter.

  [[nodiscard]] bool isDuel() const { return opponents.empty(); }
  [[nodiscard]] std::size_t gamesPerProbe() const { return isDuel() ? 1 : 2; }
};

struct Tuning {
  struct Stage {
    std::size_t games = 0;       ///< Played by its end.
    double score = 0;            ///< The mean of its games; in a duel, the goals of each side.
    std::vector<double> values;  ///< In the order of the plan's settings.
  };

  SettingValues values;
  std::vector<Stage> stages;
};

Tuning tune(GameRunner& runner, const TuningPlan& plan);

/// A seed whose games the search did not play.
std::uint64_t checkingSeed(const TuningPlan& plan);

}  // namespace regista
