#include <fmt/format.h>

#include <regista/agent/team.hpp>
#include <regista/config/team_loader.hpp>
#include <regista/config/team_writer.hpp>
#include <regista/lab/chance_fit.hpp>

#include "commands.hpp"

namespace regista::cli {
namespace {

constexpr std::size_t kHoldOutEvery = 5;

/// Whole matches are held out of the fit, to judge it on.
struct Samples {
  explicit Samples(bool will_fit) : fitting(will_fit) {}

  void add(const MatchOutcomes& matches) {
    for (const std::vector<KickOutcome>& match : matches) {
      const bool judged = !fitting || (matches_fitted + matches_judged + 1) % kHoldOutEvery == 0;
      std::ranges::copy(match, std::back_inserter(judged ? judged_on : fitted_on));
      ++(judged ? matches_judged : matches_fitted);
    }
  }

  bool fitting;
  std::vector<KickOutcome> fitted_on;
  std::vector<KickOutcome> judged_on;
  std::size_t matches_fitted = 0;
  std::size_t matches_judged = 0;
};

void printCalibration(std::span<const KickOutcome> outcomes) {
  fmt::print("{:<10}{:>8}{:>8}{:>11}{:>10}{:>7}\n", "action", "tenth", "kicks", "predicted", "observed", "gap");
  for (const auto& [action, table] : calibrationByAction(outcomes)) {
    for (std::size_t tenth = 0; tenth < table.size(); ++tenth) {
      const auto& [kicks, predicted, observed] = table[tenth];
      if (kicks == 0) continue;
      fmt::print("{:<10}{:>8}{:>8}{:>10.1f}%{:>9.1f}%{:>+7.1f}\n", action,
                 fmt::format("{}-{}", tenth * 10, tenth * 10 + 10), kicks, 100 * predicted, 100 * observed,
                 100 * (observed - predicted));
    }
  }
}

void writeWeights(const std::string& path, const std::string& base, const SettingValues& weights, std::size_t matches) {
  std::ofstream file(path);
  file << fmt::format("# Fitted by `regista train chances` to {} matches.\n", matches);
  file << teamFileText(std::filesystem::path(path).parent_path(), base, weights);
  if (!file.flush()) throw std::runtime_error("cannot write " + path);
}

}  // namespace

int runTrainChances(CommandLine& line, const ActionRegistry& actions) {
  std::string team_name = "default";
  int games = 0;
  int rounds = 1;
  ServerParams rules{.nr_extra_halfs = 0, .penalty_shoot_outs = false};
  std::uint64_t seed = 1;
  std::vector<std::string> folders;
  std::string output;
  bool weights_only = false;
  line.option("team", "TEAM", team_name, "The team that plays itself, and that the fitted file extends");
  line.option("games", "N", games, {0, 100000}, "Matches of self-play to learn from");
  line.option("rounds", "R", rounds, {1, 100}, "Play the N matches R times, each time with the latest fit");
  line.option("half-time", "SECONDS", rules.half_time, {1, 3000}, "Length of a half in self-play");
  line.option("seed", "S", seed, {0, 1e15}, "Seed of the first of them");
  line.option("logs", "DIR", folders, "Matches to learn from: game logs with kick logs beside them");
  line.option("output,o", "FILE", output,
              "Fit, and write the weights here; without it, judge the chances as they were");
  line.flag("weights-only", weights_only, "Leave out `extends`, for a file that a team itself extends");
  line.example("--games 40 --logs matches -o fitted.yaml", "Fit to self-play and to matches against other teams");
  line.example("--logs matches", "See how true the chances were in those matches");
  if (!line.parse()) return EXIT_SUCCESS;
  if (games == 0 && folders.empty()) throw UsageError("give --games, --logs or both");
  if (std::filesystem::exists(output)) throw std::runtime_error(output + " exists already; choose another name");

  const TeamSchema schema = teamSchema(actions);
  TeamConfig config = loadTeam(team_name, schema);
  Samples samples(!output.empty());
  for (const std::string& folder : folders) samples.add(outcomesFromLogs(folder));
  // A fit leads the team to kicks that it has not tried yet, and the next round shows what those are really worth.
  SettingValues weights;
  for (int round = 0; round < rounds; ++round) {
    for (const auto& [key, weight] : weights) config.values[key] = weight;
    samples.add(
        outcomesOfSelfPlay(Team(config, actions), rules, games, seed + static_cast<std::uint64_t>(round) * games));
    weights = fitChances(samples.fitted_on, schema.settings);
  }
  if (!output.empty()) {
    if (samples.judged_on.empty())
      throw UsageError(fmt::format("fitting needs at least {} matches with kicks", kHoldOutEvery));
    writeWeights(output, weights_only ? "" : team_name, weights, samples.matches_fitted);
    for (KickOutcome& outcome : samples.judged_on) outcome.kick.chance = chanceUnder(weights, outcome.kick);
    fmt::print("Wrote {}, fitted to {} kicks in {} matches.\n", output, samples.fitted_on.size(),
               samples.matches_fitted);
  }
  fmt::print("Chances in {} {}matches:\n", samples.matches_judged, output.empty() ? "" : "other ");
  printCalibration(samples.judged_on);
  return EXIT_SUCCESS;
}

}  // namespace regista::cli
