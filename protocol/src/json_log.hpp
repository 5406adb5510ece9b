#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace regista {

/// One line of a JSON game log as a text log would have it: blank if it has no bearing on the match, and nothing if it
/// is malformed. The server writes one record a line.
std::optional<std::string> textOfJsonLogLine(std::string_view line);

}  // namespace regista
