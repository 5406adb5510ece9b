#pragma once

#include <regista/config/settings.hpp>
#include <regista/lab/kick_outcomes.hpp>
#include <span>

namespace regista {

/// Logistic regression for each action that has kicks, giving its `actions.NAME.chance.*` settings. A term that the
/// kicks say little about stays near its declared default.
SettingValues fitChances(std::span<const KickOutcome> outcomes, const SettingDeclarations& declarations);

/// The chance that the weights in `values` give the kick.
double chanceUnder(const SettingValues& values, const KickRecord& kick);

struct CalibrationBin {
  int kicks = 0;
  double predicted = 0;  ///< The mean chance.
  double observed = 0;   ///< The share that succeeded.
};

/// By tenth of the kicks' chance.
using Calibration = std::array<CalibrationBin, 10>;

std::map<std::string, Calibration> calibrationByAction(std::span<const KickOutcome> outcomes);

}  // namespace regista
