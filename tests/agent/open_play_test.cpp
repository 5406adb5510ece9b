#include <gtest/gtest.h>

#include <regista/actions/skills/kicker.hpp>
#include <regista/core/random.hpp>
#include <set>

#include "support/teams.hpp"

namespace regista {
namespace {

bool rollsIntoGoal(const Motion& ball, double goal_x) {
  const std::optional<double> y = goalLineCrossing(ServerParams{}, ball.position, ball.velocity, goal_x);
  return y && std::abs(*y) < pitch::kGoalHalfWidth;
}

TEST(Goalie, NeverStandsIdleWithTheBallNear) {
  const Team team = teamNamed("default");
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const Vec2 goalie{-49, random.uniform(-4, 4)};
    const Vec2 ball = pitch::nearestInside(goalie + random.noise(7), -1);
    const Situation start{
        .ball = {ball, random.noise(0.05)},
        .players = {{{Side::Left, 1}, goalie, {}, random.uniform(-180, 180)}, {{Side::Right, 9}, {-15, 0}, {}, 180}}};
    EmbeddedMatch match(team, team, {.seed = 1U + trial, .situation = start});
    const auto played = [&] {
      const PlayerEvents& events = match.state().player({Side::Left, 1}).events;
      return (events.kicked && !events.kick_failed) || (events.caught && !events.catch_failed);
    };
    for (int cycle = 0; cycle < 20 && !played(); ++cycle) match.step();
    EXPECT_TRUE(played()) << "trial " << trial;
  }
}

TEST(Goalie, KicksABackPassRatherThanCatchIt) {
  const Team team = teamNamed("default");
  constexpr PlayerId kGoalie{Side::Left, 1};
  constexpr PlayerId kDefender{Side::Left, 2};
  for (int seed = 1; seed <= 10; ++seed) {
    Simulator simulator({}, seed);
    simulator.arrange(
        {.ball = {{-42, -8}, {}}, .players = {{kGoalie, {-49, -2}, {}, -40}, {kDefender, {-41.6, -8.4}, {}, 120}}});
    Player goalie(team, simulator.join(kGoalie, true));
    Percepts percepts;
    for (int cycle = 0; cycle < 30 && !simulator.state().player(kGoalie).events.kicked; ++cycle) {
      simulator.sense(kGoalie, percepts);
      simulator.submit(kGoalie, goalie.act(percepts));
      if (cycle == 3) simulator.submit(kDefender, {Kick{50, 0}});
      simulator.step();
    }
    EXPECT_EQ(simulator.state().mode.phase, Phase::PlayOn) << "seed " << seed;
    EXPECT_TRUE(simulator.state().player(kGoalie).events.kicked) << "seed " << seed;
  }
}

TEST(Goalie, TacklesShotsThatPassJustBeyondHisHands) {
  const auto conceded = [](const TeamConfig& config) {
    const Team team(config, builtInActions());
    Random random(4);
    int goals = 0;
    for (int trial = 0; trial < 200; ++trial) {
      const Vec2 ball{random.uniform(-41, -37), 0};
      const Vec2 aim{kOurGoal.x, random.uniform(3.5, 6.5)};
      const Situation start{.ball = {ball, (aim - ball).withLength(2.8)},
                            .players = {{{Side::Left, 1}, {-48.8, -0.5}, {}, 80, 0, -80, ViewWidth::Narrow}}};
      EmbeddedMatch match(team, team, {.seed = 1U + trial, .situation = start});
      for (int cycle = 0; cycle < 10; ++cycle) match.step();
      goals += match.state().mode.phase == Phase::AfterGoal ? 1 : 0;
    }
    return goals;
  };
  TeamConfig hands_only = configNamed("default");
  std::erase(hands_only.roles["goalie"].evaluable, "tackle");
  EXPECT_LT(conceded(configNamed("default")), conceded(hands_only) - 15);
}

TEST(Defender, CutsOutAPassThatHeCanOnlyTackle) {
  const auto completed = [](double lunge) {
    const Team team = teamNamed("default", {{"actions.intercept.lunge", lunge}});
    const Team opponents = statues();
    Random random(5);
    int passes = 0;
    for (int trial = 0; trial < 100; ++trial) {
      const Situation start{
          .ball = {{-8, 0}, {-2.9, 0}},
          .players = {{{Side::Left, 6}, {-19.5, random.uniform(4.6, 5.6)}, {}, -70, 0, 0, ViewWidth::Wide},
                      {{Side::Right, 9}, {-22.5, -0.5}}}};
      EmbeddedMatch match(team, opponents, {.seed = 1U + trial, .situation = start});
      for (int cycle = 0; cycle < 8; ++cycle) match.step();
      passes += match.state().ball.position.x < -24 && std::abs(match.state().ball.position.y) < 1.5 ? 1 : 0;
    }
    return passes;
  };
  EXPECT_LT(completed(0.75), completed(0) - 10);
}

TEST(Kicks, NeverHeadIntoOurOwnGoal) {
  Random random(2);
  int kicks = 0;
  for (const char* name : {"default", "paper"}) {
    // Even zones that reward going backwards must not tempt anybody.
    const Team team = teamNamed(name, {{"zones.area_0.max_benefit", 1}, {"zones.area_1.max_benefit", 0}});
    const Team opponents = statues();
    for (int trial = 0; trial < 40; ++trial) {
      const Vec2 ball{random.uniform(-50, -30), random.uniform(-12, 12)};
      const Situation start{
          .ball = {ball, {}},
          .players = {
              {{Side::Left, 2}, ball + Vec2::polar(0.6, random.uniform(-180, 180)), {}, random.uniform(-180, 180)},
              {{Side::Left, 3}, {-51, random.uniform(-5, 5)}},
              {{Side::Right, 9}, ball + Vec2{2.5, 0}, {}, 180}}};
      EmbeddedMatch match(team, opponents, {.seed = 1U + trial, .situation = start});
      for (int cycle = 0; cycle < 12; ++cycle) {
        match.step();
        const MatchState& state = match.state();
        if (!state.player({Side::Left, 2}).events.kicked && !state.player({Side::Left, 3}).events.kicked) continue;
        ++kicks;
        ASSERT_FALSE(rollsIntoGoal(state.ball, kOurGoal.x)) << name << ", trial " << trial;
      }
    }
  }
  EXPECT_GT(kicks, 150);
}

TEST(Kicks, StopOnceTheBallIsKnownToBeGone) {
  const Team team = teamNamed("default");
  Simulator simulator({}, 1);
  simulator.arrange({.ball = {{0.6, 0}, {}}, .players = {{{Side::Left, 9}, {0, 0}}}});
  Player player(team, simulator.join({Side::Left, 9}, false));
  Percepts percepts;
  // His kicks never reach the server, so he goes on believing that the ball is at his feet.
  Commands commands;
  do {
    simulator.sense({Side::Left, 9}, percepts);
    commands = player.act(percepts);
    simulator.step();
  } while (!std::holds_alternative<Kick>(commands.body) && simulator.state().time < 10);
  ASSERT_TRUE(std::holds_alternative<Kick>(commands.body));
  ASSERT_TRUE(player.world().ballKickable());
  bool looked = false;
  for (int cycle = 0; cycle < 6; ++cycle, simulator.step()) {
    simulator.sense({Side::Left, 9}, percepts);
    percepts.sight.ball.reset();
    commands = player.act(percepts);
    looked |= percepts.has_sight;
    EXPECT_FALSE(looked && std::holds_alternative<Kick>(commands.body));
  }
  EXPECT_EQ(player.choice().action, "search_ball");
}

TEST(Kicks, ThatNeedSettingUpAreStruckWithinFourTouches) {
  TeamConfig config = configNamed("default");
  config.roles["forward"] = {{}, {"shoot"}};
  const Team shooter(config, builtInActions());
  const Team opponents = statues();
  Random random(3);
  int hard_shots = 0;
  for (int trial = 0; trial < 30; ++trial) {
    const Vec2 ball = Vec2{35, 3} + Vec2::polar(0.6, random.uniform(-180, 180));
    const Situation start{.ball = {ball, {}},
                          .players = {{{Side::Left, 9}, {35, 3}}, {{Side::Right, 1}, {50, 0}, {}, 90}}};
    EmbeddedMatch match(shooter, opponents, {.seed = 1U + trial, .situation = start});
    const auto struck = [&] { return match.state().ball.velocity.length() > 1.8; };
    while (!struck() && match.state().player({Side::Left, 9}).counts.kick < 4 && match.state().time < 10) match.step();
    EXPECT_TRUE(struck()) << "trial " << trial;
    hard_shots += match.state().ball.velocity.length() > 2.6 ? 1 : 0;
  }
  EXPECT_GT(hard_shots, 15);
}

TEST(Kicks, ReachTheBallInAMatch) {
  const Team team = teamNamed("default");
  EmbeddedMatch match(team, team, shortMatch(4, 50));
  int sent = 0;
  int missed = 0;
  watchDecisions(match, [&](const PlayerState& truth, const Player& /*player*/) {
    sent += truth.events.kicked ? 1 : 0;
    missed += truth.events.kick_failed ? 1 : 0;
  });
  EXPECT_GT(sent, 80);
  EXPECT_LE(missed, sent / 50);
}

TEST(Running, TurnsWithTheLegsInsteadOfStopping) {
  const Team team = teamNamed("default");
  const Situation start{.ball = {Vec2::polar(15, 45), {}}, .players = {{{Side::Left, 9}, {0, 0}}}};
  EmbeddedMatch match(team, team, {.situation = start});
  while (!std::holds_alternative<Dash>(match.commands({Side::Left, 9}).body) && match.state().time < 5) match.step();
  const PlayerState& runner = match.state().player({Side::Left, 9});
  EXPECT_EQ(runner.counts.turn, 0);
  EXPECT_NEAR(runner.body, 45, 6);
  EXPECT_GT(runner.position.length(), 0.3);
}

TEST(ZoneBenefits, SteerTheDefaultTeam) {
  const auto meanWidth = [](double wing_bonus) {
    const Team team =
        teamNamed("default", {{"zones.area_3.wing_bonus", wing_bonus}, {"zones.area_4.wing_bonus", wing_bonus}});
    const Team opponents = teamNamed("default");
    double width = 0;
    int touches = 0;
    for (int seed = 1; seed <= 3; ++seed) {
      EmbeddedMatch match(team, opponents, shortMatch(seed, 40));
      watchDecisions(match, [&](const PlayerState& truth, const Player& /*player*/) {
        if (truth.id.side != Side::Left || !truth.events.kicked || truth.position.x < 0 || truth.position.x > 36)
          return;
        width += std::abs(truth.position.y);
        ++touches;
      });
    }
    return width / touches;
  };
  EXPECT_GT(meanWidth(0.3), meanWidth(-0.2) + 6);
}

TEST(Coach, GivesEachPlayerHisOwnTypeAndReplacesTheTired) {
  const Team team = teamNamed("default", {{"coach.substitute_after", 0.5}, {"coach.tired_at", 0}});
  const Team opponents = statues();
  EmbeddedMatch match(team, opponents, shortMatch(5, 60));
  const auto types = [&] {
    std::set<int> fielded;
    for (int number = 1; number <= kTeamSize; ++number) fielded.insert(match.state().player({Side::Left, number}).type);
    return fielded;
  };
  while (match.state().time < 1) match.step();
  const std::set<int> starters = types();
  EXPECT_EQ(starters.size(), kTeamSize);
  const Rules& rules = match.simulator().rules();
  const auto speed = [&](int number) {
    const PlayerType& type = rules.types[match.state().player({Side::Left, number}).type];
    return physics::topSpeed(rules.server, type, type.effort_max);
  };
  EXPECT_GT(speed(11), speed(1));
  match.playToEnd();
  const auto substitutes = std::ranges::count_if(types(), [&](int type) { return !starters.contains(type); });
  EXPECT_GE(substitutes, 1);
  EXPECT_LE(substitutes, rules.subs_max);
}

}  // namespace
}  // namespace regista
