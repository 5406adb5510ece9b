#include <gmock/gmock.h>

#include <optional>
#include <regista/core/pitch.hpp>

#include "running_program.hpp"
#include "support/mock_server.hpp"

namespace regista {
namespace {

using test::MockSocket;
using test::RunningProgram;
using ::testing::EndsWith;
using ::testing::HasSubstr;

class Fielding : public ::testing::Test {
 public:
  void start(const std::string& command, const std::string& silence_timeout = "15") {
    program.emplace(std::vector<std::string>{command, "-h", "127.0.0.1", "-p", std::to_string(entrance.port()), "-P",
                                             std::to_string(coach_entrance.port()), "-t", "Blue", "--silence-timeout",
                                             silence_timeout});
  }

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

  RunningProgram::Ending finish() {
    auto ending = program->wait();
    EXPECT_FALSE(program->hasAnyProcess());
    return ending;
  }

  MockSocket entrance;
  MockSocket coach_entrance;
  std::array<MockSocket, kTeamSize> players;
  MockSocket coach;
  std::optional<RunningProgram> program;
};

TEST_F(Fielding, ATeamPlaysUntilTheFinalWhistle) {
  start("team");
  ASSERT_NO_FATAL_FAILURE(admitTeam());
  for (MockSocket& player : players) {
    player.send(test::senseBody(0));
    player.send("(think)");
    EXPECT_THAT(player.receive(), ::testing::AllOf(HasSubstr("(move "), EndsWith("(done)")));
  }
  // One who hears the whistle is enough.
  players[4].send("(hear 9 referee goal_l_2)");
  players[4].send("(hear 6000 referee time_over)");
  expectGoodbyes();
  const auto ending = finish();
  EXPECT_EQ(ending.status, 0) << ending.err;
  EXPECT_THAT(ending.out, HasSubstr("Blue: final score 2-0; 0 of 0 commands lost"));
}

TEST_F(Fielding, CtrlCReachesEveryAgent) {
  start("team");
  ASSERT_NO_FATAL_FAILURE(admitTeam());
  program->signal(SIGINT);
  expectGoodbyes();
  EXPECT_EQ(finish().status, 130);
}

TEST_F(Fielding, AgentsLeaveEvenWhenTheTeamIsKilled) {
  start("team");
  ASSERT_NO_FATAL_FAILURE(admitTeam());
  program->signal(SIGKILL);
  expectGoodbyes();
}

TEST_F(Fielding, ADeadPlayerReconnectsUnderHisNumber) {
  start("team");
  ASSERT_NO_FATAL_FAILURE(admitTeam());
  const auto children = program->children();
  if (children.empty()) GTEST_SKIP() << "this kernel does not list a process's children";
  kill(children.front(), SIGKILL);
  ASSERT_EQ(entrance.receive(), "(reconnect Blue 1)");
  MockSocket again;
  again.welcome(entrance, "(reconnect l kick_in_l)", "(synch_mode 1)");
  again.send("(hear 6000 referee time_over)");
  const auto ending = finish();
  EXPECT_EQ(ending.status, 0);
  EXPECT_THAT(ending.err, HasSubstr("Blue 1 died (signal 9)"));
}

TEST_F(Fielding, OneRefusalEndsTheWholeTeam) {
  start("team");
  entrance.receive();
  players[0].welcome(entrance, "(init l 1 before_kick_off)", "");
  entrance.receive();
  entrance.send("(error no_more_player_or_goalie_or_illegal_client_version)");
  const auto ending = finish();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err, HasSubstr("refused Blue: a team of this name is full"));
}

TEST_F(Fielding, SilenceGivesOneMessage) {
  start("team", "1");
  ASSERT_NO_FATAL_FAILURE(admitTeam());
  coach.send("(see_global 0 ((b) 0 0 0 0))");
  const auto ending = finish();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err,
              EndsWith(fmt::format("left\nregista team: the server at 127.0.0.1:{} has been silent for 1 s\n",
                                   entrance.port())));
}

TEST_F(Fielding, NoServerGivesItsOwnMessage) {
  entrance.refuseAll();
  start("team");
  const auto ending = finish();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err, HasSubstr("no server answered at 127.0.0.1"));
}

TEST_F(Fielding, OnePlayerPlaysAlone) {
  start("player");
  ASSERT_EQ(entrance.receive(), "(init Blue (version 19))");
  players[0].welcome(entrance, "(init r 5 play_on)", "");
  players[0].send("(hear 3 referee red_card_r_5)");
  const auto ending = finish();
  EXPECT_EQ(ending.status, 0);
  EXPECT_THAT(ending.out, HasSubstr("Blue 5: sent off at 0-0"));
}

TEST_F(Fielding, ACoachWithoutPlayersIsToldWhy) {
  start("coach");
  coach_entrance.receive();
  coach_entrance.send("(error no_such_team)");
  const auto ending = finish();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err, HasSubstr("a coach can only join after a player"));
}

}  // namespace
}  // namespace regista
