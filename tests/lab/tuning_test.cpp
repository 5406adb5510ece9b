#include <gmock/gmock.h>

#include <regista/lab/tuning_plot.hpp>

#include "simulated_run.hpp"

namespace regista {
namespace {

using Kind = SettingDeclaration::Kind;

/// Goals a game that the settings give away: each is best at 70% of its range.
double lossOf(const TuningPlan& plan, const SettingValues& values) {
  double loss = 0;
  for (const TunedSetting& setting : plan.settings) {
    loss += 2 * square((values.at(setting.key) - setting.range.low) / (setting.range.high - setting.range.low) - 0.7);
  }
  return loss;
}

TuningPlan poorStart(std::size_t games) {
  TuningPlan plan{.settings = {{"whole", {0, 20}, true, 2}}, .opponents = {{1}, {2}}, .games = games};
  for (const char* key : {"a", "b", "c", "d", "e", "f"}) plan.settings.push_back({key, {-5, 5}, false, -4});
  return plan;
}

Tuning tuneSimulated(const TuningPlan& plan, const std::filesystem::path& folder, int jobs,
                     std::optional<std::size_t> failing = {}) {
  SimulatedRun run(folder, jobs, [&](const Game& game) {
    if (game.number == failing) throw std::runtime_error("hung");
    for (const TunedSetting& setting : plan.settings) {
      const double value = game.home.changes.at(setting.key);
      EXPECT_TRUE(value >= setting.range.low && value <= setting.range.high);
      EXPECT_TRUE(!setting.whole || value == std::round(value));
    }
    return drawResult(game, 2, 2 + lossOf(plan, game.home.changes));
  });
  return tune(run.runner, plan);
}

TEST(Tuning, RegainsMostOfALossThroughTheNoiseOfGoals) {
  const test::TemporaryFolder scratch;
  const TuningPlan plan = poorStart(1000);
  const double loss_at_start = 7 * 2 * square(0.6);
  EXPECT_LT(lossOf(plan, tuneSimulated(plan, scratch.path(), 2).values), 0.2 * loss_at_start);
}

TEST(Tuning, RegainsMostOfALossWhenTheShiftsPlayEachOther) {
  const test::TemporaryFolder scratch;
  TuningPlan plan = poorStart(500);
  plan.opponents.clear();
  SimulatedRun run(scratch.path(), 2, [&](const Game& game) {
    return drawResult(game, 2 + lossOf(plan, game.away.changes), 2 + lossOf(plan, game.home.changes));
  });
  EXPECT_LT(lossOf(plan, tune(run.runner, plan).values), 0.2 * 7 * 2 * square(0.6));
}

TuningPlan rowOfZones(double first, double step) {
  TuningPlan plan{.games = 600, .shift = 0.05};
  for (int zone = 0; zone < 7; ++zone) {
    plan.settings.push_back({"area_" + std::to_string(zone), {0, 1}, false, first + step * zone});
  }
  return plan;
}

// The ball gets no further than the first zone that is worth less than the one before.
double goalsWithZones(const SettingValues& zones) {
  const auto drops = [](const auto& one, const auto& next) { return next.second <= one.second; };
  return std::adjacent_find(zones.begin(), zones.end(), drops) == zones.end() ? 4 : 0.1;
}

SettingValues tuneZones(const TuningPlan& plan) {
  const test::TemporaryFolder scratch;
  SimulatedRun run(scratch.path(), 2, [&](const Game& game) {
    return drawResult(game, goalsWithZones(game.home.changes), goalsWithZones(game.away.changes));
  });
  const Tuning tuning = tune(run.runner, plan);
  EXPECT_EQ(tuning.stages.back().games, plan.games);
  return tuning.values;
}

TEST(Tuning, TurnsRoundARowOfZonesThatNoSmallStepImproves) {
  EXPECT_EQ(goalsWithZones(tuneZones(rowOfZones(0.9, -0.13))), 4);
}

TEST(Tuning, StartsFromTheGivenRowWhenNoOtherShapeIsBetter) {
  EXPECT_NEAR(tuneZones(rowOfZones(0.3, 0.11)).at("area_0"), 0.3, 0.1);
}

TEST(Tuning, DependsNeitherOnJobsNorOnInterruptions) {
  const test::TemporaryFolder scratch;
  const TuningPlan plan = poorStart(100);
  const Tuning alone = tuneSimulated(plan, scratch.path() / "alone", 1);
  EXPECT_EQ(tuneSimulated(plan, scratch.path() / "shared", 12).values, alone.values);
  const std::filesystem::path file = scratch.path() / "shared" / ResultsFile::kName;
  std::filesystem::resize_file(file, std::filesystem::file_size(file) / 2);
  EXPECT_EQ(tuneSimulated(plan, scratch.path() / "shared", 3).values, alone.values);
}

TEST(Tuning, KeepsItsPathWhenItGoesOnAfterAFailedGame) {
  const test::TemporaryFolder scratch;
  const TuningPlan plan = poorStart(100);
  const Tuning with_failure = tuneSimulated(plan, scratch.path(), 2, 30);
  EXPECT_EQ(tuneSimulated(plan, scratch.path(), 2).values, with_failure.values);
}

TEST(Tuning, ChecksOnSeedsThatTheSearchDidNotPlay) {
  const TuningPlan plan = poorStart(40);
  for (std::size_t searched = 0; searched < plan.games; ++searched) {
    for (std::size_t checked = 0; checked < plan.games; ++checked) {
      ASSERT_NE(gameSeed(plan.seed, searched), gameSeed(checkingSeed(plan), checked));
    }
  }
}

TEST(Tuning, PlotsEvenTheShortestRunAndKeepsNamesAsText) {
  const test::TemporaryFolder scratch;
  const TuningPlan plan = poorStart(2);
  const std::string svg = plotTuning(plan, tuneSimulated(plan, scratch.path(), 1), {}, "<script>&", "goals");
  EXPECT_THAT(svg, testing::HasSubstr("&lt;script&gt;&amp;"));
  EXPECT_THAT(svg, testing::Not(testing::HasSubstr("nan")));
}

TEST(SelectSettings, TakesPatternsAndSectionsButNoFlags) {
  const SettingDeclarations declared{{"zones.a.x", {Kind::Number, 0.1, {0, 1}}},
                                     {"zones.b.x", {Kind::Integer, 2, {0, 9}}},
                                     {"zones.on", {Kind::Flag, 1, {0, 1}}},
                                     {"pass.x", {Kind::Number, 0.3, {0, 1}}}};
  const auto zones = selectSettings(declared, {{"zones.b.x", 5}}, {"zones.*"});
  ASSERT_EQ(zones.size(), 2);
  EXPECT_EQ(zones[0].start, 0.1);
  EXPECT_EQ(zones[1].start, 5);
  EXPECT_EQ(selectSettings(declared, {}, {"zones", "*.x"}).size(), 3);
  EXPECT_THAT(
      [&] {
        selectSettings(declared, {}, {"pass.x", "zone.*"});
      },
      testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("zones")));
}

}  // namespace
}  // namespace regista
