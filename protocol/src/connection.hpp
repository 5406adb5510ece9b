#pragma once

#include <regista/protocol/client.hpp>
#include <regista/protocol/percept_reader.hpp>

#include "udp_link.hpp"

namespace regista {

/// What players and coaches do alike: join, watch for silence, keep the report and say goodbye.
class Connection {
 public:
  using Clock = UdpLink::Clock;

  /// Sends `greeting` and reads the handshake.
  Connection(ClientOptions options, const std::string& greeting);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  [[nodiscard]] const ClientOptions& options() const { return options_; }
  [[nodiscard]] const EnrolmentReader& handshake() const { return handshake_; }
  [[nodiscard]] const Enrolment& enrolment() const { return handshake_.enrolment(); }
  [[nodiscard]] bool isOver() const { return isStopped() || report_.ending != ClientReport::Ending::Stopped; }
  UdpLink& link() { return link_; }
  ClientReport& report() { return report_; }

  /// As UdpLink::receive, but throws once the server has gone.
  std::optional<std::string_view> receive(std::optional<Clock::time_point> deadline = std::nullopt);

  /// Takes note of each message, once it has been read into `announcements`.
  void note(ServerMessage message, std::string_view text, const Announcements& announcements);

  /// An exception costs one cycle, not the client.
  template <typename Result, typename Input>
  Result decideSafely(const std::function<Result(const Input&)>& decide, const Input& percepts) {
    ++report_.cycles;
    try {
      return decide(percepts);
    } catch (const std::exception& error) {
      noteFailedDecision(error.what());
    } catch (...) {
      noteFailedDecision("an unknown exception");
    }
    return {};
  }

 private:
  [[nodiscard]] bool isStopped() const { return options_.stop != nullptr && *options_.stop; }
  [[nodiscard]] std::string serverName() const;

  void join(const std::string& greeting);
  void readParameters();
  void noteCall(const RefereeCall& call);
  void noteFailedDecision(std::string_view reason);
  void complain(std::string_view lead, std::string_view text);

  ClientOptions options_;
  UdpLink link_;
  EnrolmentReader handshake_;
  ClientReport report_;
  std::optional<Clock::time_point> silent_since_;
  int complaints_ = 0;
};

}  // namespace regista
