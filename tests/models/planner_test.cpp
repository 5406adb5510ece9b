#include <gmock/gmock.h>

#include <regista/core/random.hpp>
#include <regista/models/best_distance.hpp>
#include <regista/models/planner.hpp>

namespace regista {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Names = std::vector<std::string>;

PlanDomain domainOf(const std::string& operators, const std::string& rules, const std::string& goal) {
  return parsePlanDomain("operators: " + operators + "\nrules: " + rules + "\ngoals: {attacking: " + goal +
                             ", safe: []}\nreplan: {when: [not c], after: 6}",
                         {{"a", "b", "c", "d"}, {"one", "two", "three"}});
}

Fluents believing(const PlanDomain& domain, const Names& names) {
  Fluents beliefs = 0;
  for (std::size_t fluent = 0; fluent < domain.fluents.size(); ++fluent) {
    if (std::ranges::count(names, domain.fluents[fluent]) > 0) beliefs |= fluentBit(fluent);
  }
  return beliefs;
}

Names namesOf(const PlanDomain& domain, const Plan& plan) {
  Names names;
  for (const int step : plan) names.push_back(domain.operators[step].name);
  return names;
}

Names planned(const PlanDomain& domain, const Names& beliefs = {}) {
  const std::optional<Plan> plan = findPlan(domain, believing(domain, beliefs), domain.attacking_goal);
  return plan ? namesOf(domain, *plan) : Names{"no plan"};
}

TEST(Planner, WorksBackThroughPreconditionsFromWhatItBelieves) {
  const PlanDomain domain = domainOf("{one: {needs: a, adds: b}, two: {adds: a}}", "[]", "b");
  EXPECT_THAT(planned(domain), ElementsAre("two", "one"));
  EXPECT_THAT(planned(domain, {"a"}), ElementsAre("one"));
  EXPECT_THAT(planned(domain, {"b"}), ElementsAre());
}

TEST(Planner, SeeksANegatedGoalInTheDeleteSets) {
  EXPECT_THAT(planned(domainOf("{one: {adds: a}, two: {deletes: a}}", "[]", "not a"), {"a"}), ElementsAre("two"));
}

TEST(Planner, UsesARuleOnlyWhereNoOperatorFits) {
  const PlanDomain domain =
      domainOf("{one: {needs: d, adds: a}, two: {adds: b}}", "[{if: [b], then: a}, {if: a, then: won}]", "won");
  EXPECT_THAT(planned(domain, {"d"}), ElementsAre("one"));
  EXPECT_THAT(planned(domain), ElementsAre("two"));
}

TEST(Planner, MeetsAgainAGoalThatALaterStepUndid) {
  EXPECT_THAT(planned(domainOf("{one: {adds: a}, two: {deletes: a, adds: b}}", "[]", "[a, b]")),
              ElementsAre("one", "two", "one"));
}

TEST(Planner, FindsNoPlanForAnUnreachableOrCircularGoal) {
  EXPECT_THAT(planned(domainOf("{one: {needs: d, adds: a}}", "[]", "a")), ElementsAre("no plan"));
  EXPECT_THAT(planned(domainOf("{}", "[{if: a, then: b}, {if: b, then: a}]", "a")), ElementsAre("no plan"));
  EXPECT_THAT(planned(domainOf("{one: {deletes: b, adds: a}, two: {deletes: a, adds: b}}", "[]", "[a, b]")),
              ElementsAre("no plan"));
}

TEST(Planner, GivesUpOnRulesThatWouldTakeAges) {
  std::string rules = "[";
  for (int level = 0; level < 32; ++level) {
    const std::string rule =
        "{if: " + (level == 0 ? "a" : "f" + std::to_string(level)) + ", then: f" + std::to_string(level + 1) + "}, ";
    rules += rule + rule;
  }
  EXPECT_THAT(planned(domainOf("{}", rules + "]", "f32")), ElementsAre("no plan"));
}

class RunningPlan : public testing::Test {
 protected:
  void believe(const Names& beliefs) { run_.update(believing(domain_, beliefs)); }
  [[nodiscard]] Names due() const { return namesOf(domain_, run_.due()); }
  [[nodiscard]] bool isOutOfDate() const { return run_.isOutOfDate(); }

