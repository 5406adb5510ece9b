#include <regista/worldmodel/reach.hpp>

namespace regista {
namespace {

Runner runnerOfType(const ServerParams& server, const Motion& motion, const PlayerType& type, double effort) {
  return {.position = motion.position,
          .drift = motion.velocity / (1 - type.player_decay),
          .decay = type.player_decay,
          .acceleration = server.max_dash_power * type.dash_power_rate * effort,
          .speed = physics::topSpeed(server, type, effort),
          .radius = physics::kickableRadius(server, type)};
}

}  // namespace

Runner runnerFor(const ServerParams& server, const Self& self) {
  // With nothing left, a dash gets only what came back since the last one.
  const double power_share = std::clamp((self.stamina.level + self.type.extra_stamina) / 200, 0.4, 1.0);
  Runner runner = runnerOfType(server, self, self.type, std::max(self.stamina.effort, 0.1) * power_share);
  runner.number = self.number;
  runner.heading = self.heading;
  runner.freeze = self.freeze;
  return runner;
}

Runner runnerFor(const ServerParams& server, const Track& track, const PlayerType& type) {
  Runner runner = runnerOfType(server, track, type, type.effort_max);
  runner.number = track.number;
  runner.heading = track.heading;
  runner.freeze = track.freeze;
  runner.error = track.error / runner.speed;
  return runner;
}

BallPath::BallPath(const ServerParams& server) : ball_size_(server.ball_size) {
  for (int cycle = 0; cycle <= kCycles; ++cycle) rolled_[cycle] = physics::coastFactor(server.ball_decay, cycle);
}

void BallPath::start(const Motion& ball) {
  ball_ = ball;
  const auto inside = [&](double rolled) {
    return pitch::contains(ball.position + ball.velocity * rolled, ball_size_);
  };
  const auto first_out = static_cast<int>(std::ranges::partition_point(rolled_, inside) - rolled_.begin());
  last_cycle_in_ = inside(rolled_.back()) ? kCycles : std::max(0, first_out - 1);
}

Interception intercept(const Runner& runner, const BallPath& path, int limit) {
  // Most cycles can be ruled out by distance alone: he never covers more than his top speed from where he comes to
  // rest.
  const Vec2 rest = runner.position + runner.drift;
  const double reach = runner.radius + runner.drift.length();
  const double nearest = distance(nearestOnSegment(path.at(0), path.at(limit), rest), rest);
  const double earliest = std::min(std::max((nearest - reach) / runner.speed, runner.freeze), limit + 1.0);
  for (auto cycle = static_cast<int>(earliest); cycle <= limit; ++cycle) {
    const Vec2 point = path.at(cycle);
    if (squaredDistance(point, rest) > square((cycle > 4 ? runner.radius : reach) + cycle * runner.speed)) continue;
    const double late = runner.lateness(point, cycle);
    if (late <= 0) return {runner.number, cycle, std::max(0.0, cycle + std::max(late, -0.99)), runner.error, point};
  }
  return {};
}

}  // namespace regista
