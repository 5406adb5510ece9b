// What `match`, `compare` and `tune` share: options, results file, workers and progress.
#pragma once

#include <chrono>
#include <regista/lab/runner.hpp>
#include <regista/lab/venue.hpp>

#include "command_line.hpp"
#include "progress.hpp"

namespace regista::cli {

inline constexpr Range kGameRange{1, 1e8};

struct RunOptions {
  VenueOptions venue;
  std::uint64_t seed = 1;
  int jobs = 0;
  std::string out;
  bool json = false;

  /// After the command's own arguments.
  void declare(CommandLine& line);
  /// An option with several values swallows any `server::name=value` that follows it.
  void takeServerOptionsFrom(std::vector<std::string>& values);
};

class RunSession {
 public:
  /// `settings` are the command's own. On an MPI rank other than the first, this plays games until the run is over,
  /// and gives null.
  static std::unique_ptr<RunSession> start(const std::string& command, const RunOptions& options, const Venue& venue,
                                           RunSettings settings);

  RunSession(std::unique_ptr<Workers> workers, ResultsFile file);

  [[nodiscard]] GameRunner& runner() { return runner_; }
  [[nodiscard]] const ResultsFile& file() const { return file_; }
  [[nodiscard]] double wallSeconds() const;

  /// Ends the workers and the progress line, before results are printed.
  void stopPlaying();
  /// Once all output is written. Returns the exit status.
  int finish();

 private:
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::unique_ptr<Workers> workers_;
  ResultsFile file_;
  Progress progress_;
  GameRunner runner_;
};

}  // namespace regista::cli
