#pragma once

#include <regista/lab/results_file.hpp>
#include <regista/lab/workers.hpp>

namespace regista {

/// Games to play and what to do with their results. Both functions are called in order, on the caller's thread, so
/// what comes of a series depends neither on the workers nor on how often it was interrupted.
struct Series {
  std::size_t games = 0;
  /// For games that depend on results: game i is not asked for until that of game i - lookahead has been taken.
  std::optional<std::size_t> lookahead;
  std::function<Game(std::size_t)> game;
  /// Gets failed games too. False ends the series.
  std::function<bool(const GameResult&)> take;
  /// A few words on how things stand.
  std::function<std::string()> standing;
  bool may_end_early = false;
};

class RunObserver {
 public:
  virtual ~RunObserver() = default;

  virtual void began() {}
  /// `done` games have been taken, of which `resumed` came from the results file.
  virtual void progressed(const Series& /*series*/, std::size_t /*done*/, std::size_t /*resumed*/) {}
  virtual void failed(const GameResult& /*result*/) {}
};

/// Plays those games of a run that its results file does not hold yet.
class GameRunner {
 public:
  GameRunner(Workers& workers, ResultsFile& file, RunObserver& observer)
      : workers_(&workers), file_(&file), observer_(&observer) {}

  /// Throws once so many games have failed that more would be a waste.
  void play(const Series& series);

  [[nodiscard]] std::size_t failedGames() const { return failed_; }
  [[nodiscard]] std::size_t resumedGames() const { return resumed_; }

 private:
  std::optional<GameResult> earlierResult(const Series& series, std::size_t number);
  void countFailure(const GameResult& result);

  Workers* workers_;
  ResultsFile* file_;
  RunObserver* observer_;
  std::size_t next_number_ = 0;
  std::size_t taken_ = 0;
  std::size_t failed_ = 0;
  std::size_t resumed_ = 0;
};

}  // namespace regista
