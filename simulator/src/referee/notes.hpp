// What the referee remembers.
#pragma once

#include <bitset>
#include <regista/protocol/match_state.hpp>

namespace regista::sim::referee {

/// Memories of one spell of play, which any whistle wipes out.
struct Spell {
  std::optional<PlayerId> last_toucher;

  /// Who took the restart, until somebody else touches the ball.
  std::optional<PlayerId> taker;
  int taker_dashes = 0;

  /// The last two different players to kick or tackle.
  std::optional<PlayerId> passer;
  std::optional<PlayerId> earlier_passer;
  int pass_step = -1;

  /// For each player in an offside position at the last touch, where the free kick would be.
  std::array<std::optional<Vec2>, kPlayerCount> offside_spots;
};

/// The touches between two steps.
struct Scramble {
  int touches = 0;
  double strongest = 0;
  BySide<bool> touched;
};

struct ShootOut {
  Side end = Side::Left;
  Side kicking = Side::Left;
  std::optional<PlayerId> taker;
  BySide<std::bitset<kTeamSize>> have_kicked;
  bool decided = false;
};

struct Notes {
  int mode_age = 0;  ///< Reviews since the mode was called.
  int periods_played = 0;
  Side kick_off_side = Side::Left;
  Spell spell;
  Scramble scramble;

  bool indirect = false;  ///< No goal counts yet.
  std::optional<PlayerId> indirect_taker;

  std::optional<Side> attacking_side;  ///< Whom an offside would be called against.
  Vec2 offside_spot;

  Vec2 previous_ball;
  Vec2 stuck_spot;
  int stuck_cycles = 0;

  std::optional<ShootOut> shoot_out;
};

}  // namespace regista::sim::referee
