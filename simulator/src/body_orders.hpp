#pragma once

#include "world.hpp"

namespace regista::sim {

/// Far beyond the pitch, yet small enough that no sum of coordinates overflows.
inline constexpr double kFarthest = 1000;

inline double within(double value, double limit) { return std::clamp(value, -limit, limit); }

/// Only the first body command of a cycle counts.
void moveBody(World& world, PlayerState& player, const BodyCommand& command);

}  // namespace regista::sim
