#pragma once

#include <ctime>
#include <regista/protocol/log_writers.hpp>
#include <regista/simulator/serve_settings.hpp>
#include <vector>

namespace regista::sim {

/// The logs of a served match, named as rcssserver names them. Unlike rcssserver, they never replace a file.
class ServedLogs {
 public:
  ServedLogs(const ServeSettings& settings, const Rules& rules);

  /// Returns where the logs now are. A team's label is its name, with its coach's if he gave one.
  std::vector<std::filesystem::path> close(const MatchState& state, const TeamNames& labels);

  std::optional<GameLogWriter> game;
  std::optional<TextLogWriter> text;

 private:
  [[nodiscard]] std::filesystem::path firstPath(const std::string& kind) const;
  [[nodiscard]] std::filesystem::path freePath(const std::string& kind, const std::string& stem) const;
  [[nodiscard]] std::string extension(const std::string& kind) const;
  [[nodiscard]] std::string startTime(const std::string& format) const;
  std::filesystem::path finish(const std::string& kind, NewFile& file, const std::string& result) const;

  ServeSettings settings_;
  std::time_t started_ = std::time(nullptr);
};

}  // namespace regista::sim
