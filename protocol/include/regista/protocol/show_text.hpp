// The state of a match as game logs and monitors get it.
#pragma once

#include <regista/protocol/match_state.hpp>
#include <regista/protocol/sexp_reader.hpp>
#include <string>

namespace regista {

/// Appends the ball and all 22 players, each after a blank. Before log version 6, there is no focus point.
void writeShownObjects(std::string& out, const MatchState& state, int log_version);

/// Appends both names and the score, each after a blank.
void writeShownScore(std::string& out, const MatchState& state, const TeamNames& names);

/// A whole `show` for a monitor of protocol 3 to 5.
void writeMonitorShow(std::string& out, const MatchState& state, const TeamNames& names, int monitor_version);

// These read up to, and with, the parenthesis that closes the message. They return false if it is not well formed.
bool readShownObjects(SexpReader& reader, MatchState& state);
bool readShownScore(SexpReader& reader, MatchState& state, TeamNames& names);

}  // namespace regista
