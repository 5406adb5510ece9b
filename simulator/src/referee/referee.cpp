// The order in which the laws are applied.
#include "referee/laws.hpp"

namespace regista::sim::referee {
namespace {

bool letsPlayersStray(Phase phase) {
  return phase == Phase::FreeKickFault || phase == Phase::BackPass || phase == Phase::CatchFault;
}

}  // namespace

void onTouch(World& world, PlayerState& player, Touch touch) {
  if (world.state.mode.isShootOut()) {
    if (touch.deliberate()) judgePenaltyTouch(world, player, touch);
    return;
  }
  if (world.state.mode.stopsClock() && !touch.deliberate()) return;
  Scramble& scramble = world.notes.scramble;
  ++scramble.touches;
  scramble.touched[player.id.side] = true;
  judgeOffside(world, player, touch);
  judgeRestartTouch(world, player, touch);
  noteToucher(world, player, touch);
  notePasser(world, player, touch);
  if (touch.kind == Touch::Kind::Tackle) punish(world, player, judgeTackle(world, player, touch.foul));
}

void onMiss(World& world, const PlayerState& player) { judgeInterference(world, player); }

void onCatch(World& world, PlayerState& goalie, bool held) {
  if (world.state.mode.isShootOut()) return judgePenaltyCatch(world, goalie);
  if (held) announce(world, {.kind = RefereeCall::Kind::GoalieCatch, .side = goalie.id.side});
  onTouch(world, goalie, {});
  judgeHandling(world, goalie, held);
}

void review(World& world) {
  Notes& notes = world.notes;
  notes.scramble = {};
  ++notes.mode_age;
  if (!world.state.mode.stopsClock()) watchClock(world);
  if (world.phase() == Phase::TimeOver) return;
  if (!world.state.mode.isShootOut()) {
    watchForStuckBall(world);
    if (world.state.mode.stopsClock()) {
      superviseStoppage(world);
    } else {
      if (world.state.mode.isRestart()) superviseRestart(world);
      watchBoundaries(world);
      watchHeldBall(world);
    }
    if (!letsPlayersStray(world.phase())) keepNearPitch(world);
    if (shootOutIsDue(world)) startShootOut(world);
  }
  if (world.state.mode.isShootOut()) superviseShootOut(world);
  notes.previous_ball = world.state.ball.position;
}

void takeOver(World& world, PlayMode mode) {
  const Vec2 ball = world.state.ball.position;
  Notes& notes = world.notes = {.periods_played = periodsBefore(world.rules.server, world.state.time),
                                .offside_spot = ball,
                                .previous_ball = ball,
                                .stuck_spot = ball};
  notes.kick_off_side = notes.periods_played % 2 == 0 ? Side::Left : Side::Right;
  if (mode.isShootOut()) {
    notes.shoot_out = {.end = ball.x < 0 ? Side::Left : Side::Right, .kicking = mode.side};
    announce(world, {.kind = RefereeCall::Kind::PenaltyOnField, .side = notes.shoot_out->end});
  }
  callMode(world, mode);
}

}  // namespace regista::sim::referee
