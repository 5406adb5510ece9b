#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace regista {

/// A client's socket. It takes all that is waiting in one system call and hands it out a datagram at a time.
class UdpLink {
 public:
  using Clock = std::chrono::steady_clock;

  /// The longest that `receive` blocks, so that the caller can look at its clocks and flags.
  static constexpr std::chrono::milliseconds kLongestWait{200};

  /// Throws ConnectionError if the host is unknown.
  UdpLink(const std::string& host, int port);
  UdpLink(const UdpLink&) = delete;
  UdpLink& operator=(const UdpLink&) = delete;
  ~UdpLink();

  /// Starts again from a new local port.
  void reopen();
  /// From now on talks with the sender of the latest datagram, and hears no one else.
  void followSender();

  /// Adds the NUL. A failure counts as a lost datagram.
  void send(const char* text);

  /// The text stays valid until the next call. Nothing after a signal, after kLongestWait or at the deadline; a
  /// datagram that is already here comes first.
  std::optional<std::string_view> receive(std::optional<Clock::time_point> deadline = std::nullopt);
  /// Makes `receive` give the latest datagram again.
  void putBack();
  /// Whether more had arrived by the time of the last system call.
  [[nodiscard]] bool hasBacklog() const;

  /// Whether the other machine has answered that nothing listens there.
  [[nodiscard]] bool wasRefused() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace regista
