#include <regista/roles/shape.hpp>
#include <regista/worldmodel/world_model.hpp>

namespace regista {

Shape::Shape(const Settings& settings)
    : sideways_lag_(
          settings.number("sideways_lag", 0.7, {0, 3},
                          "Cycles by which he trails the ball across the pitch, for each metre beyond 12 from it")),
      attack_lag_(settings.number("attack_lag", 7, {0, 30},
                                  "Cycles over which the defence formation opens into the attack formation")) {}

Spots Shape::follow(const Formations& formations, const WorldModel& world) {
  constexpr double kNearTheBall = 12;
  const Outlook& outlook = world.outlook();
  const Vec2 ball = outlook.focal_point;
  const auto approach = [&](double value, double goal, double lag) {
    return world.ballInPlay() ? std::lerp(value, goal, 1 / (1 + lag)) : goal;
  };
  const double remoteness = std::max(0.0, distance(world.self().position, ball) - kNearTheBall);
  ball_y_ = approach(ball_y_, ball.y, sideways_lag_ * remoteness);
  attack_share_ = outlook.attacking ? approach(attack_share_, 1, attack_lag_) : 0;

  const PlayMode mode = world.game().mode;
  if (mode.allowsMove() || mode.phase == Phase::KickOff) return formations.kick_off.spotsFor({});
  if (attack_share_ > 0.98) return formations.attack.spotsFor({ball.x, ball_y_});
  Spots spots = formations.defence.spotsFor({ball.x, ball_y_});
  if (attack_share_ == 0) return spots;
  const Spots attack = formations.attack.spotsFor({ball.x, ball_y_});
  for (int player = 0; player < kTeamSize; ++player) spots[player] += (attack[player] - spots[player]) * attack_share_;
  return spots;
}

}  // namespace regista
