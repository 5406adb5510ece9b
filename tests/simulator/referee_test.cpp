#include <regista/simulator/statistics.hpp>

#include "scene.hpp"

namespace regista::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Referee, CallsTheModeOfASituation) {
  Scene scene({.mode = {Phase::CornerKick, Side::Right}, .ball = {{-51.5, 33}}, .players = {{left(2), {-50, 30}}}});
  EXPECT_THAT(scene.sense(left(2)).announcements.calls,
              ElementsAre(RefereeCall{.phase = Phase::CornerKick, .side = Side::Right}));
  EXPECT_NEAR(distance(scene.player(left(2)).position, scene.ball().position), 9.45, 0.001);
}

TEST(Referee, AGoalStopsTheClockUntilTheOtherSideKicksOff) {
  Scene scene({.time = 10, .ball = {{52, 3}, {2, 0}}, .players = {{left(9), {45, 0}}}});
  scene.step();
  EXPECT_EQ(scene.stepUntilCall(), 51);
  EXPECT_THAT(scene.calls, ElementsAre("goal_l_1", "kick_off_r"));
  EXPECT_EQ(scene.state().time, 12);
  EXPECT_LT(scene.player(left(9)).position.x, 0);
}

TEST(Referee, GivesABallOutOfPlayAgainstTheLastToucher) {
  const auto after_kick = [](PlayerId kicker, Vec2 from, double direction) {
    Scene scene({.ball = {from}, .players = {{kicker, from - Vec2::polar(0.5, direction), {}, direction}}});
    scene.act(kicker, Kick{100, 0});
    return std::pair(scene.calls.at(0), scene.ball().position);
  };
  using testing::Pair;
  EXPECT_THAT(after_kick(left(2), {10, 33}, 90), Pair("kick_in_r", IsNear(10, 34)));
  EXPECT_THAT(after_kick(left(2), {52, -20}, 0), Pair("goal_kick_r", IsNear(47, -9.16)));
  EXPECT_THAT(after_kick(right(2), {52, 20}, 0), Pair("corner_kick_l", IsNear(51.5, 33)));
}

TEST(Referee, AGoalKickIsInPlayOnlyOutsideTheArea) {
  Scene scene(
      {.mode = {Phase::GoalKick}, .ball = {{-47, 9.16}}, .players = {{left(1), {-47.5, 9.16}}, {right(9), {-38, 0}}}});
  scene.act(left(1), Kick{100, 0});
  EXPECT_THAT(scene.calls, IsEmpty());
  scene.stepUntilCall();
  EXPECT_THAT(scene.calls, ElementsAre("play_on"));
  EXPECT_GT(scene.ball().position.x, -36);
  EXPECT_GT(scene.player(right(9)).position.x, -36);
}

TEST(Referee, DropsABallThatNobodyPlays) {
  for (const Phase phase : {Phase::FreeKick, Phase::PlayOn}) {
    Scene scene({.mode = {phase}, .ball = {{40, 1}}});
    EXPECT_EQ(scene.stepUntilCall(), 100);
    EXPECT_THAT(scene.calls, ElementsAre("drop_ball", "play_on"));
    EXPECT_THAT(scene.ball().position, IsNear(36, 20.16));
  }
}

Situation throughBall(Phase phase, double defender_x) {
  return {.mode = {phase},
          .ball = {{20, 0}},
          .players = {{left(8), {19.5, 0}}, {left(9), {32, 0}}, {right(1), {50, 0}}, {right(2), {defender_x, 15}}}};
}

TEST(Referee, CallsOffsideWhenTheMarkedPlayerTouchesTheBall) {
  Scene scene(throughBall(Phase::PlayOn, 30));
  scene.pass(left(8), left(9));
  scene.act(left(9), Kick{10, 0});
  EXPECT_THAT(scene.ball().position, IsNear(30, 0));
  EXPECT_EQ(scene.stepUntilCall(), 30);
  EXPECT_THAT(scene.calls, ElementsAre("offside_l", "free_kick_r"));
}

