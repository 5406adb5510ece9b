#include <regista/actions/skills/kicker.hpp>
#include <regista/evaluation/chance.hpp>

namespace regista {

Readiness ownsBall(const WorldModel& world) {
  const GameState& game = world.game();
  if (!world.ballKickable()) return notReady("the ball is out of reach");
  const bool our_kick = (game.mode.isRestart() && game.awaitsOurRestart()) || game.isOurs(Phase::PenaltyReady);
  if (!world.ballInPlay() && !our_kick) return notReady("the ball is not in play");
  if (world.touches().barred() == world.self().number) return notReady("he took the restart, so another must touch it");
  const double own_gap = distance(world.self().position, world.ball().position);
  for (const Track& teammate : world.teammates()) {
    if (!teammate.known || teammate.age > 0 || teammate.freeze > 0 || teammate.number == world.touches().barred())
      continue;
    // The lower number gets the benefit of the doubt, so that both come to the same answer.
    const double doubt = teammate.number < world.self().number ? 0.15 : -0.15;
    const double gap = distance(teammate.position, world.ball().position);
    if (gap < 0.9 && gap < own_gap + doubt) return notReady("a teammate is nearer to the ball");
  }
  return kReady;
}

std::optional<double> goalLineCrossing(const ServerParams& server, Vec2 from, Vec2 velocity, double goal_x) {
  if (velocity.x * goal_x <= 0) return std::nullopt;
  const double steps = (goal_x - from.x) / velocity.x;
  if (steps * (1 - server.ball_decay) > 1) return std::nullopt;
  return from.y + velocity.y * steps;
}

bool headsIntoOurGoal(const ServerParams& server, Vec2 from, Vec2 velocity) {
  const std::optional<double> y = goalLineCrossing(server, from, velocity * 1.1, kOurGoal.x);
  return y && std::abs(*y) < pitch::kGoalHalfWidth + 1 + 0.1 * distance(from, kOurGoal);
}

Kicker::Kicker(const WorldModel& world)
    : world_(&world),
      rate_(physics::kickRate(world.server(), world.self().type, world.ballFromBody())),
      max_acceleration_(std::min(rate_ * world.server().maxpower, world.server().ball_accel_max)) {}

double Kicker::oneKickSpeed(Vec2 direction) const {
  const Vec2 velocity = world_->ball().velocity;
  const double spare = square(max_acceleration_) - square(direction.cross(velocity));
  if (spare <= 0) return 0;
  return std::clamp(direction.dot(velocity) + std::sqrt(spare) - 1e-4, 0.0, world_->server().ball_speed_max);
}

int Kicker::kicksFor(Vec2 velocity) const {
  if (inOneKick(velocity)) return 1;
  // A quick guess at what kick() finds: the first touch rolls the ball to just ahead of him, the way it is to go.
  const Self& self = world_->self();
  const Vec2 direction = velocity.unit();
  const Vec2 touch = self.nextPosition() + direction * 0.65 - world_->ball().position;
  const double strength =
      world_->server().maxpower * self.type.kick_power_rate * (0.92 - (1 - self.heading.dot(direction)) / 8);
  return inOneKick(touch) && distance(velocity, touch * world_->server().ball_decay) < strength ? 2 : 3;
}

bool Kicker::isSafe(Vec2 velocity) const {
  const Self& self = world_->self();
  const Vec2 ball = world_->ball().position;
  const double touching = self.type.player_size + world_->server().ball_size + 0.08;
  if (squaredDistance(ball + velocity, self.nextPosition()) <= square(touching)) return false;
  if (velocity.x > world_->ball().velocity_error) return true;
  // A kick only adds to the ball's velocity, so it goes astray by as much as he is wrong about that.
  const Vec2 astray = (kOurGoal - ball).withLength(world_->ball().velocity_error);
  return !headsIntoOurGoal(world_->server(), ball, velocity) &&
         !headsIntoOurGoal(world_->server(), ball, velocity + astray);
}

template <typename Visit>
void Kicker::forEachTouch(Visit visit) const {
  const Vec2 centre = world_->self().nextPosition();
  const Ball& ball = world_->ball();
  const double outer = world_->kickableRadius() - 0.17 - 0.04 * ball.velocity.length();
  for (const double radius : {0.56, outer}) {
    for (int degrees = 0; degrees < 360; degrees += 20) {
      const Vec2 point = centre + wholeDegrees(degrees) * radius;
      const Vec2 velocity = point - ball.position;
      if (inOneKick(velocity) && pitch::contains(point, -0.1) && isSafe(velocity)) visit(velocity);
    }
  }
}

double Kicker::clearance(Vec2 point) const {
  double least = 3;
  for (const Runner& opponent : world_->outlook().opponents) {
    const Vec2 offset = point - opponent.coastedTo(1);
    if (opponent.freeze > 1 || offset.squaredLength() > square(6)) continue;
    // Ahead of him he dashes further, and can tackle too.
    const double ahead = std::max(0.0, opponent.heading.dot(offset.unit()));
    const double unknown_heading = 1 - opponent.heading.length();
    const double reach =
        opponent.radius + 0.25 + 0.8 * square(ahead) + 0.4 * unknown_heading + 0.3 * std::min(opponent.error, 2.0);
    least = std::min(least, offset.length() - reach);
  }
  return least;
}

Kicker::Shelter Kicker::shelter() const {
  const Self& self = world_->self();
  const Ball& ball = world_->ball();
  Shelter best{self.nextPosition() + self.heading * 0.6 - ball.position};
  double best_score = -100;
  forEachTouch([&](Vec2 velocity) {
    const double margin = clearance(ball.position + velocity);
    const double score = std::min(margin, 1.5) - 0.15 * distance(velocity, self.velocity);
    if (score > best_score) best = {velocity, margin};
    best_score = std::max(best_score, score);
  });
  return best;
}

double Kicker::touchChance(const Shelter& shelter) const {
  // An opponent who can play the ball right now spoils any gentle touch.
  const bool contested = world_->outlook().opponent.cycle == 0;
  return 0.98 * sigmoid(2.2 + 3 * shelter.margin) * (contested ? 0.35 : 1);
}

Kick Kicker::kick(Vec2 velocity) const {
  if (inOneKick(velocity)) return singleKick(velocity);
  const ServerParams& server = world_->server();
  const Self& self = world_->self();
  const Ball& ball = world_->ball();
  Vec2 best = self.nextPosition() - ball.position;
  double best_score = -100;
  forEachTouch([&](Vec2 touch) {
    const Vec2 point = ball.position + touch;
    const double strength =
        server.maxpower * physics::kickRate(server, self.type, self.inBodyFrame(point - self.nextPosition()));
    const double spare = strength - distance(velocity, touch * server.ball_decay);
    // If no touch gives enough, draw the ball back, so that the next one has room to build up speed.
    const double run_up = (self.nextPosition() - point).dot(velocity.unit());
    const double worth = spare > -0.03 ? std::min(spare, 0.15) + 0.05 * spare : 0.25 * run_up + 0.1 * spare - 0.5;
    const double score = worth + 0.7 * std::min(clearance(point), 0.3);
    if (score > best_score) best = touch;
    best_score = std::max(best_score, score);
  });
  return singleKick(best);
}

Kick Kicker::singleKick(Vec2 velocity) const {
  const Vec2 push = velocity - world_->ball().velocity;
  return {std::min(push.length() / rate_, world_->server().maxpower), world_->self().inBodyFrame(push).angle()};
}

}  // namespace regista
