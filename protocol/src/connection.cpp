#include "connection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regista/protocol/sexp_reader.hpp>
#include <thread>

namespace regista {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds kRetryPause{100};
constexpr milliseconds kParameterWait{500};
constexpr int kMaxComplaints = 20;

constexpr auto kRefusalHints = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"no_more_team", "two other teams are already there"},
    {"no_more_player_or_goalie_or_illegal_client_version",
     "a team of this name is full or has its goalie, or the server is older than version 19"},
    {"no_such_team", "a coach can only join after a player of his team"},
    {"already_have_coach", "a team of this name has its coach"},
    {"no_such_team_or_player", "no player of this team has had that number"},
    {"only_init_allowed_on_init_port", "its answer to the first greeting was lost, and it gives no second one"},
    {"red_carded_player", "he has been sent off"},
});

/// Another machine's text must not steer the user's terminal.
std::string printable(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  std::string shown(text.substr(0, std::min(text.find('\0'), kLongest)));
  std::replace_if(
      shown.begin(), shown.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
  return shown;
}

std::string_view errorName(std::string_view text) {
  SexpReader in(text);
  return in.open("error") ? in.word() : std::string_view();
}

std::string explainRefusal(std::string_view text) {
  for (const auto& [name, hint] : kRefusalHints) {
    if (name == errorName(text)) return fmt::format("{} {}", hint, printable(text));
  }
  return printable(text);
}

double inSeconds(milliseconds time) { return std::chrono::duration<double>(time).count(); }

}  // namespace

Connection::Connection(ClientOptions options, const std::string& greeting)
    : options_(std::move(options)),
      link_(options_.host, options_.port),
      handshake_(options_.goalie, options_.reconnect_as) {
  join(greeting);
  if (handshake_.isAccepted()) readParameters();
}

Connection::~Connection() {
  if (handshake_.isAccepted()) link_.send("(bye)");
}

std::string Connection::serverName() const { return fmt::format("{}:{}", options_.host, options_.port); }

void Connection::join(const std::string& greeting) {
  auto give_up_at = Clock::now() + options_.join_timeout;
  // A second greeting to a server that has the first is an error, so an unanswered one is repeated late and once.
  auto repeat_at = Clock::time_point::max();
  const auto greet = [&] {
    link_.send(greeting.c_str());
    repeat_at = Clock::now() + options_.join_timeout / 2;
  };
  const auto start_again = [&] {
    std::this_thread::sleep_for(kRetryPause);
    link_.reopen();
    greet();
  };

  greet();
  while (!isStopped()) {
    const auto text = link_.receive(std::min(repeat_at, give_up_at));
    const ServerMessage message = text ? handshake_.read(*text) : ServerMessage::Unused;
    if (handshake_.isAccepted()) return link_.followSender();
    if (message == ServerMessage::Error) {
      if (errorName(*text) != "cannot_reconnect_while_playon") {
        throw ConnectionError(
            fmt::format("the server at {} refused {}: {}", serverName(), options_.team_name, explainRefusal(*text)));
      }
      give_up_at = Clock::now() + options_.join_timeout;
      start_again();
    } else if (Clock::now() >= give_up_at) {
      throw ConnectionError(fmt::format("no server answered at {} within {} s; is rcssserver running there?",
                                        serverName(), inSeconds(options_.join_timeout)));
    } else if (link_.wasRefused()) {
      start_again();  // The server may be starting.
    } else if (Clock::now() >= repeat_at) {
      greet();
    }
  }
}

void Connection::readParameters() {
  const auto deadline = Clock::now() + kParameterWait;
  while (handshake_.missing() > 0 && (link_.hasBacklog() || Clock::now() < deadline)) {
    const auto text = link_.receive(deadline);
    if (!text) continue;
    const ServerMessage message = handshake_.read(*text);
    if (message == ServerMessage::Skipped) {
      ++report_.skipped_messages;
    } else if (message != ServerMessage::Handshake) {
      link_.putBack();
      break;
    }
  }
  if (handshake_.missing() > 0) {
    complain("using defaults: ",
             fmt::format("{} of the server's parameter messages did not come", handshake_.missing()));
  }
  if (!handshake_.doubted().empty()) {
    complain("using defaults: ",
             fmt::format("the server's values are out of range for {}", fmt::join(handshake_.doubted(), ", ")));
  }
}

std::optional<std::string_view> Connection::receive(std::optional<Clock::time_point> deadline) {
  if (const auto text = link_.receive(deadline)) {
    silent_since_.reset();
    return text;
  }
  const auto now = Clock::now();
  if (!silent_since_) silent_since_ = now;
  // A refusal overtakes the datagrams that are still queued, and the final whistle may be among them.
  if (link_.wasRefused() && now - *silent_since_ >= UdpLink::kLongestWait) {
    throw ConnectionError(fmt::format("the server at {} closed the connection before the final whistle", serverName()));
  }
  if (now - *silent_since_ >= options_.silence_timeout) {
    throw ConnectionError(
        fmt::format("the server at {} has been silent for {} s", serverName(), inSeconds(options_.silence_timeout)));
  }
  return std::nullopt;
}

void Connection::note(ServerMessage message, std::string_view text, const Announcements& announcements) {
  if (message == ServerMessage::Skipped) ++report_.skipped_messages;
  if (message == ServerMessage::Error) ++report_.server_errors;
  if (message == ServerMessage::Error || message == ServerMessage::Warning) complain("the server says ", text);
  if (message == ServerMessage::Call) noteCall(announcements.calls.back());
  if (const auto& score = announcements.score; score && message == ServerMessage::Score) {
    report_.our_goals = score->ours;
    report_.their_goals = score->theirs;
  }
}

void Connection::noteCall(const RefereeCall& call) {
  const bool is_ours = call.side == enrolment().side;
  if (call.kind == RefereeCall::Kind::RedCard && is_ours && call.number == enrolment().number) {
    report_.ending = ClientReport::Ending::SentOff;
  }
  if (call.kind != RefereeCall::Kind::Mode) return;
  if (call.phase == Phase::TimeOver) report_.ending = ClientReport::Ending::FinalWhistle;
  if (call.phase == Phase::PenaltyScore) ++(is_ours ? report_.our_penalties : report_.their_penalties);
  if (call.phase == Phase::AfterGoal && call.number > 0) {
    (is_ours ? report_.our_goals : report_.their_goals) = call.number;
  }
}

void Connection::noteFailedDecision(std::string_view reason) {
  ++report_.failed_decisions;
  complain("a decision failed: ", reason);
}

void Connection::complain(std::string_view lead, std::string_view text) {
  if (!options_.complain || complaints_ == kMaxComplaints) return;
  const bool is_last = ++complaints_ == kMaxComplaints;
  options_.complain(fmt::format("{}{}{}", lead, printable(text), is_last ? " (any more are only counted)" : ""));
}

Client::Client(std::unique_ptr<Connection> connection) : connection_(std::move(connection)) {}
Client::~Client() = default;
bool Client::hasJoined() const { return connection_->handshake().isAccepted(); }
const Enrolment& Client::enrolment() const { return connection_->enrolment(); }

}  // namespace regista
