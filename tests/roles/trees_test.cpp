#include <gmock/gmock.h>

#include <regista/config/tree.hpp>
#include <regista/lab/decision_notes.hpp>

#include "support/teams.hpp"

namespace regista {
namespace {

/// What number `number` of `trees` first does with the ball at `ball`, facing `body`, among standing players.
std::string firstPlay(int number, Vec2 ball, double body, const std::vector<PlacedPlayer>& others) {
  const PlayerId id{Side::Left, number};
  Situation start{.ball = {ball, {}}, .players = others};
  start.players.push_back({id, ball - Vec2::polar(0.6, body), {}, body});
  const Team trees = teamNamed("trees");
  const Team standing = statues();
  EmbeddedMatch match(trees, standing, {.situation = start});
  for (int cycle = 0; cycle < 5; ++cycle, match.advance()) {
    match.decide();
    if (match.player(id)->world().ballKickable()) break;
  }
  return std::string(match.player(id)->choice().action);
}

TEST(TreesTeam, ADefenderClearsUnderPressureElsePassesForwardElseDribbles) {
  const PlacedPlayer free_ahead{{Side::Left, 6}, {-15, 3}};
  EXPECT_EQ(firstPlay(3, {-30, 0}, 180, {free_ahead}), "clear");
  EXPECT_EQ(firstPlay(3, {-30, 0}, 0, {free_ahead, {{Side::Right, 9}, {-28.5, -1}}}), "clear");
  EXPECT_EQ(firstPlay(3, {-30, 0}, 0, {free_ahead}), "pass");
  EXPECT_EQ(firstPlay(3, {-30, 0}, 0, {}), "dribble");
}

TEST(TreesTeam, AForwardShootsWhenThereIsAChance) {
  EXPECT_EQ(firstPlay(11, {42, 0}, 0, {{{Side::Right, 1}, {51, 3}}}), "shoot");
  EXPECT_EQ(firstPlay(11, {10, 0}, 0, {{{Side::Right, 1}, {51, 3}}}), "dribble");
}

TEST(TreesTeam, EachLineFollowsTheBallWithinItsBand) {
  const Team team = teamNamed("trees");
  const std::map<std::string, Range> bands{{"defender", {-46, -8}}, {"midfielder", {-30, 30}}, {"forward", {-5, 46}}};
  for (int number = 2; number <= kTeamSize; ++number) {
    const Range band = bands.at(team.config.lineup[number - 1]);
    double last_x = band.low - 1e-6;
    for (int ball_x = -52; ball_x <= 52; ball_x += 8) {
      const double x = team.formations.attack.spotsFor({1.0 * ball_x, 11})[number - 1].x;
      EXPECT_TRUE(x > last_x && x <= band.high) << number << " at " << x;
      last_x = x;
    }
  }
}

TEST(TreesTeam, TheGoalieStandsOnAHalfCircleInLineWithTheBall) {
  const Team trees = teamNamed("trees");
  const Team standing = statues();
  const Vec2 ball{-30, 20};
  const PlayerId goalie{Side::Left, 1};
  EmbeddedMatch match(trees, standing, {.situation = Situation{.ball = {ball, {}}, .players = {{goalie, {-50, -4}}}}});
  for (int cycle = 0; cycle < 30; ++cycle) match.step();
  EXPECT_LT(distance(match.state().player(goalie).position, kOurGoal + (ball - kOurGoal).withLength(5)), 0.7);
}

TEST(TreeRole, AsksOnlyTheActionsOfItsLeafUntilOneIsReady) {
  TeamConfig config = configNamed("default");
  config.roles["defender"] = {
      .tree = parseTree("{has_ball: {yes: clear, no: [shoot, move_to_position, pass]}}", teamSchema(builtInActions()))};
  const Team team(config, builtInActions());
  DecisionNotes notes;
  Player(team, {.number = 2}).act({}, &notes);
  ASSERT_EQ(notes.path().size(), 1);
  EXPECT_EQ(notes.path()[0].branch, 1);
  ASSERT_EQ(notes.actions().size(), 2);
  EXPECT_EQ(notes.actions()[0].name, "shoot");
  EXPECT_EQ(notes.winner(), "move_to_position");
}

}  // namespace
}  // namespace regista
