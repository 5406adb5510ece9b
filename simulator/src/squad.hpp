// Who is on the pitch, and as which type.
#pragma once

#include "world.hpp"

namespace regista::sim {

/// Where a player stands while he takes no part.
Vec2 benchSpot(PlayerId player);

void bringOn(World& world, PlayerId id, bool goalie);
void takeOff(World& world, PlayerState& player);

enum class Refusal : std::uint8_t { None, BallInPlay, NoSubstitutesLeft, NoSuchPlayer, NoSuchType, TypeInUse };

Refusal substitute(World& world, Side side, Substitution substitution);

/// Gives the players for whom no coach chose, the goalie first, the lowest types that are free.
void assignRemainingTypes(World& world, Side side);

}  // namespace regista::sim
