#pragma once

#include <bitset>
#include <regista/core/percepts.hpp>

namespace regista {

/// The state of the match, as told by the referee.
struct GameState {
  Side side = Side::Left;
  PlayMode mode;
  Phase previous_phase = Phase::BeforeKickOff;
  int time = 0;
  int cycle = 0;     ///< Counts on while the clock is stopped.
  int mode_age = 0;  ///< Cycles since the mode began.
  int our_score = 0;
  int their_score = 0;
  bool ball_caught = false;  ///< This free kick is a goalie's, who holds the ball.
  Side shoot_out_end = Side::Left;
  int our_penalties = 0;  ///< Shoot-out kicks that are over.
  std::bitset<kTeamSize + 1> our_red_cards;

  void hear(const RefereeCall& call);

  /// A restart is due, or will be once the stoppage for a fault is over.
  [[nodiscard]] bool awaitsRestart() const { return mode.isRestart() || mode.isFault(); }
  [[nodiscard]] bool awaitsOurRestart() const { return awaitsRestart() && (mode.side == side) != mode.isFault(); }
  [[nodiscard]] bool awaitsTheirRestart() const { return awaitsRestart() && !awaitsOurRestart(); }
  [[nodiscard]] bool isOurs(Phase phase) const { return mode.phase == phase && mode.side == side; }

  /// Converts the world frame to ours. In a shoot-out both teams use one goal, so our frame turns with each kick.
  [[nodiscard]] double frameSign() const;
  /// Cycles of play until stamina is next refilled, or the match ends.
  [[nodiscard]] int cyclesUntilRest(const ServerParams& server) const;
};

}  // namespace regista
