// `train chances` and `train value`: both fit weights to kicks and what came of them.
#include <fmt/format.h>

#include <regista/agent/team.hpp>
#include <regista/config/team_loader.hpp>
#include <regista/config/team_writer.hpp>
#include <regista/lab/chance_fit.hpp>
#include <regista/lab/value_fit.hpp>

#include "commands.hpp"

namespace regista::cli {
namespace {

constexpr std::size_t kHoldOutEvery = 5;

struct Model {
  std::string_view name;
  SettingValues (*fit)(const MatchOutcomes&, const SettingDeclarations&);
  Calibrations (*calibrate)(const MatchOutcomes&, const SettingValues&);
  bool logs_predictions;  ///< Kick logs hold what it predicted, so it can be judged without its weights.
};

struct TrainingOptions {
  std::string team = "default";
  std::vector<std::string> opponents;
  int games = 0;
  int rounds = 1;
  ServerParams rules{.nr_extra_halfs = 0, .penalty_shoot_outs = false};
  std::uint64_t seed = 1;
  std::vector<std::string> folders;
  std::string output;
  std::string base;

  void declare(CommandLine& line) {
    line.option("team", "TEAM", team, "The team that plays");
    line.option("against", "TEAM", opponents, "More opponents, besides itself and its earlier rounds");
    line.option("games", "N", games, {0, 100000}, "Embedded matches to learn from");
    line.option("rounds", "R", rounds, {1, 100}, "Play the N matches R times, each time with the latest fit");
    line.option("half-time", "SECONDS", rules.half_time, {1, 3000}, "Length of a half in those matches");
    line.option("seed", "S", seed, {0, 1e15}, "Seed of the first of them");
    line.option("logs", "DIR", folders, "Matches to learn from: game logs with kick logs beside them");
    line.option("output,o", "FILE", output, "Fit, and write the weights here; without it, only judge the present ones");
    line.option("extends", "BASE", base, "What that file extends, or `nothing` (default: TEAM)");
    line.example("--games 40 --logs matches -o fitted.yaml", "Fit to self-play and to matches against other teams");
    line.example("--logs matches", "See how true the weights were in those matches");
  }
};

/// Whole matches are held out of the fit, to judge it on.
struct Samples {
  void add(MatchOutcomes matches) {
    for (auto& match : matches) {
      const bool judged = !fitting || (fitted_on.size() + judged_on.size() + 1) % kHoldOutEvery == 0;
      (judged ? judged_on : fitted_on).push_back(std::move(match));
    }
  }

  bool fitting = false;
  MatchOutcomes fitted_on;
  MatchOutcomes judged_on;
};

void printCalibration(const Calibrations& tables) {
  fmt::print("{:<10}{:>8}{:>8}{:>11}{:>10}{:>7}\n", "action", "tenth", "kicks", "predicted", "observed", "gap");
  for (const auto& [action, table] : tables) {
    for (std::size_t tenth = 0; tenth < table.tenths.size(); ++tenth) {
      const auto& [kicks, predicted, observed] = table.tenths[tenth];
      if (kicks == 0) continue;
      fmt::print("{:<10}{:>8}{:>8}{:>10.1f}%{:>9.1f}%{:>+7.1f}\n", action,
                 fmt::format("{}-{}", tenth * 10, tenth * 10 + 10), kicks, 100 * predicted, 100 * observed,
                 100 * (observed - predicted));
    }
  }
}

void writeWeights(const Model& model, const TrainingOptions& options, const SettingValues& weights,
                  std::size_t matches) {
  const std::string base = options.base.empty() ? options.team : options.base;
  std::ofstream file(options.output);
  file << fmt::format("# Fitted by `regista train {}` to {} matches.\n", model.name, matches);
  file << teamFileText(std::filesystem::path(options.output).parent_path(), base == "nothing" ? "" : base, weights);
  if (!file.flush()) throw std::runtime_error("cannot write " + options.output);
  fmt::print("Wrote {}, fitted to {} matches.\n", options.output, matches);
}

int trainWeights(const Model& model, CommandLine& line, const ActionRegistry& actions) {
  TrainingOptions options;
  options.declare(line);
  if (!line.parse()) return EXIT_SUCCESS;
  if (options.games == 0 && options.folders.empty()) throw UsageError("give --games, --logs or both");
  if (std::filesystem::exists(options.output))
    throw std::runtime_error(options.output + " exists already; choose another name");
  if (const auto folder = std::filesystem::path(options.output).parent_path();
      !folder.empty() && !is_directory(folder)) {
    throw UsageError(fmt::format("the folder {} does not exist", folder.string()));
  }

  const TeamSchema schema = teamSchema(actions);
  TeamConfig config = loadTeam(options.team, schema);
  std::vector<Team> pool;
  pool.reserve(options.opponents.size() + options.rounds);
  for (const std::string& opponent : options.opponents) pool.emplace_back(loadTeam(opponent, schema), actions);
  Samples samples{.fitting = !options.output.empty()};
  for (const std::string& folder : options.folders) samples.add(outcomesFromLogs(folder));
  // A fit leads the team to kicks that it has not tried yet, and the next round shows what those are really worth.
  SettingValues weights;
  for (int round = 0; round < options.rounds; ++round) {
    for (const auto& [key, weight] : weights) config.values[key] = weight;
    Team latest(config, actions);
    samples.add(outcomesOfPractice(latest, pool, options.rules, options.games,
                                   options.seed + static_cast<std::uint64_t>(round) * options.games));
    pool.push_back(std::move(latest));
    if (samples.fitting) weights = model.fit(samples.fitted_on, schema.settings);
  }
  if (samples.fitting) {
    if (samples.judged_on.empty())
      throw UsageError(fmt::format("fitting needs at least {} matches with kicks", kHoldOutEvery));
    writeWeights(model, options, weights, samples.fitted_on.size());
  } else if (!model.logs_predictions) {
    weights = config.values;
  }
  fmt::print("Predicted and observed in {} {}matches:\n", samples.judged_on.size(), samples.fitting ? "other " : "");
  printCalibration(model.calibrate(samples.judged_on, weights));
  return EXIT_SUCCESS;
}

}  // namespace

int runTrainChances(CommandLine& line, const ActionRegistry& actions) {
  return trainWeights({"chances", fitChances, calibrateChances, true}, line, actions);
}

int runTrainValue(CommandLine& line, const ActionRegistry& actions) {
  return trainWeights({"value", fitValue, calibrateValue, false}, line, actions);
}

}  // namespace regista::cli
