// Moving players to where the laws want them.
#include "collisions.hpp"
#include "referee/laws.hpp"

namespace regista::sim::referee {
namespace {

constexpr double kGoalAreaDepth = pitch::kHalfLength - pitch::kGoalAreaX;
constexpr Vec2 kGround{pitch::kHalfLength + pitch::kMargin, pitch::kHalfWidth + pitch::kMargin};
constexpr double kOffsideCircle = 2.5;
constexpr int kMaxClearings = 10;

/// Defenders may stand on their goal line when no goal could be scored directly.
bool allowsGoalLine(Phase phase) {
  return phase == Phase::BackPass || phase == Phase::FoulCharge || phase == Phase::IndirectFreeKick;
}

double clearance(const World& world) {
  const PlayMode mode = world.state.mode;
  const bool close_in =
      mode.phase == Phase::BackPass || (mode.phase == Phase::FoulCharge && ballInPenaltyArea(world, mode.side));
  return close_in ? kGoalAreaDepth : pitch::kCentreCircleRadius;
}

/// If `along` passes `limit`, slides the point round the circle of `radius` about the ball until it does not.
void slideBack(double& along, double& across, double ball_along, double ball_across, double limit, double radius) {
  if (std::abs(along) <= limit) return;
  along = std::copysign(limit, along);
  const double half_chord = std::sqrt(std::max(0.0, square(radius) - square(along - ball_along)));
  across = ball_across + std::copysign(half_chord, across - ball_across);
}

Vec2 clearedSpot(const World& world, Vec2 position, double radius) {
  const Vec2 ball = world.state.ball.position;
  const auto mirrored = [&](Vec2 point) { return ball * 2 - point; };
  Vec2 spot = onCircle(ball, radius, position);
  const bool cornered =
      std::abs(ball.x) > kGround.x - clearance(world) && std::abs(ball.y) > kGround.y - clearance(world);
  if (cornered && std::abs(spot.x) > pitch::kHalfLength && std::abs(spot.y) > pitch::kHalfWidth) spot = mirrored(spot);
  if (allowsGoalLine(world.phase()) && std::abs(spot.x) > pitch::kHalfLength && spot.x != ball.x) {
    const double goal_line = std::copysign(pitch::kHalfLength, spot.x);
    spot = {goal_line, std::lerp(ball.y, spot.y, (goal_line - ball.x) / (spot.x - ball.x))};
  }
  slideBack(spot.x, spot.y, ball.x, ball.y, kGround.x, radius);
  slideBack(spot.y, spot.x, ball.y, ball.x, kGround.y, radius);
  return pitch::contains(spot, pitch::kMargin) ? spot : mirrored(spot);
}

}  // namespace

void clearFromBall(World& world, Side side) {
  for (int round = 0; round < kMaxClearings; ++round) {
    bool moved = false;
    world.forTeam(side, [&](PlayerState& player) {
      const double radius = clearance(world) + world.radiusOf(player);
      if (squaredDistance(player.position, world.state.ball.position) > square(radius)) return;
      if (allowsGoalLine(world.phase()) && std::abs(player.position.x) >= pitch::kHalfLength) return;
      player.position = clearedSpot(world, player.position, radius + 1e-5);
      player.velocity = {};
      moved = true;
    });
    if (!moved) return;
    resolveCollisions(world);
  }
}

void clearPenaltyArea(World& world, Side end) {
  world.forTeam(opposite(end), [&](PlayerState& player) {
    const double radius = world.radiusOf(player);
    if (!pitch::inPenaltyArea(end, player.position, radius)) return;
    auto& [x, y] = player.position;
    const double front = pitch::kPenaltyAreaX - radius;
    const double flank = pitch::kPenaltyAreaHalfWidth + radius;
    const double to_an_end = std::min(std::abs(x) - front, pitch::kHalfLength + radius - std::abs(x));
    const bool sideways = flank - std::abs(y) <= to_an_end;
    if (sideways) y = std::copysign(flank, y);
    if (!sideways || std::abs(x) >= pitch::kHalfLength) x = std::copysign(front, x);
  });
}

void keepInOwnHalves(World& world) {
  for (const Side side : kSides) {
    world.forTeam(side, [&](PlayerState& player) {
      const double radius = world.radiusOf(player);
      Vec2& position = player.position;
      if (position.x * attackSign(side) > 0) {
        if (world.phase() == Phase::KickOff) {
          position.x = -attackSign(side) * radius;
        } else {
          position = {-attackSign(side) * world.luck.uniform(0, pitch::kHalfLength),
                      world.luck.uniform(-pitch::kHalfWidth, pitch::kHalfWidth)};
        }
      }
      const double circle = pitch::kCentreCircleRadius + radius;
      if (side != world.notes.kick_off_side && position.length() < circle) position = position.withLength(circle);
    });
  }
}

void keepNearPitch(World& world) {
  for (PlayerState& player : world.state.players)
    player.position = pitch::nearestInside(player.position, pitch::kMargin);
}

void sendBackOnside(World& world, Side side) {
  const Vec2 spot = world.notes.offside_spot;
  const double forward = attackSign(side);
  world.forTeam(side, [&](PlayerState& player) {
    Vec2& position = player.position;
    if (distance(position, spot) <= kOffsideCircle) position = onCircle(spot, kOffsideCircle, position);
    const double advance = position.x * forward;
    const double line = spot.x * forward;
    if (advance <= line && advance >= -pitch::kHalfLength && std::abs(position.y) <= pitch::kHalfWidth) return;
    const double nearer_edge = advance > (line - pitch::kHalfLength) / 2 ? line : -pitch::kHalfLength;
    position = {(nearer_edge - pitch::kCentreCircleRadius) * forward, pitch::nearestInside(position).y};
  });
}

}  // namespace regista::sim::referee
