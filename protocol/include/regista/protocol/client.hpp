// Players and coaches on a server, over UDP, in real time or in synch mode.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <regista/core/percepts.hpp>
#include <stdexcept>
#include <string>

namespace regista {

/// No server, a refusal or a lost connection. The message is for the user.
class ConnectionError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct ClientOptions {
  std::string host = "localhost";
  int port = 6000;
  std::string team_name;
  bool goalie = false;
  int reconnect_as = 0;  ///< A shirt number to take back. The server allows that only at a stoppage, so joining waits.

  std::chrono::milliseconds join_timeout{4000};
  std::chrono::milliseconds silence_timeout{15000};

  /// Once this is true, the client says goodbye and returns. A signal handler may set it.
  const std::atomic<bool>* stop = nullptr;
  /// Gets the server's errors and warnings and the exceptions of the callback. The text is printable.
  std::function<void(const std::string&)> complain;
};

struct ClientReport {
  enum class Ending : std::uint8_t { Stopped, FinalWhistle, SentOff };

  Ending ending = Ending::Stopped;
  int our_goals = 0;
  int their_goals = 0;
  int our_penalties = 0;  ///< Scored in the shoot-out.
  int their_penalties = 0;
  int cycles = 0;         ///< In which the client acted.
  int missed_cycles = 0;  ///< That passed without him.
  int commands = 0;       ///< Those that the server counts whenever they arrive in time.
  int lost_commands = 0;  ///< Of those, the ones that the next `sense_body` did not count.
  int skipped_messages = 0;
  int server_errors = 0;
  int failed_decisions = 0;  ///< The callback threw, which costs one cycle.
};

/// Watches a player's traffic, to record or to time it. It must not throw.
class TrafficObserver {
 public:
  virtual ~TrafficObserver() = default;

  // Before and after a datagram is parsed.
  virtual void received(std::string_view /*datagram*/) {}
  virtual void parsed() {}
  // Before and after the commands of a cycle go out.
  virtual void sending() {}
  virtual void acted(const Commands& /*decided*/) {}
};

class Connection;

class Client {
 public:
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  /// Says goodbye.
  ~Client();

  /// False if he was stopped before the server accepted him. Then `play` returns at once.
  [[nodiscard]] bool hasJoined() const;
  [[nodiscard]] const Enrolment& enrolment() const;

 protected:
  explicit Client(std::unique_ptr<Connection> connection);
  Connection& connection() { return *connection_; }

 private:
  std::unique_ptr<Connection> connection_;
};

/// The constructors join the server. They and `play` throw ConnectionError.
class PlayerClient : public Client {
 public:
  using Decide = std::function<Commands(const Percepts&)>;

  explicit PlayerClient(const ClientOptions& options);

  /// Calls `decide` once a cycle until the match is over for this player.
  ClientReport play(const Decide& decide, bool gaussian_sight, TrafficObserver* observer = nullptr);
};

class CoachClient : public Client {
 public:
  using Decide = std::function<CoachCommands(const CoachPercepts&)>;

  /// A player of the team must have joined first.
  explicit CoachClient(const ClientOptions& options);

  /// Calls `decide` once a `see_global` until the final whistle.
  ClientReport play(const Decide& decide);
};

}  // namespace regista
