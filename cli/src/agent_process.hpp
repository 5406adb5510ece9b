#pragma once

#include <sys/types.h>

#include <array>
#include <functional>
#include <optional>
#include <regista/protocol/client.hpp>
#include <span>
#include <string>

namespace regista::cli {

/// One agent in a child process, which is a fork so that it starts at once with the team already loaded.
/// The child never outlives its parent or this object.
class AgentProcess {
 public:
  using Body = std::function<ClientReport(const std::function<void(const Enrolment&)>& on_joined)>;

  /// All that the child has told so far.
  struct Status {
    bool joined = false;
    Side side = Side::Left;
    int number = 0;
    std::optional<ClientReport> report;
    std::array<char, 400> failure{};  ///< The text of its exception, if any.
  };

  AgentProcess() = default;
  AgentProcess(const AgentProcess&) = delete;
  AgentProcess& operator=(const AgentProcess&) = delete;
  ~AgentProcess();

  /// Not while it is running.
  void start(const Body& body);
  /// Asks it to say goodbye and end.
  void interrupt() const;

  [[nodiscard]] bool isRunning() const { return pid_ > 0; }
  [[nodiscard]] const Status& status() const { return status_; }
  [[nodiscard]] std::string failure() const { return status_.failure.data(); }
  /// How it ended, if that was without a report or a failure to tell.
  [[nodiscard]] const std::string& crash() const { return crash_; }

  /// Waits for news from any of them, for a signal, or for a fraction of a second.
  static void awaitNews(std::span<AgentProcess> agents);

 private:
  void readNews();
  void reap();

  pid_t pid_ = 0;
  int pipe_ = -1;
  Status status_;
  std::string crash_;
};

}  // namespace regista::cli
