#include <gmock/gmock.h>

#include <fighters.hpp>
#include <regista/models/club.hpp>

namespace boxing {
namespace {

class Repeating : public Fighter {
 public:
  explicit Repeating(const Order& order) : order_(order) {}
  Order act(const Boxer& /*self*/, const Boxer& /*other*/) override { return order_; }

 private:
  Order order_;
};

/// Two boxers face each other at `gap` and keep to their orders for one punch.
Boxers exchange(double gap, const Order& first, const Order& second = {}) {
  Boxers boxers{{{}, {.position = {gap, 0}, .facing = 180}}};
  Repeating one(first);
  Repeating other(second);
  fight(boxers, one, other, kPunchTicks);
  return boxers;
}

TEST(Ring, AHitIsHardestAtHalfStretchAndPushes) {
  const auto damageAt = [](double gap) { return exchange(gap, {.punch = Lane::Centre})[1].damage_taken; };
  EXPECT_GT(damageAt(1.05), 2 * damageAt(0.65));
  EXPECT_GT(damageAt(1.05), 2 * damageAt(1.47));
  EXPECT_EQ(damageAt(1.5), 0);
  EXPECT_GT(exchange(1.05, {.punch = Lane::Centre})[1].position.x, 1.1);
}

TEST(Ring, HeadHitsLowerClarityAndBodyHitsCondition) {
  const Boxer head = exchange(1.05, {.punch = Lane::Left})[1];
  EXPECT_NEAR((1 - head.clarity) / (1 - head.lasting_clarity), 6, 0.5);
  EXPECT_GT(head.ticksBetweenDecisions(), 14);
  EXPECT_EQ(head.condition, 1);
  const Boxer body = exchange(1.05, {.punch = Lane::Centre})[1];
  EXPECT_LT(body.condition, 1);
  EXPECT_EQ(body.clarity, 1);
}

TEST(Ring, TheRightGuardOrAnotherFistStopsAPunch) {
  EXPECT_EQ(exchange(1.05, {.punch = Lane::Left}, {.guard = Lane::Left})[1].damage_taken, 0);
  EXPECT_GT(exchange(1.05, {.punch = Lane::Left}, {.guard = Lane::Right})[1].damage_taken, 0);
  EXPECT_EQ(exchange(1.05, {.punch = Lane::Centre}, {.punch = Lane::Centre})[1].damage_taken, 0);
}

TEST(Ring, LeavingItLosesTheBout) {
  Boxers boxers{{{}, {.position = {0, 1}}}};
  Repeating standing({});
  Repeating walking({.move = {1, 0}});
  EXPECT_EQ(fight(boxers, standing, walking, 600), 1);
}

TEST(PlanningBoxer, PlansToApproachAimAndStrike) {
  const regista::PlanDomain domain = loadBoxer(BOXER_FILE);
  const auto too_far = regista::fluentBit(std::ranges::find(domain.fluents, "too_far") - domain.fluents.begin());
  const regista::Plan plan = findPlan(domain, too_far, domain.attacking_goal).value();
  std::vector<std::string> names;
  for (const int step : plan) names.push_back(domain.operators[step].name);
  EXPECT_THAT(names, testing::ElementsAre("approach", "aim", "strike"));
}

TEST(PlanningBoxer, HitsOnlyIfHisTemperamentLetsHim) {
  const regista::PlanDomain domain = loadBoxer(BOXER_FILE);
  for (const double temperament : {0.0, 1.0}) {
    Random random(1);
    regista::BestDistance distance({0.9, 1.2}, 0.05);
    Planning planning(domain, temperament, distance, random);
    Repeating standing({});
    Boxers boxers;
    placeAtRandom(boxers, random);
    fight(boxers, planning, standing, 600);
    EXPECT_EQ(boxers[1].damage_taken > 0, temperament > 0);
  }
}

TEST(RememberingBoxer, LearnsToBeatAnUntrainedOne) {
  const regista::SettingValues none;
  const regista::ClubPlan plan{.snapshots = 1, .bouts = 1500, .test_bouts = 100};
  const regista::BoutTally tally =
      trainClub(plan, regista::MemoryRules(regista::Settings(none)), memoryBout).snapshots[0].against_previous;
  EXPECT_GT(tally.wins, 2 * tally.losses);
}

}  // namespace
}  // namespace boxing
