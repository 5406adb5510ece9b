#include <gtest/gtest.h>

#include <regista/core/random.hpp>
#include <regista/lab/value_fit.hpp>

#include "support/teams.hpp"

namespace regista {
namespace {

KickOutcome kickAt(int time, const std::string& action, double chance, Random& random) {
  return {{.time = time, .player = {Side::Left, 9}, .action = action, .chance = chance, .prospects = {1}},
          random.chance(chance)};
}

// Each attack is a safe pass, a pass that comes off half the time, and a shot that scores in four of five.
MatchOutcomes attacks() {
  Random random(1);
  std::vector<KickOutcome> match;
  for (int time = 0; time < 200'000; time += 100) {
    match.push_back(kickAt(time, "pass", 1, random));
    match.push_back(kickAt(time + 10, "pass", 0.5, random));
    match.back().kick.prospects[prospect::kShot] = 1;
    if (match.back().success) match.push_back(kickAt(time + 20, "shoot", 0.8, random));
  }
  return {match};
}

TEST(ValueFit, CarriesGoalsBackAlongTheAttack) {
  const SettingValues weights = fitValue(attacks(), teamSchema(builtInActions()).settings);
  const double ten_cycles = std::pow(0.995, 10);
  const double before_the_shot = 0.8 * ten_cycles;
  EXPECT_NEAR(sigmoid(weights.at("value.bias") + weights.at("value.shot")), before_the_shot, 0.01);
  EXPECT_NEAR(sigmoid(weights.at("value.bias")), 0.5 * before_the_shot * ten_cycles, 0.01);
  const Calibration table = calibrateValue(attacks(), weights).at("any");
  for (const Calibration::Tenth& tenth : table.tenths) EXPECT_NEAR(tenth.observed, tenth.predicted, 0.03);
  EXPECT_EQ(table.tenths[3].kicks, 2000);
}

}  // namespace
}  // namespace regista
