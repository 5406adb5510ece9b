// What libFuzzer drives: each parser that we wrote, with the code that trusts its result.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace regista::fuzz {

struct Target {
  std::string_view name;
  /// Returns whether it made use of the input. An exception is a fault.
  bool (*run)(std::string_view input);
  /// Sound inputs to start from.
  std::vector<std::string> (*seeds)();
};

std::vector<Target> networkTargets();
std::vector<Target> fileTargets();

inline std::vector<Target> allTargets() {
  std::vector<Target> targets = networkTargets();
  for (const Target& target : fileTargets()) targets.push_back(target);
  return targets;
}

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(std::string("broken: ") + promise);
}

}  // namespace regista::fuzz
