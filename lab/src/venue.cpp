#include <fmt/format.h>
#include <unistd.h>

#include <fstream>
#include <regista/agent/team.hpp>
#include <regista/config/spelling.hpp>
#include <regista/config/team_loader.hpp>
#include <regista/config/team_writer.hpp>
#include <regista/lab/trial.hpp>
#include <regista/lab/venue.hpp>
#include <regista/protocol/parameter_fields.hpp>
#include <regista/simulator/serve_settings.hpp>
#include <sstream>

#include "server_match.hpp"
#include "versions.hpp"

namespace regista {
namespace {

namespace fs = std::filesystem;

Entrant loadEntrant(const std::string& source, const ActionRegistry& actions) {
  if (std::ranges::count(builtInTeamNames(), source) == 0) {
    if (auto outside = OutsideTeam::recognise(source)) return {source, outside->label(), nullptr, std::move(outside)};
  }
  return {source, fs::path(source).stem().string(),
          std::make_shared<const Team>(loadTeam(source, teamSchema(actions)), actions)};
}

std::string findServer(const std::string& name) {
  const char* search_path = name.find('/') == std::string::npos ? std::getenv("PATH") : nullptr;
  std::istringstream folders(fmt::format(".:{}", search_path != nullptr ? search_path : ""));
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path path = fs::absolute(fs::path(folder) / name);
    if (::access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path)) return path.string();
  }
  throw std::runtime_error(fmt::format("the server {} is not a program that can be run", inQuotes(name)));
}

/// League rules: a draw stays a draw.
std::map<std::string, std::string> readServerOptions(const std::vector<std::string>& words) {
  std::map<std::string, std::string> options{{"server::nr_extra_halfs", "0"}, {"server::penalty_shoot_outs", "false"}};
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos || word.find("::") > equals) {
      throw std::runtime_error(fmt::format("{} is not an option such as server::half_time=30", inQuotes(word)));
    }
    const std::string name = word.substr(0, equals);
    if (isReservedServerOption(name)) throw std::runtime_error(fmt::format("{} is chosen for each match", name));
    options[name] = word.substr(equals + 1);
  }
  return options;
}

/// Refuses what the simulator cannot do, and with `embedded_only` also what only `regista serve` can.
ServerParams simulatorRules(const std::map<std::string, std::string>& options, bool embedded_only) {
  ServeSettings settings(0);
  for (const auto& [name, value] : options) {
    settings.set(fmt::format("{}={}", name, value));
    if (embedded_only && findField(serverParamFields(), name.substr(name.find("::") + 2)) == nullptr) {
      throw std::runtime_error(fmt::format("{} has no effect on the embedded simulator", name));
    }
  }
  const ServerParams rules = settings.rules().server;
  if (rules.half_time <= 0) throw std::runtime_error("server::half_time must be above 0, or the match never ends");
  return rules;
}

/// Never one that exists: an earlier attempt's logs may say why it failed.
fs::path makeGameFolder(const Game& game) {
  const std::string first = fmt::format("{}/game-{:04}", game.folder.string(), game.number);
  for (int attempt = 1;; ++attempt) {
    fs::path folder = attempt == 1 ? first : fmt::format("{}-{}", first, attempt);
    if (!fs::exists(folder) && fs::create_directories(folder)) return folder;
  }
}

GameResult resultOf(const Game& game, const TeamNames& names, const MatchState& end, const MatchStatistics& figures) {
  const auto team = [&](Side side) {
    return TeamResult{names[side], figures.teams[side], end.score[side].penalties_scored};
  };
  return {.home = team(homeSide(game.seed)), .away = team(opposite(homeSide(game.seed))), .cycles = end.time};
}

const Entry& entryOn(Side side, const Game& game) { return side == homeSide(game.seed) ? game.home : game.away; }

Guest ownGuest(const Entrant& entrant, const std::string& team_file, bool record) {
  const auto launch = [team_file, record](const Invitation& invitation) {
    const std::string folder = fs::path(team_file).parent_path().string();
    return std::vector<LaunchStep>{{{thisProgram(), "team", "--team", team_file, "-h", "127.0.0.1", "-p",
                                     std::to_string(invitation.port), "-P", std::to_string(invitation.coach_port), "-t",
                                     invitation.name, "--kick-log", folder, "--record", record ? folder : ""},
                                    fs::current_path(),
                                    kTeamSize}};
  };
  return {entrant.source, entrant.team->config.name, launch};
}

Guest outsideGuest(const std::string& source, const OutsideTeam& team, Side side) {
  return {source, side == Side::Left ? "Left" : "Right",
          [&team](const Invitation& invitation) { return team.launch(invitation); }, team.canBeRenamed()};
}

}  // namespace

fs::path thisProgram() { return fmt::format("/proc/{}/exe", ::getpid()); }

Venue::Venue(VenueOptions options, const ActionRegistry& actions)
    : options_(std::move(options)), actions_(&actions), server_options_(readServerOptions(options_.server_options)) {
  for (const std::string& source : options_.teams) entrants_.push_back(loadEntrant(source, actions));
  if (!options_.server.empty()) options_.server = findServer(options_.server);
  if (options_.server.empty()) embedded_rules_ = simulatorRules(server_options_, isRepeatable());
  if (options_.scenario.empty()) return;
  if (!isRepeatable()) throw std::runtime_error("a scenario needs the embedded simulator: no --server or outside team");
  scenario_ = loadScenario(options_.scenario);
}

