#include <regista/actions/skills/defending.hpp>

namespace regista {

Runners outfieldPlayers(const WorldModel& world) {
  Runners players;
  for (const Runner& teammate : world.outlook().teammates) {
    if (!world.teammates()[teammate.number - 1].goalie) players.push_back(teammate);
  }
  if (!world.self().goalie) players.push_back(world.outlook().own_runner);
  return players;
}

Vec2 attackDirection(Vec2 ball) {
  // From the wing he runs down the line first, and cuts in as he nears the goal.
  const double cut_in = std::clamp((-10 - ball.x) / 30, 0.0, 1.0);
  const Vec2 aim{std::min(ball.x - 1, -50.0), ball.y * 0.5 * (1 - cut_in)};
  return (aim - ball).unit();
}

Blockade planBlockade(const Context& context) {
  constexpr double kDribbleSpeed = 0.92;
  const Outlook& outlook = context.world.outlook();
  const Vec2 start = outlook.focal_point;
  const Vec2 direction = attackDirection(start);
  const int head_start = std::min(outlook.opponent.cycle, 20);
  const Runners players = outfieldPlayers(context.world);

  Blockade best;
  for (int cycle = 1; cycle <= 45;) {
    const double conceded = kDribbleSpeed * cycle;
    const Vec2 point = start + direction * conceded;
    double least = 1000;
    for (const Runner& player : players) {
      // Leaving one's post costs the team something, so a player nearer to his own is preferred.
      const double straying = std::max(0.0, distance(point, context.homes[player.number - 1]) - 10);
      const double late = player.lateness(point, head_start + cycle) + 0.25 * straying + 0.4 * player.error;
      if (late >= least) continue;
      least = late;
      best = {player.number, point, conceded};
    }
    if (least <= 0 || point.x < -50) break;
    cycle += std::max(1, static_cast<int>(least / 2));
  }
  return best;
}

Vec2 legalSpot(const WorldModel& world, Vec2 spot) {
  const GameState& game = world.game();
  spot = pitch::nearestInside(spot, -0.7);
  if (game.mode.phase == Phase::KickOff) spot.x = std::min(spot.x, -0.7);
  if (world.ballInPlay() || !game.awaitsRestart()) return spot;
  if (game.awaitsTheirRestart() && game.mode.phase == Phase::GoalKick)
    spot.x = std::min(spot.x, pitch::kPenaltyAreaX - 1);

  // At our own restart, only the taker goes near the ball.
  const double clearance = game.awaitsOurRestart() ? 4 : pitch::kCentreCircleRadius + 0.6;
  const Vec2 ball = world.ball().position;
  if (distance(spot, ball) >= clearance) return spot;
  const Vec2 pushed = ball + (spot - ball).withLength(clearance);
  return pitch::contains(pushed) ? pushed
                                 : pitch::nearestInside(ball + (Vec2{ball.x * 0.8, 0} - ball).withLength(clearance));
}

}  // namespace regista
