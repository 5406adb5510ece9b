#pragma once

#include <regista/worldmodel/eye.hpp>

namespace regista {

/// A Kalman filter over the ball's position and velocity.
class BallTracker {
 public:
  /// One step. `disturbance` is the standard deviation of any acceleration beyond the known one.
  void predict(const ServerParams& server, Vec2 acceleration, double disturbance);
  void observePosition(const Measurement& position);
  void observeVelocity(const Measurement& velocity);

  /// The ball lies still at about `position`.
  void place(Vec2 position, double error);
  void bounceOff(Vec2 player, double touching_distance);
  void shift(Vec2 offset) { ball_.position += offset; }
  void slowDown(double factor) { ball_.velocity *= factor; }
  void stop();
  void lose() { ball_.known = false; }
  void turnFrameAround();

  [[nodiscard]] const Ball& ball() const { return ball_; }

 private:
  void disturb(double position_error, double velocity_error);
  void observe(const Measurement& measured, int first_row);
  void refreshErrors();

  Ball ball_;
  std::array<double, 16> covariance_{};  // Plain storage keeps Eigen out of this header.
};

}  // namespace regista
