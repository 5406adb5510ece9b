#include <gmock/gmock.h>

#include <regista/config/config_error.hpp>
#include <regista/core/random.hpp>
#include <regista/models/club.hpp>

namespace regista {
namespace {

constexpr Stimulus kOnTheRight{0.5, 0.4, 0.3, 0.2, 0.1, 0.1, 0.1, 0.3};
constexpr Stimulus kFarAway{0, 3, 0, 3, 0, 0, 0, 0};

MemoryRules sourceRules() {
  const SettingValues none;
  return MemoryRules(Settings(none));
}

Memory twoRows() {
  return {{{kOnTheRight, {{2, 5, -3, Punch::Left}, {4, 1, 0, Punch::Centre}}, 400}, {kFarAway, {{0, 1}}, 300}}};
}

TEST(Memory, CountsEveryRowMirroredToo) {
  const Recall found = recall(twoRows(), {-0.5, 0.4, -0.3, 0.2, -0.1, -0.1, -0.1, 0.3}, 0).value();
  EXPECT_EQ(found.row, 0);
  EXPECT_EQ(found.distance, 0);
  EXPECT_EQ(found.sequence, (Response{{-2, 5, 3, Punch::Right}, {4, 1, 0, Punch::Centre}}));
}

class Sparring : public testing::Test {
 protected:
  Sparrer sparrer(Sparrer::Mode mode) { return {memory_, rules_, mode, random_}; }
  Memory& memory() { return memory_; }
  double rating(int row) { return memory_.rows[row].rating; }

