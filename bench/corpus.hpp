// The benchmarks' inputs, gathered from many seeded matches so that no one situation can be tuned for.
#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <regista/worldmodel/world_model.hpp>

#include "support/teams.hpp"

namespace regista::bench {

struct TracedCycle {
  std::vector<std::string> datagrams;
  Percepts percepts;
  Self self;  ///< As he believed after these percepts.
  double frame_sign = 1;
  Commands sent;
};

/// One match, with every cycle of one of its players.
struct Trace {
  MatchSetup setup;
  std::vector<StepCommands> steps;
  std::string team_name;
  Enrolment enrolment;
  bool gaussian_sight = false;
  std::vector<TracedCycle> cycles;
};

struct Corpus {
  Team team = teamNamed("default");
  std::vector<Trace> traces;
  /// For each action, the beliefs of players for whom it was ready.
  std::map<std::string, std::vector<WorldModel>> ready;
};

/// Gathered on first use.
const Corpus& corpus();

/// Reports the time of one cycle. `begin` gets a trace, untimed, and returns what to call with each of its cycles.
template <typename Begin>
void forEachCycle(benchmark::State& state, Begin begin) {
  std::size_t cycles = 0;
  for (const Trace& trace : corpus().traces) cycles += trace.cycles.size();
  while (state.KeepRunningBatch(cycles)) {
    for (const Trace& trace : corpus().traces) {
      state.PauseTiming();
      auto step = begin(trace);
      state.ResumeTiming();
      for (const TracedCycle& cycle : trace.cycles) step(cycle);
    }
  }
}

/// Reports the time of one call of `use`, over all the inputs.
template <typename Inputs, typename Use>
void forEachInput(benchmark::State& state, Inputs& inputs, Use use) {
  if (inputs.empty()) return state.SkipWithError("the matches gave no input for this");
  while (state.KeepRunningBatch(inputs.size())) {
    for (auto& input : inputs) use(input);
  }
  state.counters["inputs"] = static_cast<double>(inputs.size());
}

// For those whose names are known only at run time.
void registerActions();
void registerKernels();

}  // namespace regista::bench