bool Venue::isEmbedded(const Entry& entry) const { return options_.server.empty() && entrant(entry.team).team; }

bool Venue::isRepeatable() const {
  return options_.server.empty() && std::ranges::all_of(entrants_, [](const Entrant& one) { return !one.outside; });
}

bool Venue::allowsParallelGames() const {
  return std::ranges::none_of(entrants_,
                              [](const Entrant& one) { return one.outside && one.outside->needsDefaultPort(); });
}

RunSettings Venue::settings() const {
  RunSettings settings(server_options_.begin(), server_options_.end());
  settings["program"] = versionOfFile(thisProgram());
  for (std::size_t index = 0; const Entrant& one : entrants_) {
    const std::string version = one.outside ? one.outside->version() : versionOf(one.team->config);
    settings[fmt::format("team {}", ++index)] = fmt::format("{} ({})", one.source, version);
  }
  if (!options_.server.empty()) {
    settings["server"] = fmt::format("{} ({})", options_.server, versionOfFile(options_.server));
  }
  if (scenario_) settings["scenario"] = fmt::format("{} ({})", options_.scenario, versionOfFile(options_.scenario));
  return settings;
}

GameResult Venue::play(const Game& game, const std::stop_token& stop) const {
  return isEmbedded(game.home) && isEmbedded(game.away) ? playEmbedded(game, stop) : playOverUdp(game, stop);
}

std::shared_ptr<const Team> Venue::teamOf(const Entry& entry) const {
  const std::shared_ptr<const Team>& team = entrant(entry.team).team;
  if (entry.changes.empty()) return team;
  TeamConfig config = team->config;
  for (const auto& [key, value] : entry.changes) config.values[key] = value;
  return std::make_shared<const Team>(std::move(config), *actions_);
}

GameResult Venue::playEmbedded(const Game& game, const std::stop_token& stop) const {
  // A rate of success needs independent trials, so those of a pair share no draws.
  const std::uint64_t seed = scenario_ ? game.seed : game.seed % kSwappedSides;
  MatchSetup setup{.seed = seed, .types_seed = seed, .server = embedded_rules_};
  if (scenario_) setup.situation = situationOf(*scenario_, homeSide(game.seed), seed);
  if (options_.keep_logs) setup.logs = {makeGameFolder(game) / "match", options_.log_version};

  const BySide<std::shared_ptr<const Team>> teams{teamOf(entryOn(Side::Left, game)),
                                                  teamOf(entryOn(Side::Right, game))};
  EmbeddedMatch match(*teams.left, *teams.right, setup);
  std::optional<bool> success;
  if (scenario_) success = playTrial(match, *scenario_, homeSide(game.seed));
  while (!scenario_ && !match.over() && !stop.stop_requested()) {
    match.step();
  }

  GameResult result =
      resultOf(game, {teams.left->config.name, teams.right->config.name}, match.state(), match.statistics());
  result.success = success;
  result.signature = match.signature();
  if (setup.logs) result.log = setup.logs->stem.lexically_relative(game.folder).string() + ".rcg";
  return result;
}

GameResult Venue::playOverUdp(const Game& game, const std::stop_token& stop) const {
  ServerMatchSetup setup{.server = {options_.server},
                         .options = server_options_,
                         .folder = makeGameFolder(game),
                         .standard_ports = !allowsParallelGames(),
                         .timeout = std::chrono::seconds(options_.timeout_seconds)};
  if (options_.server.empty()) setup.server = {thisProgram(), "serve"};
  const std::uint64_t types_seed = game.seed % kSwappedSides % std::numeric_limits<int>::max();
  setup.options.emplace("player::random_seed", std::to_string(types_seed));
  setup.options.emplace("server::game_log_version", std::to_string(options_.log_version));

  for (const Side side : kSides) {
    const Entry& entry = entryOn(side, game);
    const Entrant& one = entrant(entry.team);
    if (one.outside) {
      setup.guests[side] = outsideGuest(one.source, *one.outside, side);
      continue;
    }
    // Its processes read the files anew.
    if (loadTeam(one.source, teamSchema(*actions_)) != one.team->config) {
      throw std::runtime_error(fmt::format("the team {} has been edited since the run began", one.source));
    }
    const fs::path file = setup.folder / (side == Side::Left ? "left.yaml" : "right.yaml");
    std::ofstream(file) << teamFileText(setup.folder, one.source, entry.changes);
    setup.guests[side] = ownGuest(one, file.string(), options_.record);
  }

  const ServerMatchRecord record = playOnServer(setup, stop);
  GameResult result = resultOf(game, record.match.names, record.match.last_state, record.match.statistics);
  result.signature = record.signature;
  if (options_.keep_logs || options_.keep_server_logs) {
    result.log = record.game_log.lexically_relative(game.folder).string();
  } else {
    fs::remove_all(setup.folder);
  }
  return result;
}

}  // namespace regista
