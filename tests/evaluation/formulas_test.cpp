// The published formulas, with values worked out by hand from them.
#include <gtest/gtest.h>

#include <regista/evaluation/evaluator.hpp>

#include "support/teams.hpp"

namespace regista {
namespace {

Zones zonesWith(const SettingValues& values) { return Zones(Settings(values).section("zones")); }

Runners standingAt(std::initializer_list<Vec2> positions) {
  Runners runners;
  for (const Vec2 position : positions)
    runners.push_back({.number = static_cast<int>(runners.size()) + 1, .position = position});
  return runners;
}

TEST(Zones, AreBandsAndThePenaltyArea) {
  const std::vector<std::pair<Vec2, int>> cases{{{-50, 0}, 0}, {{-36, 30}, 1}, {{-18.1, 0}, 1}, {{-0.1, 0}, 2},
                                                {{0, 0}, 3},   {{35.9, 0}, 4}, {{36, 21}, 5},   {{52, -30}, 5},
                                                {{36, 20}, 6}, {{52, 0}, 6}};
  for (const auto& [point, zone] : cases) EXPECT_EQ(Zones::zoneOf(point), zone) << point.x << ' ' << point.y;
}

TEST(Zones, BenefitRisesLinearlyFromThePreviousMaximum) {
  const Zones zones = zonesWith(configNamed("paper").values);
  EXPECT_NEAR(zones.benefit({-52.5, 0}), 0, 1e-12);
  EXPECT_NEAR(zones.benefit({-44.25, 0}), 0.05, 1e-12);
  EXPECT_NEAR(zones.benefit({4.5, 0}), 0.3 + 0.1 / 4, 1e-12);
  EXPECT_NEAR(zones.benefit({35.999999, 0}), 0.5, 1e-6);
  EXPECT_NEAR(zones.benefit({9, -17}), 0.35 + 0.03 / 2, 1e-12);
}

TEST(Zones, ThePenaltyAreaGoesByNearnessToTheGoal) {
  const Zones zones = zonesWith(configNamed("paper").values);
  EXPECT_NEAR(zones.benefit({52.5, 0}), 0.85, 1e-12);
  EXPECT_NEAR(zones.benefit({36, 20.16}), 0.5, 1e-12);
  EXPECT_NEAR(zones.benefit({44.25, 10.08}), (0.5 + 0.85) / 2, 1e-12);
}

TEST(Zones, MayFallButStayWithinZeroToOne) {
  const Zones zones = zonesWith({{"zones.area_2.max_benefit", 1},
                                 {"zones.area_2.wing_bonus", 0.5},
                                 {"zones.area_3.max_benefit", 0},
                                 {"zones.area_3.wing_bonus", -0.5}});
  EXPECT_NEAR(zones.benefit({9, 0}), 0.5, 1e-12);
  EXPECT_EQ(zones.benefit({-1, 34}), 1);
  EXPECT_EQ(zones.benefit({17, 34}), 0);
}

TEST(Chance, IsTheSigmoid) {
  EXPECT_EQ(sigmoid(0), 0.5);
  EXPECT_NEAR(sigmoid(2), 0.880797, 1e-6);
  EXPECT_NEAR(sigmoid(-1), 0.268941, 1e-6);
}

TEST(Chance, OfAPassGoesByTheMostDangerousOpponent) {
  // Their x is 1.5 x 6 - 5 = 4, 1.5 x 8 - 12 = 0 and 1.5 x 4 - 0 = 6.
  const Threat threat = publishedPassMargin({0, 0}, {20, 0}, standingAt({{5, 6}, {12, -8}, {-4, 0}}));
  EXPECT_EQ(threat.number, 2);
  EXPECT_NEAR(threat.margin, 0, 1e-12);
  EXPECT_EQ(threat.point, (Vec2{12, 0}));
  EXPECT_NEAR(publishedPassMargin({0, 0}, {10, 0}, standingAt({{13, 4}})).margin, 1.5 * 5 - 10, 1e-12);
}

TEST(Estimate, IsBenefitTimesChanceAloneForThePaperTeam) {
  const TeamConfig paper = configNamed("paper");
  const Evaluator evaluator{Settings(paper.values)};
  const Outlook outlook{ServerParams{}};
  Estimate estimate = evaluator.atPoint("test", {9, 0});
  evaluator.addLearned(estimate, outlook, 3);
  estimate.loss = evaluator.lossAt({9, 0});
  estimate.chance = 0.8;
  EXPECT_NEAR(estimate.value(), 0.35 * 0.8, 1e-12);
  EXPECT_GT(evaluator.goal("test", kTheirGoal).benefit(), 1);
}

TEST(Estimate, AddsItsTermsAndWeighsTheLoss) {
  const Estimate estimate{.zone_benefit = 0.3, .learned = 0.04, .follow_up = 0.06, .loss = 0.2, .chance = 0.75};
  EXPECT_NEAR(estimate.value(), 0.4 * 0.75 - 0.2 * 0.25, 1e-12);
}

}  // namespace
}  // namespace regista
