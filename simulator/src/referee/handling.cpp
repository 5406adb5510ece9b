// When a goalie may use his hands.
#include "referee/laws.hpp"

namespace regista::sim::referee {
namespace {

void callCatchFault(World& world, Side side) {
  award(world, {Phase::CatchFault, side}, outOfPenaltyArea(side, pitch::nearestInside(world.state.ball.position)));
}

bool isBackPass(const World& world, const PlayerState& goalie, bool held) {
  const Spell& spell = world.notes.spell;
  const Side side = goalie.id.side;
  if (!spell.passer || spell.passer->side != side) return false;
  const bool came_from_opponent = spell.earlier_passer && spell.earlier_passer->side != side;
  if (spell.passer == goalie.id && came_from_opponent) return false;
  // A teammate's kick in the very cycle of the catch counts only if his team had the ball already.
  return spell.pass_step != world.steps || (held && spell.earlier_passer && !came_from_opponent);
}

void forgetPassers(Spell& spell) {
  spell.passer.reset();
  spell.earlier_passer.reset();
}

}  // namespace

void notePasser(World& world, const PlayerState& player, Touch touch) {
  Spell& spell = world.notes.spell;
  const BySide<bool>& touched = world.notes.scramble.touched;
  if (touched.left && touched.right) return forgetPassers(spell);
  if (!touch.deliberate()) return;
  if (spell.passer != player.id) spell.earlier_passer = std::exchange(spell.passer, player.id);
  spell.pass_step = world.steps;
}

void judgeHandling(World& world, const PlayerState& goalie, bool held) {
  const Side side = goalie.id.side;
  const Vec2 spot = pitch::nearestInside(world.state.ball.position);
  if (!ballInPenaltyArea(world, side)) return callCatchFault(world, side);
  if (isBackPass(world, goalie, held)) return award(world, {Phase::BackPass, side}, outOfGoalArea(side, spot));
  forgetPassers(world.notes.spell);
  if (held) {
    award(world, {Phase::FreeKick, side}, spot);
    world.ball_holder = goalie.id;
  }
}

void watchHeldBall(World& world) {
  const auto holder = world.ball_holder;
  if (holder && !ballInPenaltyArea(world, holder->side)) callCatchFault(world, holder->side);
}

}  // namespace regista::sim::referee
