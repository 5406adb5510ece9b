#include <gtest/gtest.h>

#include <regista/core/random.hpp>
#include <set>

#include "support/teams.hpp"

namespace regista {
namespace {

/// Both teams scattered about their formation spots, with the ball and the mode given in `side`'s own frame.
Situation fullSituation(const Team& team, PlayMode mode, Side side, Vec2 ball, std::uint64_t seed) {
  Random random(seed);
  Situation start{.time = 100, .mode = mode, .ball = {ball * attackSign(side), {}}};
  for (int index = 0; index < kPlayerCount; ++index) {
    const PlayerId id = PlayerId::at(index);
    const Formation& formation = mode.phase == Phase::KickOff ? team.formations.kick_off : team.formations.defence;
    const Vec2 spot = formation.spotsFor(start.ball.position * attackSign(id.side))[id.number - 1];
    const Vec2 scatter = mode.phase == Phase::KickOff || id.number == 1 ? Vec2{} : random.noise(6);
    start.players.push_back({id, (spot + scatter) * attackSign(id.side), {}, random.uniform(-180, 180)});
  }
  return start;
}

struct RestartCase {
  const char* name;
  Phase phase;
  Vec2 ball;
};

class EveryRestart : public testing::TestWithParam<RestartCase> {};

TEST_P(EveryRestart, HasOneTakerAndIsTakenInTime) {
  const RestartCase& restart = GetParam();
  for (int seed = 0; seed < 4; ++seed) {
    const Team team = teamNamed(seed < 3 ? "default" : "paper");
    const Side side = kSides[seed % 2];
    const bool after_fault = PlayMode{restart.phase}.isFault();
    const PlayMode mode{restart.phase, after_fault ? opposite(side) : side};
    EmbeddedMatch match(team, team,
                        {.seed = 1U + seed, .situation = fullSituation(team, mode, side, restart.ball, seed)});
    std::set<int> takers;
    int cycles_in_play = 0;
    for (int cycle = 0; cycle < 150 && cycles_in_play < 8; ++cycle) {
      const bool waiting = match.state().mode.phase != Phase::PlayOn;
      match.step();
      for (const TimedCall& timed : match.simulator().calls()) {
        ASSERT_NE(timed.call.phase, Phase::DropBall) << "seed " << seed;
        ASSERT_FALSE(timed.call.mode() == (PlayMode{Phase::FreeKickFault, side})) << "seed " << seed;
      }
      for (const PlayerState& player : match.state().players) {
        if (waiting && player.events.kicked) takers.insert(player.id.index());
      }
      cycles_in_play += waiting && cycles_in_play == 0 ? 0 : 1;
    }
    EXPECT_EQ(cycles_in_play, 8) << "seed " << seed;
    ASSERT_EQ(takers.size(), 1) << "seed " << seed;
    EXPECT_EQ(PlayerId::at(*takers.begin()).side, side);
  }
}

INSTANTIATE_TEST_SUITE_P(Kinds, EveryRestart,
                         testing::Values(RestartCase{"KickOff", Phase::KickOff, {0, 0}},
                                         RestartCase{"KickInAtTheBack", Phase::KickIn, {-48, -34}},
                                         RestartCase{"KickIn", Phase::KickIn, {10, 34}},
                                         RestartCase{"Corner", Phase::CornerKick, {51.5, -33}},
                                         RestartCase{"GoalKick", Phase::GoalKick, {-47, 9.16}},
                                         RestartCase{"FreeKickBetweenTwo", Phase::FreeKick, {-30, 0}},
                                         RestartCase{"Indirect", Phase::IndirectFreeKick, {44, 3}},
                                         RestartCase{"Offside", Phase::Offside, {-20, 12}},
                                         RestartCase{"Foul", Phase::FoulCharge, {30, -5}},
                                         RestartCase{"BackPass", Phase::BackPass, {47, 2}},
                                         RestartCase{"FreeKickFault", Phase::FreeKickFault, {5, 25}},
                                         RestartCase{"CatchFault", Phase::CatchFault, {35, 0}}),
                         [](const auto& named) { return named.param.name; });

TEST(Restart, AfterACatchIsTheGoaliesAlone) {
  const Team team = teamNamed("default");
  Situation start = fullSituation(team, {Phase::PlayOn}, Side::Left, {0, 0}, 1);
  start.ball = {{-40, 0}, {-2, 0}};
  EmbeddedMatch match(team, team, {.situation = start});
  for (int cycle = 0; cycle < 20 && match.state().mode.phase == Phase::PlayOn; ++cycle) match.step();
  ASSERT_EQ(match.state().mode, (PlayMode{Phase::FreeKick, Side::Left}));
  while (match.state().mode.phase == Phase::FreeKick) match.step();
  EXPECT_EQ(match.state().mode.phase, Phase::PlayOn);
  for (const PlayerState& player : match.state().players) EXPECT_EQ(player.events.kicked, player.id.index() == 0);
}

TEST(KickOff, SpotsAreLegalWhateverTheFormationSays) {
  TeamConfig config = configNamed("default");
  config.formations.kick_off[0].players[8] = {20, 5};
  config.formations.kick_off[0].players[9] = {-2, 1};
  const Team careless(config, builtInActions());
  const Team team = teamNamed("default");
  EmbeddedMatch match(careless, team, shortMatch(1, 5));
  int moves = 0;
  watchDecisions(match, [&](const PlayerState& truth, const Player& /*player*/) {
    if (const auto* move = std::get_if<Move>(&match.commands(truth.id).body)) {
      ++moves;
      EXPECT_LT(move->position.x, -0.3);
      EXPECT_GT(move->position.length(), pitch::kCentreCircleRadius + 0.3);
    }
    if (match.state().mode.phase == Phase::KickOff && match.state().time % 50 == 0) {
      EXPECT_LT(truth.position.x * attackSign(truth.id.side), 0);
      EXPECT_TRUE(pitch::contains(truth.position));
    }
  });
  EXPECT_GE(moves, kPlayerCount);
}

TEST(ShootOut, EveryKickIsTakenByANewPlayerWithoutAFoul) {
  const Team team = teamNamed("default");
  for (int seed = 1; seed <= 3; ++seed) {
    MatchSetup setup = shortMatch(seed, 1);
    setup.server.nr_extra_halfs = 2;
    setup.server.extra_half_time = 1;
    setup.server.penalty_shoot_outs = true;
    EmbeddedMatch match(team, team, setup);
    std::map<Phase, int> calls;
    std::set<int> takers;
    while (!match.over()) {
      const Side taking = match.state().mode.side;
      match.step();
      // The referee also calls a foul when the goalie wins the ball with his feet.
      const PlayerEvents& goalie = match.state().player({opposite(taking), 1}).events;
      for (const TimedCall& timed : match.simulator().calls()) {
        EXPECT_FALSE(timed.call.kind == RefereeCall::Kind::PenaltyFoul && !goalie.tackled && !goalie.kicked);
        ++calls[timed.call.phase];
        for (const PlayerState& player : match.state().players) {
          if (timed.call.phase == Phase::PenaltyTaken && player.events.kicked) takers.insert(player.id.index());
        }
      }
    }
    EXPECT_GE(calls[Phase::PenaltyReady], 6);
    EXPECT_EQ(calls[Phase::PenaltyTaken], calls[Phase::PenaltyReady]);
    EXPECT_EQ(takers.size(), calls[Phase::PenaltyTaken]);
    EXPECT_GT(calls[Phase::PenaltyScore], calls[Phase::PenaltyMiss]);
  }
}

}  // namespace
}  // namespace regista
