#include <sched.h>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <regista/lab/workers.hpp>
#include <thread>
#include <vector>

namespace regista {
namespace {

class ThreadWorkers final : public Workers {
 public:
  ThreadWorkers(int jobs, PlayGame play) : play_(std::move(play)), jobs_(static_cast<std::size_t>(jobs)) {}
  ~ThreadWorkers() override {
    for (std::jthread& thread : threads_) thread.request_stop();
  }

  [[nodiscard]] bool hasRoom() const override { return under_way_ < jobs_; }

  void start(const Game& game) override {
    if (++under_way_ > threads_.size()) threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    const std::lock_guard lock(mutex_);
    waiting_.push_back(game);
    game_added_.notify_one();
  }

  std::optional<GameResult> collect(std::chrono::microseconds patience) override {
    std::unique_lock lock(mutex_);
    if (!result_added_.wait_for(lock, patience, [this] { return !ended_.empty(); })) return std::nullopt;
    GameResult result = std::move(ended_.front());
    ended_.pop_front();
    --under_way_;
    return result;
  }

 private:
  void work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (game_added_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
      const Game game = std::move(waiting_.front());
      waiting_.pop_front();
      lock.unlock();
      GameResult result = playOrFail(game, stop);
      lock.lock();
      ended_.push_back(std::move(result));
      result_added_.notify_one();
    }
  }

  [[nodiscard]] GameResult playOrFail(const Game& game, const std::stop_token& stop) const {
    GameResult result;
    try {
      result = play_(game, stop);
    } catch (const std::exception& error) {
      result.failure = *error.what() == '\0' ? "an exception without a message" : error.what();
    }
    result.number = game.number;
    result.seed = game.seed;
    return result;
  }

  PlayGame play_;
  std::size_t jobs_;
  std::size_t under_way_ = 0;
  std::mutex mutex_;
  std::condition_variable_any game_added_;
  std::condition_variable result_added_;
  std::deque<Game> waiting_;
  std::deque<GameResult> ended_;
  std::vector<std::jthread> threads_;  // Last, so that they end before what they use.
};

}  // namespace

int usableCores() {
  cpu_set_t cores;
  if (::sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::unique_ptr<Workers> threadWorkers(int jobs, PlayGame play) {
  return std::make_unique<ThreadWorkers>(jobs, std::move(play));
}

}  // namespace regista
