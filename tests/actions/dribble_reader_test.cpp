#include <gmock/gmock.h>

#include <regista/actions/skills/dribble_reader.hpp>
#include <regista/config/scenario.hpp>
#include <regista/lab/decision_notes.hpp>
#include <regista/lab/trial.hpp>

#include "support/teams.hpp"

namespace regista {
namespace {

TEST(DribbleReader, CutsADribbleIntoMovesAsTheDribblerSeesThem) {
  DribbleReader reader;
  EXPECT_EQ(reader.watch(9, {20, 0}), std::nullopt);
  EXPECT_EQ(reader.watch(9, {19, 0}), std::nullopt);
  EXPECT_EQ(reader.watch(9, {18, 0}), Lane::Centre);
  EXPECT_EQ(reader.watch(9, {17, 2}), Lane::Left);
  EXPECT_EQ(reader.watch(9, {16, 0}), Lane::Right);
  EXPECT_TRUE(reader.predictor().predict());
}

TEST(DribbleReader, TakesNeitherAPassNorALooseBallForAMove) {
  DribbleReader reader;
  for (const double x : {20, 18, 16}) reader.watch(9, {x, 0});
  EXPECT_EQ(reader.watch(10, {8, 0}), std::nullopt);
  EXPECT_FALSE(reader.predictor().predict());
  for (const double x : {6, 4, 2}) EXPECT_EQ(reader.watch(0, {x, 0}), std::nullopt);
}

TEST(Anticipation, ShiftsTheBlockOnlyOnceItBeatsChance) {
  const Scenario scenario = loadScenario(REGISTA_SOURCE_DIR "/scenarios/dribbler.yaml");
  const Team plain = teamNamed("default", {{"actions.block.predictor.enabled", 0}});
  const Team predicting = teamNamed("default", {{"actions.block.predictor.enabled", 1}});
  const PlayerId defender{Side::Left, 2};
  int trials_with_a_lean = 0;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const MatchSetup setup{.seed = seed, .situation = situationOf(scenario, Side::Left, seed)};
    EmbeddedMatch off(plain, plain, setup);
    EmbeddedMatch on(predicting, plain, setup);
    DecisionNotes notes;
    on.observe(defender, &notes);
    for (int cycle = 0; cycle < scenario.cycles && on.signature() == off.signature(); ++cycle) {
      on.step();
      off.step();
    }
    if (on.signature() == off.signature()) continue;
    ++trials_with_a_lean;
    const auto block = std::ranges::find(notes.actions(), "block", &ActionNotes::name);
    ASSERT_NE(block, notes.actions().end());
    EXPECT_THAT(block->remarks, testing::ElementsAre(testing::EndsWith("which beats chance")));
  }
  EXPECT_GT(trials_with_a_lean, 0);
}

}  // namespace
}  // namespace regista
