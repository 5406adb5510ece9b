#include "body_orders.hpp"

#include "collisions.hpp"
#include "referee/referee.hpp"

namespace regista::sim {
namespace {

constexpr double kMaxCatchAngle = 90;

class BodyOrder {
 public:
  BodyOrder(World& world, PlayerState& player)
      : world_(world),
        server_(world.rules.server),
        type_(world.typeOf(player)),
        player_(player),
        control_(world.control(player)),
        ball_(world.state.ball) {}

  void operator()(std::monostate /*none*/) {}

  void operator()(const Dash& dash) {
    control_.body_used = true;
    control_.dash = dash;
    control_.last_dash_step = world_.steps;
  }

  void operator()(const Turn& turn) {
    control_.body_used = true;
    const double angle = physics::turnAngle(server_, type_, player_.velocity.length(), turn.moment);
    const double noise = world_.luck.uniform(-server_.player_rand, server_.player_rand);
    control_.next_body = normalizeAngle(player_.body + angle * (1 + noise));
    ++player_.counts.turn;
  }

  void operator()(const Kick& kick) {
    control_.body_used = player_.events.kicked = true;
    player_.events.kick_failed = ballIsDead() || !world_.canKick(player_);
    if (ballIsDead()) return;
    if (player_.events.kick_failed) return referee::onMiss(world_, player_);
    const double power = within(kick.power, server_.maxpower);
    const Vec2 ball = ballAhead(player_.body);
    ++player_.counts.kick;
    const double strength = strike(power * physics::kickRate(server_, type_, ball), kick.direction,
                                   physics::kickNoise(server_, type_, ball, ball_.velocity.length(), power));
    referee::onTouch(world_, player_, {.kind = referee::Touch::Kind::Kick, .strength = strength});
  }

  void operator()(const Tackle& tackle) {
    control_.body_used = player_.events.tackled = true;
    control_.tackle_freeze = server_.tackle_cycles;
    ++player_.counts.tackle;
    const Vec2 ball = ballAhead(player_.body);
    const bool foul = tackle.foul && opponentCanKick();
    const double chance = physics::tackleChance(server_, ball, foul);
    player_.events.tackle_failed = !world_.luck.chance(chance);
    // The server lets a tackle, though no kick, put the ball back in play during a catch fault.
    if ((ballIsDead() && world_.phase() != Phase::CatchFault) || ball.x <= 0) return;
    if (player_.events.tackle_failed) return referee::onMiss(world_, player_);
    if (foul) control_.tackle_freeze = 0;
    const double direction = within(tackle.direction, server_.maxmoment);
    const double strength = strike(physics::tackleStrength(server_, ball, direction), direction,
                                   physics::tackleNoise(server_, type_, ball_.velocity.length(), chance));
    referee::onTouch(world_, player_, {.kind = referee::Touch::Kind::Tackle, .strength = strength, .foul = foul});
  }

  void operator()(const Catch& grab) {
    control_.body_used = player_.events.caught = player_.events.catch_failed = true;
    const bool live = world_.phase() == Phase::PlayOn || world_.state.mode.isShootOut();
    if (!player_.goalie || control_.catch_ban > 0 || !live) return;
    control_.catch_ban = server_.catch_ban_cycle;
    const double direction = player_.body + within(grab.direction, kMaxCatchAngle);
    const double chance = physics::catchChance(server_, type_, ballAhead(direction));
    if (chance == 0) return;
    ++player_.counts.catches;
    control_.moves_since_catch = 0;
    player_.events.catch_failed = !world_.luck.chance(chance);
    if (player_.events.catch_failed) {
      const Vec2 arms = Vec2::polar(1, direction);
      world_.ball_acceleration -= arms * (2 * ball_.velocity.dot(arms));
    } else {
      diveToBall();
    }
    referee::onCatch(world_, player_, !player_.events.catch_failed);
  }

  void operator()(const Move& move) {
    const bool holds_ball = world_.ball_holder == player_.id;
    if (!world_.state.mode.allowsMove() && !holds_ball) return;
    control_.body_used = true;
    ++player_.counts.move;
    if (holds_ball && server_.goalie_max_moves >= 0 && control_.moves_since_catch++ >= server_.goalie_max_moves) return;
    player_.position =
        Vec2{within(move.position.x, kFarthest), within(move.position.y, kFarthest)} * attackSign(player_.id.side);
    if (!holds_ball) resolveCollisions(world_);
  }

 private:
  [[nodiscard]] bool ballIsDead() const { return world_.state.mode.stopsClock(); }
  [[nodiscard]] Vec2 ballAhead(double direction) const {
    return (ball_.position - player_.position).rotated(-direction);
  }

  [[nodiscard]] bool opponentCanKick() const {
    bool found = false;
    world_.forTeam(opposite(player_.id.side), [&](const PlayerState& other) { found |= world_.canKick(other); });
    return found;
  }

  /// Returns the length of the acceleration given to the ball.
  double strike(double strength, double direction, double max_noise) {
    const Vec2 acceleration =
        Vec2::polar(strength, player_.body + within(direction, server_.maxmoment)) + world_.luck.noise(max_noise);
    world_.ball_holder.reset();
    world_.ball_acceleration += acceleration;
    return acceleration.length();
  }

  void diveToBall() {
    const Vec2 to_ball = ball_.position - player_.position;
    const Vec2 dive = to_ball.withLength(to_ball.length() - type_.player_size - server_.ball_size);
    player_.position += dive;
    player_.velocity = {};
    control_.next_body = dive.angle();
  }

  World& world_;
  const ServerParams& server_;
  const PlayerType& type_;
  PlayerState& player_;
  PlayerControl& control_;
  const Motion& ball_;
};

}  // namespace

void moveBody(World& world, PlayerState& player, const BodyCommand& command) {
  if (!world.control(player).body_used) std::visit(BodyOrder(world, player), command);
}

}  // namespace regista::sim
