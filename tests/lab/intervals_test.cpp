#include <gtest/gtest.h>

#include <array>
#include <boost/random/poisson_distribution.hpp>
#include <functional>
#include <random>
#include <regista/lab/intervals.hpp>

namespace regista {
namespace {

using Engine = std::mt19937_64;

/// A round's margin, as a source of draws whose mean is known.
struct Margins {
  double truth = 0;
  std::function<double(Engine&)> draw;
};

/// Half the goal difference over two games.
Margins goalMargins(double rate_for, double rate_against) {
  using Poisson = boost::random::poisson_distribution<>;
  return {rate_for - rate_against, [ours = Poisson(2 * rate_for), theirs = Poisson(2 * rate_against)](Engine& engine) {
            const int scored = ours(engine);
            return (scored - theirs(engine)) / 2.0;
          }};
}

/// A change that matters in one round of ten. The others cancel exactly.
Margins rareMargins(double rate_for, double rate_against) {
  const Margins when_it_matters = goalMargins(rate_for, rate_against);
  return {when_it_matters.truth / 10,
          [when_it_matters](Engine& engine) { return engine() % 10 == 0 ? when_it_matters.draw(engine) : 0.0; }};
}

struct Rates {
  double ever_missed = 0;
  double missed_at_stop = 0;
  double better = 0;
  double worse = 0;
};

/// Looks after every round, as `compare` does.
Rates simulateRuns(const Margins& margins, int runs, int rounds) {
  Engine engine(1);
  Rates rates;
  for (int run = 0; run < runs; ++run) {
    Sample sample;
    bool missed = false;
    std::optional<Interval> at_stop;
    for (int round = 1; round <= rounds; ++round) {
      sample.add(margins.draw(engine));
      const auto interval = sample.sequentialInterval(0.5);
      missed = missed || (interval && !interval->contains(margins.truth));
      if (verdictOf(at_stop) == Verdict::Unclear) at_stop = interval;
    }
    rates.ever_missed += missed ? 1.0 / runs : 0;
    rates.missed_at_stop += at_stop->contains(margins.truth) ? 0 : 1.0 / runs;
    rates.better += verdictOf(at_stop) == Verdict::Better ? 1.0 / runs : 0;
    rates.worse += verdictOf(at_stop) == Verdict::Worse ? 1.0 / runs : 0;
  }
  std::printf("truth %+.3f: better %.1f%%, worse %.1f%%, missed at the stop %.1f%%, missed at any time %.1f%%\n",
              margins.truth, 100 * rates.better, 100 * rates.worse, 100 * rates.missed_at_stop,
              100 * rates.ever_missed);
  return rates;
}

constexpr int kRuns = 2000;
constexpr int kRounds = 500;

TEST(SequentialInterval, EqualTeamsGetAVerdictInUnderOneRunOfTwenty) {
  const Rates rates = simulateRuns(goalMargins(2, 2), kRuns, kRounds);
  EXPECT_LE(rates.better + rates.worse, kErrorRate);
  // The rest of the allowance is kept for longer runs, but far less would mean games wasted.
  EXPECT_GE(rates.better + rates.worse, kErrorRate / 3);
}

TEST(SequentialInterval, FindsAQuarterOfAGoalAndCoversIt) {
  const Rates rates = simulateRuns(goalMargins(2.25, 2), kRuns, kRounds);
  EXPECT_GE(rates.better, 0.75);
  EXPECT_LE(rates.worse, 0.005);
  EXPECT_LE(rates.ever_missed, kErrorRate);
}

TEST(SequentialInterval, CoversARout) {
  const Rates rates = simulateRuns(goalMargins(0.05, 6), kRuns, 100);
  EXPECT_NEAR(rates.worse, 1, 1e-9);
  EXPECT_LE(rates.ever_missed, kErrorRate);
}

TEST(SequentialInterval, CoversSkewedScoresWithFewGoals) {
  EXPECT_LE(simulateRuns(goalMargins(0.1, 0.01), kRuns, 250).ever_missed, kErrorRate);
}

TEST(SequentialInterval, CoversAChangeThatRarelyMatters) {
  EXPECT_LE(simulateRuns(rareMargins(2, 2), kRuns, 250).ever_missed, kErrorRate);
  EXPECT_LE(simulateRuns(rareMargins(2.5, 2), kRuns, 250).ever_missed, kErrorRate);
  // Until such a large effect has shown itself, no interval can hold it. The one at the stop does.
  EXPECT_LE(simulateRuns(rareMargins(4, 1), kRuns, 250).missed_at_stop, kErrorRate);
}

TEST(SequentialInterval, EqualValuesAreNoCertainty) {
  Sample sample;
  for (int round = 0; round < 20; ++round) sample.add(0);
  EXPECT_GT(sample.sequentialInterval(0.5)->high, 0.05);
  EXPECT_GT(sample.fixedInterval(0.5)->high, 0.05);
  EXPECT_EQ(verdictOf(sample.sequentialInterval(0.5)), Verdict::Unclear);
}

TEST(FixedInterval, CoversNineteenOfTwenty) {
  Engine engine(2);
  const Margins margins = goalMargins(3, 1);
  int covered = 0;
  for (int run = 0; run < kRuns; ++run) {
    Sample sample;
    for (int round = 0; round < 15; ++round) sample.add(margins.draw(engine));
    covered += sample.fixedInterval(0.5)->contains(margins.truth) ? 1 : 0;
  }
  EXPECT_NEAR(static_cast<double>(covered) / kRuns, 1 - kErrorRate, 0.015);
}

TEST(RateInterval, HasTheClosedFormAtTheEnds) {
  EXPECT_EQ(rateInterval(0, 10).low, 0);
  EXPECT_NEAR(rateInterval(0, 10).high, 1 - std::pow(kErrorRate / 2, 0.1), 1e-9);
  EXPECT_NEAR(rateInterval(10, 10).low, std::pow(kErrorRate / 2, 0.1), 1e-9);
}

}  // namespace
}  // namespace regista
