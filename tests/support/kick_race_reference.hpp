#pragma once

#include <regista/evaluation/kick_race.hpp>

namespace regista {

/// raceKicks in plain scalar code, on the world model's own reach formula.
inline void raceKicksPlainly(KickBatch& kicks, std::span<const Runner> runners, const RaceRules& rules) {
  for (int kick = 0; kick < kicks.size; ++kick) {
    double least = rules.ceiling;
    int whose = 0;
    int when = 0;
    Motion ball{rules.origin, kicks.velocity(kick)};
    for (int cycle = 1; cycle <= static_cast<int>(kicks.horizon[kick]) && least > rules.floor; ++cycle) {
      ball = physics::advanced(ball.position, ball.velocity, rules.ball_decay);
      if (!pitch::contains(ball.position, 0.1)) break;
      for (const Runner& runner : runners) {
        const double spread = 1 + rules.spread_per_cycle * cycle + rules.spread_per_error * runner.error;
        const double margin = (runner.lateness(ball.position, cycle) - kicks.delay[kick]) / spread;
        if (margin >= least) continue;
        least = margin;
        whose = runner.number;
        when = cycle;
      }
    }
    kicks.margin[kick] = static_cast<float>(least);
    kicks.runner[kick] = static_cast<float>(whose);
    kicks.cycle[kick] = static_cast<float>(when);
  }
}

}  // namespace regista
