// Learns during a match which way the opponents' dribblers go next.
#pragma once

#include <regista/actions/action.hpp>
#include <regista/models/move_predictor.hpp>

namespace regista {

/// Cuts dribbles towards our goal into moves, and feeds one predictor with them: a team's players share their habits.
class DribbleReader {
 public:
  /// He is dribbling while the ball is his and this close.
  static constexpr double kReach = 4;

  /// Call it every cycle, with a `dribbler` of 0 when there is none. A move ends each time that the ball has gone a few
  /// steps; it is left or right as the dribbler sees it, against the way that he was expected to run.
  std::optional<Lane> watch(int dribbler, Vec2 ball);

  [[nodiscard]] const MovePredictor& predictor() const { return predictor_; }

 private:
  MovePredictor predictor_;
  int dribbler_ = 0;
  Vec2 move_start_;
};

/// Shifts a blocker to the side that the dribbler is predicted to take. It does nothing unless it is turned on.
class Anticipation {
 public:
  explicit Anticipation(const Settings& settings);

  void watch(const WorldModel& world);
  /// Zero until the predictor is doing better than chance.
  [[nodiscard]] Vec2 lean(const Context& context) const;

 private:
  bool enabled_;
  double lean_;
  double proof_;
  DribbleReader reader_;
};

}  // namespace regista
