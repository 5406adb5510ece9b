// Passes percepts and commands through protocol text: written by one side's code, read by the other's.
// Each function throws std::logic_error if the reader refuses what the writer wrote.
#pragma once

#include <regista/protocol/percept_reader.hpp>
#include <regista/simulator/simulator.hpp>

namespace regista {

Enrolment throughText(const Enrolment& enrolment);
Commands throughText(const Commands& commands);
CoachCommands throughText(const CoachCommands& commands);

/// Replaces `percepts`, which `simulator` has just given to a player of `side`, with what `reader` makes of their text.
void throughText(const Simulator& simulator, const TeamNames& names, Side side, PerceptReader& reader,
                 Percepts& percepts);
void throughText(const Simulator& simulator, const TeamNames& names, CoachPerceptReader& reader,
                 CoachPercepts& percepts);

}  // namespace regista
