// Times a team's whole path from server text to command text, without a server.
#pragma once

#include <regista/lab/embedded_match.hpp>
#include <regista/lab/latency.hpp>
#include <regista/lab/recording.hpp>

namespace regista {

/// Plays one match, and enters the times of `team`, which plays on `side`, in its `ledger`.
void timeMatch(const Team& team, const Team& opponent, Side side, const MatchSetup& setup, const LatencyLedger& ledger);

/// Has `team` decide on what the recorded players of `side` sensed.
void timeRecording(const Team& team, const Recording& recording, Side side, const LatencyLedger& ledger);

}  // namespace regista
