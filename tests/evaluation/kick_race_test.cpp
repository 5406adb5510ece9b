#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <regista/core/random.hpp>

#include "support/kick_race_reference.hpp"

namespace regista {
namespace {

struct Race {
  KickBatch kicks{};
  std::vector<Runner> runners;
  RaceRules rules;
};

Race randomRace(int seed) {
  Random random(seed);
  Race race;
  race.rules.origin = {random.uniform(-50, 50), random.uniform(-33, 33)};
  if (seed % 2 == 0) race.rules = {race.rules.origin, 0.94, 0.08, 0.3, -3, 3};
  for (int number = 1; number <= 1 + seed % kTeamSize; ++number) {
    race.runners.push_back({number, race.rules.origin + random.noise(30), random.noise(0.7), random.noise(1),
                            random.uniform(0.3, 0.5), random.uniform(0.45, 0.65), random.uniform(0.8, 1.05),
                            random.uniform(0.7, 1.6), random.uniform(0, 2), random.chance(0.1) ? 5.0 : 0.0,
                            random.uniform(0, 3)});
  }
  for (int count = 1 + random.below(200); count > 0; --count)
    race.kicks.add(random.noise(3), 1 + random.below(40), random.uniform(0, 1));
  return race;
}

TEST(KickRace, AgreesWithThePlainReference) {
  int kicks = 0;
  int differing = 0;
  for (int seed = 0; seed < 30; ++seed) {
    Race fast = randomRace(seed);
    Race plain = fast;
    raceKicks(fast.kicks, fast.runners, fast.rules);
    raceKicksPlainly(plain.kicks, plain.runners, plain.rules);
    for (int kick = 0; kick < fast.kicks.size; ++kick, ++kicks) {
      const bool same = std::abs(fast.kicks.margin[kick] - plain.kicks.margin[kick]) < 1e-3 &&
                        fast.kicks.runner[kick] == plain.kicks.runner[kick] &&
                        fast.kicks.cycle[kick] == plain.kicks.cycle[kick];
      differing += same ? 0 : 1;
    }
  }
  EXPECT_GT(kicks, 2000);
  EXPECT_LE(differing, 2);  // Single precision may break a near tie the other way.
}

TEST(KickRace, GivesTheSameBitsOnEveryInstructionSet) {
  for (int seed = 0; seed < 10; ++seed) {
    Race widest = randomRace(seed);
    raceKicks(widest.kicks, widest.runners, widest.rules);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      Race other = randomRace(seed);
      raceKicks(other.kicks, other.runners, other.rules);
      hwy::SetSupportedTargetsForTest(0);
      for (int kick = 0; kick < widest.kicks.size; ++kick) {
        ASSERT_EQ(other.kicks.margin[kick], widest.kicks.margin[kick]) << hwy::TargetName(target);
        ASSERT_EQ(other.kicks.runner[kick], widest.kicks.runner[kick]) << hwy::TargetName(target);
      }
    }
  }
}

TEST(KickRace, FindsWhoIsFirstToTheBall) {
  const std::vector<Runner> runners{{.number = 4, .position = {20, 0}}, {.number = 9, .position = {6, 0.5}}};
  KickBatch kicks{};
  kicks.add({2, 0}, 30);
  kicks.add({-2, 0}, 5);
  raceKicks(kicks, runners, {});
  EXPECT_EQ(kicks.runnerOf(0), 9);
  EXPECT_EQ(kicks.cycleOf(0), 3);  // The ball has rolled 5.65 m by then.
  EXPECT_EQ(kicks.runnerOf(1), 0);
}

}  // namespace
}  // namespace regista
