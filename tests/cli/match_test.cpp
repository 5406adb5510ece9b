#include "lab_shell.hpp"

namespace regista::test {
namespace {

using testing::HasSubstr;

class MatchCommand : public LabShell {
 protected:
  const std::string short_match = "regista match default paper server::half_time=3 ";
  const std::string one_on_one = " --scenario '" REGISTA_SOURCE_DIR "/scenarios/one_on_one.yaml' ";
  const std::string tuning = "regista tune default --keys 'actions.shoot.*' --games 200 --check-games 20" + one_on_one;
};

TEST_F(MatchCommand, GivesTheSameGamesOnOneJobOrTwo) {
  const auto alone = runJson(short_match + "--games 4 --jobs 1 --out alone");
  EXPECT_EQ(runJson(short_match + "--games 4 --jobs 2 --out shared"), alone);
  EXPECT_EQ(gamesIn("alone"), gamesIn("shared"));
  EXPECT_EQ(alone["games"], 4);
  EXPECT_NE(runJson(short_match + "--games 4 --seed 2")["signature"], alone["signature"]);
}

TEST_F(MatchCommand, ReplaysAGameOfABatchFromItsSeedWithLogs) {
  runJson(short_match + "--games 4 --out batch");
  const auto game = gamesIn("batch").at(3);
  EXPECT_EQ(game["home_side"], "right");
  const auto replay = runJson(short_match + "--log-version 5 --seed " + game["seed"].dump());
  EXPECT_EQ(replay["signature"], game["signature"]);
  EXPECT_THAT(folder.read(replay["log"]), testing::StartsWith("ULG5"));
}

TEST_F(MatchCommand, NeverOverwritesOrMixesResults) {
  EXPECT_NE(runJson(short_match)["log"], runJson(short_match)["log"]);
  folder.write("mine.yaml", "extends: default\n");
  const std::string command = "regista match mine.yaml paper server::half_time=1 --out kept";
  runJson(command);
  const std::string before = folder.read("kept/results.jsonl");
  expectRefusal(command + " --seed 2", "seed: '1' then, '2' now");
  folder.write("mine.yaml", "extends: default\nzones.area_1.max_benefit: 0.987\n");
  expectRefusal(command, "team 1: 'mine.yaml");
  EXPECT_EQ(folder.read("kept/results.jsonl"), before);
}

TEST_F(MatchCommand, RefusesBadInputBeforeItPlays) {
  expectRefusal("regista match defualt paper", "default");
  expectRefusal("regista match default .", "no auto.sh, start.sh");
  expectRefusal("regista match default paper 100", "server::half_time=30");
  expectRefusal("regista match default paper server::halftime=3", "server::halftime");
  expectRefusal("regista match default paper server::fullstate_l=on", "no effect");
  expectRefusal("regista match default paper server::port=7000", "chosen for each match");
  expectRefusal("regista match default paper --server ./absent", "absent");
  expectRefusal("regista match default 'x {port}'" + one_on_one, "embedded simulator");
  expectRefusal("regista compare default paper --against paper --games 3", "one round");
  expectRefusal("regista tune default --keys 'zone.*' -o a.yaml", "zones");
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "results"));
  folder.write("taken.yaml", "extends: default\n");
  expectRefusal("regista tune default --keys zones -o taken.yaml", "taken.yaml exists");
}

TEST_F(MatchCommand, ATeamIsNeitherBetterNorWorseThanItself) {
  const auto itself = runJson("regista compare default default server::half_time=1");
  EXPECT_EQ(itself["verdict"], "unclear");
  EXPECT_EQ(itself["played_alike"], true);
}

TEST_F(MatchCommand, ATeamThatCannotShootIsWorseInFrontOfGoal) {
  folder.write("shy.yaml", "extends: default\nroles: {forward: {evaluable: [move_to_position]}}\n");
  EXPECT_EQ(runJson("regista compare shy.yaml default" + one_on_one)["verdict"], "worse");
  EXPECT_EQ(runJson("regista compare default shy.yaml --against paper" + one_on_one)["verdict"], "better");
}

TEST_F(MatchCommand, ZonesThatRewardGoingBackwardsAreWorseAtGoingForward) {
  folder.write("backwards.yaml",
               "extends: default\nzones: {area_1.max_benefit: 0.9, area_2.max_benefit: 0.6, area_3.max_benefit: 0.3, "
               "area_4.max_benefit: 0}");
  folder.write("advance.yaml",
               "{ball: [0, 0], ours: {11: [-1, 0]}, cycles: 40, success: ball_in_area, area: [[12, -34], [52, 34]]}");
  EXPECT_EQ(runJson("regista compare backwards.yaml default --scenario advance.yaml")["verdict"], "worse");
}

TEST_F(MatchCommand, AKilledTuningGoesOnToTheSameResult) {
  const auto unbroken = runJson(tuning + "--out unbroken -o unbroken.yaml");
  // The first kill comes in the middle of a line, from the limit on a file's size. The second is SIGKILL.
  EXPECT_NE(run("ulimit -c 0; ulimit -f 20; " + tuning + "--out broken -o broken.yaml").status, 0);
  {
    const auto killed = start(tuning + "--jobs 1 --out broken -o broken.yaml");
    ASSERT_TRUE(eventually([&] { return gamesIn("broken").size() >= 40; }));
  }
  EXPECT_EQ(runJson(tuning + "--out broken -o broken.yaml"), unbroken);
  EXPECT_THAT(folder.read("err"), HasSubstr("Going on from"));
  EXPECT_EQ(gamesIn("broken"), gamesIn("unbroken"));
  EXPECT_EQ(folder.read("broken.yaml"), folder.read("unbroken.yaml"));
  EXPECT_EQ(run("regista check broken.yaml").status, 0);
}

TEST_F(MatchCommand, ATunedFileFindsItsBaseFromAnotherFolder) {
  folder.write("in/a: b.yaml", "extends: default\n");
  const Outcome outcome = run("mkdir to; regista tune 'in/a: b.yaml' --keys zones --games 2 -o to/new.yaml" +
                              one_on_one + "; cd /; regista check \"$OLDPWD/to/new.yaml\"");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(MatchCommand, TwoRanksGiveTheSameResultsAsOneProcess) {
  if (!std::filesystem::exists(std::filesystem::path(REGISTA_BINARY).replace_filename("libregista_mpi.so"))) {
    GTEST_SKIP() << "built without MPI";
  }
  // Open MPI leaks by design, and shared memory is all that two ranks on one machine need.
  const std::string mpirun =
      "ASAN_OPTIONS=detect_leaks=0 mpirun --allow-run-as-root --oversubscribe --mca pml ob1 --mca btl self,vader -n 2 ";
  EXPECT_EQ(runJson(mpirun + short_match + "--games 6 --out two"), runJson(short_match + "--games 6 --out one"));
  EXPECT_EQ(gamesIn("two"), gamesIn("one"));
  EXPECT_EQ(runJson(mpirun + tuning + "-o two.yaml"), runJson(tuning + "-o one.yaml"));
  const std::string comparison = "regista compare paper default --games 200" + one_on_one;
  EXPECT_EQ(runJson(mpirun + comparison), runJson(comparison));
}

TEST_F(MatchCommand, TheProgramDoesNotLinkToMpi) {
  EXPECT_THAT(run("ldd '" REGISTA_BINARY "'").out, AllOf(HasSubstr("libc.so"), Not(HasSubstr("mpi.so"))));
}

}  // namespace
}  // namespace regista::test
