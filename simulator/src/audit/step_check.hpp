#pragma once

#include <regista/protocol/player_requests.hpp>
#include <regista/simulator/audit.hpp>

#include "world.hpp"

namespace regista::sim {

/// What the logs say of one step.
struct LoggedStep {
  std::vector<std::pair<PlayerId, std::string>> messages;  ///< In the order of arrival.
  std::vector<TimedCall> calls;
  const MatchState* outcome = nullptr;  ///< Null if the game log leaves it out.
};

/// Steps `world`, which must be at the logged state before `step`, and adds to `audit` how well the outcomes agree.
void checkStep(World& world, const LoggedStep& step, const TeamNames& names, Audit& audit);

}  // namespace regista::sim
