#include <fmt/format.h>

#include <regista/config/team_loader.hpp>
#include <regista/lab/explanation.hpp>

#include "commands.hpp"
#include "recording_options.hpp"

namespace regista::cli {

int runExplain(CommandLine& line, const ActionRegistry& actions) {
  constexpr Range kCycles{0, 1e9};
  std::string folder;
  Question question{.player = {.number = 0}, .moment = {.time = -1}};
  SideOption side;
  int candidates = 5;
  bool json = false;
  line.argument("DIR", folder, kRecordingHelp);
  line.option("cycle", "T", question.moment.time, kCycles, "The time on the match's clock (required)");
  line.option("player", "N", question.player.number, {1, kTeamSize}, "His shirt number (required)");
  side.addTo(line);
  line.option("stoppage", "S", question.moment.stoppage, kCycles, "Steps since the clock stopped at T");
  line.option("team", "TEAM", question.other_label, "Also show what this team would have made of the same moment");
  line.option("candidates", "N", candidates, {1, 10000}, "How many of each action's candidates to show");
  line.flag("json", json, "Print one JSON object");
  line.example("results/match-default-paper --cycle 1200 --player 7", "Why that pass?");
  line.example("recorded --cycle 1200 --player 7 --team wingers.yaml", "Would other settings have chosen better?");
  if (!line.parse()) return EXIT_SUCCESS;
  if (question.moment.time < 0) throw UsageError("--cycle is missing");
  if (question.player.number == 0) throw UsageError("--player is missing");

  if (!question.other_label.empty()) question.other_team = loadTeam(question.other_label, teamSchema(actions));
  const Recording recording = Recording::open(folder, actions, printWarning);
  question.player.side = side.in(recording);
  const Explanation explanation = explain(recording, question);
  fmt::print("{}", json ? explanationJson(explanation, candidates) : explanationText(explanation, candidates));
  std::fflush(stdout);
  printWarning(explanation.caveat);
  return EXIT_SUCCESS;
}

}  // namespace regista::cli
