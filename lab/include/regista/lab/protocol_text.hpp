// The text that would travel between a server and its clients.
#pragma once

#include <regista/simulator/simulator.hpp>
#include <string>
#include <vector>

namespace regista {

/// The messages that carry `percepts`, which `simulator` has just given to a player of `side`.
std::vector<std::string> datagramsOf(const Simulator& simulator, const TeamNames& names, Side side,
                                     const Percepts& percepts);

// Each adds what one datagram asks for to `commands`. False if it is not well formed.
bool readCommands(std::string_view text, Commands& commands);
bool readCommands(std::string_view text, CoachCommands& commands);

}  // namespace regista
