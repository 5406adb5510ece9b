#include "lab_shell.hpp"

namespace regista {
namespace {

using ::testing::HasSubstr;
using CommandLine = test::LabShell;
using Check = test::LabShell;

TEST_F(CommandLine, EveryCommandHasHelpWithExamples) {
  std::istringstream lines(run("regista --help").out);
  int commands = 0;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("  ")) continue;
    const std::string command = "regista " + line.substr(2, line.find("  ", 2) - 2);
    const Outcome help = run(command + " --help");
    EXPECT_EQ(help.status, 0) << command;
    EXPECT_THAT(help.out, HasSubstr("Examples:\n  " + command));
    ++commands;
  }
  EXPECT_GE(commands, 4);
}

TEST_F(CommandLine, AMistakeGoesToStandardErrorWithStatusTwo) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "Usage: regista COMMAND"},
      {"chek", R"(unknown command "chek"; the nearest is "check")"},
      {"train", "train must be followed by one of: chances, value, duel"},
      {"check", "TEAM is missing"},
      {"check default paper", "unexpected argument 'paper'"},
      {"check default --set", "unrecognised option '--set'"},
      {"team -p 70000", "--port needs a whole number from 1 to 65535, not '70000'"},
      {"team --silence-timeout nan", "--silence-timeout needs a number"},
      {"player -t 'Two) (words'", "must be 1 to 15 of the characters"},
  };
  for (const auto& [arguments, expected] : cases) {
    const Outcome outcome = run("regista " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(expected));
  }
}

TEST_F(CommandLine, BashCompletesCommandsAndOptions) {
  folder.write("complete", "source " REGISTA_SOURCE_DIR R"(/cli/completion.bash
    COMP_WORDS=(regista "$@") COMP_CWORD=$#
    _regista regista "${!#}"
    echo "${COMPREPLY[*]}")");
  EXPECT_EQ(run("bash complete com").out, "compare\n");
  EXPECT_EQ(run("bash complete train ch").out, "chances\n");
  EXPECT_EQ(run("bash complete team -C --co").out, "--coach-port\n");
  EXPECT_EQ(run("bash complete train chances --he").out, "--help\n");
  EXPECT_EQ(run("bash complete check ''").out, "\n") << "the shell offers files";
}

TEST_F(CommandLine, TheSettingsPageIsCurrent) {
  const Outcome outcome = run("regista settings | diff " REGISTA_SOURCE_DIR "/docs/settings.md -");
  EXPECT_EQ(outcome.status, 0) << "Write it again with: ./run settings > docs/settings.md\n" << outcome.out;
}

TEST_F(Check, AcceptsTheBuiltInTeams) {
  EXPECT_THAT(run("regista check default").out, HasSubstr("is a valid team"));
  EXPECT_THAT(run("regista check paper").out, HasSubstr("is a valid team"));
}

TEST_F(Check, NamesTheLineOfAMistake) {
  folder.write("my team.yaml", "extends: default\nzones:\n  area_4: {max_benfit: 0.7}\n");
  expectRefusal("regista check 'my team.yaml'",
                R"(my team.yaml:3: unknown key "max_benfit" under zones.area_4; the nearest is "max_benefit")");
}

TEST_F(Check, ListsSettingsAsLinesThatATeamFileTakes) {
  folder.write("a.yaml", "extends: paper\nzones: {area_4: {max_benefit: 0.123}}\n");
  const std::string listed = run("regista check a.yaml --settings").out;
  EXPECT_THAT(listed, HasSubstr("\nzones.area_4.max_benefit: 0.123  # "));
  folder.write("b.yaml", "extends: default\n" + listed);
  EXPECT_EQ(run("regista check b.yaml --settings").out, listed);
}

}  // namespace
}  // namespace regista
