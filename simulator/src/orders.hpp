// Carries out a player's commands the moment they arrive, as the server does.
#pragma once

#include <regista/protocol/player_requests.hpp>

#include "world.hpp"

namespace regista::sim {

void perform(World& world, PlayerState& player, const Commands& commands);

/// Ignores the requests that concern only the connection.
void perform(World& world, PlayerState& player, const PlayerRequest& request, const TeamNames& names);

}  // namespace regista::sim
