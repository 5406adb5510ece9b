#include <csignal>
#include <regista/core/pitch.hpp>

#include "lab_shell.hpp"
#include "support/mock_server.hpp"

namespace regista {
namespace {

using test::MockSocket;
using ::testing::EndsWith;
using ::testing::HasSubstr;

class Fielding : public test::LabShell {
 public:
  void field(const std::string& command) {
    program = start(fmt::format("echo $$ >pid; exec regista {} -h 127.0.0.1 -p {} -P {} -t Blue", command,
                                entrance.port(), coach_entrance.port()));
  }

  /// Only once it has sent something.
  pid_t processId() { return std::stoi(folder.read("pid")); }

  void admitTeam() {
    for (std::size_t player = 0; player < players.size(); ++player) {
      ASSERT_EQ(entrance.receive(), player == 0 ? "(init Blue (version 19) (goalie))" : "(init Blue (version 19))");
      if (player == 0) {
        ASSERT_EQ(entrance.receive(50), MockSocket::kNothing) << "the others wait for the goalie";
      }
      players[player].welcome(entrance, fmt::format("(init l {} before_kick_off)", player + 1), "(synch_mode 1)");
    }
    ASSERT_EQ(coach_entrance.receive(), "(init Blue (version 19))");
    coach.welcome(coach_entrance, "(init l ok)", "(synch_mode 1)");
    ASSERT_EQ(coach.receive(), "(eye on)");
    for (MockSocket& player : players) ASSERT_THAT(player.receive(), HasSubstr("(ear "));
  }

  void expectGoodbyes() {
    for (MockSocket& player : players) EXPECT_EQ(player.receive(), "(bye)");
    std::string last = coach.receive();
    while (last == "(eye on)") last = coach.receive();
    EXPECT_EQ(last, "(bye)");
  }

  /// Waits until no process is left.
  Outcome finish() {
    EXPECT_TRUE(test::eventually([this] { return program->exitStatus().has_value(); }));
    return {program->exitStatus().value_or(-1), folder.read("out"), folder.read("err")};
  }

  MockSocket entrance;
  MockSocket coach_entrance;
  std::array<MockSocket, kTeamSize> players;
  MockSocket coach;
  std::unique_ptr<ProcessTree> program;
};

TEST_F(Fielding, ATeamPlaysUntilTheFinalWhistle) {
  field("team");
  ASSERT_NO_FATAL_FAILURE(admitTeam());
  for (MockSocket& player : players) {
    player.send(test::senseBody(0));
    player.send("(think)");
    EXPECT_THAT(player.receive(), ::testing::AllOf(HasSubstr("(move "), EndsWith("(done)")));
  }
  // One who hears the whistle is enough.
  players[4].send("(hear 9 referee goal_l_2)");
  players[4].send("(hear 90 referee goal_r_2)");
  players[4].send("(hear 5990 referee penalty_score_r)");
  players[4].send("(hear 6000 referee time_over)");
  expectGoodbyes();
  const Outcome ending = finish();
  EXPECT_EQ(ending.status, 0) << ending.err;
  EXPECT_THAT(ending.out, HasSubstr("Blue: final score 2-2 (0-1 on penalties); 0 of 0 commands lost"));
  EXPECT_THAT(ending.out, ::testing::ContainsRegex("whole +11 ")) << "the latency of all eleven processes";
}

TEST_F(Fielding, CtrlCReachesEveryAgent) {
  field("team");
  ASSERT_NO_FATAL_FAILURE(admitTeam());
  kill(processId(), SIGINT);
  expectGoodbyes();
  EXPECT_EQ(finish().status, 130);
}

TEST_F(Fielding, AgentsLeaveEvenWhenTheTeamIsKilled) {
  field("team");
  ASSERT_NO_FATAL_FAILURE(admitTeam());
  kill(processId(), SIGKILL);
  expectGoodbyes();
  finish();
}

TEST_F(Fielding, ADeadPlayerReconnectsUnderHisNumber) {
  field("team");
  ASSERT_NO_FATAL_FAILURE(admitTeam());
  pid_t first_child = 0;
  std::ifstream(fmt::format("/proc/{0}/task/{0}/children", processId())) >> first_child;
  if (first_child <= 0) GTEST_SKIP() << "this kernel does not list a process's children";
  kill(first_child, SIGKILL);
  ASSERT_EQ(entrance.receive(), "(reconnect Blue 1)");
  MockSocket again;
  again.welcome(entrance, "(reconnect l kick_in_l)", "(synch_mode 1)");
  again.send("(hear 6000 referee time_over)");
  const Outcome ending = finish();
  EXPECT_EQ(ending.status, 0);
  EXPECT_THAT(ending.err, HasSubstr("Blue 1 died (signal 9)"));
}

TEST_F(Fielding, OneRefusalEndsTheWholeTeam) {
  field("team");
  entrance.receive();
  players[0].welcome(entrance, "(init l 1 before_kick_off)", "");
  entrance.receive();
  entrance.send("(error no_more_player_or_goalie_or_illegal_client_version)");
  const Outcome ending = finish();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err, HasSubstr("refused Blue: a team of this name is full"));
}

TEST_F(Fielding, SilenceGivesOneMessage) {
  field("team --silence-timeout 1");
  ASSERT_NO_FATAL_FAILURE(admitTeam());
  coach.send("(see_global 0 ((b) 0 0 0 0))");
  const Outcome ending = finish();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err,
              EndsWith(fmt::format("left\nregista team: the server at 127.0.0.1:{} has been silent for 1 s\n",
                                   entrance.port())));
}

TEST_F(Fielding, NoServerGivesItsOwnMessage) {
  entrance.refuseAll();
  field("team");
  const Outcome ending = finish();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err, HasSubstr("no server answered at 127.0.0.1"));
}

TEST_F(Fielding, OnePlayerPlaysAlone) {
  field("player");
  ASSERT_EQ(entrance.receive(), "(init Blue (version 19))");
  players[0].welcome(entrance, "(init r 5 play_on)", "");
  players[0].send("(hear 3 referee red_card_r_5)");
  const Outcome ending = finish();
  EXPECT_EQ(ending.status, 0);
  EXPECT_THAT(ending.out, HasSubstr("Blue 5: sent off at 0-0"));
}

TEST_F(Fielding, ACoachWithoutPlayersIsToldWhy) {
  field("coach");
  coach_entrance.receive();
  coach_entrance.send("(error no_such_team)");
  const Outcome ending = finish();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err, HasSubstr("a coach can only join after a player"));
}

}  // namespace
}  // namespace regista
