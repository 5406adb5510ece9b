// The vectorised kernel: races many kicks at once against a set of players.
#pragma once

#include <array>
#include <regista/worldmodel/outlook.hpp>
#include <span>

namespace regista {

/// Candidate kicks from one spot, stored by column. Large and left uninitialised: keep it on the stack.
struct KickBatch {  // NOLINT(cppcoreguidelines-pro-type-member-init)
  static constexpr int kCapacity = 1024;
  static constexpr int kMaxCycles = 36;
  using Column = std::array<float, kCapacity>;

  /// `head_start` is the cycles that the runners get before the ball leaves; the race ends after `cycles`.
  void add(Vec2 velocity, int cycles, double head_start = 0) {
    velocity_x[size] = static_cast<float>(velocity.x);
    velocity_y[size] = static_cast<float>(velocity.y);
    horizon[size] = static_cast<float>(std::min(cycles, kMaxCycles));
    delay[size] = static_cast<float>(head_start);
    ++size;
  }

  [[nodiscard]] Vec2 velocity(int kick) const { return {velocity_x[kick], velocity_y[kick]}; }
  [[nodiscard]] int runnerOf(int kick) const { return static_cast<int>(runner[kick]); }
  [[nodiscard]] int cycleOf(int kick) const { return static_cast<int>(cycle[kick]); }

  int size = 0;
  alignas(64) Column velocity_x;
  alignas(64) Column velocity_y;
  alignas(64) Column horizon;
  alignas(64) Column delay;
  // The results: each kick's least margin, whose it is (a shirt number; 0 when nobody gets under the ceiling) and when.
  alignas(64) Column margin;
  alignas(64) Column runner;
  alignas(64) Column cycle;
};

/// A margin is a runner's lateness for the ball, divided by how unsure that is:
/// 1 + spread_per_cycle x cycles of flight + spread_per_error x his own error.
struct RaceRules {
  Vec2 origin;
  double ball_decay = 0.94;
  double spread_per_cycle = 0;
  double spread_per_error = 0;
  double floor = 0;       ///< A kick's race ends with the cycle in which a margin falls to this.
  double ceiling = 1e-3;  ///< Margins above this are of no interest.
};

/// Fills in the batch's results. A ball that leaves the pitch is out of the race. With the default floor and ceiling,
/// this finds who is first to each ball. The results are the same at every vector width.
void raceKicks(KickBatch& kicks, std::span<const Runner> runners, const RaceRules& rules);

}  // namespace regista