 private:
  Memory memory_ = twoRows();
  MemoryRules rules_ = sourceRules();
  Random random_{1};
};

TEST_F(Sparring, ARealBoutUsesOnlyRowsAbove300AndChangesNoRating) {
  Sparrer real = sparrer(Sparrer::Mode::Real);
  EXPECT_EQ(real.respond(kFarAway)->row, 0);
  real.hitDealt(10);
  real.endBout();
  EXPECT_EQ(memory(), twoRows());
  memory().rows[0].rating = 300;
  EXPECT_FALSE(real.respond(kOnTheRight));
}

TEST_F(Sparring, RatesARowByThePublishedNumbers) {
  Sparrer training = sparrer(Sparrer::Mode::Training);
  training.respond(kOnTheRight);
  EXPECT_EQ(rating(0), 392);
  training.hitDealt(20);
  EXPECT_EQ(rating(0), 412);
  training.hitTaken(20);
  EXPECT_EQ(rating(0), 402);
  training.parried();
  EXPECT_EQ(rating(0), 407);
  training.leftRing();
  EXPECT_EQ(rating(0), 377);
  training.pushedOut();
  EXPECT_EQ(rating(0), 387);
}

TEST_F(Sparring, GivesHalfTheCreditForHitsToTheRowBeforeWithinABout) {
  Sparrer training = sparrer(Sparrer::Mode::Training);
  training.respond(kFarAway);
  training.respond(kOnTheRight);
  training.hitDealt(40);
  training.hitTaken(40);
  training.parried();
  EXPECT_EQ(rating(1), 310);
  training.endBout();
  EXPECT_DOUBLE_EQ(rating(1), 310 * (1 - sourceRules().decay));
  const double before = rating(0);
  training.respond(kFarAway);
  training.hitDealt(40);
  EXPECT_EQ(rating(0), before);
}

TEST_F(Sparring, CountsEachSequenceOnceTowardsItsRowsSuccess) {
  Sparrer real = sparrer(Sparrer::Mode::Real);
  for (const bool success : {true, false, true}) {
    real.respond(kOnTheRight);
    real.sequenceEnded(success);
    real.sequenceEnded(true);
  }
  EXPECT_EQ(memory().rows[0].plays, 3);
  EXPECT_EQ(memory().rows[0].successes, 2);
}

TEST_F(Sparring, OverwritesTheLowestRatedOf60RowsBeyondAThresholdFrom02To12) {
  const auto timesNew = [this](double gap) {
    int times = 0;
    for (int trial = 0; trial < 400; ++trial) {
      memory().rows.assign(60, {kFarAway, {{0, 1}}, 500});
      memory().rows[17].rating = 499;
      Stimulus situation = kFarAway;
      situation[7] = gap;
      const Recall found = sparrer(Sparrer::Mode::Training).respond(situation).value();
      if (found.row != 17) continue;
      ++times;
      const auto unarmed = std::ranges::count(found.sequence, Punch::None, &ResponseStep::punch);
      EXPECT_EQ(rating(17), 125 - 4 * (std::ssize(found.sequence) - unarmed));
      EXPECT_EQ(memory().rows[17].situation, situation);
    }
    return times;
  };
  EXPECT_EQ(timesNew(0.19), 0);
  EXPECT_NEAR(timesNew(0.7), 200, 35);
  EXPECT_EQ(timesNew(1.21), 400);
}

TEST(MemoryFile, ReadsBackWhatWasWrittenAndRefusesAnotherFormat) {
  const std::string text = memoryText("memory", twoRows()).substr(std::string("memory:\n").size());
  const StoredModel<Memory> read = parseMemory(text);
  EXPECT_EQ(*read.model, twoRows());
  EXPECT_EQ(*parseMemory(read.yaml).model, twoRows());
  EXPECT_THAT([] { parseMemory("format: 2\ncolumns: []"); },
              testing::ThrowsMessage<ConfigError>(testing::HasSubstr(":1: format: this program reads format 1 only")));
}

/// Whoever's first step goes further towards a target, which may lie on either side, wins.
int reachForTheTarget(Sparrer& first, Sparrer& second, Random& random) {
  const double side = random.chance(0.5) ? 1 : -1;
  const auto reach = [&](Sparrer& sparrer) {
    const std::optional<Recall> found = sparrer.respond({side, random.uniform(0, 8)});
    if (!found) return 0.0;
    const ResponseStep& step = found->sequence.front();
    const double gain = side * Vec2::polar(step.move_ticks, 45 * step.direction).y;
    sparrer.moved(8 * gain - 30);
    sparrer.sequenceEnded(gain > 0);
    return gain;
  };
  const double first_gain = reach(first);
  const double lead = first_gain - reach(second);
  return lead > 0 ? 1 : lead < 0 ? -1 : 0;
}

TEST(Club, LearnsAndBreedsTheSameWayFromTheSameSeed) {
  const ClubPlan plan{.snapshots = 3, .bouts = 1500, .generations = 1, .test_bouts = 100};
  const ClubHistory history = trainClub(plan, sourceRules(), reachForTheTarget);
  ASSERT_EQ(history.snapshots.size(), 4);
  const ClubSnapshot& last = history.snapshots.back();
  EXPECT_TRUE(last.bred);
  EXPECT_EQ(last.bouts, 6000);
  EXPECT_GT(last.against_first.wins, last.against_first.losses);
  ASSERT_FALSE(history.champion.rows.empty());
  for (const MemoryRow& row : history.champion.rows) {
    EXPECT_GT(row.rating, 300);
    EXPECT_EQ(row.successes, row.plays);
  }
  EXPECT_EQ(trainClub(plan, sourceRules(), reachForTheTarget).snapshots, history.snapshots);
}

TEST(Club, BreedsAChildFromRowsOfBothParents) {
  Memory mother;
  Memory father;
  for (int row = 0; row < 60; ++row) {
    mother.rows.push_back({{0, 1, 0, 1.0 * row}, {{0, 1}}, 400});
    father.rows.push_back({{0, 2, 0, 1.0 * row}, {{0, 1}}, 500});
  }
  Random random(1);
  std::map<double, int> by_rating;
  for (int child = 0; child < 10; ++child) {
    for (const MemoryRow& row : offspring(mother, father, sourceRules(), random).rows) ++by_rating[row.rating];
  }
  EXPECT_NEAR(by_rating[400], 270, 50);
  EXPECT_NEAR(by_rating[500], 285, 50);
  EXPECT_NEAR(by_rating[125], 30, 20);
}

}  // namespace
}  // namespace regista
