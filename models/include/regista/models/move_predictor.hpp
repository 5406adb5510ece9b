// A rule-based predictor of the next of three moves, from the last two.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace regista {

enum class Lane : std::uint8_t { Left, Centre, Right };
inline constexpr int kLaneCount = 3;

/// 27 rules, "after a, b comes c", each with a priority.
class MovePredictor {
 public:
  /// Of the rules that fit the last two moves, the one of highest priority, and the first on a tie.
  [[nodiscard]] std::optional<Lane> predict() const;
  /// Scores the prediction, if there was one, and remembers the move.
  void observe(Lane move);
  /// The next move does not follow on from the last. The rules stay.
  void forgetMoves() { last_ = before_last_ = std::nullopt; }

  [[nodiscard]] std::optional<Lane> beforeLast() const { return before_last_; }
  [[nodiscard]] std::optional<Lane> last() const { return last_; }
  [[nodiscard]] int priority(Lane first, Lane second, Lane next) const {
    return priorities_[rule(first, second, next)];
  }
  [[nodiscard]] int predictions() const { return predictions_; }
  [[nodiscard]] int successes() const { return successes_; }
  /// Its successes exceed a third by more than this many standard deviations of guessing.
  [[nodiscard]] bool beatsChance(double deviations) const;

 private:
  static int rule(Lane first, Lane second, Lane next) {
    return (static_cast<int>(first) * kLaneCount + static_cast<int>(second)) * kLaneCount + static_cast<int>(next);
  }

  std::array<int, kLaneCount * kLaneCount * kLaneCount> priorities_{};
  std::optional<Lane> before_last_;
  std::optional<Lane> last_;
  int predictions_ = 0;
  int successes_ = 0;
};

}  // namespace regista
