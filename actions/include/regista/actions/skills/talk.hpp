#pragma once

#include <regista/actions/decision.hpp>
#include <regista/worldmodel/world_model.hpp>

namespace regista {

/// Chooses what to say this cycle, and whom to listen to.
void talk(const WorldModel& world, const Decision& decision, Commands& commands);

}  // namespace regista
