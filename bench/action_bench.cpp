// Each action where it is ready, and the work that grows with the number of candidates.
#include <hwy/targets.h>

#include <regista/actions/skills/kick_judge.hpp>
#include <regista/actions/skills/pacer.hpp>

#include <regista/roles/shape.hpp>

#include "corpus.hpp"
#include "support/kick_race_reference.hpp"

namespace regista::bench {
namespace {

// The usual number of candidates is about that of a pass.
constexpr int kSweepDirections = 80;
constexpr int kSweepSpeeds = 9;
constexpr int kScoredCandidates = 40;
constexpr std::size_t kSweptMoments = 100;

/// All three operations of the action.
void timeAction(benchmark::State& state, const std::string& name) {
  const Team& team = corpus().team;
  const Settings settings(team.config.values);
  const Evaluator evaluator(settings);
  const Pacer pacer(settings.section("stamina"));
  const std::unique_ptr<Action> action = team.actions.make(name, settings);
  std::vector<std::pair<const WorldModel*, Spots>> moments;
  if (corpus().ready.contains(name)) {
    for (const WorldModel& world : corpus().ready.at(name))
      moments.emplace_back(&world, Shape(settings).follow(team.formations, world));
  }
  forEachInput(state, moments, [&](const auto& moment) {
    const Context context{*moment.first, evaluator, pacer, moment.second, Shirts().set()};
    if (!action->IsPreconditionReady(context)) return;
    action->getEstimateAfterAction(context);
    action->getCurrentCommand(context);
  });
}

/// The benefit terms of `state.range(0)` times the usual candidates.
void scoring(benchmark::State& state) {
  const Evaluator evaluator{Settings(corpus().team.config.values)};
  const auto count = static_cast<int>(kScoredCandidates * state.range(0));
  forEachInput(state, corpus().ready.at("pass"), [&](const WorldModel& world) {
    for (int candidate = 0; candidate < count; ++candidate) {
      const int cycles = 4 + candidate % 10;
      const Vec2 target = ballAfter(world, wholeDegrees(360 * candidate / count) * 2, cycles);
      Estimate estimate = evaluator.atPoint("pass", target);
      evaluator.addLearned(estimate, world.outlook(), cycles);
    }
  });
}
BENCHMARK(scoring)->ArgName("times")->Arg(1)->Arg(10);

/// `times` the usual kicks, as finer directions.
std::vector<KickBatch> sweeps(int times) {
  std::vector<KickBatch> batches(times);
  const int directions = kSweepDirections * times;
  for (int kick = 0; kick < kSweepSpeeds * directions; ++kick) {
    const int speed_step = kick / directions;
    const Vec2 velocity = Vec2::polar(0.9 + 0.25 * speed_step, 360.0 * (kick % directions) / directions);
    batches[kick / (kSweepSpeeds * kSweepDirections)].add(velocity, 32);
  }
  return batches;
}

void timeKernel(benchmark::State& state, decltype(raceKicks)* race) {
  std::vector<KickBatch> batches = sweeps(static_cast<int>(state.range(0)));
  const std::vector<WorldModel>& all = corpus().ready.at("pass");
  std::vector<const WorldModel*> worlds;
  for (std::size_t pick = 0; pick < kSweptMoments; ++pick) worlds.push_back(&all[pick * all.size() / kSweptMoments]);
  forEachInput(state, worlds, [&](const WorldModel* world) {
    const Runners& opponents = world->outlook().opponents;
    for (KickBatch& batch : batches) race(batch, {opponents.data(), opponents.size()}, {world->ball().position});
    benchmark::ClobberMemory();
  });
}

void timeKernelOn(benchmark::State& state, std::int64_t target) {
  corpus();  // Gathered at full width.
  hwy::SetSupportedTargetsForTest(target);
  timeKernel(state, raceKicks);
  hwy::SetSupportedTargetsForTest(0);
}

template <typename Function, typename Argument>
void registerKernel(const std::string& name, Function function, Argument argument) {
  benchmark::RegisterBenchmark(("kernel/" + name).c_str(), function, argument)->ArgName("times")->Arg(1)->Arg(10);
}

}  // namespace

void registerActions() {
  for (const std::string& name : builtInActions().names()) {
    benchmark::RegisterBenchmark(("action/" + name).c_str(), timeAction, name);
  }
}

void registerKernels() {
  registerKernel("plain", timeKernel, &raceKicksPlainly);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    registerKernel(hwy::TargetName(target), timeKernelOn, target);
  }
}

}  // namespace regista::bench