 private:
  PlanDomain domain_ = domainOf("{one: {adds: a}, two: {adds: b}, three: {needs: [a, b], adds: d}}", "[]", "d");
  PlanRun run_{domain_, findPlan(domain_, 0, domain_.attacking_goal).value(), 0};
};

TEST_F(RunningPlan, RunsEveryStepWhoseGuardHoldsAtOnce) {
  EXPECT_THAT(due(), ElementsAre("one", "two"));
  believe({"b"});
  EXPECT_THAT(due(), ElementsAre("one"));
  believe({"a", "b"});
  EXPECT_THAT(due(), ElementsAre("three"));
  believe({"a"});
  EXPECT_THAT(due(), ElementsAre());
}

TEST_F(RunningPlan, GoesOutOfDateWhenAnEventComesTrue) {
  believe({});
  believe({"c"});
  EXPECT_FALSE(isOutOfDate());
  believe({});
  EXPECT_TRUE(isOutOfDate());
}

TEST_F(RunningPlan, GoesOutOfDateAfterItsTimeOut) {
  for (int time = 0; time < 6; ++time) {
    EXPECT_FALSE(isOutOfDate());
    believe({});
  }
  EXPECT_TRUE(isOutOfDate());
}

TEST(Temperament, IsTheChanceOfTheAttackingGoal) {
  Random random(1);
  for (const double temperament : {0.0, 0.3, 1.0}) {
    int attacks = 0;
    for (int draw = 0; draw < 1000; ++draw) attacks += drawGoal(temperament, random) == PlanGoal::Attacking ? 1 : 0;
    EXPECT_NEAR(attacks, 1000 * temperament, 150 * temperament * (1 - temperament));
  }
}

TEST(PlanDomainFile, NamesTheLineAndTheCauseOfAMistake) {
  const auto mistake = [](const std::string& operators, const std::string& rules = "[]") -> std::string {
    try {
      domainOf(operators, rules, "a");
    } catch (const ConfigError& error) {
      return error.what();
    }
    return "none";
  };
  EXPECT_THAT(mistake("{onw: {adds: a}}"), HasSubstr(R"(:1: unknown key "onw"; the nearest is "one")"));
  EXPECT_THAT(mistake("{}", "[{if: [e], then: a}]"), HasSubstr(R"(:2: if: unknown fluent "e")"));
  EXPECT_THAT(mistake("{one: {adds: not a}}"), HasSubstr("`not` has no place here"));
  EXPECT_THAT(mistake("{one: {adds: a, deletes: a}}"), HasSubstr("adds what it deletes"));
  EXPECT_THAT(mistake("{one: {needs: a}}"), HasSubstr("neither adds nor deletes"));
}

TEST(BestDistance, FavoursTheMeanDistanceOfTheBestRound) {
  BestDistance learner({10, 20}, 1);
  learner.hitDealt(12, 3);
  learner.hitDealt(14, 3);
  learner.endRound();
  EXPECT_EQ(learner.favourite(), 13);
  learner.hitDealt(18, 9);
  learner.hitTaken(4);
  learner.endRound();
  EXPECT_EQ(learner.favourite(), 13);
  learner.hitDealt(17, 7);
  learner.endRound();
  EXPECT_EQ(learner.favourite(), 17);
}

TEST(BestDistance, WidensAtAnEdgeWithHitsAndElseNarrowsTowardsTheFavourite) {
  BestDistance learner({10, 20}, 1);
  learner.hitTaken(5);
  learner.endRound();
  EXPECT_EQ(learner.range().high - learner.range().low, 10);
  learner.hitDealt(20, 1);
  learner.endRound();
  EXPECT_EQ(learner.range().low, 10.5);
  EXPECT_EQ(learner.range().high, 21);
  for (int round = 0; round < 30; ++round) {
    learner.hitDealt(15, 2);
    learner.endRound();
  }
  EXPECT_EQ(learner.range().low, 14);
  EXPECT_EQ(learner.range().high, 16);
}

}  // namespace
}  // namespace regista
