#include <algorithm>
#include <regista/models/best_distance.hpp>
#include <utility>

namespace regista {

void BestDistance::hitDealt(double distance, double damage) {
  if (round_.hits++ == 0) round_.distances = {distance, distance};
  round_.distances = {std::min(round_.distances.low, distance), std::max(round_.distances.high, distance)};
  round_.distance_sum += distance;
  round_.balance += damage;
}

void BestDistance::endRound() {
  const Round round = std::exchange(round_, {});
  if (round.hits == 0) return;
  if (!best_balance_ || round.balance >= *best_balance_) {
    best_balance_ = round.balance;
    favourite_ = round.distance_sum / round.hits;
  }
  const double narrowing = step_ / 2;
  range_.low = round.distances.low <= range_.low ? std::max(0.0, range_.low - step_)
                                                 : std::clamp(favourite_ - step_, range_.low, range_.low + narrowing);
  range_.high = round.distances.high >= range_.high
                    ? range_.high + step_
                    : std::clamp(favourite_ + step_, range_.high - narrowing, range_.high);
}

}  // namespace regista
