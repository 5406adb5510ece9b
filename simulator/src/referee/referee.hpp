// What the rest of the simulator tells the referee.
#pragma once

#include "world.hpp"

namespace regista::sim::referee {

struct Touch {
  enum class Kind : std::uint8_t { Contact, Kick, Tackle };

  Kind kind = Kind::Contact;
  double strength = 0;
  bool foul = false;  ///< A tackle aimed at the man.

  [[nodiscard]] bool deliberate() const { return kind != Kind::Contact; }
};

void onTouch(World& world, PlayerState& player, Touch touch);
/// A kick or a tackle that did not reach the ball.
void onMiss(World& world, const PlayerState& player);
/// The goalie's hands reached the ball, and either held it or parried it.
void onCatch(World& world, PlayerState& goalie, bool held);

/// Once a step, after everything has moved.
void review(World& world);

/// Starts the next half.
void kickOff(World& world);

/// Forgets the past, and calls `mode` at whatever time the clock shows.
void takeOver(World& world, PlayMode mode);

}  // namespace regista::sim::referee
