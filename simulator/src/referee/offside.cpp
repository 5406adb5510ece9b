#include "referee/laws.hpp"

namespace regista::sim::referee {
namespace {

constexpr double kInterferenceRange = 2.5;

Vec2 offsideKickSpot(Vec2 spot) {
  const bool in_goal_area = std::abs(spot.x) >= pitch::kGoalAreaX && std::abs(spot.y) <= pitch::kGoalAreaHalfWidth;
  if (!in_goal_area && std::abs(spot.x) <= pitch::kHalfLength) return pitch::nearestInside(spot, -1);
  return {std::copysign(pitch::kGoalAreaX, spot.x), (spot.y > 0 ? 1 : -1) * pitch::kGoalAreaHalfWidth};
}

void callOffside(World& world, Vec2 spot) {
  if (!world.notes.attacking_side) return;
  world.notes.offside_spot = spot;
  award(world, {Phase::Offside, *world.notes.attacking_side}, offsideKickSpot(spot));
}

/// How far up the pitch `side` may stand: level with halfway, the ball or the second-last opponent.
double offsideLine(World& world, Side side) {
  double last = 0;
  double second_last = 0;
  world.forTeam(opposite(side), [&](const PlayerState& opponent) {
    const double advance = opponent.position.x * attackSign(side);
    second_last = std::max(second_last, std::min(last, advance));
    last = std::max(last, advance);
  });
  return std::max(second_last, world.state.ball.position.x * attackSign(side));
}

bool offsideApplies(Phase phase, Touch touch) {
  if (phase == Phase::GoalKick || phase == Phase::KickIn || phase == Phase::CornerKick) return false;
  return phase == Phase::PlayOn || touch.deliberate();
}

}  // namespace

void judgeOffside(World& world, const PlayerState& player, Touch touch) {
  Notes& notes = world.notes;
  auto& spots = notes.spell.offside_spots;
  const Side side = player.id.side;
  if (notes.scramble.touches > 1) {
    notes.attacking_side.reset();
    spots = {};
    return;
  }
  if (touch.strength > 0) notes.attacking_side = side;
  if (const auto spot = spots[player.id.index()]) return callOffside(world, *spot);
  spots = {};
  if (!offsideApplies(world.phase(), touch)) return;
  const double line = offsideLine(world, side);
  world.forTeam(side, [&](const PlayerState& mate) {
    if (mate.position.x * attackSign(side) > line && mate.id != player.id) {
      spots[mate.id.index()] = {line * attackSign(side), mate.position.y};
    }
  });
}

void judgeInterference(World& world, const PlayerState& player) {
  const auto spot = world.notes.spell.offside_spots[player.id.index()];
  if (spot && distance(player.position, world.state.ball.position) < kInterferenceRange) callOffside(world, *spot);
}

}  // namespace regista::sim::referee
