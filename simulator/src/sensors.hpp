#pragma once

#include "world.hpp"

namespace regista::sim {

BodySense senseBody(const World& world, const PlayerState& player);
ArmSense senseArm(const World& world, const PlayerState& player);

inline bool seesThisCycle(const World& world, const PlayerState& player) {
  return world.control(player).steps_without_sight == 0;
}

/// `sight` must be empty.
void look(World& world, const PlayerState& player, Sight& sight, SightDetails* details = nullptr);

/// The one message from the team `speakers` that gets through to him, if any does.
const Utterance* listen(World& world, const PlayerState& player, Side speakers);

void hearAnnouncements(const World& world, Side listener, Announcements& announcements);

void watch(const World& world, Side coach, CoachPercepts& percepts);

}  // namespace regista::sim
