#pragma once

#include <regista/worldmodel/world_model.hpp>

namespace regista {

/// Makes stamina last until the next break.
class Pacer {
 public:
  explicit Pacer(const Settings& settings);

  /// The dash power for a run whose `urgency` lies between 0, a stroll back into shape, and 1, a goal at stake.
  [[nodiscard]] double power(const WorldModel& world, double urgency) const;

 private:
  double reserve_;
  double upkeep_;
};

}  // namespace regista
