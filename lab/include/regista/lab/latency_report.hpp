#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace regista {

/// Times are microseconds, over the cycles in which the thing ran.
struct LatencyRow {
  std::string name;
  std::uint64_t cycles = 0;
  double share = 0;  ///< Of all the time spent.
  double mean = 0;
  double p50 = 0;
  double p99 = 0;
  double p99_9 = 0;
  double max = 0;
};

struct LatencyReport {
  LatencyRow whole;
  std::vector<LatencyRow> stages;  ///< Over every cycle, so that the means add up to the whole's.
  std::vector<LatencyRow> roles;
  std::vector<LatencyRow> actions;  ///< The dearest first.
  std::uint64_t late_cycles = 0;    ///< They took longer than a cycle lasts, so real time would have missed them.
};

/// With `earlier`, each row also says how its mean and its p99 have changed.
std::string latencyTable(const LatencyReport& report, const LatencyReport* earlier = nullptr);
std::string latencyJson(const LatencyReport& report, const LatencyReport* earlier = nullptr);

/// Reads what latencyJson wrote. Throws std::runtime_error, naming the file.
LatencyReport readLatencyReport(const std::filesystem::path& file);

}  // namespace regista
