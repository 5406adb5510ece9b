#include "fielding.hpp"

#include <fmt/format.h>
#include <sched.h>

#include <csignal>
#include <regista/agent/coach.hpp>
#include <regista/config/spelling.hpp>
#include <regista/config/team_loader.hpp>
#include <regista/lab/kick_log.hpp>
#include <regista/lab/live_player.hpp>

namespace regista::cli {
namespace {

constexpr Range kPorts{1, 65535};
constexpr int kCoachPortOffset = 2;

// A signal handler can reach nothing but globals.
std::atomic<bool> stop_requested{false};
std::atomic<int> stop_signal{0};

void requestStop(int signal) {
  stop_signal = signal;
  stop_requested = true;
}

void stopOnSignals() {
  struct sigaction action {};
  action.sa_handler = requestStop;  // Without SA_RESTART, so that it also ends a wait.
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
}

/// In synch mode nothing is urgent. An agent that does not interrupt the server at each datagram reads a whole cycle's
/// at once, which halves what the network costs him. If the system refuses, he plays just as well.
void wakeLessOftenInSynchMode(const Enrolment& enrolment) {
  const sched_param priority{};
  if (enrolment.rules.server.synch_mode) sched_setscheduler(0, SCHED_BATCH, &priority);
}

}  // namespace

void FieldingOptions::addTo(CommandLine& line) {
  line.option("team", "TEAM", team, "A built-in team or a team file");
  line.option("host,h", "HOST", host, "The server's name or address");
  line.option("port,p", "PORT", port, kPorts, "The server's port for players");
  line.option("coach-port,P", "PORT", coach_port, kPorts, "The server's port for coaches (default: --port + 2)");
  line.option("name,t", "NAME", name, "Play under this name in place of the team's own");
  line.option("kick-log", "DIR", kick_log, "Note each kick and its chance there, for `regista train chances`");
  line.option("silence-timeout", "SECONDS", silence_timeout, {0.1, 86400},
              "Give up when the server is silent this long");
}

void FieldingOptions::addRecordingTo(CommandLine& line) {
  line.option("record", "DIR", record, "Record each player into this folder, for replay, explain and view");
}

Fielding::Fielding(const FieldingOptions& options, const ActionRegistry& actions)
    : team_(loadTeam(options.team, teamSchema(actions)), actions),
      client_{.host = options.host,
              .port = options.port,
              .team_name = options.name.empty() ? team_.config.name : options.name,
              .silence_timeout = std::chrono::milliseconds(std::lround(options.silence_timeout * 1000)),
              .stop = &stop_requested},
      kick_log_(options.kick_log),
      coach_port_(options.coach_port != 0 ? options.coach_port : options.port + kCoachPortOffset),
      record_(options.record),
      latency_(team_) {
  if (!isValidTeamName(teamName())) {
    throw UsageError(fmt::format("the name {} must be {}", inQuotes(teamName()), kTeamNameRule));
  }
  stopOnSignals();
}

ClientReport Fielding::runPlayer(bool goalie, int reconnect_as, const OnJoined& on_joined) const {
  std::string who = teamName();
  ClientOptions options = client_;
  options.goalie = goalie;
  options.reconnect_as = reconnect_as;
  options.complain = [&who](const std::string& text) { fmt::print(stderr, "{}: {}\n", who, text); };
  PlayerClient client(options);
  if (!client.hasJoined()) return {};
  who = agentName(client.enrolment().number);
  LivePlayer player(client, options, team_, latency_);
  if (!record_.empty()) player.recordInto(record_);
  on_joined(client.enrolment());
  wakeLessOftenInSynchMode(client.enrolment());
  std::optional<KickLogWriter> kicks;
  if (!kick_log_.empty()) kicks.emplace(kick_log_, PlayerId{client.enrolment().side, client.enrolment().number});
  return player.play([&kicks](const Player& agent) {
    if (const auto kick = kicks ? decisiveKick(agent) : std::nullopt) kicks->write(*kick);
  });
}

ClientReport Fielding::runCoach(const OnJoined& on_joined) const {
  if (coach_port_ > kPorts.high) throw UsageError("no port lies two above --port; give --coach-port");
  ClientOptions options = client_;
  options.port = coach_port_;
  options.complain = [this](const std::string& text) { fmt::print(stderr, "{}: {}\n", agentName(0), text); };
  CoachClient client(options);
  if (!client.hasJoined()) return {};
  on_joined(client.enrolment());
  wakeLessOftenInSynchMode(client.enrolment());
  Coach coach(team_, client.enrolment());
  return client.play([&coach](const CoachPercepts& percepts) { return coach.act(percepts); });
}

std::string Fielding::agentName(int number) const {
  return number == 0 ? teamName() + " coach" : fmt::format("{} {}", teamName(), number);
}

void Fielding::announceJoining(const std::string& who, Side side) const {
  fmt::print(stderr, "{} joined {}:{} on the {}\n", who, client_.host, client_.port,
             side == Side::Left ? "left" : "right");
}

void Fielding::printLatency() const {
  const LatencyReport report = latency_.report();
  if (report.whole.cycles > 0) fmt::print("{}", latencyTable(report));
}

int stopSignal() { return stop_signal; }

int finishMatch(const std::string& who, const ClientReport& report) {
  constexpr std::array<std::string_view, 3> kEndings{"stopped at", "final score", "sent off at"};
  fmt::print("{}: {} {}-{}", who, kEndings[static_cast<std::size_t>(report.ending)], report.our_goals,
             report.their_goals);
  if (report.our_penalties + report.their_penalties > 0)
    fmt::print(" ({}-{} on penalties)", report.our_penalties, report.their_penalties);
  fmt::print("; {} of {} commands lost, {} cycles missed, {} messages skipped, {} server errors", report.lost_commands,
             report.commands, report.missed_cycles, report.skipped_messages, report.server_errors);
  if (report.failed_decisions > 0) fmt::print(", {} decisions failed", report.failed_decisions);
  fmt::print("\n");
  constexpr int kSignalStatusBase = 128;
  return report.ending == ClientReport::Ending::Stopped ? kSignalStatusBase + stopSignal() : EXIT_SUCCESS;
}

}  // namespace regista::cli
