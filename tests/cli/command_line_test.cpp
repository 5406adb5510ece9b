#include <gmock/gmock.h>

#include "running_program.hpp"

namespace regista {
namespace {

using test::RunningProgram;
using ::testing::HasSubstr;

TEST(CommandLine, EveryCommandHasHelpWithExamples) {
  const auto overview = RunningProgram({"--help"}).wait();
  EXPECT_EQ(overview.status, 0);
  std::istringstream lines(overview.out);
  int commands = 0;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("  ")) continue;
    const std::string name = line.substr(2, line.find(' ', 2) - 2);
    const auto help = RunningProgram({name, "--help"}).wait();
    EXPECT_EQ(help.status, 0) << name;
    EXPECT_THAT(help.out, HasSubstr("Examples:\n  regista " + name));
    ++commands;
  }
  EXPECT_GE(commands, 4);
}

TEST(CommandLine, AMistakeGoesToStandardErrorWithStatusTwo) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{}, "Usage: regista COMMAND"},
      {{"chek"}, "unknown command \"chek\"; the nearest is \"check\""},
      {{"check"}, "TEAM is missing"},
      {{"check", "default", "paper"}, "unexpected argument 'paper'"},
      {{"check", "default", "--set"}, "unrecognised option '--set'"},
      {{"team", "-p", "70000"}, "--port needs a whole number from 1 to 65535, not '70000'"},
      {{"team", "--silence-timeout", "nan"}, "--silence-timeout needs a number"},
      {{"player", "-t", "Two) (words"}, "must be 1 to 15 of the characters"},
  };
  for (const auto& [arguments, expected] : cases) {
    const auto ending = RunningProgram(arguments).wait();
    EXPECT_EQ(ending.status, 2) << expected;
    EXPECT_EQ(ending.out, "");
    EXPECT_THAT(ending.err, HasSubstr(expected));
  }
}

TEST(Check, AcceptsTheBuiltInTeams) {
  for (const char* team : {"default", "paper"}) {
    const auto ending = RunningProgram({"check", team}).wait();
    EXPECT_EQ(ending.status, 0) << ending.err;
    EXPECT_THAT(ending.out, HasSubstr("is a valid team"));
  }
}

TEST(Check, NamesTheLineOfAMistake) {
  const test::TemporaryFolder folder;
  const std::string file = folder.write("my team.yaml", "extends: default\nzones:\n  area_4: {max_benfit: 0.7}\n");
  const auto ending = RunningProgram({"check", file}).wait();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err,
              HasSubstr(file + ":3: unknown key \"max_benfit\" under zones.area_4; the nearest is \"max_benefit\""));
}

TEST(Check, ListsSettingsAsLinesThatATeamFileTakes) {
  const test::TemporaryFolder folder;
  const std::string file = folder.write("a.yaml", "extends: paper\nzones: {area_4: {max_benefit: 0.123}}\n");
  const std::string listed = RunningProgram({"check", file, "--settings"}).wait().out;
  EXPECT_THAT(listed, HasSubstr("\nzones.area_4.max_benefit: 0.123  # "));
  const std::string copy = folder.write("b.yaml", "extends: default\n" + listed);
  EXPECT_EQ(RunningProgram({"check", copy, "--settings"}).wait().out, listed);
}

}  // namespace
}  // namespace regista
