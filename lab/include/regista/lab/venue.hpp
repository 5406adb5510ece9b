#pragma once

#include <chrono>
#include <memory>
#include <regista/config/scenario.hpp>
#include <regista/config/team_config.hpp>
#include <regista/lab/outside_team.hpp>
#include <regista/lab/results_file.hpp>

namespace regista {

class ActionRegistry;
struct Team;

struct VenueOptions {
  std::vector<std::string> teams;           ///< Each a built-in name, a team file, a folder or a command with `{port}`.
  std::string server;                       ///< An rcssserver program, or empty for our simulator.
  std::vector<std::string> server_options;  ///< Each `server::name=value`.
  std::string scenario;                     ///< A file, or empty for whole matches.
  bool keep_logs = false;
  bool keep_server_logs = false;  ///< Also without `keep_logs`, for games that no seed can replay.
  bool record = false;            ///< Our players on a server. An embedded match is recorded with its logs.
  int log_version = 6;
  int timeout_seconds = 30;  ///< For a team to join, and for a match on a server to move on.
};

/// One of a run's teams: either ours or an outside one.
struct Entrant {
  std::string source;
  std::string label;
  std::shared_ptr<const Team> team;
  std::optional<OutsideTeam> outside;
};

/// The teams of a run, and the rules and the simulator or server under which they meet.
class Venue {
 public:
  /// Reads and checks all that the options name. `actions` must outlive the venue.
  Venue(VenueOptions options, const ActionRegistry& actions);

  /// A PlayGame. Two teams of ours play in this process unless there is a server; others meet on `regista serve`.
  [[nodiscard]] GameResult play(const Game& game, const std::stop_token& stop) const;

  [[nodiscard]] const Entrant& entrant(std::size_t team) const { return entrants_.at(team); }
  [[nodiscard]] bool hasScenario() const { return scenario_.has_value(); }
  /// Whether a seed fixes every game.
  [[nodiscard]] bool isRepeatable() const;
  [[nodiscard]] bool allowsParallelGames() const;
  /// With hashes of the teams, the scenario and this program, so that a change to any of them shows.
  [[nodiscard]] RunSettings settings() const;

 private:
  [[nodiscard]] bool isEmbedded(const Entry& entry) const;
  [[nodiscard]] std::shared_ptr<const Team> teamOf(const Entry& entry) const;
  [[nodiscard]] GameResult playEmbedded(const Game& game, const std::stop_token& stop) const;
  [[nodiscard]] GameResult playOverUdp(const Game& game, const std::stop_token& stop) const;

  VenueOptions options_;
  const ActionRegistry* actions_;
  std::vector<Entrant> entrants_;
  std::map<std::string, std::string> server_options_;
  ServerParams embedded_rules_;
  std::optional<Scenario> scenario_;
};

/// A path to the running program that stays right while a build replaces its file.
std::filesystem::path thisProgram();

}  // namespace regista
