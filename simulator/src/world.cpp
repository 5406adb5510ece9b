#include "world.hpp"

#include "collisions.hpp"
#include "referee/referee.hpp"
#include "squad.hpp"

namespace regista::sim {
namespace {

constexpr std::uint64_t kSensorStream = 0x9e3779b97f4a7c15;

void applyDash(World& world, PlayerState& player, PlayerControl& control) {
  const ServerParams& server = world.rules.server;
  const auto effect = physics::dashEffect(server, world.typeOf(player), player.stamina, *control.dash);
  control.dash.reset();
  ++player.counts.dash;
  player.stamina.level = std::max(0.0, player.stamina.level - effect.stamina_cost);
  control.acceleration = effect.acceleration.rotated(player.body);
  if (effect.turn != 0) {
    const double noise = world.luck.uniform(-server.player_rand, server.player_rand);
    control.next_body = normalizeAngle(player.body + effect.turn * (1 + noise));
  }
}

void countDown(PlayerState& player, PlayerControl& control) {
  for (int* cycles : {&control.tackle_freeze, &control.foul_freeze, &control.catch_ban}) {
    *cycles = std::max(0, *cycles - 1);
  }
  control.body_used = control.tackle_freeze > 0 || control.foul_freeze > 0;
  control.neck_used = false;
  if (player.pointing_at && ++control.arm_age >= kPointingCycles) player.pointing_at.reset();
  if (++control.steps_without_sight >= viewPeriod(player.view)) control.steps_without_sight = 0;
}

Vec2 withMotionNoise(Random& luck, Vec2 velocity, double rate) {
  return velocity == Vec2{} ? velocity : velocity + luck.noise(rate * velocity.length());
}

bool anythingMoves(const World& world) {
  return world.phase() != Phase::BeforeKickOff && world.phase() != Phase::TimeOver;
}

void moveEverything(World& world) {
  const ServerParams& server = world.rules.server;
  Motion& ball = world.state.ball;
  ball = travel(ball, server.ball_size, server.ball_decay).motion;
  for (PlayerState& player : world.state.players) {
    if (!player.present) continue;
    const Travel result =
        travel({player.position, player.velocity}, world.radiusOf(player), world.typeOf(player).player_decay);
    player.position = result.motion.position;
    player.velocity = result.motion.velocity;
    player.events.hit_post |= result.hit_post;
  }
  resolveCollisions(world);
  if (world.ball_holder) {
    const PlayerState& holder = world.state.player(*world.ball_holder);
    ball.position = holder.position + Vec2::polar(world.radiusOf(holder) + server.ball_size, holder.body);
  }
}

void tick(MatchState& state) {
  ++state.time;
  state.stoppage = 0;
}

}  // namespace

World::World(const Rules& match_rules, std::uint64_t seed)
    : rules(match_rules), luck(seed), sensor_noise(seed ^ kSensorStream) {
  for (PlayerState& player : state.players) {
    player.position = benchSpot(player.id);
    player.stamina = physics::freshStamina(rules.server, typeOf(player));
  }
}

void openCycle(World& world) {
  world.calls.clear();
  world.type_changes.clear();
  for (const Side side : kSides) world.speech[side].clear();
  for (PlayerState& player : world.state.players) {
    const PlayerControl& control = world.control(player);
    const bool tackling = control.tackle_freeze > 0;
    player.events = {.tackled = tackling,
                     .tackle_failed = tackling && player.events.tackle_failed,
                     .fouled = control.foul_freeze > 0};
  }
}

void launch(World& world) {
  const ServerParams& server = world.rules.server;
  for (PlayerState& player : world.state.players) {
    if (!player.present) continue;
    PlayerControl& control = world.control(player);
    if (control.dash) applyDash(world, player, control);
    countDown(player, control);
    const Vec2 acceleration = std::exchange(control.acceleration, {});
    if (world.phase() == Phase::TimeOver) continue;
    player.body = control.next_body;
    player.neck = control.next_neck;
    const Vec2 velocity = physics::accelerated(player.velocity, acceleration, server.player_accel_max,
                                               world.typeOf(player).player_speed_max);
    player.velocity = anythingMoves(world) ? withMotionNoise(world.luck, velocity, server.player_rand) : Vec2{};
  }
  if (!anythingMoves(world)) return;
  Vec2& velocity = world.state.ball.velocity;
  velocity = physics::accelerated(velocity, std::exchange(world.ball_acceleration, {}), server.ball_accel_max,
                                  server.ball_speed_max);
  velocity = withMotionNoise(world.luck, velocity, server.ball_rand);
}

void land(World& world) {
  MatchState& state = world.state;
  const PlayMode mode = state.mode;
  if (anythingMoves(world)) moveEverything(world);
  ++world.steps;
  if (mode.stopsClock()) {
    ++state.stoppage;
  } else {
    tick(state);
  }
  referee::review(world);
  if (mode.stopsClock() && state.mode != mode) tick(state);
  for (PlayerState& player : state.players) {
    if (player.present) player.stamina = physics::recovered(world.rules.server, world.typeOf(player), player.stamina);
  }
}

}  // namespace regista::sim
