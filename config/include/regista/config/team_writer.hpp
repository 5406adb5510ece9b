#pragma once

#include <filesystem>
#include <regista/config/team_config.hpp>

namespace regista {

/// The text of a team file in `folder` that is `base`, a built-in name or a path, with `changes`.
/// With no `base`, it holds the changes alone.
std::string teamFileText(const std::filesystem::path& folder, const std::string& base, const SettingValues& changes);

/// The text of a team file that gives `team` and refers to no other file.
std::string wholeTeamText(const TeamConfig& team);

}  // namespace regista
