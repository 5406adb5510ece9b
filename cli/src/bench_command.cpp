#include <fmt/format.h>

#include <regista/config/team_loader.hpp>
#include <regista/lab/game.hpp>
#include <regista/lab/latency_bench.hpp>

#include "commands.hpp"
#include "recording_options.hpp"

namespace regista::cli {
namespace {

struct BenchOptions {
  std::string team;
  std::string opponent = "default";
  int games = 2;
  int half_time = ServerParams().half_time;
  std::uint64_t seed = 1;
  std::string recording;
  SideOption side;
};

LatencyReport benchMatches(const BenchOptions& options, const ActionRegistry& actions) {
  const TeamSchema schema = teamSchema(actions);
  const Team team(loadTeam(options.team.empty() ? "default" : options.team, schema), actions);
  const Team opponent(loadTeam(options.opponent, schema), actions);
  const LatencyLedger ledger(team);
  const ServerParams rules{.half_time = options.half_time, .nr_extra_halfs = 0, .penalty_shoot_outs = false};
  for (int game = 0; game < options.games; ++game) {
    const std::uint64_t seed = gameSeed(options.seed, game);
    timeMatch(team, opponent, homeSide(seed), {seed % kSwappedSides, seed % kSwappedSides, rules}, ledger);
  }
  return ledger.report();
}

LatencyReport benchRecording(const BenchOptions& options, const ActionRegistry& actions) {
  const Recording recording = Recording::open(options.recording, actions, printWarning);
  const Side side = options.side.in(recording);
  const Team& recorded = recording.teamOn(side);
  const Team team = options.team.empty() ? recorded : standInFor(recorded, loadTeam(options.team, teamSchema(actions)));
  const LatencyLedger ledger(team);
  timeRecording(team, recording, side, ledger);
  return ledger.report();
}

}  // namespace

int runBench(CommandLine& line, const ActionRegistry& actions) {
  BenchOptions options;
  std::string earlier_file;
  bool json = false;
  line.option("team", "TEAM", options.team, "The team to time (default: default, or the recorded one)");
  line.option("against", "TEAM", options.opponent, "Its opponent");
  line.option("games,n", "N", options.games, {1, 10000}, "How many games; sides alternate");
  line.option("half-time", "SECONDS", options.half_time, {1, 3600}, "The length of a half");
  line.option("seed", "S", options.seed, {0, kMaxSeed}, "Fixes the games");
  line.option("replay", "DIR", options.recording, "Decide on a recorded match instead of playing");
  options.side.addTo(line);
  line.option("compare", "FILE", earlier_file, "Show the change from an earlier output of --json");
  line.flag("json", json, "Print one JSON object");
  line.example("--json > before.json", "Time the default team, and keep the result");
  line.example("--team mine.yaml --compare before.json", "See what your changes cost");
  line.example("--replay recorded", "Time the decisions of a match on a server");
  if (!line.parse()) return EXIT_SUCCESS;

  const auto earlier =
      earlier_file.empty() ? nullptr : std::make_unique<LatencyReport>(readLatencyReport(earlier_file));
  const LatencyReport report =
      options.recording.empty() ? benchMatches(options, actions) : benchRecording(options, actions);
  fmt::print("{}", json ? latencyJson(report, earlier.get()) : latencyTable(report, earlier.get()));
  return EXIT_SUCCESS;
}

}  // namespace regista::cli
