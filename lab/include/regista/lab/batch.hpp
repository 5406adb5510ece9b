#pragma once

#include <regista/lab/intervals.hpp>
#include <regista/lab/runner.hpp>
#include <vector>

namespace regista {

/// The games of a batch that did not fail, from the home team's point of view.
class BatchSummary {
 public:
  /// In the order of the games.
  void add(const GameResult& result);

  /// The mean of GameResult::score().
  [[nodiscard]] double meanScore() const { return scores_.mean(); }
  [[nodiscard]] std::optional<Interval> scoreInterval() const;
  [[nodiscard]] std::size_t games() const { return scores_.size(); }
  [[nodiscard]] const GameResult& lastGame() const { return last_; }

  struct Totals {
    std::size_t wins = 0;
    std::size_t draws = 0;
    std::size_t losses = 0;
    std::size_t successes = 0;
    std::int64_t cycles = 0;
    std::size_t signature = 0;
    // In the order of statisticFields().
    std::vector<std::int64_t> home = std::vector<std::int64_t>(statisticFields().size());
    std::vector<std::int64_t> away = home;
  };
  [[nodiscard]] const Totals& totals() const { return totals_; }

 private:
  Totals totals_;
  Sample scores_;
  Sample pair_scores_;
  GameResult last_;
};

/// Team 0 against team 1, in pairs of games that differ only in the sides.
BatchSummary playBatch(GameRunner& runner, std::size_t games, std::uint64_t seed);

}  // namespace regista
