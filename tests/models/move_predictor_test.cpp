#include <gtest/gtest.h>

#include <regista/core/random.hpp>
#include <regista/models/move_predictor.hpp>

namespace regista {
namespace {

MovePredictor predictorAfter(std::initializer_list<Lane> moves) {
  MovePredictor predictor;
  for (const Lane move : moves) predictor.observe(move);
  return predictor;
}

TEST(MovePredictor, WaitsForTwoMovesAndTakesTheFirstRuleOnATie) {
  EXPECT_EQ(predictorAfter({}).predict(), std::nullopt);
  EXPECT_EQ(predictorAfter({Lane::Right}).predict(), std::nullopt);
  EXPECT_EQ(predictorAfter({Lane::Right, Lane::Centre}).predict(), Lane::Left);
  EXPECT_EQ(predictorAfter({Lane::Right, Lane::Centre}).predictions(), 0);
}

TEST(MovePredictor, RaisesARuleThatWasRight) {
  const MovePredictor predictor = predictorAfter({Lane::Right, Lane::Centre, Lane::Left});
  EXPECT_EQ(predictor.priority(Lane::Right, Lane::Centre, Lane::Left), 1);
  EXPECT_EQ(predictor.priority(Lane::Right, Lane::Centre, Lane::Right), 0);
  EXPECT_EQ(predictor.successes(), 1);
}

TEST(MovePredictor, LowersARuleThatWasWrongAndRaisesTheRightOne) {
  const MovePredictor predictor = predictorAfter({Lane::Right, Lane::Centre, Lane::Right});
  EXPECT_EQ(predictor.priority(Lane::Right, Lane::Centre, Lane::Left), -1);
  EXPECT_EQ(predictor.priority(Lane::Right, Lane::Centre, Lane::Centre), 0);
  EXPECT_EQ(predictor.priority(Lane::Right, Lane::Centre, Lane::Right), 1);
  EXPECT_EQ(predictor.predictions(), 1);
  EXPECT_EQ(predictor.successes(), 0);
}

TEST(MovePredictor, KeepsItsRulesFromOneRunOfMovesToTheNext) {
  MovePredictor predictor = predictorAfter({Lane::Left, Lane::Left, Lane::Right});
  predictor.forgetMoves();
  predictor.observe(Lane::Left);
  EXPECT_EQ(predictor.predict(), std::nullopt);
  predictor.observe(Lane::Left);
  EXPECT_EQ(predictor.predict(), Lane::Right);
}

TEST(MovePredictor, BeatsChanceOnACombinationButNotOnRandomMoves) {
  constexpr std::array kCombination{Lane::Left, Lane::Left, Lane::Right, Lane::Centre};
  MovePredictor patterned;
  MovePredictor unpatterned;
  EXPECT_FALSE(patterned.beatsChance(0));
  Random random(1);
  for (int move = 0; move < 3000; ++move) {
    patterned.observe(kCombination[move % kCombination.size()]);
    unpatterned.observe(static_cast<Lane>(random.below(kLaneCount)));
  }
  EXPECT_GE(patterned.successes(), patterned.predictions() - 4);
  EXPECT_TRUE(patterned.beatsChance(3));
  EXPECT_NEAR(unpatterned.successes(), 1000, 80);
  EXPECT_FALSE(unpatterned.beatsChance(3));
}

}  // namespace
}  // namespace regista
