#pragma once

#include <regista/config/settings.hpp>
#include <regista/lab/calibration.hpp>
#include <regista/lab/kick_outcomes.hpp>

namespace regista {

/// The `actions.NAME.chance.*` settings of each action that has kicks.
SettingValues fitChances(const MatchOutcomes& matches, const SettingDeclarations& declarations);

/// Of the chances that `weights` give, or, without any, of those that the players gave.
Calibrations calibrateChances(const MatchOutcomes& matches, const SettingValues& weights);

}  // namespace regista
