#pragma once

#include <regista/lab/recording.hpp>

namespace regista {

/// One HTML file that needs nothing else. With a recording, it also shows what those players believed and weighed.
/// A log that is cut off is shown up to the cut, with a warning. Throws std::runtime_error if there is nothing to show.
std::string replayPage(const std::filesystem::path& game_log, const Recording* recording, const Warn& warn);

}  // namespace regista
