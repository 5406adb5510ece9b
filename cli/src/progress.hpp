#pragma once

#include <chrono>
#include <regista/lab/runner.hpp>

namespace regista::cli {

/// On standard error: a bar on a terminal, and elsewhere a line now and then.
class Progress final : public RunObserver {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() override { clear(); }

  void began() override { began_ = Clock::now(); }
  void progressed(const Series& series, std::size_t done, std::size_t resumed) override;
  void failed(const GameResult& result) override;
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  bool on_terminal_;
  bool bar_shown_ = false;
  Clock::time_point began_ = Clock::now();
  Clock::time_point last_shown_ = began_;
};

/// Such as "8.2 s", "3 min 20 s" or "2 h 5 min".
std::string describeDuration(double seconds);

}  // namespace regista::cli
