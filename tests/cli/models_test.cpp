#include "lab_shell.hpp"

namespace regista::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class Models : public LabShell {
 protected:
  /// `$S` is the source folder.
  Outcome runInSources(const std::string& script) {
    Outcome outcome = run("S='" REGISTA_SOURCE_DIR "'; " + script);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome;
  }
};

TEST_F(Models, ATreeReplaysFromItsRecordingAndExplainsItsPath) {
  const Outcome outcome = runInSources(R"(
    regista match trees paper server::half_time=3 --out r
    regista replay r
    regista explain r --cycle 20 --player 3 --team paper)");
  EXPECT_THAT(outcome.out, HasSubstr("0 of "));
  EXPECT_THAT(outcome.out, ContainsRegex("Decision tree: [a-z ]+\n  has_ball +0  no\n  knows_ball +1  yes\n"));
  const auto decision = runJson("regista explain r --cycle 20 --player 3")["decision"];
  EXPECT_EQ(decision["path"][1], nlohmann::json({{"test", "knows_ball"}, {"value", 1}, {"branch", "yes"}}));
  EXPECT_EQ(decision["actions"].back()["list"], "leaf");
}

TEST_F(Models, CheckFindsTheMistakesOfATreeAndListsItsTests) {
  folder.write("gap.yaml", "extends: default\nroles:\n  forward:\n    tree:\n      has_ball:\n        yes: shoot\n");
  expectRefusal("regista check gap.yaml", "gap.yaml:5: a gap: no branch of has_ball takes no");
  folder.write("both.yaml", "extends: trees\nroles: {forward: {tree: shoot, evaluable: [pass]}}\n");
  expectRefusal("regista check both.yaml", "either `evaluable` or `tree`");
  folder.write("lists.yaml", "extends: trees\nroles: {forward: {evaluable: [pass]}}\n");
  EXPECT_THAT(run("regista check lists.yaml").out, HasSubstr("roles.forward.evaluable: [pass]"));
  EXPECT_THAT(run("regista check trees --tests").out, ContainsRegex("ball_distance +0 to 150"));
}

TEST_F(Models, APlannedCornerReplaysFromItsRecordingAndExplainsItsPlan) {
  const Outcome outcome = runInSources(R"(
    regista match "$S/examples/teams/planning.yaml" default --scenario "$S/scenarios/corner.yaml" --out r
    regista replay r
    for cycle in 15 20 25 30; do regista explain r --cycle $cycle --player 10 || true; done)");
  EXPECT_THAT(outcome.out, HasSubstr("\n0 of "));
  EXPECT_THAT(outcome.out, ContainsRegex("goal, shooting range .*: run [a-z]+ by [0-9]+"));
}

TEST_F(Models, TrainDuelWritesAMemoryThatATeamPlaysAndARecordingKeeps) {
  folder.write("hasty.yaml",
               "extends: default\nactions.duel.training.proven_rating: 0\nroles: {forward: {priority: [duel]}}\n");
  const Outcome outcome = runInSources(R"(
    regista train duel --team hasty.yaml --snapshots 2 --generations 1 --bouts 12 --test-bouts 3 -o trained.yaml
    regista match trained.yaml default --scenario "$S/scenarios/duel.yaml" --out r
    rm trained.yaml
    regista replay r
    for cycle in 1 2 3 4 5 6; do regista explain r --cycle $cycle --player 9; done)");
  EXPECT_THAT(outcome.out, ContainsRegex("\n +36 .* bred\n"));
  EXPECT_THAT(outcome.out, HasSubstr("0 of "));
  EXPECT_THAT(outcome.out, ContainsRegex("row [0-9]+.*kept the ball in"));
  EXPECT_THAT(folder.read("trained.svg"), HasSubstr("against the one before"));
}

TEST_F(Models, TrainDuelRefusesAtOnceWhatItCouldNotWrite) {
  folder.write("mine.yaml", "extends: default\n");
  expectRefusal("regista train duel -o mine.yaml", "mine.yaml exists");
  EXPECT_EQ(folder.read("mine.yaml"), "extends: default\n");
  expectRefusal("regista train duel -o nowhere/mine.yaml", "cannot write nowhere/mine.yaml");
  expectRefusal("regista train duel --snapshots 1 --bouts 1 --test-bouts 1 -o new.yaml", "no row has proved itself");
}

TEST_F(Models, DribblesScoresThePredictorOnGameLogs) {
  const Outcome outcome = runInSources(R"(
    regista match default default --scenario "$S/scenarios/dribbler.yaml" --games 3 --logs --out r
    regista dribbles r)");
  EXPECT_THAT(outcome.out,
              ContainsRegex("[1-9][0-9]* predictions; matches with any: 2\n  the predictor +[0-9.]+%  \\("));
  expectRefusal("mkdir empty; regista dribbles empty", "no game log");
}

}  // namespace
}  // namespace regista::test
