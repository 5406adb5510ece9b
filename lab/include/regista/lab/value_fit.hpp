// A position's value is the chance that the team scores before it loses the ball, less half a percent for each cycle
// until then.
#pragma once

#include <regista/config/settings.hpp>
#include <regista/lab/calibration.hpp>
#include <regista/lab/kick_outcomes.hpp>

namespace regista {

/// The `value.*` settings, by temporal differences over each team's chains of kicks.
SettingValues fitValue(const MatchOutcomes& matches, const SettingDeclarations& declarations);

/// The values that `weights` give, against the goals that really followed.
Calibrations calibrateValue(const MatchOutcomes& matches, const SettingValues& weights);

}  // namespace regista
