#include <regista/core/physics.hpp>

namespace regista::physics {
namespace {

/// 0 with the ball touching the front of the body, 0.5 with it behind and at the limit of reach.
double awkwardness(const ServerParams& server, const PlayerType& type, Vec2 ball) {
  const double gap = ball.length() - type.player_size - server.ball_size;
  return (std::abs(ball.angle()) / 180 + gap / type.kickable_margin) / 4;
}

double ballSpeedNoise(const ServerParams& server, double ball_speed) {
  return 0.5 + 0.5 * ball_speed / (server.ball_speed_max * server.ball_decay);
}

Vec2 legAcceleration(const ServerParams& server, double rate, double stamina_spent, double direction) {
  direction = std::clamp(direction, -180.0, 180.0);
  if (server.dash_angle_step > 0) direction = quantize(direction, server.dash_angle_step);
  const double power = std::min(2 * stamina_spent, server.max_dash_power);
  const double length = power * rate * dashDirectionRate(server, direction);
  return direction == 0 ? Vec2{length, 0} : Vec2::polar(length, direction);
}

}  // namespace

double dashDirectionRate(const ServerParams& server, double direction) {
  const double quarters = std::abs(direction) / 90;
  return quarters <= 1 ? std::lerp(1.0, server.side_dash_rate, quarters)
                       : std::lerp(server.side_dash_rate, server.back_dash_rate, quarters - 1);
}

DashEffect dashEffect(const ServerParams& server, const PlayerType& type, const Stamina& stamina, const Dash& dash) {
  const double left_wanted = std::clamp(dash.left.power, 0.0, server.max_dash_power) / 2;
  const double right_wanted = std::clamp(dash.right.power, 0.0, server.max_dash_power) / 2;
  const double cost = std::min(left_wanted + right_wanted, stamina.level + type.extra_stamina);
  if (cost < 1e-5) return {};
  // Short of stamina, the server shares it unevenly: the right leg's part is worked out from the left's reduced one.
  const double left_spent = cost * left_wanted / (left_wanted + right_wanted);
  const double right_spent = cost * right_wanted / (left_spent + right_wanted);
  const double rate = stamina.effort * type.dash_power_rate;
  const Vec2 left = legAcceleration(server, rate, left_spent, dash.left.direction);
  const Vec2 right = legAcceleration(server, rate, right_spent, dash.right.direction);
  return {(left + right) / 2, toDegrees((left.x - right.x) / (2 * type.player_size)), cost};
}

double topSpeed(const ServerParams& server, const PlayerType& type, double effort) {
  return std::min(type.player_speed_max,
                  server.max_dash_power * type.dash_power_rate * effort / (1 - type.player_decay));
}

double turnAngle(const ServerParams& server, const PlayerType& type, double speed, double moment) {
  return std::clamp(moment, -server.maxmoment, server.maxmoment) / (1 + type.inertia_moment * speed);
}

double kickRate(const ServerParams& server, const PlayerType& type, Vec2 ball) {
  return type.kick_power_rate * (1 - awkwardness(server, type, ball));
}

double kickNoise(const ServerParams& server, const PlayerType& type, Vec2 ball, double ball_speed, double power) {
  return type.kick_rand * power / server.maxpower *
         (0.5 + awkwardness(server, type, ball) + ballSpeedNoise(server, ball_speed));
}

double tackleChance(const ServerParams& server, Vec2 ball, bool foul) {
  if (ball.x <= 0 || ball.x >= server.tackle_dist) return 0;
  const double exponent = foul ? server.foul_exponent : server.tackle_exponent;
  return std::max(0.0, 1 - std::pow(ball.x / server.tackle_dist, exponent) -
                           std::pow(std::abs(ball.y) / server.tackle_width, exponent));
}

double tackleStrength(const ServerParams& server, Vec2 ball, double direction) {
  return server.max_tackle_power * server.tackle_power_rate * (1 - std::abs(direction) / 180) *
         (1 - std::abs(ball.angle()) / 360);
}

double tackleNoise(const ServerParams& server, const PlayerType& type, double ball_speed, double chance) {
  return type.kick_rand * server.tackle_rand_factor * (0.5 + chance / 2 + ballSpeedNoise(server, ball_speed));
}

double catchChance(const ServerParams& server, const PlayerType& type, Vec2 ball) {
  const double longest = server.catchable_area_l * type.catchable_area_l_stretch;
  const double certain = 2 * server.catchable_area_l - longest;
  if (ball.x < 0 || ball.x > longest || std::abs(ball.y) > server.catchable_area_w / 2) return 0;
  return ball.x <= certain ? 1 : (longest - ball.x) / (longest - certain);
}

Stamina freshStamina(const ServerParams& server, const PlayerType& type) {
  return {server.stamina_max, type.effort_max, server.recover_init, server.stamina_capacity};
}

Stamina recovered(const ServerParams& server, const PlayerType& type, Stamina stamina) {
  if (stamina.level <= server.recover_dec_thr * server.stamina_max) {
    stamina.recovery = std::max(server.recover_min, stamina.recovery - server.recover_dec);
  }
  if (stamina.level <= server.effort_dec_thr * server.stamina_max) {
    stamina.effort = std::max(type.effort_min, stamina.effort - server.effort_dec);
  }
  if (stamina.level >= server.effort_inc_thr * server.stamina_max) {
    stamina.effort = std::min(type.effort_max, stamina.effort + server.effort_inc);
  }
  double gain = std::min(stamina.recovery * type.stamina_inc_max, server.stamina_max - stamina.level);
  if (server.stamina_capacity >= 0) {  // A negative capacity means no limit.
    gain = std::min(gain, stamina.capacity);
    stamina.capacity -= gain;
  }
  stamina.level += gain;
  return stamina;
}

}  // namespace regista::physics
