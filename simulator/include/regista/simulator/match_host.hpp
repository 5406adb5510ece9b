// The server's side of every conversation, without sockets or a clock.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <regista/protocol/match_state.hpp>
#include <regista/simulator/serve_settings.hpp>

namespace regista {

using ClientId = int;

/// The listening port on which a newcomer's first message arrives.
enum class Entrance : std::uint8_t { Players, Trainer, Coaches };

class HostOutput {
 public:
  virtual ~HostOutput() = default;
  virtual void send(ClientId client, const std::string& message) = 0;
  /// The host has forgotten this client.
  virtual void dismiss(ClientId client) = 0;
  /// A line for whoever runs the server.
  virtual void report(const std::string& line) = 0;
};

namespace sim {
struct Venue;
}

class MatchHost {
 public:
  /// Opens the logs, or throws std::runtime_error. `output` must outlive the host.
  MatchHost(const ServeSettings& settings, HostOutput& output);
  ~MatchHost();

  /// Admits a newcomer as `client`, or returns the error to answer him with.
  std::optional<std::string> greet(ClientId client, Entrance entrance, std::string_view message);
  void receive(ClientId client, std::string_view message);
  /// He can no longer be reached.
  void lose(ClientId client);

  /// Steps the match and tells everyone. In synch mode, a client who is late too often in a row is dismissed.
  void cycle();
  /// In synch mode: whether somebody has yet to say `(done)`.
  [[nodiscard]] bool awaitsClients() const;
  /// In synch mode: the least time that this cycle should last.
  [[nodiscard]] std::chrono::milliseconds pause() const;
  [[nodiscard]] bool finished() const;

  /// Completes the logs and gives them their final names.
  void close();

  [[nodiscard]] const MatchState& state() const;

 private:
  std::unique_ptr<sim::Venue> venue_;
};

}  // namespace regista
