#pragma once

#include <map>
#include <string>
#include <string_view>

namespace regista {

/// The text of each teams/NAME.yaml, by NAME. The build writes the definition.
std::map<std::string, std::string_view> builtInTeamTexts();

}  // namespace regista
