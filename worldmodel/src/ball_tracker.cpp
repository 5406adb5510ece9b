#include <Eigen/Core>
#include <regista/worldmodel/ball_tracker.hpp>

namespace regista {
namespace {

// The state is x, y, vx, vy.
using Covariance = Eigen::Map<Eigen::Matrix4d>;
constexpr int kPositionRow = 0;
constexpr int kVelocityRow = 2;

/// A measurement this many standard deviations off means that something unforeseen happened to the ball.
constexpr double kSurprise = 4;
constexpr int kForgottenAfter = 25;

}  // namespace

void BallTracker::predict(const ServerParams& server, Vec2 acceleration, double disturbance) {
  static_cast<Motion&>(ball_) = physics::ballStep(server, ball_, acceleration);
  ball_.position = pitch::nearestInside(ball_.position, pitch::kMargin);
  Covariance covariance(covariance_.data());
  // A length drawn evenly from 0..r, in any direction, has a variance of r^2 / 6 on each axis.
  const double noise = square(server.ball_rand) * ball_.velocity.squaredLength() / 6 + square(disturbance) + 1e-5;
  covariance.diagonal().tail<2>().array() += noise;
  covariance.topRows<2>() += covariance.bottomRows<2>();
  covariance.bottomRows<2>() *= server.ball_decay;
  covariance.leftCols<2>() += covariance.rightCols<2>();
  covariance.rightCols<2>() *= server.ball_decay;
  ball_.age = std::min(ball_.age + 1, kNeverSeen);
  if (ball_.age > kForgottenAfter) ball_.known = false;
  refreshErrors();
}

void BallTracker::observePosition(const Measurement& position) {
  const double miss = distance(position.value, ball_.position);
  if (ball_.age > 6 || miss > 3.0 * ball_.age + 3 * position.radial_error + 1) {
    place(position.value, 10);
    disturb(0, 0.7);
  } else if (miss > kSurprise * (ball_.error + position.radial_error)) {
    disturb(miss, miss / std::max(ball_.age, 1));  // As if kicked just after it was last seen.
  }
  observe(position, kPositionRow);
  ball_.velocity = ball_.velocity.capped(3);
  ball_.known = true;
  ball_.age = 0;
}

void BallTracker::observeVelocity(const Measurement& velocity) {
  const double miss = distance(velocity.value, ball_.velocity);
  if (miss > kSurprise * (ball_.velocity_error + velocity.radial_error)) disturb(0, miss);
  // When an unseen kick came is unknown, so a new velocity says little about the position.
  if (ball_.velocity_error > 0.3) {
    Covariance covariance(covariance_.data());
    covariance.topRightCorner<2, 2>().setZero();
    covariance.bottomLeftCorner<2, 2>().setZero();
  }
  observe(velocity, kVelocityRow);
}

void BallTracker::observe(const Measurement& measured, int first_row) {
  Covariance covariance(covariance_.data());
  const auto observeAlong = [&](Vec2 axis, double error) {
    const Vec2 believed = first_row == kPositionRow ? ball_.position : ball_.velocity;
    const Eigen::Vector4d spread = covariance.col(first_row) * axis.x + covariance.col(first_row + 1) * axis.y;
    const Eigen::Vector4d gain = spread / (spread[first_row] * axis.x + spread[first_row + 1] * axis.y + square(error));
    const Eigen::Vector4d change = gain * axis.dot(measured.value - believed);
    ball_.position += {change[0], change[1]};
    ball_.velocity += {change[2], change[3]};
    covariance -= gain * spread.transpose();
  };
  observeAlong(measured.ray, measured.radial_error);
  observeAlong(measured.ray.perpendicular(), measured.lateral_error);
  refreshErrors();
}

void BallTracker::disturb(double position_error, double velocity_error) {
  Covariance covariance(covariance_.data());
  for (const Eigen::Vector4d& jolt :
       {Eigen::Vector4d(position_error, 0, velocity_error, 0), Eigen::Vector4d(0, position_error, 0, velocity_error)}) {
    covariance += jolt * jolt.transpose();
  }
  refreshErrors();
}

void BallTracker::place(Vec2 position, double error) {
  ball_.position = position;
  ball_.velocity = {};
  ball_.known = true;
  ball_.age = 1;
  covariance_ = {};
  disturb(error, 0);
}

void BallTracker::bounceOff(Vec2 player, double touching_distance) {
  const Vec2 velocity = ball_.velocity * -0.1;
  place(player + (ball_.position - player).withLength(touching_distance), touching_distance);
  ball_.velocity = velocity;
  disturb(0, 0.03);
}

void BallTracker::stop() {
  ball_.velocity = {};
  Covariance covariance(covariance_.data());
  covariance.bottomRows<2>().setZero();
  covariance.rightCols<2>().setZero();
  disturb(0.02, 0);
}

void BallTracker::turnFrameAround() {
  ball_.position = -ball_.position;
  ball_.velocity = -ball_.velocity;
}

void BallTracker::refreshErrors() {
  const Covariance covariance(covariance_.data());
  ball_.error = std::sqrt(std::max(0.0, covariance.diagonal().head<2>().mean()));
  ball_.velocity_error = std::sqrt(std::max(0.0, covariance.diagonal().tail<2>().mean()));
}

}  // namespace regista
