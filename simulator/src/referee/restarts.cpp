// From a whistle until the ball is back in play.
#include "referee/laws.hpp"

namespace regista::sim::referee {
namespace {

constexpr int kGoalPause = 50;
constexpr int kFaultPause = 30;
/// For this many of a fault's last cycles, the offenders are already kept from the ball.
constexpr int kClearingCycles = 5;
constexpr double kStuckRadius = 3;

void superviseFault(World& world) {
  const auto [phase, offenders] = world.state.mode;
  const int age = world.notes.mode_age;
  if (age > kFaultPause - kClearingCycles) clearFromBall(world, offenders);
  if (phase == Phase::Offside) sendBackOnside(world, offenders);
  if (age <= kFaultPause) return;
  const bool indirect = phase == Phase::BackPass || (phase == Phase::FoulCharge && ballInPenaltyArea(world, offenders));
  callMode(world, {indirect ? Phase::IndirectFreeKick : Phase::FreeKick, opposite(offenders)});
  // After offside, the server counts this cycle against the free kick's time.
  if (phase == Phase::Offside) ++world.notes.mode_age;
}

}  // namespace

void judgeRestartTouch(World& world, const PlayerState& player, Touch touch) {
  const PlayMode mode = world.state.mode;
  Spell& spell = world.notes.spell;
  if (mode.phase == Phase::GoalKick && player.id.side != mode.side) return awardGoalKick(world, mode.side);
  if (spell.taker != player.id) {
    spell.taker.reset();
  } else if (player.counts.dash > spell.taker_dashes) {
    const Vec2 spot = outOfPenaltyArea(player.id.side, pitch::nearestInside(world.state.ball.position));
    return award(world, {Phase::FreeKickFault, player.id.side}, spot);
  }
  if (!touch.deliberate() || (!mode.isRestart() && mode.phase != Phase::CatchFault)) return;
  spell.taker = player.id;
  spell.taker_dashes = player.counts.dash;
  if (mode.phase != Phase::GoalKick) callMode(world, {Phase::PlayOn});
}

void superviseStoppage(World& world) {
  const PlayMode mode = world.state.mode;
  if (mode.isFault()) return superviseFault(world);
  if (mode.phase == Phase::BeforeKickOff) {
    keepInOwnHalves(world);
    return clearFromBall(world, opposite(world.notes.kick_off_side));
  }
  clearFromBall(world, mode.side);
  if (world.notes.mode_age > kGoalPause) {
    award(world, {Phase::KickOff, opposite(mode.side)}, {});
    keepInOwnHalves(world);
  }
}

void superviseRestart(World& world) {
  const auto [phase, side] = world.state.mode;
  if (phase == Phase::KickOff) keepInOwnHalves(world);
  if (phase == Phase::GoalKick) {
    clearPenaltyArea(world, side);
    if (!ballInPenaltyArea(world, side)) return callMode(world, {Phase::PlayOn});
  } else {
    clearFromBall(world, opposite(side));
  }
  const int limit = world.rules.server.drop_ball_time;
  if (limit > 0 && world.notes.mode_age >= limit) dropBall(world, world.state.ball.position);
}

void watchForStuckBall(World& world) {
  Notes& notes = world.notes;
  const Vec2 ball = world.state.ball.position;
  const int limit = world.rules.server.drop_ball_time;
  const bool stuck = world.phase() == Phase::PlayOn && squaredDistance(ball, notes.stuck_spot) <= square(kStuckRadius);
  if (limit <= 0 || (stuck && ++notes.stuck_cycles < limit)) return;
  notes.stuck_spot = ball;
  notes.stuck_cycles = 0;
  if (stuck) dropBall(world, ball);
}

}  // namespace regista::sim::referee
