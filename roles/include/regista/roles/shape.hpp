#pragma once

#include <regista/roles/formation.hpp>

namespace regista {

class WorldModel;

/// The team's spots as one player follows them. Stamina lasts for only so many metres a half, so he does not chase
/// every jump of the formation: only the drop into defence, and moves up and down the pitch, take effect at once.
class Shape {
 public:
  /// `settings` is the `shape` section.
  explicit Shape(const Settings& settings);

  /// Call it once a cycle.
  Spots follow(const Formations& formations, const WorldModel& world);

 private:
  double sideways_lag_;
  double attack_lag_;
  double ball_y_ = 0;
  double attack_share_ = 0;
};

}  // namespace regista
