#pragma once

#include <regista/actions/decision.hpp>
#include <regista/worldmodel/world_model.hpp>

namespace regista {

/// Ready when the ball is this player's to kick.
Readiness ownsBall(const WorldModel& world);

/// Where a ball kicked from `from` would cross the goal line at `goal_x`, if it rolls that far.
std::optional<double> goalLineCrossing(const ServerParams& server, Vec2 from, Vec2 velocity, double goal_x);
/// With room for the noise on a kick.
bool headsIntoOurGoal(const ServerParams& server, Vec2 from, Vec2 velocity);

/// What the player can do with the ball at his feet. A velocity here is that of the ball's first step.
class Kicker {
 public:
  explicit Kicker(const WorldModel& world);

  [[nodiscard]] bool inOneKick(Vec2 velocity) const {
    return squaredDistance(velocity, world_->ball().velocity) <= square(max_acceleration_);
  }
  /// The greatest speed that one kick can give along the unit vector `direction`; 0 if it cannot go that way.
  [[nodiscard]] double oneKickSpeed(Vec2 direction) const;
  /// Kicks that it takes to reach `velocity`, from 1 to 3.
  [[nodiscard]] int kicksFor(Vec2 velocity) const;
  /// The ball would neither hit the kicker nor head into our goal.
  [[nodiscard]] bool isSafe(Vec2 velocity) const;

  /// The kick that gives `velocity`, or else the one that best sets the ball up for it.
  [[nodiscard]] Kick kick(Vec2 velocity) const;

  struct Shelter {
    Vec2 velocity;
    double margin = -3;  ///< The clearance() of the ball there.
  };
  /// The touch that keeps the ball at his feet and farthest from opponents.
  [[nodiscard]] Shelter shelter() const;
  /// Metres by which opponents fall short of playing a ball that is at `point` next cycle; at most 3.
  [[nodiscard]] double clearance(Vec2 point) const;
  /// The chance of still having the ball after one more touch, given the best `shelter` for it.
  [[nodiscard]] double touchChance(const Shelter& shelter) const;

 private:
  [[nodiscard]] Kick singleKick(Vec2 velocity) const;
  /// Calls `visit` with each velocity that one kick can give and that leaves the ball at his feet.
  template <typename Visit>
  void forEachTouch(Visit visit) const;

  const WorldModel* world_;
  double rate_;
  double max_acceleration_;
};

}  // namespace regista
