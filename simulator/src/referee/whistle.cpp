// Calling a mode, and where the ball goes for it.
#include "referee/laws.hpp"

namespace regista::sim::referee {
namespace {

/// A spot on a line would count as inside its area.
constexpr double kJustOutside = 1e-9;

}  // namespace

void announce(World& world, RefereeCall call) { world.calls.push_back({world.state.time, world.state.stoppage, call}); }

void callMode(World& world, PlayMode mode) {
  Notes& notes = world.notes;
  world.state.mode = mode;
  notes.mode_age = 0;
  if (mode.phase != Phase::PlayOn) {
    notes.spell = {};
    world.ball_holder.reset();
  }
  if (mode.phase != Phase::PlayOn && mode.phase != Phase::DropBall) {
    notes.indirect = mode.phase == Phase::IndirectFreeKick;
    notes.indirect_taker.reset();
  }
  const int goals = mode.phase == Phase::AfterGoal ? world.state.score[mode.side].goals : 0;
  announce(world, {.phase = mode.phase, .side = mode.side, .number = goals});
  if (mode.phase == Phase::KickOff) notes.kick_off_side = mode.side;
  if (mode.isRestart()) clearFromBall(world, opposite(mode.side));
  if (mode.phase == Phase::DropBall) {
    for (const Side side : kSides) clearFromBall(world, side);
    callMode(world, {Phase::PlayOn});
  }
}

void stopBall(World& world, Vec2 spot) {
  world.state.ball = {spot, {}};
  world.ball_acceleration = {};
}

void award(World& world, PlayMode mode, Vec2 spot) {
  stopBall(world, spot);
  callMode(world, mode);
}

void dropBall(World& world, Vec2 spot) {
  award(world, {Phase::DropBall},
        outOfPenaltyArea(Side::Left, outOfPenaltyArea(Side::Right, pitch::nearestInside(spot))));
}

Vec2 outOfPenaltyArea(Side end, Vec2 spot) {
  if (!pitch::inPenaltyArea(end, spot)) return spot;
  return {-attackSign(end) * (pitch::kPenaltyAreaX - kJustOutside),
          (spot.y > 0 ? 1 : -1) * (pitch::kPenaltyAreaHalfWidth + kJustOutside)};
}

Vec2 outOfGoalArea(Side end, Vec2 spot) {
  const bool inside = -attackSign(end) * spot.x >= pitch::kGoalAreaX && std::abs(spot.y) <= pitch::kGoalAreaHalfWidth;
  return inside ? Vec2{-attackSign(end) * (pitch::kGoalAreaX - kJustOutside), spot.y} : spot;
}

bool ballInPenaltyArea(const World& world, Side end) {
  return pitch::inPenaltyArea(end, world.state.ball.position, world.rules.server.ball_size);
}

}  // namespace regista::sim::referee