TEST(Referee, AllowsALevelPlayerAndAnyoneAtAKickIn) {
  for (const Situation& situation : {throughBall(Phase::PlayOn, 32), throughBall(Phase::KickIn, 30)}) {
    Scene scene(situation);
    scene.pass(left(8), left(9));
    scene.act(left(9), Kick{10, 0});
    EXPECT_EQ(scene.player(left(9)).counts.kick, 1);
    EXPECT_EQ(scene.state().mode.phase, Phase::PlayOn);
  }
}

TEST(Referee, ATakerMayKickTwiceButNotAfterADash) {
  Scene scene({.mode = {Phase::FreeKick}, .players = {{left(5), {-0.5, 0}}}});
  scene.act(left(5), Kick{3, 0});
  scene.act(left(5), Kick{3, 0});
  scene.act(left(5), straightDash(10));
  EXPECT_THAT(scene.calls, ElementsAre("play_on"));
  scene.act(left(5), Kick{3, 0});
  EXPECT_EQ(scene.calls.back(), "free_kick_fault_l");
}

TEST(Referee, AnIndirectKickCannotScoreByItself) {
  Scene scene({.mode = {Phase::IndirectFreeKick}, .ball = {{45, 0}}, .players = {{left(9), {44.5, 0}}}});
  scene.act(left(9), Kick{100, 0});
  scene.stepUntilCall();
  EXPECT_THAT(scene.calls, ElementsAre("play_on", "goal_kick_r"));
}

TEST(Referee, AGoalieMayCarryACaughtBallTwice) {
  Scene scene({.ball = {{49, 0}}, .players = {{right(1), {50, 0}, {}, 180}}});
  scene.act(right(1), Catch{});
  EXPECT_THAT(scene.calls, ElementsAre("goalie_catch_ball_r", "free_kick_r"));
  for (const double x : {-45, -40, -38}) scene.act(right(1), Move{{x, 5}});
  EXPECT_THAT(scene.ball().position, IsNear(40 - 0.385, -5));
}

TEST(Referee, PunishesHandlingOutsideTheArea) {
  Scene scene({.ball = {{-35, 0}}, .players = {{left(1), {-36, 0}}}});
  scene.act(left(1), Catch{});
  scene.stepUntilCall();
  EXPECT_THAT(scene.calls, ElementsAre("goalie_catch_ball_l", "catch_fault_l", "free_kick_r"));
}

TEST(Referee, OnlyATackleCutsACatchFaultShort) {
  Scene scene({.mode = {Phase::CatchFault}, .ball = {{-30, 0}}, .players = {{right(9), {-30.5, 0}}}});
  scene.act(right(9), Kick{100, 0});
  EXPECT_THAT(scene.calls, IsEmpty());
  scene.act(right(9), Tackle{});
  EXPECT_THAT(scene.calls, ElementsAre("play_on"));
}

TEST(Referee, PunishesABackPassWithAnIndirectKick) {
  Scene scene({.ball = {{-40, 0}}, .players = {{left(1), {-50, 0}}, {left(2), {-39.5, 0}, {}, 180}}});
  scene.pass(left(2), left(1));
  scene.act(left(1), Catch{});
  scene.stepUntilCall();
  EXPECT_THAT(scene.calls, ElementsAre("goalie_catch_ball_l", "back_pass_l", "indirect_free_kick_r"));
  EXPECT_THAT(scene.ball().position, IsNear(-47, 0));
}

Scene tackleFromBehind(double detection, bool victim_runs, bool aimed_at_man) {
  Rules rules = noiselessRules();
  rules.types[0].foul_detect_probability = detection;
  Scene scene({.ball = {{1.1, 0}}, .players = {{left(4)}, {right(9), {0.62, 0}}}}, rules);
  if (victim_runs) scene.act(right(9), straightDash(0));
  scene.act(left(4), Tackle{0, aimed_at_man});
  return scene;
}

TEST(Referee, JudgesTacklesByIntentAndDanger) {
  EXPECT_THAT(tackleFromBehind(1, false, false).calls, IsEmpty());
  EXPECT_THAT(tackleFromBehind(1, true, false).calls, ElementsAre("foul_charge_l"));
  EXPECT_THAT(tackleFromBehind(1, false, true).calls, ElementsAre("foul_charge_l"));
  EXPECT_THAT(tackleFromBehind(1, true, true).calls, ElementsAre("foul_charge_l", "yellow_card_l_4"));
}

