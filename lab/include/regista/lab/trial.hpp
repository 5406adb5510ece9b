// Playing a scenario. In a test:
//   EXPECT_GE(successRate(team, team, parseScenario("{ball: [40, 0], ours: {9: [39, 0]}, success: goal, cycles: 30}")),
//   0.9);
#pragma once

#include <regista/config/scenario.hpp>
#include <regista/lab/embedded_match.hpp>

namespace regista {

/// The scenario's start, with our team on side `ours` and the players shifted by draws from `seed`.
Situation situationOf(const Scenario& scenario, Side ours, std::uint64_t seed);

/// Plays a match that was set up with that situation until the trial ends. True for a success.
bool playTrial(EmbeddedMatch& match, const Scenario& scenario, Side ours);

/// Over seeded trials, on each side in turn.
double successRate(const Team& ours, const Team& theirs, const Scenario& scenario, int trials = 20);

}  // namespace regista
