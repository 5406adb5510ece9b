// Goals, and the ball leaving the pitch.
#include "referee/laws.hpp"

namespace regista::sim::referee {
namespace {

constexpr double kGoalMouth = pitch::kGoalHalfWidth + pitch::kPostRadius;
constexpr Vec2 kCornerSpot{pitch::kHalfLength - 1, pitch::kHalfWidth - 1};

/// `spot`, given for the bottom right quarter, at `end` on the wing where the ball is.
Vec2 onBallsWing(const World& world, Side end, Vec2 spot) {
  return {-attackSign(end) * spot.x, world.state.ball.position.y > 0 ? spot.y : -spot.y};
}

void crossedGoalLine(World& world, Side end) {
  const auto toucher = world.notes.spell.last_toucher;
  const Side attackers = opposite(end);
  const bool carried_by_attacker = world.ball_holder && world.ball_holder->side == attackers;
  if (!world.notes.indirect && !carried_by_attacker && ballEnteredGoal(world, end)) {
    ++world.state.score[attackers].goals;
    award(world, {Phase::AfterGoal, attackers}, world.state.ball.position);
  } else if (toucher && toucher->side == end) {
    award(world, {Phase::CornerKick, attackers}, onBallsWing(world, end, kCornerSpot));
  } else if (!world.ball_holder) {
    awardGoalKick(world, end);
  }
}

}  // namespace

void noteToucher(World& world, const PlayerState& player, Touch touch) {
  Notes& notes = world.notes;
  if (std::abs(world.state.ball.position.x) > pitch::kHalfLength + world.rules.server.ball_size) return;
  if (world.phase() == Phase::PlayOn && notes.indirect_taker && notes.indirect_taker != player.id)
    notes.indirect = false;
  notes.indirect_taker = notes.indirect ? std::optional(player.id) : std::nullopt;
  if (touch.strength >= notes.scramble.strongest) {
    notes.scramble.strongest = touch.strength;
    notes.spell.last_toucher = player.id;
  }
}

void awardGoalKick(World& world, Side side) {
  award(world, {Phase::GoalKick, side}, onBallsWing(world, side, {pitch::kGoalAreaX, pitch::kGoalAreaHalfWidth}));
}

bool ballIsOut(const World& world) { return !pitch::contains(world.state.ball.position, world.rules.server.ball_size); }

bool ballEnteredGoal(const World& world, Side end) {
  const double line = pitch::kHalfLength + world.rules.server.ball_size;
  const Vec2 from = world.notes.previous_ball * -attackSign(end);
  const Vec2 to = world.state.ball.position * -attackSign(end);
  const bool through_side_netting = from.x > pitch::kHalfLength && std::abs(from.y) > kGoalMouth;
  if (to.x <= line || from.x > line || through_side_netting) return false;
  return std::abs(std::lerp(from.y, to.y, (line - from.x) / (to.x - from.x))) <= kGoalMouth;
}

void watchBoundaries(World& world) {
  if (!ballIsOut(world)) return;
  const Vec2 ball = world.state.ball.position;
  if (std::abs(ball.x) > pitch::kHalfLength + world.rules.server.ball_size) {
    crossedGoalLine(world, ball.x < 0 ? Side::Left : Side::Right);
  } else if (const auto toucher = world.notes.spell.last_toucher) {
    award(world, {Phase::KickIn, opposite(toucher->side)}, pitch::nearestInside(ball));
  } else {
    dropBall(world, ball);
  }
}

}  // namespace regista::sim::referee
