// Carries out a player's commands the moment they arrive, as the server does.
#pragma once

#include "world.hpp"

namespace regista::sim {

/// Only the first body command of a cycle counts.
void perform(World& world, PlayerState& player, const BodyCommand& command);

void turnNeck(World& world, PlayerState& player, double moment);
void changeView(PlayerState& player, ViewWidth width);
void changeFocus(PlayerState& player, Focus change);
void attendTo(World& world, PlayerState& player, std::optional<PlayerId> target);
void say(World& world, PlayerState& player, std::string_view text);
/// `spot` is relative to the face; without one he lowers his arm.
void pointTo(World& world, PlayerState& player, std::optional<Focus> spot);

void perform(World& world, PlayerState& player, const Commands& commands);

}  // namespace regista::sim
