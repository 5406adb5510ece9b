// Ways to move the body.
#pragma once

#include <regista/worldmodel/world_model.hpp>

namespace regista {

/// Turns the body towards `direction`, as far as one command can.
BodyCommand turnTowards(const WorldModel& world, Vec2 direction);

/// Heads for `target`, steering with the legs so as to keep accelerating through a turn.
BodyCommand runTowards(const WorldModel& world, Vec2 target, double power);

/// Moves to `target` without turning, which is slower sideways and backwards.
BodyCommand stepTowards(const WorldModel& world, Vec2 target, double max_power);

/// Runs to within `tolerance` of `spot`, then turns to face along `facing`.
BodyCommand goToSpot(const WorldModel& world, Vec2 spot, double tolerance, double power, Vec2 facing);

/// Goes for the rolling ball at the first cycle when it can safely be brought within `radius`, or as near as may be.
BodyCommand chaseBall(const WorldModel& world, double radius);

/// The player's motion and body direction next cycle, if he gives `command`.
struct NextPose {
  Motion motion;
  double body = 0;
};
NextPose poseAfter(const WorldModel& world, const BodyCommand& command);

}  // namespace regista
