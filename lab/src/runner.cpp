#include <fmt/format.h>

#include <deque>
#include <regista/lab/runner.hpp>

namespace regista {
namespace {

constexpr std::chrono::milliseconds kProgressPeriod{250};
constexpr std::size_t kMostPending = 16384;
constexpr std::size_t kFailuresToGiveUp = 3;
constexpr std::size_t kGamesPerToleratedFailure = 4;

struct PendingGame {
  std::optional<GameResult> result;
  bool resumed = false;
};

}  // namespace

void GameRunner::play(const Series& series) {
  const std::size_t first = std::exchange(next_number_, next_number_ + series.games);
  const std::size_t resumed_before = resumed_;
  observer_->began();
  std::deque<PendingGame> pending;  // The games from `done` on that have been started.
  for (std::size_t done = 0; done < series.games;) {
    const std::size_t next = done + pending.size();
    if (!pending.empty() && pending.front().result) {
      const GameResult result = std::move(*pending.front().result);
      ++taken_;
      ++done;
      if (pending.front().resumed) {
        ++resumed_;
      } else if (result.failed()) {
        countFailure(result);
      }
      pending.pop_front();
      const bool goes_on = series.take(result);
      observer_->progressed(series, done, resumed_ - resumed_before);
      if (!goes_on) return;
    } else if (next < series.games && pending.size() < series.lookahead.value_or(kMostPending) && workers_->hasRoom()) {
      Game game = series.game(next);
      game.number = first + next;
      game.folder = file_->folder();
      PendingGame& added = pending.emplace_back(PendingGame{earlierResult(series, game.number)});
      added.resumed = added.result.has_value();
      if (!added.resumed) workers_->start(game);
    } else if (auto result = workers_->collect(kProgressPeriod)) {
      file_->append(*result);
      // A series that ended early may have left games under way.
      if (result->number >= first) pending[result->number - first - done].result = std::move(result);
    } else {
      observer_->progressed(series, done, resumed_ - resumed_before);
    }
  }
}

// A failed game is played again, unless recorded games were planned without its result.
std::optional<GameResult> GameRunner::earlierResult(const Series& series, std::size_t number) {
  std::optional<GameResult> earlier = file_->takeEarlier(number);
  const bool built_upon = series.lookahead && file_->reached(std::min(number + *series.lookahead, next_number_));
  return earlier && (!earlier->failed() || built_upon) ? earlier : std::nullopt;
}

void GameRunner::countFailure(const GameResult& result) {
  observer_->failed(result);
  if (++failed_ >= kFailuresToGiveUp && failed_ * kGamesPerToleratedFailure > taken_) {
    throw std::runtime_error(fmt::format("gave up after {} of {} games failed", failed_, taken_));
  }
}

}  // namespace regista
