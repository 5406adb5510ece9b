#include <gmock/gmock.h>
#include <nss.h>

#include <future>
#include <regista/protocol/client.hpp>

#include "support/mock_server.hpp"

namespace regista {
namespace {

using std::chrono::milliseconds;
using test::MockSocket;
using test::seeBall;
using test::senseBody;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// The test plays the server's part while the client runs in a thread.
class MockMatch : public ::testing::Test {
 public:
  MockMatch() {
    options.host = "127.0.0.1";
    options.port = entrance.port();
    options.team_name = "Blue";
    options.stop = &stop;
    options.complain = [this](const std::string& text) { complaints.push_back(text); };
  }
  void TearDown() override {
    stop = true;
    if (client.valid()) client.wait();
  }

  void startPlayer() {
    client = std::async(std::launch::async, [this] {
      PlayerClient player(options);
      enrolment = player.enrolment();
      return player.play(decide, gaussian_sight);
    });
  }

  void joinPlayer(const std::string& server_params) {
    startPlayer();
    ASSERT_EQ(entrance.receive(), "(init Blue (version 19))");
    server.welcome(entrance, "(init r 7 play_on)", server_params);
    ASSERT_EQ(server.receive(), "(ear (off opp))");
  }

  std::string think(const std::string& body) {
    server.send(body);
    server.send("(think)");
    return server.receive();
  }

  ClientReport blowFinalWhistle() {
    server.send("(hear 6000 referee time_over)");
    EXPECT_EQ(server.receive(), "(bye)");
    return client.get();
  }

  std::string failure() {
    try {
      client.get();
    } catch (const ConnectionError& error) {
      return error.what();
    }
    return "no failure";
  }

