#include <fmt/format.h>

#include <algorithm>
#include <regista/protocol/command_writer.hpp>
#include <utility>

#include "command_audit.hpp"
#include "connection.hpp"

namespace regista {
namespace {

// In real time, how long after `sense_body` a player waits, in percent of a cycle.
constexpr int kSightWait = 40;  ///< For a `see` that is due; it is late or lost after that.
constexpr int kSpeechWait = 5;  ///< For a teammate's speech, when no `see` is due to mark the end of the cycle's news.

std::string playerGreeting(const ClientOptions& options) {
  if (options.reconnect_as != 0) return fmt::format("(reconnect {} {})", options.team_name, options.reconnect_as);
  return fmt::format("(init {} (version 19){})", options.team_name, options.goalie ? " (goalie)" : "");
}

class PlayerLoop {
 public:
  PlayerLoop(Connection& connection, const PlayerClient::Decide& decide, bool gaussian_sight, TrafficObserver& observer)
      : connection_(connection),
        decide_(decide),
        observer_(observer),
        server_(connection.enrolment().rules.server),
        reader_(connection.options().team_name, connection.enrolment()),
        is_synchronous_(server_.synch_mode),
        awaits_gaussian_sight_(gaussian_sight),
        awaits_score_(connection.options().reconnect_as != 0) {}

  void run() {
    // We have no use for what opponents say, and each datagram costs a wake-up.
    CommandText opening = "(ear (off opp))";
    addOpenRequests(opening);
    connection_.link().send(opening.c_str());
    while (!connection_.isOver()) {
      if (const auto text = connection_.receive(act_by_)) read(*text);
      // After a stall, the backlog leads to the present cycle. Acting on an older one would waste it.
      if (!act_by_ || connection_.link().hasBacklog() || connection_.isOver()) continue;
      if (hasAllNews() || Connection::Clock::now() >= *act_by_) act();
    }
  }

 private:
  void read(std::string_view text) {
    observer_.received(text);
    const ServerMessage message = reader_.read(text);
    observer_.parsed();
    connection_.note(message, text, reader_.percepts().announcements);
    if (message == ServerMessage::Body) startCycle();
    if (message == ServerMessage::Sight) cycles_since_sight_ = 0;
    if (message == ServerMessage::Ok && text.starts_with("(ok gaussian_see")) awaits_gaussian_sight_ = false;
    if (message == ServerMessage::Score) awaits_score_ = false;
    if (message == ServerMessage::Think) {
      is_synchronous_ = true;  // Even if `server_param` was lost.
      act();
    }
  }

  void startCycle() {
    const Percepts& percepts = reader_.percepts();
    audit_.check(percepts.body, connection_.report());
    const int elapsed = percepts.elapsed - std::exchange(counted_cycles_, percepts.elapsed);
    cycles_since_sight_ = percepts.has_sight ? 0 : std::min(cycles_since_sight_ + elapsed, kLongestViewPeriod);
    if (is_synchronous_) return;
    const int step = std::clamp(server_.simulator_step, 1, 60'000);
    const int sight_wait = std::clamp(server_.synch_see_offset, 0, step / 2) + step * kSightWait / 100;
    act_by_ =
        Connection::Clock::now() + std::chrono::milliseconds(isSightDue() ? sight_wait : step * kSpeechWait / 100);
  }

  [[nodiscard]] bool isSightDue() const { return cycles_since_sight_ >= viewPeriod(reader_.percepts().body.view); }

  /// The server sends speech before sight.
  [[nodiscard]] bool hasAllNews() const {
    return reader_.percepts().has_sight || (reader_.percepts().speech && !isSightDue());
  }

  void act() {
    CommandText text;
    std::optional<Commands> decided;
    if (reader_.hasNewCycle()) {
      const Percepts& percepts = reader_.percepts();
      decided = connection_.decideSafely(decide_, percepts);
      Commands commands = *decided;
      limitGoalieMoves(commands);
      text = writeCommands(commands);
      audit_.sent(commands, percepts.body);
      if (connection_.report().cycles > 1) {
        connection_.report().missed_cycles += percepts.elapsed - 1;
        addOpenRequests(text);
      }
      reader_.clear();
      observer_.sending();
    }
    counted_cycles_ = 0;
    act_by_.reset();
    if (is_synchronous_) text += "(done)";
    if (!text.empty()) connection_.link().send(text.c_str());
    if (decided) observer_.acted(*decided);
  }

  /// He asks again each cycle until he is answered, since either datagram may be lost.
  void addOpenRequests(CommandText& text) const {
    if (awaits_gaussian_sight_) text += "(gaussian_see)";
    if (awaits_score_) text += "(score)";
  }

  /// One move too many after a catch is the only well-formed command that the server answers with an error.
  void limitGoalieMoves(Commands& commands) {
    for (const RefereeCall& call : reader_.percepts().announcements.calls) {
      if (call.kind == RefereeCall::Kind::Mode) moves_in_mode_ = 0;
    }
    if (!std::holds_alternative<Move>(commands.body) || reader_.mode().phase != Phase::FreeKick) return;
    if (server_.goalie_max_moves >= 0 && ++moves_in_mode_ > server_.goalie_max_moves) commands.body = {};
  }

  static constexpr int kLongestViewPeriod = viewPeriod(ViewWidth::Wide);

  Connection& connection_;
  const PlayerClient::Decide& decide_;
  TrafficObserver& observer_;
  const ServerParams& server_;
  PerceptReader reader_;
  CommandAudit audit_;
  bool is_synchronous_;
  bool awaits_gaussian_sight_;
  bool awaits_score_;
  std::optional<Connection::Clock::time_point> act_by_;  ///< In real time, while a cycle waits for its commands.
  int cycles_since_sight_ = kLongestViewPeriod;
  int counted_cycles_ = 0;  ///< Of the percepts' `elapsed`, those already in `cycles_since_sight_`.
  int moves_in_mode_ = 0;
};

}  // namespace

PlayerClient::PlayerClient(const ClientOptions& options)
    : Client(std::make_unique<Connection>(options, playerGreeting(options))) {
  if (hasJoined() && enrolment().number == 0) {
    throw ConnectionError(fmt::format("the server gave no shirt number; is port {} the coaches'?", options.port));
  }
}

ClientReport PlayerClient::play(const Decide& decide, bool gaussian_sight, TrafficObserver* observer) {
  TrafficObserver nobody;
  if (hasJoined()) PlayerLoop(connection(), decide, gaussian_sight, observer != nullptr ? *observer : nobody).run();
  return connection().report();
}

}  // namespace regista
