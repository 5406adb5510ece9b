#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <regista/cli/cli.hpp>
#include <regista/config/spelling.hpp>

#include "commands.hpp"

namespace regista {
namespace cli {
namespace {

constexpr int kUsageStatus = 2;

struct Command {
  std::string name;
  CommandFunction* run;
  std::string summary;
};

std::vector<Command> allCommands() {
  return {
      {"match", runMatch, "Play one match or many"},
      {"compare", runCompare, "Find out whether one team is better than another"},
      {"tune", runTune, "Search for better settings"},
      {"team", runTeam, "Field 11 players and a coach on a server"},
      {"player", runPlayer, "Field one player"},
      {"coach", runCoach, "Field the coach"},
      {"bundle", runBundle, "Pack a team for a tournament, with all that it needs to run"},
      {"train chances", runTrainChances, "Fit the chances of kicks to what became of them"},
      {"train value", runTrainValue, "Fit the value of positions to the goals that followed"},
      {"train duel", runTrainDuel, "Train the memory of the duel action by sparring"},
      {"dribbles", runDribbles, "Measure the move predictor on the dribbles in game logs"},
      {"check", runCheck, "Check a team file, or list its settings"},
      {"settings", runSettings, "Write the reference page of all settings, in Markdown"},
      {"view", runView, "Write a match's replay page, one HTML file"},
      {"explain", runExplain, "Show why a player decided as he did"},
      {"replay", runReplay, "Check that a recording still gives the commands that were sent"},
      {"bench", runBench, "Time the decisions by stage, role and action"},
      {"serve", runServe, "Run the embedded simulator over UDP, in place of rcssserver"},
      {"audit", runAudit, "Check the simulator against the logs of an official server"},
  };
}

/// A user's own build goes by its own name.
struct Program {
  std::string name;
  const ActionRegistry& actions;
};

void printOverview(std::FILE* stream, const Program& program) {
  fmt::print(stream, "Regista, a team and toolkit for RoboCup 2D soccer simulation.\n\n");
  fmt::print(stream, "Usage: {} COMMAND [ARGUMENTS]\n\nCommands:\n", program.name);
  for (const Command& command : allCommands()) fmt::print(stream, "  {:<15}{}\n", command.name, command.summary);
  fmt::print(stream, "\n`{} COMMAND --help` gives a command's options and examples.\n", program.name);
}

int runCommand(const Command& command, std::vector<std::string> arguments, const Program& program) {
  const std::string title = program.name + " " + command.name;
  try {
    CommandLine line(title, command.summary, std::move(arguments));
    const int status = command.run(line, program.actions);
    if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "cannot write the output");
    return status;
  } catch (const UsageError& error) {
    fmt::print(stderr, "{0}: {1}\nTry `{0} --help`.\n", title, error.what());
    return kUsageStatus;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}: {}\n", title, error.what());
    return EXIT_FAILURE;
  }
}

int dispatch(const std::vector<std::string>& words, const Program& program) {
  if (words.empty()) {
    printOverview(stderr, program);
    return kUsageStatus;
  }
  const std::string& name = words.front();
  if (name == "--help" || name == "-h" || name == "help") {
    printOverview(stdout, program);
    return EXIT_SUCCESS;
  }
  if (name == "--version") {
    fmt::print("regista {}\n", REGISTA_VERSION);
    return EXIT_SUCCESS;
  }
  std::vector<std::string> names;
  std::vector<std::string> second_words;
  for (const Command& command : allCommands()) {
    if (command.name == name) return runCommand(command, {words.begin() + 1, words.end()}, program);
    if (words.size() > 1 && command.name == name + " " + words[1]) {
      return runCommand(command, {words.begin() + 2, words.end()}, program);
    }
    names.push_back(command.name);
    if (command.name.starts_with(name + " ")) second_words.push_back(command.name.substr(name.size() + 1));
  }
  if (!second_words.empty()) {
    fmt::print(stderr, "{}: {} must be followed by one of: {}\n", program.name, name, fmt::join(second_words, ", "));
    return kUsageStatus;
  }
  fmt::print(stderr, "{}: unknown command {}; {}\n", program.name, inQuotes(name), suggestName(name, names));
  return kUsageStatus;
}

}  // namespace
}  // namespace cli

int runCli(int argc, char** argv, const ActionRegistry& actions) {
  const std::string name = std::filesystem::path(argc > 0 ? argv[0] : "regista").filename();
  return cli::dispatch({argv + std::min(argc, 1), argv + argc}, {name, actions});
}

}  // namespace regista
