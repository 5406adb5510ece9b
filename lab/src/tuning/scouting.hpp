// Small steps cannot mend a row of zones that traps the ball: play never reaches the zones beyond the trap, so no
// result tells which way they should move. Scouting first tries whole new shapes for each row.
#pragma once

#include "tuned_settings.hpp"

namespace regista {

struct Scouting {
  Shares shares;  ///< Where the search should start.
  std::size_t games = 0;
};

/// Replaces each row by a straight line through its range, if one plays clearly better. It takes at most a sixth of
/// the plan's games, and none if that is too few.
Scouting scout(GameRunner& runner, const TuningPlan& plan);

}  // namespace regista
