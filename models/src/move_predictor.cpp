#include <algorithm>
#include <cmath>
#include <regista/models/move_predictor.hpp>

namespace regista {

std::optional<Lane> MovePredictor::predict() const {
  if (!before_last_ || !last_) return std::nullopt;
  const int* matching = &priorities_[rule(*before_last_, *last_, Lane::Left)];
  return static_cast<Lane>(std::max_element(matching, matching + kLaneCount) - matching);
}

void MovePredictor::observe(Lane move) {
  if (const std::optional<Lane> predicted = predict()) {
    ++predictions_;
    ++priorities_[rule(*before_last_, *last_, move)];
    if (predicted == move) {
      ++successes_;
    } else {
      --priorities_[rule(*before_last_, *last_, *predicted)];
    }
  }
  before_last_ = last_;
  last_ = move;
}

bool MovePredictor::beatsChance(double deviations) const {
  constexpr double kChance = 1.0 / kLaneCount;
  return successes_ > kChance * predictions_ + deviations * std::sqrt(kChance * (1 - kChance) * predictions_);
}

}  // namespace regista
