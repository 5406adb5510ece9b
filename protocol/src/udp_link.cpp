#include "udp_link.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <regista/protocol/client.hpp>
#include <regista/protocol/names.hpp>

namespace regista {

using Udp = boost::asio::ip::udp;

// Asio has no batched receive and no blocking receive with a time limit, so those two use the native handle.
struct UdpLink::State {
  static constexpr std::size_t kBatch = 16;

  boost::asio::io_context context{1};
  Udp::socket socket{context};
  Udp::endpoint server;
  bool follows_server = false;
  bool refused = false;

  std::array<mmsghdr, kBatch> headers{};
  std::array<iovec, kBatch> vectors{};
  std::array<Udp::endpoint, kBatch> senders;
  std::array<std::array<char, kMaxDatagramSize>, kBatch> buffers{};
  std::size_t count = 0;
  std::size_t next = 0;

  template <typename Value>
  void setOption(int level, int name, const Value& value) {
    if (::setsockopt(socket.native_handle(), level, name, &value, sizeof value) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot set up the socket");
    }
  }

  bool waitUntil(Clock::time_point deadline) {
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    pollfd watched{socket.native_handle(), POLLIN, 0};
    return ::poll(&watched, 1, static_cast<int>(std::clamp(wait, {}, kLongestWait).count())) > 0;
  }

  void fill(int flags) {
    const int received = ::recvmmsg(socket.native_handle(), headers.data(), kBatch, flags, nullptr);
    refused |= received < 0 && errno == ECONNREFUSED;
    count = static_cast<std::size_t>(std::max(received, 0));
    next = 0;
  }
};

UdpLink::UdpLink(const std::string& host, int port) : state_(std::make_unique<State>()) {
  State& state = *state_;
  boost::system::error_code error;
  // A tournament's root may have no /etc/hosts.
  const std::string name = host == "localhost" ? "127.0.0.1" : host;
  const auto found = Udp::resolver(state.context)
                         .resolve(Udp::v4(), name, std::to_string(port), Udp::resolver::numeric_service, error);
  if (error) throw ConnectionError(fmt::format("cannot find the host {:?}: {}", host, error.message()));
  state.server = *found.begin();

  for (std::size_t index = 0; index < State::kBatch; ++index) {
    state.vectors[index] = {state.buffers[index].data(), kMaxDatagramSize};
    msghdr& header = state.headers[index].msg_hdr;
    header.msg_iov = &state.vectors[index];
    header.msg_iovlen = 1;
    header.msg_name = state.senders[index].data();
    header.msg_namelen = static_cast<socklen_t>(state.senders[index].capacity());
  }
  reopen();
}

UdpLink::~UdpLink() = default;

void UdpLink::reopen() {
  State& state = *state_;
  state.socket.close();
  state.socket.open(Udp::v4());
  state.setOption(SOL_SOCKET, SO_RCVTIMEO, timeval{0, std::chrono::microseconds(kLongestWait).count()});
  state.setOption(IPPROTO_IP, IP_RECVERR, 1);  // Otherwise only a connected socket learns of a refusal.
  state.refused = false;
  state.count = state.next = 0;
}

void UdpLink::followSender() {
  State& state = *state_;
  state.server = state.senders[state.next - 1];
  state.setOption(IPPROTO_IP, IP_RECVERR, 0);
  state.socket.connect(state.server);
  state.follows_server = true;
}

void UdpLink::send(const char* text) {
  State& state = *state_;
  const auto datagram = boost::asio::buffer(text, std::strlen(text) + 1);
  boost::system::error_code error;
  if (state.follows_server) {
    state.socket.send(datagram, 0, error);
  } else {
    state.socket.send_to(datagram, state.server, 0, error);
  }
  state.refused |= error == boost::asio::error::connection_refused;
}

std::optional<std::string_view> UdpLink::receive(std::optional<Clock::time_point> deadline) {
  State& state = *state_;
  if (state.next == state.count) {
    if (deadline && !state.waitUntil(*deadline)) {
      state.count = state.next = 0;
      return std::nullopt;
    }
    state.fill(deadline ? MSG_DONTWAIT : MSG_WAITFORONE);
  }
  while (state.next < state.count) {
    const std::size_t index = state.next++;
    // A stranger's datagram may have been queued before the socket was connected.
    if (state.follows_server && state.senders[index] != state.server) continue;
    return std::string_view(state.buffers[index].data(), state.headers[index].msg_len);
  }
  return std::nullopt;
}

void UdpLink::putBack() { --state_->next; }
bool UdpLink::hasBacklog() const { return state_->next < state_->count || state_->count == State::kBatch; }
bool UdpLink::wasRefused() const { return state_->refused; }

}  // namespace regista
