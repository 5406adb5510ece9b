#pragma once

#include <regista/lab/tuning.hpp>

namespace regista {

/// An SVG picture of the run: its scores, each setting's path, and the zone benefits before and after.
/// `start` holds the settings that the team had at first.
std::string plotTuning(const TuningPlan& plan, const Tuning& tuning, const SettingValues& start,
                       const std::string& title, const std::string& score_name);

}  // namespace regista
