#include "progress.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace regista::cli {
namespace {

constexpr std::size_t kBarWidth = 16;
constexpr std::chrono::milliseconds kBarPeriod{200};
constexpr std::chrono::milliseconds kLinePeriod{15'000};
constexpr const char* kEraseLine = "\r\x1b[K";

std::size_t terminalColumns() {
  winsize size{};
  return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Progress::Progress() : on_terminal_(::isatty(STDERR_FILENO) == 1) {}

void Progress::progressed(const Series& series, std::size_t done, std::size_t resumed) {
  const Clock::time_point now = Clock::now();
  if (now - last_shown_ < (on_terminal_ ? kBarPeriod : kLinePeriod)) return;
  last_shown_ = now;

  std::string text = fmt::format("{}/{} games", done, series.games);
  if (done > resumed) {
    const double pace = std::chrono::duration<double>(now - began_).count() / static_cast<double>(done - resumed);
    text += fmt::format(", {}{} left", series.may_end_early ? "at most " : "",
                        describeDuration(pace * static_cast<double>(series.games - done)));
  }
  if (done > 0 && series.standing) text += "; " + series.standing();
  if (!on_terminal_) return fmt::print(stderr, "{}\n", text);
  text = fmt::format("[{:.<{}}] {}", std::string(kBarWidth * done / series.games, '#'), kBarWidth, text);
  fmt::print(stderr, "{}{}", kEraseLine, text.substr(0, terminalColumns() - 1));
  bar_shown_ = true;
}

void Progress::failed(const GameResult& result) {
  clear();
  fmt::print(stderr, "Game {} (seed {}) does not count: {}\n", result.number, result.seed, result.failure);
}

void Progress::clear() {
  if (std::exchange(bar_shown_, false)) std::fputs(kEraseLine, stderr);
}

std::string describeDuration(double seconds) {
  const long whole = std::lround(seconds);
  if (whole < 10) return fmt::format("{:.1f} s", seconds);
  if (whole < 60) return fmt::format("{} s", whole);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole % 3600 / 60);
}

}  // namespace regista::cli
