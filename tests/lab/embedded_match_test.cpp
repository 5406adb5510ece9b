#include <gtest/gtest.h>

#include <regista/agent/team.hpp>
#include <regista/config/team_loader.hpp>
#include <regista/lab/embedded_match.hpp>
#include <regista/simulator/audit.hpp>

#include "support/temporary_folder.hpp"

namespace regista {
namespace {

Team teamWithSight(bool gaussian) {
  const test::TemporaryFolder folder;
  const std::string file =
      folder.write("team.yaml", std::string("extends: default\nname: Same\nsenses: {gaussian_sight: ") +
                                    (gaussian ? "true}" : "false}"));
  return {loadTeam(file, teamSchema(builtInActions())), builtInActions()};
}

MatchSetup shortMatch(std::uint64_t seed) {
  return {.seed = seed, .server = {.half_time = 10, .nr_extra_halfs = 0, .penalty_shoot_outs = false}};
}

TEST(EmbeddedMatch, ProtocolTextCarriesExactlyTheSamePerceptsAndCommands) {
  const Team gaussian = teamWithSight(true);
  const Team quantized = teamWithSight(false);
  MatchSetup setup = shortMatch(3);
  EmbeddedMatch structs(gaussian, quantized, setup);
  setup.through_text = true;
  EmbeddedMatch text(gaussian, quantized, setup);
  while (!structs.over()) {
    structs.step();
    text.step();
    for (const PlayerState& player : structs.state().players) {
      ASSERT_TRUE(structs.percepts(player.id) == text.percepts(player.id)) << "at " << structs.state().time;
    }
  }
  EXPECT_EQ(structs.signature(), text.signature());
  EXPECT_TRUE(structs.state() == text.state());
}

TEST(EmbeddedMatch, TheSignatureFollowsTheSeeds) {
  const Team team = teamWithSight(true);
  const auto signature = [&](std::uint64_t seed, std::uint64_t types_seed) {
    EmbeddedMatch match(team, team, {.seed = seed, .types_seed = types_seed});
    for (int cycle = 0; cycle < 30; ++cycle) match.step();
    return match.signature();
  };
  EXPECT_EQ(signature(1, 1), signature(1, 1));
  EXPECT_NE(signature(1, 1), signature(2, 1));
  EXPECT_NE(signature(1, 1), signature(1, 2));
}

TEST(EmbeddedMatch, ItsLogsGiveTheSameStatisticsAndReplay) {
  const test::TemporaryFolder folder;
  const Team team = teamWithSight(true);
  MatchSetup setup = shortMatch(4);
  setup.logs = {folder.path() / "match"};
  EmbeddedMatch match(team, team, setup);
  match.playToEnd();
  const LoggedMatch logged = summarizeGameLog(folder.path() / "match.rcg");
  EXPECT_EQ(logged.names, (TeamNames{"Same_L", "Same_R"}));
  EXPECT_GT(logged.statistics.teams.left.kicks, 0);
  EXPECT_TRUE(logged.statistics == match.statistics());
  Audit audit;
  audit.replay(folder.path() / "match.rcg", folder.path() / "match.rcl");
  EXPECT_GT(audit.player_steps.share(), 0.99);
  EXPECT_THROW(EmbeddedMatch(team, team, setup), std::runtime_error);
}

TEST(EmbeddedMatch, OnlyThePlayersOfASituationGetAgents) {
  const Team team = teamWithSight(true);
  const PlayerId striker{Side::Right, 9};
  EmbeddedMatch match(team, team,
                      {.situation = Situation{.ball = {{-40, 0}}, .players = {{striker, {-36, 0}, {}, 180}}}});
  EXPECT_EQ(match.player({Side::Left, 9}), nullptr);
  while (match.state().mode.phase == Phase::PlayOn && match.state().time < 100) match.step();
  EXPECT_EQ(match.statistics().teams.right.goals, 1);
}

}  // namespace
}  // namespace regista
