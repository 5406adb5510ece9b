#include <fmt/format.h>

#include <fstream>
#include <regista/agent/team.hpp>
#include <regista/config/team_writer.hpp>
#include <regista/lab/tuning_plot.hpp>

#include "commands.hpp"
#include "run_reports.hpp"

namespace regista::cli {
namespace {

namespace fs = std::filesystem;

std::string contentsOf(const fs::path& file) {
  std::ifstream input(file);
  return {std::istreambuf_iterator<char>(input), {}};
}

/// Whole or not at all, and never in place of something else.
void writeOutput(const fs::path& file, const std::string& text) {
  if (fs::exists(file)) {
    if (contentsOf(file) == text) return;
    throw std::runtime_error(
        fmt::format("{} exists; the same command with another -o writes the result", file.string()));
  }
  const fs::path draft = file.string() + ".part";
  if (!(std::ofstream(draft) << text << std::flush)) throwSystemError("cannot write " + file.string());
  fs::rename(draft, file);
}

std::string scoreName(const TuningPlan& plan, bool scenario) {
  if (scenario) return "rate of success";
  return plan.isDuel() ? "goals a side and game" : "goal difference a game";
}

}  // namespace

int runTune(CommandLine& line, const ActionRegistry& actions) {
  RunOptions options;
  options.venue.teams.resize(1);
  std::vector<std::string> keys;
  std::vector<std::string> opponents;
  std::string output;
  TuningPlan plan{.games = 1000};
  std::uint64_t check_games = 0;
  line.argument("TEAM", options.venue.teams[0], "A built-in team or a team file to start from");
  line.option("keys", "PATTERN", keys, "The settings to search, such as 'zones.*'");
  line.option("output,o", "FILE.yaml", output, "The team file to write; the plot is FILE.svg");
  line.option("against", "TEAM", opponents, "The opponents, in turn (default: the shifted teams play each other)");
  line.option("games,n", "N", plan.games, {2, kGameRange.high}, "Games for the search");
  line.option("check-games", "N", check_games, kGameRange, "At most this many to check the result (default: N / 2)");
  line.option("shift", "SHARE", plan.shift, {0.001, 0.5},
              "How far a probe shifts each setting, as a share of its range");
  line.option("parallel", "N", plan.parallel, {2, 16384}, "The most games under way at once; raise it on a cluster");
  options.declare(line);
  line.example("mine.yaml --keys 'zones.*' --games 1000 -o tuned.yaml", "Search the zone benefits");
  line.example("default --keys 'actions.shoot.*' --scenario scenarios/one_on_one.yaml --games 20000 -o shooter.yaml",
               "Tune on a scenario");
  if (!line.parse()) return EXIT_SUCCESS;

  options.takeServerOptionsFrom(keys);
  options.takeServerOptionsFrom(opponents);
  if (keys.empty()) throw UsageError("--keys is missing");
  if (output.empty()) throw UsageError("-o is missing");
  const TuningFiles files{output, fs::path(output).replace_extension(".svg")};
  if (files.team == files.plot) throw UsageError("-o names the team file, such as tuned.yaml");
  if (!fs::is_directory(fs::absolute(files.team).parent_path())) {
    throw UsageError(fmt::format("the folder {} does not exist", files.team.parent_path().string()));
  }

  options.venue.teams.insert(options.venue.teams.end(), opponents.begin(), opponents.end());
  const Venue venue(options.venue, actions);
  const Entrant& start = venue.entrant(0);
  if (!start.team) throw UsageError("only a built-in team or a team file can be tuned");
  plan.seed = options.seed;
  plan.settings = selectSettings(teamSchema(actions).settings, start.team->config.values, keys);
  for (std::size_t team = 1; team <= opponents.size(); ++team) plan.opponents.push_back({team});
  ComparisonPlan check{.opponents = plan.opponents, .scenario = venue.hasScenario(), .seed = checkingSeed(plan)};
  // The two parts of a scenario are unlike, so both shifts play its own part, and so does the check.
  if (opponents.empty() && check.scenario) check.opponents = plan.opponents = {Entry{0}};
  check.game_limit = std::max(check_games > 0 ? check_games : plan.games / 2, check.gamesPerRound());

  const auto session = RunSession::start("tune", options, venue,
                                         {{"keys", fmt::format("{}", fmt::join(keys, " "))},
                                          {"games", std::to_string(plan.games)},
                                          {"shift", fmt::format("{}", plan.shift)},
                                          {"parallel", std::to_string(plan.parallel)}});
  if (!session) return EXIT_SUCCESS;
  for (const fs::path& file : {files.team, files.plot}) {
    const bool may_be_ours = session->file().earlierGames() > 0;
    if (fs::exists(file) && !may_be_ours) throw UsageError(fmt::format("{} exists; choose another -o", file.string()));
  }
  const Tuning tuning = tune(session->runner(), plan);
  check.a.changes = tuning.values;
  const Comparison checked = compare(session->runner(), check);
  session->stopPlaying();

  const std::string verdict =
      fmt::format("{}, at {} over {} fresh games", verdictName(checked.verdict),
                  describeMargin(checked.margin, checked.interval, check.scenario), checked.games);
  writeOutput(files.plot, plotTuning(plan, tuning, start.team->config.values, "Tuning " + start.label,
                                     scoreName(plan, check.scenario)));
  writeOutput(files.team, fmt::format("# From `regista tune`. Compared with its start: {}.\n{}", verdict,
                                      teamFileText(files.team.parent_path(), start.source, tuning.values)));
  reportTuning({options, venue, *session}, plan, tuning, checked, files);
  return session->finish();
}

}  // namespace regista::cli
