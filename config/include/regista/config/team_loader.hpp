#pragma once

#include <regista/config/config_error.hpp>
#include <regista/config/team_config.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace regista {

/// Reads a built-in team or a team file, with all that it extends. A built-in name wins over a file of that name.
/// Throws ConfigError.
TeamConfig loadTeam(const std::string& name_or_path, const TeamSchema& schema);

/// The teams that are compiled in, in alphabetical order.
std::vector<std::string> builtInTeamNames();

/// Whether the server takes `name` as a team's name.
bool isValidTeamName(std::string_view name);
inline constexpr std::string_view kTeamNameRule = "1 to 15 of the characters A-Z a-z 0-9 _ -";

}  // namespace regista
