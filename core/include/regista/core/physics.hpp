// The server's physics as pure functions. The simulator passes noise to them; prediction passes none.
#pragma once

#include <regista/core/commands.hpp>
#include <regista/core/geometry.hpp>
#include <regista/core/parameters.hpp>

namespace regista {

struct Motion {
  Vec2 position;
  Vec2 velocity;
  bool operator==(const Motion&) const = default;
};

struct Stamina {
  double level = 0;
  double effort = 0;
  double recovery = 0;
  double capacity = 0;
  bool operator==(const Stamina&) const = default;
};

namespace physics {

/// The velocity of the coming step, before noise. The limits bind only while something accelerates.
inline Vec2 accelerated(Vec2 velocity, Vec2 acceleration, double max_acceleration, double max_speed) {
  if (acceleration == Vec2{}) return velocity;
  return (velocity + acceleration.capped(max_acceleration)).capped(max_speed);
}

/// One step at `velocity`, which then decays.
constexpr Motion advanced(Vec2 position, Vec2 velocity, double decay) {
  return {position + velocity, velocity * decay};
}

inline Motion ballStep(const ServerParams& server, const Motion& ball, Vec2 acceleration = {}) {
  return advanced(ball.position, accelerated(ball.velocity, acceleration, server.ball_accel_max, server.ball_speed_max),
                  server.ball_decay);
}

inline Motion playerStep(const ServerParams& server, const PlayerType& type, const Motion& player,
                         Vec2 acceleration = {}) {
  return advanced(player.position,
                  accelerated(player.velocity, acceleration, server.player_accel_max, type.player_speed_max),
                  type.player_decay);
}

/// How far something coasts in `cycles`, for each unit of its starting speed.
inline double coastFactor(double decay, double cycles) { return (1 - std::pow(decay, cycles)) / (1 - decay); }

/// The share of a leg's power that acts when it pushes in `direction`.
double dashDirectionRate(const ServerParams& server, double direction);

struct DashEffect {
  Vec2 acceleration;  ///< In the body's frame: +x is forward.
  double turn = 0;    ///< Degrees, before noise.
  double stamina_cost = 0;
};

DashEffect dashEffect(const ServerParams& server, const PlayerType& type, const Stamina& stamina, const Dash& dash);

/// The speed that dashing straight ahead at full power settles at.
double topSpeed(const ServerParams& server, const PlayerType& type, double effort);

/// Degrees that a `turn` gives, before noise.
double turnAngle(const ServerParams& server, const PlayerType& type, double speed, double moment);

/// The distance between centres within which a player can kick.
inline double kickableRadius(const ServerParams& server, const PlayerType& type) {
  return type.player_size + server.ball_size + type.kickable_margin;
}

// In the kick and tackle functions, `ball` is the ball's position in the body's frame.

/// Acceleration for each unit of kick power.
double kickRate(const ServerParams& server, const PlayerType& type, Vec2 ball);
/// The greatest length of the noise on a kick.
double kickNoise(const ServerParams& server, const PlayerType& type, Vec2 ball, double ball_speed, double power);

double tackleChance(const ServerParams& server, Vec2 ball, bool foul);
/// The acceleration that a successful tackle in `direction` gives the ball.
double tackleStrength(const ServerParams& server, Vec2 ball, double direction);
double tackleNoise(const ServerParams& server, const PlayerType& type, double ball_speed, double chance);

/// `ball` is in the frame of the catch's direction.
double catchChance(const ServerParams& server, const PlayerType& type, Vec2 ball);

Stamina freshStamina(const ServerParams& server, const PlayerType& type);
/// Stamina after one cycle's recovery.
Stamina recovered(const ServerParams& server, const PlayerType& type, Stamina stamina);

/// The nearest point of the logarithmic grid on which the server reports distances.
inline double onDistanceGrid(double distance, double step) {
  return std::exp(quantize(std::log(distance + 1e-10), step));
}

}  // namespace physics
}  // namespace regista
