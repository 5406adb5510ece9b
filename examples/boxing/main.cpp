// The planner, the predictor and the memory in the game that they were made for. Each mode tests its source's claim.
#include <fmt/format.h>

#include <charconv>
#include <regista/lab/club_report.hpp>
#include <regista/lab/intervals.hpp>

#include "fighters.hpp"

namespace boxing {
namespace {

std::string percentText(const regista::Sample& shares) {
  const regista::Interval interval = shares.fixedInterval(0.01).value_or(regista::Interval{0, 1});
  return fmt::format("{:.1f}% ({:.1f} to {:.1f})", 100 * shares.mean(), 100 * interval.low, 100 * interval.high);
}

constexpr int kRounds = 60;
constexpr int kRoundsAStage = 10;
using Stages = std::array<regista::Sample, kRounds / kRoundsAStage>;

/// Adds the weaker boxer's share of the rounds in each stage of one career.
void boxCareer(const regista::PlanDomain& domain, regista::Range first_range, bool learns, std::uint64_t seed,
               Stages& stages) {
  constexpr double kTemperament = 0.7;
  Random random(seed);
  const Boxers builds{{{.power = 1, .arm = random.uniform(0.6, 1)}, {.power = 1.2, .arm = random.uniform(0.6, 1)}}};
  const regista::BestDistance untaught(first_range, 0.15);
  regista::BestDistance learnt = untaught;
  for (regista::Sample& stage : stages) {
    int wins = 0;
    for (int round = 0; round < kRoundsAStage; ++round) {
      regista::BestDistance fixed = untaught;
      Planning weaker(domain, kTemperament, learnt, random);
      Planning stronger(domain, kTemperament, fixed, random);
      Boxers boxers = builds;
      placeAtRandom(boxers, random);
      const int result = fight(boxers, weaker, stronger, 1200);
      if (result > 0 || (result == 0 && boxers[0].damage_taken < boxers[1].damage_taken)) ++wins;
      if (learns) learnt.endRound();
    }
    stage.add(static_cast<double>(wins) / kRoundsAStage);
  }
}

void testPlanner(int careers) {
  const regista::PlanDomain domain = loadBoxer(BOXER_FILE);
  fmt::print("Rounds won against a boxer who hits 20% harder and does not learn, over {} pairs.\n", careers);
  for (const regista::Range first_range : {regista::Range{0.6, 0.8}, {0.9, 1.1}}) {
    Stages learning;
    Stages not_learning;
    for (int career = 1; career <= careers; ++career) {
      boxCareer(domain, first_range, true, 1000 + career, learning);
      boxCareer(domain, first_range, false, 1000 + career, not_learning);
    }
    fmt::print("\nBoth start at {} to {} m.\n", first_range.low, first_range.high);
    fmt::print("{:<10}{:>24}{:>24}\n", "rounds", "learning", "not learning");
    for (std::size_t stage = 0; stage < learning.size(); ++stage) {
      fmt::print("{:<10}{:>24}{:>24}\n", fmt::format("{}-{}", stage * kRoundsAStage + 1, (stage + 1) * kRoundsAStage),
                 percentText(learning[stage]), percentText(not_learning[stage]));
    }
  }
}

/// Throws a favourite combination of five punches over and over, but for a share of random ones.
class Drilling : public Fighter {
 public:
  Drilling(double random_share, Random& random) : random_share_(random_share), random_(&random) {
    std::ranges::generate(combination_, [this] { return anyLane(); });
  }

  Order act(const Boxer& self, const Boxer& other) override {
    Order order = squareUp(self, other, 1);
    if (++ticks_ % 60 != 0) return order;
    order.punch = random_->chance(random_share_) ? anyLane() : combination_[ticks_ / 60 % combination_.size()];
    return order;
  }

 private:
  Lane anyLane() { return static_cast<Lane>(random_->below(regista::kLaneCount)); }

  double random_share_;
  Random* random_;
  std::array<Lane, 5> combination_{};
  std::size_t ticks_ = 0;
};

void testPredictor(int bouts) {
  fmt::print("Punches parried in {} bouts of 100 light punches. Chance is 33.3%.\n", bouts);
  for (const double random_share : {0.0, 0.3, 1.0}) {
    regista::Sample shares;
    Random random(1);
    for (int bout = 0; bout < bouts; ++bout) {
      Boxers boxers{{{.power = 0.05}, {}}};
      placeAtRandom(boxers, random);
      Drilling thrower(random_share, random);
      Predicting defender;
      fight(boxers, thrower, defender, 6020);
      shares.add(static_cast<double>(defender.parries()) / std::max(defender.parries() + defender.hits(), 1));
    }
    fmt::print("{:>4.0f}% of them random: {}\n", 100 * random_share, percentText(shares));
  }
}

void testMemory(int bouts) {
  const regista::SettingValues none;
  fmt::print("{}", regista::clubTableHeading());
  regista::trainClub({.bouts = bouts, .generations = 3, .test_bouts = 2000},
                     regista::MemoryRules(regista::Settings(none)), memoryBout,
                     [](const regista::ClubSnapshot& snapshot) { fmt::print("{}", regista::clubTableLine(snapshot)); });
}

struct Mode {
  std::string_view name;
  void (*run)(int count);
  int usual_count;
};

int runMode(std::string_view name, std::string_view count_text) {
  for (const Mode mode :
       {Mode{"planner", testPlanner, 200}, {"predictor", testPredictor, 200}, {"memory", testMemory, 10'000}}) {
    int count = mode.usual_count;
    const auto [end, error] = std::from_chars(count_text.data(), count_text.data() + count_text.size(), count);
    const bool is_count = count_text.empty() || (error == std::errc{} && end == count_text.data() + count_text.size());
    if (mode.name != name || !is_count || count < 1) continue;
    mode.run(count);
    return EXIT_SUCCESS;
  }
  fmt::print(stderr, "Usage: boxing planner [PAIRS] | predictor [BOUTS] | memory [BOUTS_A_SNAPSHOT]\n");
  return 2;
}

}  // namespace
}  // namespace boxing

int main(int argc, char** argv) {
  try {
    return boxing::runMode(argc == 2 || argc == 3 ? argv[1] : "", argc == 3 ? argv[2] : "");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "boxing: %s\n", error.what());
    return EXIT_FAILURE;
  }
}
