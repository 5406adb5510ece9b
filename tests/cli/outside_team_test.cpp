// Our own processes stand in for outside teams, on `regista serve`.
#include <regista/lab/outside_team.hpp>

#include "lab_shell.hpp"

namespace regista::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class OutsideTeams : public LabShell {
 protected:
  void writeScript(const std::string& name, const std::string& text) {
    std::filesystem::permissions(folder.write(name, "#!/bin/sh\n" + text), std::filesystem::perms::owner_all);
  }

  /// Eleven players in the background. The last one's process id goes to the file `last`.
  void writeTeam() {
    writeScript("rivals/start.sh",
                "regista player --goalie \"$@\" &\n"
                "for n in 2 3 4 5 6 7 8 9 10 11; do regista player \"$@\" & done\necho $! > ../last\n");
  }

  /// Sends `signal` to one player once the match is under way.
  Outcome playAndSignal(const std::string& signal) {
    writeTeam();
    return run(
        "regista match rivals paper server::kick_off_wait=1 server::half_time=60 --timeout 5 --out r --json & "
        "until grep -qs '^5,0' r/game-0000/*.rcl; do kill -0 $!; sleep 0.05; done; kill -" +
        signal + " $(cat last); wait $!");
  }

  std::vector<LaunchStep> launchOf(const std::string& source) {
    return OutsideTeam::recognise(source).value().launch({7000, 7002, "Left"});
  }
};

TEST_F(OutsideTeams, AreStartedByTheirFoldersConvention) {
  const std::string team = std::filesystem::canonical(folder.path());
  writeScript("start", "");
  ASSERT_EQ(launchOf(team).size(), 12);
  EXPECT_THAT(launchOf(team).back().words, ElementsAre("./start", "127.0.0.1", team, "12", "default"));
  writeScript("startAll.sh", "");
  EXPECT_THAT(launchOf(team).at(0).words, ElementsAre("./startAll.sh", "7000", "7002"));
  writeScript("start.sh", "");
  EXPECT_THAT(launchOf(team).at(0).words, ElementsAre("./start.sh", "-p", "7000", "-P", "7002"));
  EXPECT_EQ(launchOf("go {host}:{port} {coach_port} {name}").at(0).words.back(), "go 127.0.0.1:7000 7002 Left");
}

TEST_F(OutsideTeams, PlayInParallelEvenUnderOneName) {
  writeTeam();
  const auto summary = runJson("regista match rivals rivals -n 2 -j 2 server::half_time=2 server::kick_off_wait=1");
  EXPECT_EQ(summary["games"], 2);
  EXPECT_EQ(summary["cycles"], 80);
}

TEST_F(OutsideTeams, PlayOnAGivenServerThatKeepsItsLogs) {
  writeScript("server", "exec regista serve \"$@\"");
  const auto summary = runJson(
      "regista match default 'regista team -p {port} -P {coach_port} -t {name}' --server ./server "
      "server::half_time=2 server::kick_off_wait=1");
  EXPECT_THAT(summary["log"].get<std::string>(), HasSubstr("-vs-Right_"));
  EXPECT_THAT(folder.read(summary["log"]), HasSubstr("(show 40 "));
}

TEST_F(OutsideTeams, OneThatCannotStartIsNamedWithItsOutput) {
  writeScript("broken/start.sh", "echo no librcsc.so; exit 3");
  expectRefusal("regista match broken default --games 100", "the team broken failed to start");
  EXPECT_THAT(folder.read("err"), AllOf(HasSubstr("| no librcsc.so"), HasSubstr("gave up")));
  expectRefusal("regista match 'sleep 300 # {port}' default --timeout 1", "0 of 11 players had joined after 1 s");
}

TEST_F(OutsideTeams, AServerThatCannotStartIsNamedWithItsOutput) {
  writeScript("server", "echo bad option; exit 1");
  expectRefusal("regista match default paper --server ./server", "| bad option");
}

TEST_F(OutsideTeams, ALostPlayerVoidsTheGame) {
  const Outcome outcome = playAndSignal("KILL");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("the team rivals lost player"));
  EXPECT_EQ(nlohmann::json::parse(outcome.out)["games"], 0);
}

TEST_F(OutsideTeams, AHungPlayerVoidsTheGame) {
  EXPECT_THAT(playAndSignal("STOP").err, HasSubstr("the team rivals hung: player"));
}

// run() returns only when no process is left, and this team's would stay for five minutes.
TEST_F(OutsideTeams, NoneOutlivesAKilledRun) {
  const Outcome outcome =
      run("regista match 'setsid sleep 300 & touch started # {port}' default & "
          "until [ -e started ]; do sleep 0.05; done; kill -KILL $!");
  EXPECT_EQ(outcome.status, 0);
}

}  // namespace
}  // namespace regista::test
