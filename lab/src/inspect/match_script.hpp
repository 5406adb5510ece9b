// Reads the logs of an embedded match in step with its replay.
#pragma once

#include <regista/lab/embedded_match.hpp>
#include <regista/protocol/log_readers.hpp>

namespace regista {

/// The reader's next item, or nothing at the end or at a cut.
template <typename Reader>
auto nextWhole(Reader& reader, const LineReader& lines) -> decltype(reader.next()) {
  try {
    if (auto item = reader.next(); !lines.isCutOff()) return item;
  } catch (const std::runtime_error&) {
    if (!lines.isCutOff()) throw;
  }
  return {};
}

class MatchScript {
 public:
  /// The logs lie beside `recording`. With `doubts_simulator`, each state is held against the `.rcg`, if it is there.
  MatchScript(const std::filesystem::path& recording, TeamNames names, bool doubts_simulator);

  /// Empty if the `.rcl` ends before it has the commands of everybody who is present.
  /// Throws std::runtime_error if `state` is not that of the logged match.
  std::optional<StepCommands> commandsAt(const MatchState& state);

  [[nodiscard]] const LineReader& lines() const { return commands_.lines(); }

 private:
  bool add(const TextLogEntry& entry, StepCommands& step) const;
  void checkAgainstGameLog(const MatchState& state);

  TextLogReader commands_;
  TeamNames names_;
  std::optional<TextLogEntry> next_;
  std::optional<GameLogReader> states_;
};

}  // namespace regista
