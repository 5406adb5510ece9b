// A run's record: one JSON object a line, first its settings and then each game as it ends.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <regista/lab/descriptor.hpp>
#include <regista/lab/game.hpp>

namespace regista {

/// All that decides a run's results, by name. Results under other settings are never mixed in.
using RunSettings = std::map<std::string, std::string>;

/// A short hash of them.
std::string fingerprint(const RunSettings& settings);

class ResultsFile {
 public:
  static constexpr std::string_view kName = "results.jsonl";

  /// Starts the file in `folder`, or goes on from it. Throws if it has other settings or another run is using it.
  ResultsFile(const std::filesystem::path& folder, const RunSettings& settings);

  /// Goes on from an unfinished run with these settings in a folder named after `stem`, or else starts a new folder.
  static ResultsFile resumeOrStart(const std::filesystem::path& stem, const RunSettings& settings);

  /// Hands over what an earlier run recorded for this game.
  std::optional<GameResult> takeEarlier(std::size_t number);
  [[nodiscard]] std::size_t earlierGames() const;
  /// Whether an earlier run has a result, not a failure, for this game or a later one.
  [[nodiscard]] bool reached(std::size_t number) const { return number < reach_; }
  void append(const GameResult& result);
  void markFinished();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] std::filesystem::path path() const { return folder_ / kName; }

 private:
  explicit ResultsFile(std::filesystem::path folder);
  bool lock();
  void load(const RunSettings& settings);
  void writeLine(std::string line);

  std::filesystem::path folder_;
  Descriptor file_;
  std::map<std::size_t, GameResult> earlier_;
  std::size_t reach_ = 0;
  bool finished_ = false;
};

}  // namespace regista
