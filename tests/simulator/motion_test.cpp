#include <regista/core/random.hpp>

#include "scene.hpp"

namespace regista::test {
namespace {

TEST(Motion, ADashAcceleratesAndCostsStamina) {
  Scene scene({.ball = {{20, 20}}, .players = {{left(2), {0, 0}, {}, 90}}});
  scene.act(left(2), straightDash());
  EXPECT_THAT(scene.player(left(2)).position, IsNear(0, 0.6));
  EXPECT_THAT(scene.player(left(2)).velocity, IsNear(0, 0.24));
  EXPECT_DOUBLE_EQ(scene.player(left(2)).stamina.level, 8000 - 100 + 45);
}

TEST(Motion, UnequalLegsTurnTheBody) {
  Scene scene({.ball = {{20, 20}}, .players = {{left(2)}}});
  scene.act(left(2), Dash{{100, 0}, {0, 0}});
  EXPECT_NEAR(scene.player(left(2)).body, toDegrees(1), 1e-6);
  EXPECT_THAT(scene.player(left(2)).position, IsNear(0.3, 0));
}

TEST(Motion, KicksOfOneCycleAddUp) {
  Scene scene({.players = {{left(2), {-0.385, 0}}, {right(2), {0, -0.385}, {}, 90}}});
  scene.simulator.submit(left(2), {.body = Kick{50, 0}});
  scene.act(right(2), Kick{50, 0});
  EXPECT_THAT(scene.ball().position, IsNear(1.35, 1.35));
}

TEST(Motion, AKickOutOfReachIsSeenButNotCounted) {
  Scene scene({.ball = {{1.2, 0}}, .players = {{left(2)}, {right(2), {10, 0}, {}, 180}}});
  scene.step();
  scene.act(left(2), Kick{100, 0});
  EXPECT_THAT(scene.ball().position, IsNear(1.2, 0));
  EXPECT_EQ(scene.sense(left(2)).body.counts.kick, 0);
  EXPECT_TRUE(scene.sense(right(2)).sight.players.at(0).kicking);
}

TEST(Motion, ATacklerIsFrozenForTenCycles) {
  Scene scene({.ball = {{20, 20}}, .players = {{left(2)}}});
  scene.act(left(2), Tackle{});
  for (int cycle = 0; cycle < 9; ++cycle) scene.act(left(2), straightDash());
  EXPECT_EQ(scene.player(left(2)).counts.dash, 0);
  scene.act(left(2), straightDash());
  EXPECT_EQ(scene.player(left(2)).counts.dash, 1);
}

TEST(Motion, ABallThatEndsInAPlayerBouncesBackSlowly) {
  Scene scene({.ball = {{-1.2, 0}, {1, 0}}, .players = {{left(2)}}});
  scene.step();
  EXPECT_NEAR(distance(scene.ball().position, scene.player(left(2)).position), 0.385, 1e-6);
  EXPECT_THAT(scene.ball().velocity, IsNear(-0.094, 0));
  EXPECT_TRUE(scene.sense(left(2)).body.hit_ball);
}

TEST(Motion, ABallPassesThroughAPlayerButNotThroughAPost) {
  Scene scene({.ball = {{49, 7.07}, {2, 0}}, .players = {{right(1), {50, 7.07}}}});
  scene.step(2);
  EXPECT_THAT(scene.ball().position, IsNear(2 * 52.295 - 52.88, 7.07));
  EXPECT_LT(scene.ball().velocity.x, -1.7);
  EXPECT_THAT(scene.calls, testing::IsEmpty());
}

TEST(PlayerTypes, DependOnlyOnTheirSeedAndRunAtAnAllowedSpeed) {
  const auto types = drawPlayerTypes(5);
  EXPECT_EQ(types, drawPlayerTypes(5));
  EXPECT_NE(types, drawPlayerTypes(6));
  EXPECT_EQ(types[0], PlayerType{});
  for (const PlayerType& type : types) {
    EXPECT_THAT(100 * type.dash_power_rate * type.effort_max / (1 - type.player_decay),
                testing::AllOf(testing::Gt(0.75), testing::Le(1.05)));
  }
}

TEST(PlayerTypes, AreUsedOnceEachAndHandedOutAtTheKickOff) {
  Simulator simulator({.types = drawPlayerTypes(1)}, 1);
  for (int number = 1; number <= 4; ++number) simulator.join(left(number), number == 3);
  simulator.submit(Side::Left, {{{1, 1}, {2, 1}, {4, 99}}});
  while (simulator.state().mode.phase == Phase::BeforeKickOff) simulator.step();
  std::vector<int> types;
  for (int number = 1; number <= 4; ++number) types.push_back(simulator.state().player(left(number)).type);
  EXPECT_THAT(types, testing::ElementsAre(1, 2, 0, 3));
}

TEST(Substitutions, AreLimitedToThreeAndToStoppages) {
  Scene scene({.mode = {Phase::KickIn}, .ball = {{0, 34}}, .players = {{left(2), {0, 33.5}}, {right(2), {20, 0}}}});
  scene.simulator.submit(Side::Left, {{{2, 1}, {2, 2}, {2, 3}, {2, 4}}});
  scene.step();
  EXPECT_EQ(scene.player(left(2)).type, 3);
  EXPECT_EQ(scene.sense(left(2)).announcements.type_changes.back(), (TypeChange{true, 2, 3}));
  EXPECT_EQ(scene.sense(right(2)).announcements.type_changes.back(), (TypeChange{false, 2, 0}));
  scene.act(left(2), Kick{10, -90});
  scene.simulator.submit(Side::Right, {{{2, 1}}});
  scene.step();
  EXPECT_EQ(scene.player(right(2)).type, 0);
}

TEST(Situations, RefuseWhatDoesNotExist) {
  EXPECT_THROW(Scene({.players = {{left(12)}}}), std::invalid_argument);
  EXPECT_THROW(Scene({.players = {{.id = left(2), .type = 18}}}), std::invalid_argument);
  EXPECT_THROW(Scene({.players = {{left(2)}, {left(2)}}}), std::invalid_argument);
}

/// Everyone runs at the ball and lashes out at random, which provokes every kind of call.
Commands brawl(const MatchState& state, const PlayerState& player, Random& random) {
  const Vec2 ball = (state.ball.position - player.position).rotated(-player.body);
  const double wild = random.uniform(-400, 400);
  if (random.chance(0.02)) return {.body = Move{{wild, random.uniform(-1e300, 1e300)}}};
  if (ball.length() > 1) return {.body = Dash{{100, ball.angle()}, {random.uniform(80, 120), ball.angle()}}};
  if (player.goalie) return {.body = Catch{ball.angle()}};
  if (random.chance(0.3)) return {.body = Tackle{wild, random.chance(0.5)}};
  return {.body = Kick{random.uniform(-50, 200), wild}};
}

std::vector<MatchState> playBrawl(Simulator simulator, std::uint64_t seed) {
  Random random(seed);
  std::vector<MatchState> states;
  while (!simulator.over() && states.size() < 20000) {
    for (const PlayerState& player : simulator.state().players) {
      simulator.submit(player.id, brawl(simulator.state(), player, random));
    }
    simulator.step();
    states.push_back(simulator.state());
  }
  return states;
}

TEST(AnyMatch, EndsStaysOnTheGroundAndFollowsFromItsSeed) {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    Simulator simulator({.server = {.half_time = 20, .extra_half_time = 5, .penalty_shoot_outs = seed == 1}}, seed);
    for (int index = 0; index < kPlayerCount; ++index) simulator.join(PlayerId::at(index), index % kTeamSize == 0);
    const auto states = playBrawl(simulator, seed);
    EXPECT_EQ(states.back().mode.phase, Phase::TimeOver);
    EXPECT_TRUE(states == playBrawl(simulator, seed));
    EXPECT_TRUE(std::ranges::all_of(states, [](const MatchState& state) {
      const auto on_ground = [](const PlayerState& player) { return pitch::contains(player.position, 7); };
      return pitch::contains(state.ball.position, 7) && std::ranges::all_of(state.players, on_ground);
    }));
  }
}

}  // namespace
}  // namespace regista::test
