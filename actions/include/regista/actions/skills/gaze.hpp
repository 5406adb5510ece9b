#pragma once

#include <regista/actions/decision.hpp>
#include <regista/worldmodel/world_model.hpp>

namespace regista {

/// Points the neck, the view cone and the focus where the next decision most needs them.
class Gaze {
 public:
  explicit Gaze(const Settings& settings);

  void aim(const WorldModel& world, const Decision& decision, Commands& commands) const;

 private:
  double ball_weight_;
  double wide_view_distance_;
  bool uses_focus_;
};

}  // namespace regista
