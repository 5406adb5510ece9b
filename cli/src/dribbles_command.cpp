#include <fmt/format.h>

#include <regista/config/spelling.hpp>
#include <regista/lab/dribble_study.hpp>

#include "commands.hpp"

namespace regista::cli {
namespace {

void printGuessRate(std::string_view guess, const Sample& rates) {
  const std::optional<Interval> interval = rates.fixedInterval(0.01);
  fmt::print("  {:<20}{:5.1f}%{}\n", guess, 100 * rates.mean(),
             interval ? fmt::format("  ({:.1f} to {:.1f})", 100 * interval->low, 100 * interval->high) : "");
}

}  // namespace

int runDribbles(CommandLine& line, const ActionRegistry& /*actions*/) {
  std::string folder;
  line.argument("DIR", folder, "A folder with game logs of any teams, at any depth");
  line.example("matches", "Would leaning pay against these teams?");
  if (!line.parse()) return EXIT_SUCCESS;

  const auto studies = studyDribbles(folder);
  fmt::print("Moves foreseen in a match, with 95% intervals over the matches. Chance is 33.3%.\n");
  for (const auto& [team, study] : studies) {
    fmt::print("{}: {} predictions; matches with any: {}\n", inQuotes(team), study.predictions, study.predictor.size());
    if (study.predictions == 0) continue;
    printGuessRate("the predictor", study.predictor);
    printGuessRate("the last move again", study.same_again);
    printGuessRate("the commonest move", study.commonest);
  }
  return EXIT_SUCCESS;
}

}  // namespace regista::cli
