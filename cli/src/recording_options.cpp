#include "recording_options.hpp"

#include <fmt/format.h>

#include <regista/config/spelling.hpp>

namespace regista::cli {

void SideOption::addTo(CommandLine& line) {
  line.option("side", "SIDE", word_, "left or right (default: the recorded team; the left if both are)");
}

Side SideOption::in(const Recording& recording) const {
  if (word_.empty()) return recording.recordedSide(std::nullopt);
  if (word_ == "left" || word_ == "l") return recording.recordedSide(Side::Left);
  if (word_ == "right" || word_ == "r") return recording.recordedSide(Side::Right);
  throw UsageError(fmt::format("--side is left or right, not {}", inQuotes(word_)));
}

void printWarning(const std::string& text) {
  if (!text.empty()) fmt::print(stderr, "Warning: {}\n", text);
}

}  // namespace regista::cli