  MockSocket entrance;
  MockSocket server;
  std::atomic<bool> stop = false;
  ClientOptions options;
  bool gaussian_sight = false;
  /// By default the command tells the test what the player had: the time, and 1 for a sight.
  PlayerClient::Decide decide = [](const Percepts& percepts) {
    return Commands{Kick{static_cast<double>(percepts.body.time), percepts.has_sight ? 1.0 : 0.0}};
  };
  Enrolment enrolment;
  std::vector<std::string> complaints;
  std::future<ClientReport> client;
};

TEST_F(MockMatch, APlayerJoinsPlaysInSynchModeAndLeavesAtTheWhistle) {
  joinPlayer("(synch_mode 1)(ball_decay 0.9)(new_thing \"a)\")");
  server.send(senseBody(1));
  server.send(seeBall(1));
  EXPECT_EQ(server.receive(50), MockSocket::kNothing) << "he waits for think";
  server.send("(think)");
  EXPECT_EQ(server.receive(), "(kick 1 1)(done)");
  EXPECT_EQ(think(senseBody(2)), "(kick 2 0)(done)");
  server.send("(hear 2 referee goal_l_3)");
  server.send("(hear 9 referee goal_r_1)");

  const ClientReport report = blowFinalWhistle();
  EXPECT_EQ(report.ending, ClientReport::Ending::FinalWhistle);
  EXPECT_EQ(std::pair(report.our_goals, report.their_goals), std::pair(1, 3));
  EXPECT_EQ(enrolment.number, 7);
  EXPECT_EQ(enrolment.rules.server.ball_decay, 0.9);
  EXPECT_EQ(enrolment.rules.types[17].inertia_moment, 21);
  EXPECT_THAT(complaints, ElementsAre());
}

TEST_F(MockMatch, LocalhostNeedsNoListOfHosts) {
  ASSERT_EQ(__nss_configure_lookup("hosts", "nothing"), 0);
  options.host = "localhost";
  startPlayer();
  EXPECT_EQ(entrance.receive(), "(init Blue (version 19))");
  __nss_configure_lookup("hosts", "files");
}

// A cycle of a minute makes the waits long enough to tell apart without a stopwatch.
TEST_F(MockMatch, InRealTimeHeWaitsForASightOnlyWhenOneIsDue) {
  joinPlayer("(simulator_step 60000)");
  for (const int time : {1, 4}) {
    server.send(senseBody(time, "wide"));
    server.send(fmt::format("(hear {} 0 our 2 \"a\")", time));
    EXPECT_EQ(server.receive(50), MockSocket::kNothing);
    server.send(seeBall(time));
    EXPECT_EQ(server.receive(), fmt::format("(kick {} 1)", time));
    for (const int blind : {time + 1, time + 2}) {
      server.send(senseBody(blind, "wide"));
      server.send(fmt::format("(hear {} 0 our 2 \"a\")", blind));
      EXPECT_EQ(server.receive(), fmt::format("(kick {} 0)", blind));
    }
  }
}

TEST_F(MockMatch, InRealTimeHeActsWithoutASightThatIsLostOrNotDue) {
  joinPlayer("(simulator_step 100)");
  server.send(senseBody(1, "normal"));
  EXPECT_EQ(server.receive(), "(kick 1 0)");
  server.send(seeBall(1));
  server.send(senseBody(2, "normal"));
  EXPECT_EQ(server.receive(), "(kick 2 0)");
}

TEST_F(MockMatch, AfterAStallHeActsOnlyOnThePresentCycle) {
  std::promise<void> stalled;
  std::promise<void> resumed;
  decide = [&, plain = decide](const Percepts& percepts) {
    if (percepts.body.time == 2) {
      stalled.set_value();
      resumed.get_future().wait();
    }
    return plain(percepts);
  };
  joinPlayer("(simulator_step 60000)");
  for (int time = 1; time <= 5; ++time) {
    server.send(senseBody(time));
    server.send(seeBall(time));
    if (time == 1) {
      EXPECT_EQ(server.receive(), "(kick 1 1)");
    }
    if (time == 2) stalled.get_future().wait();
  }
  EXPECT_EQ(server.receive(50), MockSocket::kNothing);
  resumed.set_value();
  EXPECT_EQ(server.receive(), "(kick 2 1)");
  EXPECT_EQ(server.receive(), "(kick 5 1)");
  EXPECT_EQ(blowFinalWhistle().missed_cycles, 2);
}

TEST_F(MockMatch, CountsLostCommandsButNotThoseThatTheServerIgnores) {
  decide = [](const Percepts& percepts) { return percepts.body.time == 3 ? Commands{Kick{}} : Commands{Dash{}, 10}; };
  joinPlayer("(synch_mode 1)");
  think(senseBody(1));
  think(senseBody(2, "narrow", "(dash 1)(turn_neck 1)"));
  think(senseBody(3, "narrow", "(dash 1)(turn_neck 1)"));                      // Both were lost.
  think(senseBody(4, "narrow", "(dash 1)(turn_neck 1)(tackle (expires 5))"));  // The kick missed.
  think(senseBody(5, "narrow", "(dash 1)(turn_neck 2)(tackle (expires 4))"));  // He was frozen.
  const ClientReport report = blowFinalWhistle();
  EXPECT_EQ(report.commands, 5);
  EXPECT_EQ(report.lost_commands, 2);
}

TEST_F(MockMatch, AnswersEveryThinkThroughBadDatagramsAndStrangers) {
  joinPlayer("(synch_mode 1)");
  MockSocket stranger;
  stranger.talkToClientOf(entrance);
  stranger.send("(hear 1 referee time_over)");
  server.sendBytes("");
  server.sendBytes(std::string(8192, '('));
  server.send("(error \x1b[2Jbad)");
  EXPECT_EQ(think("(sense_body 1 (view_mode"), "(done)");
  server.sendBytes(senseBody(2));
  server.sendBytes("(think)");
  EXPECT_EQ(server.receive(), "(kick 2 0)(done)");
  const ClientReport report = blowFinalWhistle();
  EXPECT_EQ(report.skipped_messages, 3);
  EXPECT_EQ(report.server_errors, 1);
  EXPECT_THAT(complaints, ElementsAre("the server says (error ?[2Jbad)"));
}

TEST_F(MockMatch, PlaysOnWhenParametersAreLost) {
  startPlayer();
  entrance.receive();
  server.welcome(entrance, "(init l 1 play_on)", "(synch_mode 1)", 17);
  server.send(senseBody(1));
  server.receive();
  server.send("(think)");
  EXPECT_EQ(server.receive(), "(kick 1 0)(done)");
  blowFinalWhistle();
  EXPECT_EQ(enrolment.rules.types[17], PlayerType{});
  EXPECT_THAT(complaints, ElementsAre(HasSubstr("1 of the server's parameter messages did not come")));
}

TEST_F(MockMatch, AnExceptionCostsOneCycle) {
  decide = [plain = decide](const Percepts& percepts) {
    if (percepts.body.time == 1) throw std::runtime_error("out of ideas");
    return plain(percepts);
  };
  joinPlayer("(synch_mode 1)");
  EXPECT_EQ(think(senseBody(1)), "(done)");
  EXPECT_EQ(think(senseBody(2)), "(kick 2 0)(done)");
  EXPECT_EQ(blowFinalWhistle().failed_decisions, 1);
  EXPECT_THAT(complaints, ElementsAre(HasSubstr("out of ideas")));
}

TEST_F(MockMatch, AsksForGaussianSightUntilTheServerAgrees) {
  gaussian_sight = true;
  startPlayer();
  entrance.receive();
  server.welcome(entrance, "(init l 1 play_on)", "(synch_mode 1)");
  EXPECT_EQ(server.receive(), "(ear (off opp))(gaussian_see)");
  think(senseBody(1));
  EXPECT_EQ(think(senseBody(2)), "(kick 2 0)(gaussian_see)(done)");
  server.send("(ok gaussian_see)");
  EXPECT_EQ(think(senseBody(3)), "(kick 3 0)(done)");
}

TEST_F(MockMatch, AGoalieNeverMovesMoreOftenThanTheServerAllows) {
  decide = [](const Percepts& /*percepts*/) { return Commands{Move{{-40, 0}}}; };
  joinPlayer("(synch_mode 1)(goalie_max_moves 2)");
  for (const int time : {10, 20}) {
    server.send(fmt::format("(hear {} referee free_kick_r)", time));
    EXPECT_EQ(think(senseBody(time)), "(move -40 0)(done)");
    EXPECT_EQ(think(senseBody(time + 1)), "(move -40 0)(done)");
    EXPECT_EQ(think(senseBody(time + 2)), "(done)");
  }
}

TEST_F(MockMatch, OnlyHisOwnRedCardEndsHisMatch) {
  joinPlayer("(synch_mode 1)");
  server.send("(hear 1 referee red_card_l_7)");
  server.send("(hear 1 referee red_card_r_6)");
  EXPECT_EQ(think(senseBody(1)), "(kick 1 0)(done)");
  server.send("(hear 2 referee red_card_r_7)");
  EXPECT_EQ(client.get().ending, ClientReport::Ending::SentOff);
}

TEST_F(MockMatch, SaysGoodbyeWhenStopped) {
  joinPlayer("");
  stop = true;
  EXPECT_EQ(server.receive(), "(bye)");
  EXPECT_EQ(client.get().ending, ClientReport::Ending::Stopped);
}

TEST_F(MockMatch, ReconnectsAtTheNextStoppageAndAsksForTheScore) {
  options.reconnect_as = 9;
  startPlayer();
  EXPECT_EQ(entrance.receive(), "(reconnect Blue 9)");
  entrance.send("(error cannot_reconnect_while_playon)");
  EXPECT_EQ(entrance.receive(), "(reconnect Blue 9)");
  server.welcome(entrance, "(reconnect r kick_in_l)", "(synch_mode 1)");
  EXPECT_EQ(server.receive(), "(ear (off opp))(score)");
  think(senseBody(700));
  EXPECT_EQ(think(senseBody(701)), "(kick 701 0)(score)(done)") << "the answer was lost";
  server.send("(score 701 2 5)");
  EXPECT_EQ(think(senseBody(702)), "(kick 702 0)(done)");
  const ClientReport report = blowFinalWhistle();
  EXPECT_EQ(std::pair(report.our_goals, report.their_goals), std::pair(2, 5));
  EXPECT_EQ(enrolment.number, 9);
  EXPECT_EQ(enrolment.side, Side::Right);
  EXPECT_EQ(enrolment.mode, (PlayMode{Phase::KickIn, Side::Left}));
}

TEST_F(MockMatch, RepeatsAnUnansweredGreetingOnceThenGivesUp) {
  options.join_timeout = milliseconds(600);
  options.goalie = true;
  startPlayer();
  EXPECT_EQ(entrance.receive(), "(init Blue (version 19) (goalie))");
  EXPECT_THAT(failure(), HasSubstr("no server answered at 127.0.0.1:"));
  entrance.receive(0);
  EXPECT_EQ(entrance.receive(0), MockSocket::kNothing);
}

TEST_F(MockMatch, ReportsThatThereIsNoServer) {
  entrance.refuseAll();
  options.join_timeout = milliseconds(300);
  startPlayer();
  EXPECT_THAT(failure(), HasSubstr("no server answered"));
}

TEST_F(MockMatch, ExplainsARefusal) {
  startPlayer();
  entrance.receive();
  entrance.send("(error no_more_team)");
  EXPECT_THAT(failure(), HasSubstr("refused Blue: two other teams are already there (error no_more_team)"));
}

TEST_F(MockMatch, APlayerWhoIsTakenForACoachSaysSo) {
  startPlayer();
  entrance.receive();
  server.welcome(entrance, "(init l ok)", "");
  EXPECT_THAT(failure(), HasSubstr("the server gave no shirt number"));
}

TEST_F(MockMatch, ReportsASilentServer) {
  options.silence_timeout = milliseconds(100);
  joinPlayer("");
  EXPECT_THAT(failure(), HasSubstr("has been silent for 0.1 s"));
}

TEST_F(MockMatch, ReportsAServerThatHasGone) {
  joinPlayer("");
  server.refuseAll();
  server.send(senseBody(1));
  EXPECT_THAT(failure(), HasSubstr("closed the connection before the final whistle"));
}

TEST_F(MockMatch, ACoachWatchesSubstitutesAndAnswersThink) {
  client = std::async(std::launch::async, [this] {
    return CoachClient(options).play([](const CoachPercepts& percepts) {
      return CoachCommands{{{2, static_cast<int>(percepts.ours[1].position.x)}, {3, kPlayerTypeCount}, {4, 0}}};
    });
  });
  EXPECT_EQ(entrance.receive(), "(init Blue (version 19))");
  server.welcome(entrance, "(init l ok)", "(synch_mode 1)");
  const auto next_command = [this] {
    std::string text = server.receive();
    while (text == "(eye on)") text = server.receive();
    return text;
  };
  EXPECT_EQ(server.receive(), "(eye on)");
  server.send("(see_global 0 ((g r) 52.5 0) ((b) 0 0 0 0) ((p \"Blue\" 2) 5 -6 0 0 0 0) ((p \"Red\" 2) 9 1 0 0 0 0))");
  server.send("(think)");
  EXPECT_EQ(next_command(), "(change_player_type 2 5)");
  EXPECT_EQ(next_command(), "(change_player_type 4 0)");
  EXPECT_EQ(next_command(), "(done)");
  EXPECT_EQ(blowFinalWhistle().cycles, 1);
}

}  // namespace
}  // namespace regista
