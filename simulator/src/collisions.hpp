#pragma once

#include "world.hpp"

namespace regista::sim {

/// What a collision leaves of a velocity.
inline constexpr double kRebound = -0.1;

struct Travel {
  Motion motion;
  bool hit_post = false;
};

/// One step of a disc, which bounces off any goal post on its way.
Travel travel(Motion motion, double radius, double decay);

/// Parts the ball and the players where they overlap, and tells the referee who touched the ball.
void resolveCollisions(World& world);

}  // namespace regista::sim
