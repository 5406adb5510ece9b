#include <gtest/gtest.h>

#include <regista/lab/comparison.hpp>

#include "simulated_run.hpp"

namespace regista {
namespace {

/// Team i scores rates[i] a game, and whoever has the left side one more.
Comparison compareRates(ComparisonPlan plan, const std::vector<double>& rates, int jobs = 2) {
  const test::TemporaryFolder scratch;
  SimulatedRun run(scratch.path(), jobs, [&](const Game& game) {
    const double left = homeSide(game.seed) == Side::Left ? 1 : 0;
    return drawResult(game, rates[game.home.team] + left, rates[game.away.team] + 1 - left);
  });
  plan.b = {1};
  return compare(run.runner, plan);
}

TEST(Comparison, StopsOnceAClearDifferenceShows) {
  const Comparison better = compareRates({.game_limit = 1000}, {4, 1});
  EXPECT_EQ(better.verdict, Verdict::Better);
  EXPECT_LT(better.games, 50);
  EXPECT_TRUE(better.interval->contains(3));
  EXPECT_EQ(compareRates({.game_limit = 1000}, {1, 4}).verdict, Verdict::Worse);
}

TEST(Comparison, IsNotMisledByTheSides) {
  const Comparison comparison = compareRates({.game_limit = 401}, {2, 2});
  EXPECT_EQ(comparison.verdict, Verdict::Unclear);
  EXPECT_EQ(comparison.games, 400);
  EXPECT_FALSE(comparison.alike);
}

TEST(Comparison, MeasuresTheDifferenceAgainstCommonOpponents) {
  const Comparison comparison = compareRates({.opponents = {{2}, {3}}, .game_limit = 4000}, {2.5, 2, 0.2, 6});
  EXPECT_EQ(comparison.verdict, Verdict::Better);
  EXPECT_TRUE(comparison.interval->contains(0.5));
  EXPECT_EQ(comparison.games % 8, 0);
}

TEST(Comparison, StopsAtTheSameGameOnAnyNumberOfJobs) {
  const Comparison alone = compareRates({.game_limit = 2000}, {2.6, 2}, 1);
  const Comparison shared = compareRates({.game_limit = 2000}, {2.6, 2}, 9);
  EXPECT_EQ(alone.games, shared.games);
  EXPECT_EQ(alone.interval, shared.interval);
}

TEST(Comparison, DropsTheRoundOfAFailedGame) {
  const test::TemporaryFolder scratch;
  SimulatedRun run(scratch.path(), 2, [](const Game& game) {
    return game.number == 4 ? throw std::runtime_error("hung") : drawResult(game, 1, 1);
  });
  EXPECT_EQ(compare(run.runner, {.b{1}, .game_limit = 10}).games, 8);
}

}  // namespace
}  // namespace regista
