#pragma once

#include <regista/lab/intervals.hpp>
#include <regista/lab/runner.hpp>
#include <vector>

namespace regista {

struct ComparisonPlan {
  Entry a;
  Entry b;
  std::vector<Entry> opponents;  ///< With none, A and B play each other.
  bool scenario = false;
  std::size_t game_limit = 0;
  std::uint64_t seed = 1;

  /// A round is one observation: A and B take each part on each side, on shared seeds.
  [[nodiscard]] std::size_t gamesPerRound() const;
};

struct Comparison {
  std::size_t games = 0;  ///< In the rounds that count.
  double margin = 0;      ///< A's lead over B, in goal difference a game or in the rate of success.
  std::optional<Interval> interval;
  Verdict verdict = Verdict::Unclear;
  bool alike = false;  ///< A and B sent the same commands in every game.
};

/// Plays rounds until the interval leaves out 0, or until the limit. A round with a failed game does not count.
Comparison compare(GameRunner& runner, const ComparisonPlan& plan);

/// Such as "+0.42 goals a game (95% interval +0.05 to +0.79)".
std::string describeMargin(double margin, const std::optional<Interval>& interval, bool scenario);

}  // namespace regista
