#include "ports.hpp"

#include <netinet/in.h>
#include <sys/socket.h>

#include <stdexcept>

namespace regista {
namespace {

constexpr int kStandardPort = 6000;
// Below the range that the kernel hands to clients.
constexpr int kLowestPort = 16000;
constexpr int kHighestPort = 32000;
constexpr int kPortStride = 4;

std::optional<Descriptor> bindLoopback(int type, int port) {
  Descriptor socket(::socket(AF_INET, type | SOCK_CLOEXEC, 0), "cannot open a socket");
  const sockaddr_in address{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
  if (::bind(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) return std::nullopt;
  return socket;
}

}  // namespace

// The server must bind the UDP ports itself, so the claim is the TCP port of the same number, which never listens.
std::optional<Ports> Ports::claim(int first) {
  auto held = bindLoopback(SOCK_STREAM, first);
  if (!held) return std::nullopt;
  Ports ports(first, std::move(*held));
  for (int port = ports.players(); port <= ports.coaches(); ++port) {
    if (!bindLoopback(SOCK_DGRAM, port)) return std::nullopt;
  }
  return ports;
}

Ports Ports::anyFree() {
  for (int first = kLowestPort; first < kHighestPort; first += kPortStride) {
    if (auto ports = claim(first)) return std::move(*ports);
  }
  throw std::runtime_error("no UDP port is free on the loopback interface");
}

Ports Ports::standard() {
  if (auto ports = claim(kStandardPort)) return std::move(*ports);
  throw std::runtime_error("a team with only a `start` script needs ports 6000 to 6002, which are in use");
}

}  // namespace regista
