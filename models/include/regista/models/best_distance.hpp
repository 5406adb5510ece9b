// Learns, round by round, the distance from which hits pay best.
#pragma once

#include <optional>
#include <regista/config/settings.hpp>

namespace regista {

class BestDistance {
 public:
  /// A round moves each end of the range by at most about `step`, which is also half its least width.
  BestDistance(Range range, double step) : range_(range), favourite_((range.low + range.high) / 2), step_(step) {}

  void hitDealt(double distance, double damage);
  void hitTaken(double damage) { round_.balance -= damage; }
  /// A round with hits and the best balance so far makes its mean distance the favourite. The range then widens at an
  /// edge that hits came at or beyond, and else narrows a little towards the favourite.
  void endRound();

  [[nodiscard]] Range range() const { return range_; }
  [[nodiscard]] double favourite() const { return favourite_; }
  [[nodiscard]] bool inRange(double distance) const { return distance >= range_.low && distance <= range_.high; }

 private:
  struct Round {
    int hits = 0;
    double distance_sum = 0;
    Range distances;
    double balance = 0;
  };

  Range range_;
  double favourite_;
  double step_;
  std::optional<double> best_balance_;
  Round round_;
};

}  // namespace regista