TEST(Referee, AnUnseenFoulFreezesOnlyItsVictim) {
  Scene scene = tackleFromBehind(0, true, true);
  EXPECT_THAT(scene.calls, IsEmpty());
  EXPECT_EQ(scene.sense(right(9)).body.foul_freeze, 4);
  EXPECT_EQ(scene.sense(left(4)).body.tackle_freeze, 0);
}

std::vector<std::string> callsOfIdleMatch(const ServerParams& server, int left_goals) {
  Scene scene({.ball = {{0, 0}}, .players = {{left(1), {-50, 0}}, {right(1), {50, 0}}}, .goals = {left_goals, 0}},
              {server});
  while (!scene.simulator.over()) scene.step();
  return scene.calls;
}

TEST(Referee, PlaysExtraTimeOnlyAfterADraw) {
  const ServerParams server{.half_time = 2, .extra_half_time = 1, .penalty_shoot_outs = false};
  EXPECT_THAT(callsOfIdleMatch(server, 1),
              ElementsAre("half_time", "before_kick_off", "kick_off_r", "time_up", "time_over"));
  EXPECT_THAT(callsOfIdleMatch(server, 0),
              ElementsAre("half_time", "before_kick_off", "kick_off_r", "time_extended", "before_kick_off",
                          "kick_off_l", "time_extended", "before_kick_off", "kick_off_r", "time_up", "time_over"));
}

TEST(ShootOut, IsDrawnWhenNobodyEverScores) {
  const auto calls = callsOfIdleMatch({.half_time = 1, .nr_extra_halfs = 0}, 0);
  EXPECT_EQ(std::ranges::count_if(calls, [](const std::string& call) { return call.starts_with("penalty_miss"); }), 21);
  EXPECT_THAT(std::vector(calls.end() - 2, calls.end()), ElementsAre("penalty_draw", "time_over"));
}

TEST(ShootOut, EndsOnceOneSideCannotCatchUp) {
  Situation situation{.time = 8000, .mode = {Phase::PenaltySetup}, .ball = {{42, 0}}};
  for (int number = 2; number <= 4; ++number) situation.players.push_back({left(number), {0, 2.0 * number}});
  Rules rules = noiselessRules();
  rules.server.pen_dist_x = 10.5;
  Scene scene(situation, rules);
  while (!scene.simulator.over()) {
    for (const PlacedPlayer& placed : situation.players) {
      const Vec2 ball = scene.ball().position - scene.player(placed.id).position;
      if (scene.state().mode != PlayMode{Phase::PenaltyReady} || ball.length() > 2.1) continue;
      const Leg leg{100, ball.angle()};
      scene.simulator.submit(placed.id, {.body = ball.length() < 1 ? BodyCommand(Kick{100, 0}) : Dash{leg, leg}});
    }
    scene.step();
  }
  EXPECT_EQ(scene.state().score.left, (TeamScore{0, 3, 0}));
  EXPECT_EQ(scene.state().score.right, (TeamScore{0, 0, 3}));
  EXPECT_EQ(scene.calls.at(scene.calls.size() - 2), "penalty_winner_l");
}

TEST(Statistics, CountAPassAShotAndAGoal) {
  Scene scene({.ball = {{30, 0}},
               .players = {{left(8), {29.5, 0}}, {left(9), {40, 0}}, {right(1), {50, 20}}, {right(2), {45, 20}}}});
  StatisticsGatherer gatherer({});
  for (int cycle = 0; cycle < 30; ++cycle) {
    if (cycle == 0) scene.simulator.submit(left(8), {.body = Kick{40, 0}});
    if (scene.player(left(9)).counts.kick == 0) scene.simulator.submit(left(9), {.body = Kick{100, 0}});
    scene.step();
    gatherer.watch(scene.state());
  }
  const MatchStatistics& statistics = gatherer.statistics();
  EXPECT_EQ(statistics.teams.left,
            (TeamStatistics{
                .goals = 1, .shots = 1, .kicks = 2, .passes = 1, .possession_cycles = statistics.cycles_in_play}));
  EXPECT_EQ(statistics.teams.right, TeamStatistics{});
  EXPECT_EQ(statistics.possession(Side::Left), 1);
}

}  // namespace
}  // namespace regista::test
