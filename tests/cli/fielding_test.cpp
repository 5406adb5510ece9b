#include <csignal>

#include "mock_fielding.hpp"

namespace regista {
namespace {

using test::MockSocket;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using Fielding = test::MockFielding;

TEST_F(Fielding, ATeamPlaysUntilTheFinalWhistle) {
  field("regista team");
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
  field("regista team");
  ASSERT_NO_FATAL_FAILURE(admitTeam());
  kill(processId(), SIGINT);
  expectGoodbyes();
  EXPECT_EQ(finish().status, 130);
}

TEST_F(Fielding, AgentsLeaveEvenWhenTheTeamIsKilled) {
  field("regista team");
  ASSERT_NO_FATAL_FAILURE(admitTeam());
  kill(processId(), SIGKILL);
  expectGoodbyes();
  finish();
}

TEST_F(Fielding, ADeadPlayerReconnectsUnderHisNumber) {
  field("regista team");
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
  field("regista team");
  entrance.receive();
  players[0].welcome(entrance, "(init l 1 before_kick_off)", "");
  entrance.receive();
  entrance.send("(error no_more_player_or_goalie_or_illegal_client_version)");
  const Outcome ending = finish();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err, HasSubstr("refused Blue: a team of this name is full"));
}

TEST_F(Fielding, SilenceGivesOneMessage) {
  field("regista team --silence-timeout 1");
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
  field("regista team");
  const Outcome ending = finish();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err, HasSubstr("no server answered at 127.0.0.1"));
}

TEST_F(Fielding, OnePlayerPlaysAlone) {
  field("regista player");
  ASSERT_EQ(entrance.receive(), "(init Blue (version 19))");
  players[0].welcome(entrance, "(init r 5 play_on)", "");
  players[0].send("(hear 3 referee red_card_r_5)");
  const Outcome ending = finish();
  EXPECT_EQ(ending.status, 0);
  EXPECT_THAT(ending.out, HasSubstr("Blue 5: sent off at 0-0"));
}

TEST_F(Fielding, ACoachWithoutPlayersIsToldWhy) {
  field("regista coach");
  coach_entrance.receive();
  coach_entrance.send("(error no_such_team)");
  const Outcome ending = finish();
  EXPECT_EQ(ending.status, 1);
  EXPECT_THAT(ending.err, HasSubstr("a coach can only join after a player"));
}

}  // namespace
}  // namespace regista
