#include "lab_shell.hpp"

namespace regista::test {
namespace {

using testing::HasSubstr;
using TrainChances = LabShell;

TEST_F(TrainChances, WritesWeightsThatATeamCanUse) {
  const Outcome outcome = run(R"(
    regista train chances --games 5 -o weights.yaml --weights-only --half-time 15
    cat weights.yaml
    regista train chances --games 5 -o team.yaml --half-time 15 >/dev/null
    regista check team.yaml)");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("Chances in 1 other matches"));
  EXPECT_THAT(outcome.out, HasSubstr("pressure:"));
  EXPECT_THAT(outcome.out, testing::Not(HasSubstr("extends")));
  EXPECT_THAT(outcome.out, HasSubstr("is a valid team"));
}

TEST_F(TrainChances, KeepsAnExistingFileAndNamesAnEmptyFolder) {
  folder.write("mine.yaml", "extends: default\n");
  EXPECT_THAT(run("regista train chances --games 5 -o mine.yaml").err, HasSubstr("mine.yaml exists"));
  EXPECT_EQ(folder.read("mine.yaml"), "extends: default\n");
  EXPECT_THAT(run("mkdir empty; regista train chances --logs empty").err, HasSubstr("no game log"));
}

}  // namespace
}  // namespace regista::test
