#include <csignal>

#include "lab_shell.hpp"
#include "support/mock_server.hpp"

namespace regista::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class Inspecting : public LabShell {
 protected:
  /// Number 7 acts in cycles `first` to `last`, and is then killed.
  void recordUntilKilled(const std::string& options, const std::string& reply, int first, int last) {
    MockSocket entrance;
    MockSocket server;
    const auto program = start(fmt::format("echo $$ >pid; exec regista player -h 127.0.0.1 -p {} -t Blue --record r {}",
                                           entrance.port(), options));
    ASSERT_NE(entrance.receive(), MockSocket::kNothing);
    server.welcome(entrance, reply, "(synch_mode 1)");
    ASSERT_THAT(server.receive(), HasSubstr("(ear "));
    // The answer to one cycle more shows that the last has been saved.
    for (int time = first; time <= last + 1; ++time) {
      server.send(senseBody(time));
      server.send("(odd\n>news)");
      server.send(seeBall(time));
      server.send("(think)");
      ASSERT_THAT(server.receive(), HasSubstr("(done)"));
    }
    kill(std::stoi(folder.read("pid")), SIGKILL);
    ASSERT_TRUE(eventually([&] { return program->exitStatus().has_value(); }));
  }
};

TEST_F(Inspecting, AMatchOnAServerReplaysExactlyAndMakesAPage) {
  const Outcome played =
      run("printf '#!/bin/sh\\nexec regista serve \"$@\"' >server; chmod +x server; "
          "regista match default paper --server ./server server::half_time=3 server::kick_off_wait=1 --page --out r");
  ASSERT_EQ(played.status, 0) << played.err;
  EXPECT_THAT(played.out, ContainsRegex("Replay page: r/game-0000/.*html"));
  const Outcome replayed = run("regista replay r");
  EXPECT_THAT(replayed.out, ContainsRegex("^0 of [0-9]{4,} commands differ, over 22 recorded players"));
  EXPECT_EQ(replayed.status, 0);

  const auto explained = runJson("regista explain r --cycle 20 --player 3 --side right --team default");
  EXPECT_EQ(explained["side"], "right");
  EXPECT_EQ(explained["decision"]["commands"], explained["sent"]);
  EXPECT_EQ(explained["alternative"]["settings"], "default");
  EXPECT_GT(runJson("regista bench --replay r")["whole"]["cycles"], 600);
  const MockSocket unused;
  expectRefusal("regista team -h 127.0.0.1 -p " + std::to_string(unused.port()) + " --record r/game-0000",
                "holds a recording of Regista already");
}

TEST_F(Inspecting, ARecordingOutlivesACrashAndGoesOnAfterReconnecting) {
  ASSERT_NO_FATAL_FAILURE(recordUntilKilled("", "(init l 7 play_on)", 1, 5));
  ASSERT_NO_FATAL_FAILURE(recordUntilKilled("--reconnect 7", "(reconnect l play_on)", 20, 25));
  const Outcome replayed = run("regista replay r");
  EXPECT_THAT(replayed.out, ContainsRegex("^0 of 1[123] commands differ"));
  EXPECT_THAT(replayed.err, ContainsRegex("Blue-07.rec:[0-9]+: the recording is cut off here"));
  EXPECT_EQ(runJson("regista explain r --cycle 22 --player 7")["cycle"], 22);
  expectRefusal("regista explain r --cycle 15 --player 7", "Blue 7 did not act in cycle 15");
  expectRefusal("regista explain r --cycle 2 --player 8", "number 8 is not recorded");
  expectRefusal("regista explain r --cycle 2 --player 7 --side right", "the right team is not recorded");
  expectRefusal("regista view r", "has no game log");
  expectRefusal("sed -i '3s/^./?/' r/Blue-07.rec; regista replay r", "Blue-07.rec:3: the recording is damaged");
}

TEST_F(Inspecting, AFolderMustHoldOneMatch) {
  expectRefusal("regista view nowhere", "nowhere does not exist");
  expectRefusal("regista match default paper -n 2 server::half_time=1 --out bare; regista view bare",
                "only with --logs");
  expectRefusal("regista match default paper -n 2 server::half_time=1 --logs --out two; regista view two",
                "holds 2 matches; name one, such as two/game-0000");
  expectRefusal("regista view two/game-0001 -o two/game-0001/match.rcg", "must end in .html");
  EXPECT_EQ(run("regista view two/game-0001 -o page.html").status, 0);
  EXPECT_THAT(folder.read("page.html"), HasSubstr("mind-21"));
}

TEST_F(Inspecting, BenchComparesWithItsOwnJson) {
  const Outcome outcome =
      run("regista bench --half-time 1 --json >a.json; regista bench --half-time 1 --compare a.json");
  EXPECT_THAT(outcome.out, ContainsRegex("world_model .* [-+][0-9]+% +[-+][0-9]+%\n")) << outcome.err;
}

}  // namespace
}  // namespace regista::test
