#include <gmock/gmock.h>

#include <regista/actions/skills/pacer.hpp>
#include <regista/config/set_plays.hpp>
#include <regista/lab/decision_notes.hpp>

#include "support/teams.hpp"

namespace regista {
namespace {

using testing::HasSubstr;

constexpr PlayerId kTaker{Side::Left, 10};
constexpr const char* kOnePassPlays = R"(
spots: {far: {at: [40, 10]}, near: {from_ball: [-12, -10]}}
operators:
  run far: {adds: manned far}
  run near: {adds: manned near}
  pass start far: {needs: [not refused far, manned far], deletes: ball_at start, adds: ball_at far}
  pass start near: {needs: manned near, deletes: ball_at start, adds: ball_at near}
rules: [{if: ball_at far, then: threat}, {if: ball_at near, then: threat}]
goals: {attacking: threat, safe: ball_at near}
replan: {when: blocked, after: 50}
)";

Team planningTeam(const std::string& plays, double temperament) {
  TeamConfig config = configNamed(REGISTA_SOURCE_DIR "/examples/teams/planning.yaml");
  config.models.set_plays = parseSetPlays(plays);
  config.values["actions.set_play.temperament"] = temperament;
  config.values["actions.set_play.arrival"] = 2;
  config.values["actions.set_play.least_share"] = 0;
  config.values["actions.set_play.least_worth"] = 1;
  return {config, builtInActions()};
}

struct TakenCorner {
  std::string takers_remarks;
  std::string runners_remarks;
  Vec2 runner;  ///< Where number 8 was at the kick, on the wing where y is positive.
  int receiver = 0;
};

/// A corner against standing opponents, up to the kick.
TakenCorner takeCorner(const Team& team, double wing, const std::vector<Vec2>& opponents = {}) {
  const PlayerId runner{Side::Left, 8};
  Situation start{.mode = {Phase::CornerKick, Side::Left},
                  .ball = {{51.5, 33 * wing}, {}},
                  .players = {{kTaker, {52, 34 * wing}, {}, -120 * wing}, {runner, {40, 20 * wing}}}};
  for (int number = 2; const Vec2 spot : opponents) start.players.push_back({{Side::Right, number++}, spot});
  const Team standing = statues();
  EmbeddedMatch match(team, standing, {.situation = start});
  std::array<DecisionNotes, 2> notes;
  match.observe(kTaker, &notes[0]);
  match.observe(runner, &notes[1]);
  TakenCorner corner;
  const auto collect = [](const DecisionNotes& from, std::string& remarks) {
    for (const ActionNotes& action : from.actions()) {
      for (const std::string& remark : action.remarks) remarks += remark + "\n";
    }
  };
  while (match.state().mode.phase == Phase::CornerKick) {
    match.step();
    collect(notes[0], corner.takers_remarks);
    collect(notes[1], corner.runners_remarks);
  }
  EXPECT_TRUE(match.state().player(kTaker).events.kicked);
  corner.runner = {match.state().player(runner).position.x, match.state().player(runner).position.y * wing};
  corner.receiver = match.player(kTaker)->choice().decision.receiver;
  return corner;
}

TEST(SetPlay, TheTakerCallsThePlanAndPassesOnceTheRunnerIsThere) {
  for (const double wing : {1, -1}) {
    const TakenCorner corner = takeCorner(planningTeam(kOnePassPlays, 1), wing);
    EXPECT_THAT(corner.takers_remarks, HasSubstr("run far by 8 (now), pass start far by 10 (waits)"));
    EXPECT_THAT(corner.runners_remarks, HasSubstr("as called by 10: run far by 8"));
    EXPECT_LT(distance(corner.runner, {40, 10}), 3);
    EXPECT_EQ(corner.receiver, 8);
  }
}

TEST(SetPlay, TemperamentChoosesTheGoal) {
  const TakenCorner corner = takeCorner(planningTeam(kOnePassPlays, 0), 1);
  EXPECT_THAT(corner.takers_remarks, testing::StartsWith("safe goal"));
  EXPECT_LT(distance(corner.runner, {39.5, 23}), 3);
}

TEST(SetPlay, ABlockedPassBringsANewPlan) {
  const std::vector<Vec2> wall{{41, 12}, {43, 15}, {45, 13}, {41, 17}, {47, 17},
                               {39, 14}, {44, 10}, {46, 21}, {49, 20}};
  const TakenCorner corner = takeCorner(planningTeam(kOnePassPlays, 1), 1, wall);
  EXPECT_THAT(corner.runners_remarks, testing::ContainsRegex("run far.*\nas called by 10: run near"));
}

TEST(SetPlay, PlayGoesOnWithoutAPlan) {
  const TakenCorner corner = takeCorner(planningTeam(R"(
spots: {}
operators: {}
rules: [{if: egg, then: hen}, {if: hen, then: egg}]
goals: {attacking: hen, safe: shot}
replan: {after: 5})",
                                                     1),
                                        1);
  EXPECT_THAT(corner.takers_remarks, testing::StartsWith("no goal can be reached"));
  EXPECT_EQ(corner.receiver, 8);
}

TEST(SetPlay, AGoalNarrowsTheShootingRangeTowardsItsDistance) {
  Team team = planningTeam(kOnePassPlays, 1);
  team.config.roles["forward"].evaluable = {"shoot"};
  const Team standing = statues();
  EmbeddedMatch scoring(team, standing,
                        {.situation = Situation{.ball = {{44, 0}, {}}, .players = {{kTaker, {43.4, 0}}}}});
  // The match itself offers him no corner, so the action is shown one after it has watched the goal.
  const Settings settings(team.config.values);
  const std::unique_ptr<Action> action = team.actions.make("set_play", settings);
  const Evaluator evaluator(settings);
  const Pacer pacer(settings);
  DecisionNotes notes;
  const auto ask = [&](EmbeddedMatch& match) {
    match.decide();
    notes.stageBegins(DecisionStage::WorldModel);
    notes.actionBegins("set_play");
    action->IsPreconditionReady({match.player(kTaker)->world(), evaluator, pacer, {}, {}, &notes, &team.config.models});
    match.advance();
  };
  for (int cycle = 0; cycle < 15; ++cycle) ask(scoring);
  ASSERT_EQ(scoring.state().score.left.goals, 1);
  EmbeddedMatch corner(
      team, standing,
      {.situation = Situation{
           .mode = {Phase::CornerKick, Side::Left}, .ball = {{51.5, 33}, {}}, .players = {{kTaker, {51, 33}}}}});
  for (int cycle = 0; cycle < 3; ++cycle) ask(corner);
  EXPECT_THAT(notes.actions().at(0).remarks, testing::ElementsAre(HasSubstr("shooting range 4.0 to 19.0 m")));
}

TEST(SetPlaysFile, NamesAMisspeltSpot) {
  EXPECT_THAT([] { parseSetPlays("spots: {far: {at: [1, 2]}}\noperators:\n  run fat: {adds: manned far}"); },
              testing::ThrowsMessage<ConfigError>(HasSubstr(R"(:3: unknown key "run fat"; the nearest is "run far")")));
  EXPECT_THAT([] { parseSetPlays("spots: {far: {at: [1, 2], from_ball: [1, 2]}}"); },
              testing::ThrowsMessage<ConfigError>(HasSubstr("either `at: [x, y]` or `from_ball: [x, y]`")));
}

}  // namespace
}  // namespace regista
