#include <fmt/format.h>

#include <regista/agent/team.hpp>

#include "commands.hpp"
#include "run_reports.hpp"

namespace regista::cli {
namespace {

constexpr std::size_t kUsualMatchLimit = 1000;
constexpr std::size_t kUsualTrialLimit = 20'000;
constexpr std::size_t kRoundsForTwins = 4;

/// Such teams cancel exactly in every round, however many are played.
bool areTwins(const Venue& venue) {
  if (!venue.isRepeatable()) return false;
  TeamConfig a = venue.entrant(0).team->config;
  const TeamConfig& b = venue.entrant(1).team->config;
  a.name = b.name;
  return a == b;
}

}  // namespace

int runCompare(CommandLine& line, const ActionRegistry& actions) {
  RunOptions options;
  options.venue.teams.resize(2);
  std::vector<std::string> opponents;
  std::uint64_t limit = 0;
  line.argument("A", options.venue.teams[0], "The team in question: any team that `match` takes");
  line.argument("B", options.venue.teams[1], "The team to measure it by");
  line.option("against", "TEAM", opponents, "A and B each play these, instead of each other");
  line.option("games,n", "N", limit, kGameRange,
              fmt::format("Stop with `unclear` after this many (default: {}, or {} trials of a scenario)",
                          kUsualMatchLimit, kUsualTrialLimit));
  options.declare(line);
  line.example("mine.yaml default", "Does my change beat the team that it extends?");
  line.example("mine.yaml default --against paper ~/helios-base/build/bin", "Does it do better against others?");
  line.example("mine.yaml default --scenario scenarios/corner.yaml", "Is it better at corners?");
  if (!line.parse()) return EXIT_SUCCESS;

  options.takeServerOptionsFrom(opponents);
  options.venue.teams.insert(options.venue.teams.end(), opponents.begin(), opponents.end());
  const Venue venue(options.venue, actions);
  ComparisonPlan plan{.a{0}, .b{1}, .scenario = venue.hasScenario(), .game_limit = limit, .seed = options.seed};
  for (std::size_t team = 2; team < options.venue.teams.size(); ++team) plan.opponents.push_back({team});
  if (limit == 0) {
    plan.game_limit = plan.scenario ? kUsualTrialLimit : kUsualMatchLimit;
    if (areTwins(venue)) plan.game_limit = kRoundsForTwins * plan.gamesPerRound();
  }
  if (plan.game_limit < plan.gamesPerRound()) {
    throw UsageError(fmt::format("--games must allow one round, which here has {}", plan.gamesPerRound()));
  }

  const auto session = RunSession::start("compare", options, venue, {});
  if (!session) return EXIT_SUCCESS;
  const Comparison comparison = compare(session->runner(), plan);
  session->stopPlaying();
  reportComparison({options, venue, *session}, comparison);
  return session->finish();
}

}  // namespace regista::cli
