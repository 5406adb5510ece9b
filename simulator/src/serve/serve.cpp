// Sockets and timers around a MatchHost.
#include <fmt/core.h>

#include <utility>
// Boost 1.74's Asio needs <utility> first.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <list>
#include <regista/protocol/names.hpp>
#include <regista/simulator/match_host.hpp>
#include <regista/simulator/serve.hpp>

#include "serve/started_team.hpp"

namespace regista {
namespace {

namespace asio = boost::asio;
using Udp = asio::ip::udp;
using ServerClock = std::chrono::steady_clock;
using boost::system::error_code;

constexpr std::chrono::milliseconds kSynchPatience{1250};

struct Channel {
  explicit Channel(asio::io_context& context) : socket(context) {}

  void open(const Udp::endpoint& local, error_code& error) {
    socket.open(local.protocol(), error);
    if (!error) socket.bind(local, error);
    if (!error) socket.non_blocking(true, error);  // A client who does not read must not hold up the rest.
  }

  Udp::socket socket;
  Udp::endpoint peer;
  std::array<char, kMaxDatagramSize> buffer{};
};

asio::const_buffer withClosingNul(const std::string& message) { return {message.c_str(), message.size() + 1}; }

class UdpServer final : public HostOutput {
 public:
  UdpServer(const ServeSettings& settings, const std::string& address)
      : settings_(settings), rules_(settings.rules().server) {
    error_code error;
    address_ = asio::ip::make_address(address, error);
    if (error) throw std::runtime_error(fmt::format("'{}' is not an IP address", address));
    const auto players = listen(Entrance::Players, "port");
    const auto coaches = listen(Entrance::Coaches, "olcoach_port");
    listen(Entrance::Trainer, "coach_port");
    host_.emplace(settings, *this);
    report(fmt::format("Listening on {}: players and monitors at port {}, coaches at port {}. Seed {}.", address,
                       players, coaches, settings.seed()));
  }

  void run() {
    asio::signal_set signals(context_, SIGINT, SIGTERM, SIGHUP);
    signals.async_wait([this](const error_code& /*error*/, int /*signal*/) { context_.stop(); });
    std::signal(SIGPIPE, SIG_IGN);  // Losing whoever reads the reports must not lose the match.
    due_ = ServerClock::now();
    wakeAt(due_);
    context_.run();
    host_->close();
  }

  void send(ClientId client, const std::string& message) override {
    error_code error;
    channels_.at(client)->socket.send(withClosingNul(message), 0, error);
    if (error == asio::error::connection_refused) asio::post(context_, [this, client] { lose(client); });
  }

  void dismiss(ClientId client) override {
    channels_.at(client)->socket.close();
    channels_.erase(client);
  }

  void report(const std::string& line) override {
    std::puts(line.c_str());
    std::fflush(stdout);
  }

 private:
  /// Returns the port, which the system chooses if the option is 0.
  unsigned short listen(Entrance entrance, const std::string& option) {
    Channel& door = doors_.emplace_back(context_);
    error_code error;
    door.open({address_, static_cast<unsigned short>(settings_.number(option))}, error);
    if (error) {
      throw std::runtime_error(fmt::format("cannot listen on {} at server::{}={}: {}", address_.to_string(), option,
                                           settings_.number(option), error.message()));
    }
    awaitNewcomer(door, entrance);
    return door.socket.local_endpoint().port();
  }

  void awaitNewcomer(Channel& door, Entrance entrance) {
    door.socket.async_receive_from(asio::buffer(door.buffer), door.peer,
                                   [this, &door, entrance](const error_code& error, std::size_t size) {
                                     if (!error) answerDoor(door, entrance, {door.buffer.data(), size});
                                     awaitNewcomer(door, entrance);
                                   });
  }

  void answerDoor(Channel& door, Entrance entrance, std::string_view message) {
    const auto known = std::ranges::find(channels_, door.peer, [](const auto& entry) { return entry.second->peer; });
    // Some monitors go on writing to the port at which they came in.
    if (known != channels_.end()) return hear(known->first, message);
    // Like the server, answer each client from a port of his own.
    const auto channel = std::make_shared<Channel>(context_);
    channel->peer = door.peer;
    error_code error;
    channel->open({address_, 0}, error);
    if (!error) channel->socket.connect(door.peer, error);
    if (error) return;
    const ClientId client = last_client_ + 1;
    channels_[client] = channel;
    if (const auto refusal = host_->greet(client, entrance, message)) {
      channels_.erase(client);
      door.socket.send_to(withClosingNul(*refusal), door.peer, 0, error);
    } else {
      awaitMessage(last_client_ = client, channel);
    }
  }

  void awaitMessage(ClientId client, const std::shared_ptr<Channel>& channel) {
    channel->socket.async_receive(asio::buffer(channel->buffer),
                                  [this, client, channel](const error_code& error, std::size_t size) {
                                    error ? lose(client) : hear(client, {channel->buffer.data(), size});
                                    if (channel->socket.is_open()) awaitMessage(client, channel);
                                  });
  }

  void hear(ClientId client, std::string_view message) {
    host_->receive(client, message);
    hurryIfAllDone();
  }

  void lose(ClientId client) {
    host_->lose(client);
    hurryIfAllDone();
  }

  void hurryIfAllDone() {
    if (!waiting_ || host_->awaitsClients()) return;
    waiting_ = false;
    wakeAt(due_);
  }

  void wakeAt(ServerClock::time_point time) {
    timer_.expires_at(time);
    // A wait that had already run out when it was replaced still reports success.
    timer_.async_wait([this, wait = ++waits_](const error_code& /*error*/) {
      if (wait == waits_) cycle();
    });
  }

  void cycle() {
    host_->cycle();
    if (host_->finished()) return context_.stop();
    startTeams();
    const auto now = ServerClock::now();
    const std::chrono::milliseconds step(rules_.simulator_step * settings_.number("slow_down_factor"));
    due_ = rules_.synch_mode ? now + host_->pause() : std::max(due_ + step, now + step / 2);
    waiting_ = host_->awaitsClients();
    wakeAt(waiting_ ? now + kSynchPatience : due_);
  }

  /// The first team to connect takes the left side, so the right one starts only after that.
  void startTeams() {
    for (const Side side : kSides) {
      const std::string& command = settings_.text(side == Side::Left ? "team_l_start" : "team_r_start");
      const bool may_start = side == Side::Left || host_->state().players.front().present;
      if (!command.empty() && !teams_[side] && may_start) teams_[side].emplace(command);
    }
  }

  const ServeSettings& settings_;
  ServerParams rules_;
  asio::io_context context_{BOOST_ASIO_CONCURRENCY_HINT_1};
  asio::ip::address address_;
  std::list<Channel> doors_;
  std::map<ClientId, std::shared_ptr<Channel>> channels_;
  ClientId last_client_ = 0;
  asio::steady_timer timer_{context_};
  std::uint64_t waits_ = 0;
  ServerClock::time_point due_;
  bool waiting_ = false;
  std::optional<MatchHost> host_;
  BySide<std::optional<sim::StartedTeam>> teams_;
};

}  // namespace

void serve(const ServeSettings& settings, const std::string& address) { UdpServer(settings, address).run(); }

}  // namespace regista
