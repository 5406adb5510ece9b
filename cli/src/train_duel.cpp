#include <fmt/format.h>

#include <fstream>
#include <regista/agent/team.hpp>
#include <regista/config/team_loader.hpp>
#include <regista/config/team_writer.hpp>
#include <regista/lab/club_report.hpp>
#include <regista/lab/descriptor.hpp>
#include <regista/lab/sparring.hpp>

#include "commands.hpp"

namespace regista::cli {
namespace {

/// Training takes minutes, so what would keep its result from being written is found first.
void checkCanCreate(const std::filesystem::path& file) {
  if (std::filesystem::exists(file)) throw std::runtime_error(file.string() + " exists already; choose another name");
  if (!std::ofstream(file)) throwSystemError("cannot write " + file.string());
  std::filesystem::remove(file);
}

void writeTrained(const std::filesystem::path& file, const std::string& text) {
  if (!(std::ofstream(file) << text << std::flush)) throwSystemError("cannot write " + file.string());
}

}  // namespace

int runTrainDuel(CommandLine& line, const ActionRegistry& actions) {
  std::string team_name = "default";
  std::string output;
  bool memory_only = false;
  ClubPlan plan{.bouts = 3000, .test_bouts = 400};
  line.option("output,o", "FILE.yaml", output, "The team file to write; the plot is FILE.svg");
  line.option("team", "TEAM", team_name, "The team whose skills and settings spar, and that the file extends");
  line.option("snapshots", "N", plan.snapshots, {1, 50}, "Snapshots of the club to take");
  line.option("bouts", "N", plan.bouts, {1, 1e6}, "Bouts of sparring before each");
  line.option("generations", "N", plan.generations, {0, 50}, "Then breed the club, and spar as long, N times");
  line.option("test-bouts", "N", plan.test_bouts, {1, 1e6}, "Real bouts for each comparison of two snapshots");
  line.option("seed", "S", plan.seed, {0, 1e15}, "Seed of the whole run");
  line.flag("memory-only", memory_only, "Leave out `extends`, for a file that a team itself extends");
  line.example("--team mine.yaml -o duellist.yaml", "Give a team a memory of its own");
  line.example("--generations 4 -o bred.yaml", "Spar, then breed");
  if (!line.parse()) return EXIT_SUCCESS;
  if (output.empty()) throw UsageError("-o is missing");
  const std::filesystem::path file = output;
  const std::filesystem::path plot = std::filesystem::path(file).replace_extension(".svg");
  if (plot == file) throw UsageError("-o names the team file, such as duellist.yaml");
  checkCanCreate(file);
  checkCanCreate(plot);

  const Team team(loadTeam(team_name, teamSchema(actions)), actions);
  const MemoryRules rules(Settings(team.config.values).section("actions.duel.training"));
  fmt::print("{}", clubTableHeading());
  const ClubHistory history = trainClub(plan, rules, duelBout(team), [](const ClubSnapshot& snapshot) {
    fmt::print("{}", clubTableLine(snapshot));
    std::fflush(stdout);
  });
  if (history.champion.rows.empty()) throw std::runtime_error("no row has proved itself; spar for more bouts");
  writeTrained(file, fmt::format("# Trained by `regista train duel` in {} bouts.\n{}{}", history.snapshots.back().bouts,
                                 memory_only ? "" : teamFileText(file.parent_path(), team_name, {}),
                                 memoryText("duel_memory", history.champion)));
  writeTrained(plot, plotClub(history.snapshots, "Sparring for the duel memory"));
  fmt::print("Wrote {}, with the best member's {} proven rows, and {}.\n", output, history.champion.rows.size(),
             plot.string());
  return EXIT_SUCCESS;
}

}  // namespace regista::cli
