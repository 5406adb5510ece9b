#include "lab_shell.hpp"

namespace regista::test {
namespace {

using testing::HasSubstr;
using Train = LabShell;

TEST_F(Train, WritesWeightsThatATeamCanUse) {
  const Outcome outcome = run(R"(
    regista train chances --games 5 -o weights.yaml --extends nothing --half-time 15
    cat weights.yaml
    regista train chances --games 5 -o team.yaml --half-time 15 >/dev/null
    regista check team.yaml)");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("in 1 other matches"));
  EXPECT_THAT(outcome.out, HasSubstr("pressure:"));
  EXPECT_THAT(outcome.out, testing::Not(HasSubstr("extends")));
  EXPECT_THAT(outcome.out, HasSubstr("is a valid team"));
}

TEST_F(Train, TheValueIsFittedInRoundsAgainstAPool) {
  const Outcome outcome = run(R"(
    regista train value --games 3 --rounds 2 --against paper -o team.yaml --half-time 15
    cat team.yaml
    regista check team.yaml)");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out,
              testing::AllOf(HasSubstr("near_goal:"), HasSubstr("extends: default"), HasSubstr("is a valid team")));
}

TEST_F(Train, KeepsAnExistingFileAndNamesAnEmptyFolder) {
  folder.write("mine.yaml", "extends: default\n");
  EXPECT_THAT(run("regista train chances --games 5 -o mine.yaml").err, HasSubstr("mine.yaml exists"));
  EXPECT_EQ(folder.read("mine.yaml"), "extends: default\n");
  EXPECT_THAT(run("mkdir empty; regista train chances --logs empty").err, HasSubstr("no game log"));
}

}  // namespace
}  // namespace regista::test
