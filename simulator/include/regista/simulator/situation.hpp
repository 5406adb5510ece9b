#pragma once

#include <regista/protocol/match_state.hpp>
#include <vector>

namespace regista {

/// Number 1 keeps goal.
struct PlacedPlayer {
  PlayerId id;
  Vec2 position;
  Vec2 velocity;
  double body = 0;
  int type = 0;
  double neck = 0;
  ViewWidth view = ViewWidth::Normal;
  Focus focus;
};

/// A moment to start playing from, in the world frame.
struct Situation {
  int time = 1;
  PlayMode mode{Phase::PlayOn};
  Motion ball;
  std::vector<PlacedPlayer> players;  ///< Nobody else takes part.
  BySide<int> goals;
};

}  // namespace regista
