// One-on-one bouts on the embedded simulator, for training the memory of the `duel` action.
#pragma once

#include <regista/models/club.hpp>

namespace regista {

struct Team;

/// A bout has two legs from the same start: each member in turn has the ball, and the other stands in his way with
/// `team`'s block and tackle. Between sequences he dribbles as `team` does. A leg is won by carrying the ball 8 m on
/// and past the defender.
Bout duelBout(const Team& team);

}  // namespace regista
