// What `team`, `player` and `coach` share.
#pragma once

#include <functional>
#include <regista/agent/team.hpp>
#include <regista/lab/latency.hpp>
#include <regista/protocol/client.hpp>

#include "command_line.hpp"

namespace regista::cli {

struct FieldingOptions {
  std::string team = "default";
  std::string name;
  std::string kick_log;  ///< Empty for the team's own.
  std::string host = "localhost";
  int port = 6000;
  int coach_port = 0;  ///< 0 for two above `port`.
  double silence_timeout = 15;
  std::string record;  ///< A folder, or empty for no recording.

  void addTo(CommandLine& line);
  void addRecordingTo(CommandLine& line);
};

/// A team and the server that it plays on. From its construction on, Ctrl-C or SIGTERM makes its agents leave.
class Fielding {
 public:
  using OnJoined = std::function<void(const Enrolment&)>;

  Fielding(const FieldingOptions& options, const ActionRegistry& actions);

  [[nodiscard]] const std::string& teamName() const { return client_.team_name; }

  /// Each runs one agent until its match is over. `reconnect_as` is a shirt number, or 0 for a new player.
  ClientReport runPlayer(bool goalie, int reconnect_as, const OnJoined& on_joined) const;
  ClientReport runCoach(const OnJoined& on_joined) const;

  /// "Regista 7" or "Regista coach".
  [[nodiscard]] std::string agentName(int number) const;
  void announceJoining(const std::string& who, Side side) const;
  /// Of all the players that it has run, in this process or in forks of it.
  void printLatency() const;

 private:
  Team team_;
  ClientOptions client_;
  std::string kick_log_;
  int coach_port_;
  std::string record_;
  LatencyLedger latency_;
};

/// The signal that asked the program to stop, or 0.
int stopSignal();

/// Prints the score and the counts, and returns the exit status.
int finishMatch(const std::string& who, const ClientReport& report);

}  // namespace regista::cli
