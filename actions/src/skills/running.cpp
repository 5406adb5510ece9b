#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

/// The forward share of a leg's full push when it is directed `degrees` aside.
double forwardShare(const ServerParams& server, int degrees) {
  return physics::dashDirectionRate(server, degrees) * wholeDegrees(degrees).x;
}

/// The direction for the inner leg that takes `lag` off its forward share.
int innerLegDirection(const ServerParams& server, double lag) {
  int low = 0;
  int high = 180;
  while (high - low > 1) {
    const int middle = (low + high) / 2;
    (1 - forwardShare(server, middle) <= lag ? low : high) = middle;
  }
  return low;
}

double accelerationPerPower(const Self& self) { return self.type.dash_power_rate * std::max(self.stamina.effort, 0.1); }

/// Where the body should point while he waits for the ball: upfield, as far as the neck can still follow the ball.
Vec2 receivingDirection(const WorldModel& world) {
  const Vec2 position = world.self().position;
  const double to_ball = (world.ball().position - position).angle();
  const double upfield = normalizeAngle((kTheirGoal - position).angle() - to_ball);
  return Vec2::polar(1, to_ball + std::clamp(upfield, -100.0, 100.0));
}

}  // namespace

BodyCommand turnTowards(const WorldModel& world, Vec2 direction) {
  const Self& self = world.self();
  const double angle = self.inBodyFrame(direction).angle();
  if (std::abs(angle) < 2) return {};
  const double limit = world.server().maxmoment;
  return Turn{
      std::clamp(angle / physics::turnAngle(world.server(), self.type, self.velocity.length(), 1), -limit, limit)};
}

BodyCommand runTowards(const WorldModel& world, Vec2 target, double power) {
  const ServerParams& server = world.server();
  const Self& self = world.self();
  const Vec2 offset = target - self.restPosition();
  const double angle = self.inBodyFrame(offset).angle();
  const double needed = std::abs(angle);
  if (!self.steers) return needed > 12 ? turnTowards(world, offset) : Dash{{power, 0}, {power, 0}};
  const double turn_per_lag = toDegrees(power * accelerationPerPower(self) / (2 * self.type.player_size));
  const double by_legs = turn_per_lag * (1 + server.back_dash_rate);
  // Near its limit, steering adds hardly any speed, and a plain turn costs no stamina.
  if (needed > 0.85 * by_legs) {
    const double by_turning = physics::turnAngle(server, self.type, self.velocity.length(), server.maxmoment);
    if (by_turning >= std::min(needed, by_legs)) return turnTowards(world, offset);
  }
  const Leg outer{power, 0};
  if (needed < 1.5 || power <= 0) return Dash{outer, outer};
  const Leg inner{power, std::copysign(innerLegDirection(server, needed / turn_per_lag), angle)};
  return angle > 0 ? Dash{outer, inner} : Dash{inner, outer};
}

BodyCommand stepTowards(const WorldModel& world, Vec2 target, double max_power) {
  const Self& self = world.self();
  const Vec2 offset = target - self.nextPosition();
  const double direction = std::rint(self.inBodyFrame(offset).angle());
  const double rate = accelerationPerPower(self) * physics::dashDirectionRate(world.server(), direction);
  const Leg leg{std::min(max_power, offset.length() / rate), direction};
  return Dash{leg, leg};
}

BodyCommand goToSpot(const WorldModel& world, Vec2 spot, double tolerance, double power, Vec2 facing) {
  const Self& self = world.self();
  const Vec2 offset = spot - self.restPosition();
  const double gap = offset.length();
  // A player who is already heading there goes on further, or he would stop and start at the edge of the tolerance.
  const bool under_way = self.velocity.dot(offset) > 0.15 * gap;
  if (gap < (under_way ? tolerance / 2 : tolerance)) {
    return self.heading.dot(facing.unit()) > 0.95 ? BodyCommand{} : turnTowards(world, facing);
  }
  power = std::min(power, gap * (1 - self.type.player_decay) / accelerationPerPower(self));
  if (gap < 1)
    return stepTowards(world, self.nextPosition() + offset * (1 - self.type.player_decay),
                       world.server().max_dash_power);
  return runTowards(world, spot, power);
}

BodyCommand chaseBall(const WorldModel& world, double radius) {
  constexpr double kComfortableDistance = 0.6;
  const ServerParams& server = world.server();
  const Outlook& outlook = world.outlook();
  const Runner& runner = outlook.own_runner;
  const Ball& ball = world.ball();

  struct Attempt {
    int cycle = 0;
    double shortfall = 1000;
    double by_stepping = 0;
    double by_running = 0;
  } best;
  const int last = outlook.path.lastCycleIn() < BallPath::kCycles ? std::max(1, outlook.path.lastCycleIn())
                                                                  : std::min(outlook.own.cycle, 200) + 5;
  for (int cycle = std::clamp(outlook.own.cycle - 4, 1, std::max(1, last - 12)); cycle <= last && best.shortfall > 0;
       ++cycle) {
    const Vec2 offset = outlook.path.at(cycle) - runner.coastedTo(cycle);
    const double angle = world.self().inBodyFrame(offset).angle();
    const double by_stepping = runner.runDistance(cycle) * physics::dashDirectionRate(server, angle);
    const double by_running = runner.runDistance(cycle - runner.turnCost(offset.unit()));
    // Room for the ball's noise is a luxury once an opponent would get there first.
    const double doubt = ball.error + 0.02 * distance(outlook.path.at(cycle), ball.position);
    const double safety = cycle >= outlook.opponent.cycle ? 0.05 : std::min(0.08 + doubt, 0.45);
    const double shortfall = offset.length() - radius + safety - std::max(by_stepping, by_running);
    if (shortfall < best.shortfall) best = {cycle, shortfall, by_stepping, by_running};
  }

  const Vec2 point = outlook.path.at(best.cycle);
  const Vec2 offset = point - runner.coastedTo(best.cycle);
  const double needed = offset.length() - kComfortableDistance;
  if (needed < (best.cycle == 1 ? 0.2 : 0.1)) return turnTowards(world, receivingDirection(world));
  if (best.by_stepping >= std::min(best.by_running, needed) &&
      (best.cycle <= 2 || needed < 1 || best.by_stepping > best.by_running)) {
    return stepTowards(world, world.self().nextPosition() + offset.withLength(needed), server.max_dash_power);
  }
  return runTowards(world, point, server.max_dash_power);
}

NextPose poseAfter(const WorldModel& world, const BodyCommand& command) {
  const ServerParams& server = world.server();
  const Self& self = world.self();
  if (const auto* move = std::get_if<Move>(&command)) return {{move->position, {}}, self.body};
  physics::DashEffect effect;
  if (const auto* dash = std::get_if<Dash>(&command))
    effect = physics::dashEffect(server, self.type, self.stamina, *dash);
  if (const auto* turn = std::get_if<Turn>(&command)) {
    effect.turn = physics::turnAngle(server, self.type, self.velocity.length(), turn->moment);
  }
  return {physics::playerStep(server, self.type, self, effect.acceleration.rotated(self.heading)),
          normalizeAngle(self.body + effect.turn)};
}

}  // namespace regista
