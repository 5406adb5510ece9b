// A server on loopback that says only what its test tells it to.
#pragma once

#include <fmt/format.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <regista/core/parameters.hpp>
#include <stdexcept>
#include <string>

namespace regista::test {

class MockSocket {
 public:
  static constexpr int kPatienceMilliseconds = 6000;
  static constexpr const char* kNothing = "nothing came";

  MockSocket() : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    if (bind(socket_, generic(address), size) != 0 || getsockname(socket_, generic(address), &size) != 0) {
      throw std::runtime_error("cannot open a socket on loopback");
    }
    port_ = ntohs(address.sin_port);
  }
  MockSocket(const MockSocket&) = delete;
  MockSocket& operator=(const MockSocket&) = delete;
  ~MockSocket() { close(socket_); }

  [[nodiscard]] int port() const { return port_; }

  /// Keeps the port, so that no other test gets it, but makes the system refuse every client.
  void refuseAll() {
    sockaddr_in self{.sin_family = AF_INET, .sin_port = htons(port_), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (connect(socket_, generic(self), sizeof self) != 0) throw std::runtime_error("cannot connect on loopback");
  }

  /// Without its NUL, which it must have. Replies go to its sender.
  std::string receive(int milliseconds = kPatienceMilliseconds) {
    pollfd watched{socket_, POLLIN, 0};
    if (poll(&watched, 1, milliseconds) <= 0) return kNothing;
    std::array<char, 8192> buffer{};
    socklen_t size = sizeof client_;
    const ssize_t length = recvfrom(socket_, buffer.data(), buffer.size(), 0, generic(client_), &size);
    return length > 0 && buffer[length - 1] == '\0' ? buffer.data() : "a datagram without its NUL";
  }

  void talkToClientOf(const MockSocket& other) { client_ = other.client_; }
  void send(const std::string& text) { sendBytes(text + '\0'); }
  void sendBytes(const std::string& bytes) {
    sendto(socket_, bytes.data(), bytes.size(), 0, generic(client_), sizeof client_);
  }

  /// Answers the latest greeting that came to `entrance`, from this other port, as the official server does.
  void welcome(const MockSocket& entrance, const std::string& reply, const std::string& server_params,
               int types_sent = kPlayerTypeCount) {
    talkToClientOf(entrance);
    send(reply);
    send("(server_param " + server_params + ")");
    send("(player_param (player_types 18)(subs_max 3))");
    for (int id = 0; id < types_sent; ++id) send(fmt::format("(player_type (id {})(inertia_moment {}))", id, 4 + id));
  }

 private:
  static sockaddr* generic(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

  int socket_;
  int port_ = 0;
  sockaddr_in client_{};
};

/// `more` adds fields, such as "(dash 3)".
inline std::string senseBody(int time, std::string_view view = "narrow", std::string_view more = "") {
  return fmt::format("(sense_body {} (view_mode high {}) (stamina 8000 1 130600) (speed 0 0) (head_angle 0) {})", time,
                     view, more);
}

inline std::string seeBall(int time) { return fmt::format("(see {} ((f c) 10 0) ((b) 5 20) ((l r) 62.5 90))", time); }

}  // namespace regista::test
