#pragma once

#include <regista/config/settings.hpp>
#include <regista/evaluation/prospects.hpp>
#include <regista/worldmodel/outlook.hpp>

namespace regista {

/// One of us has the ball at `point`, `cycles` from now.
struct Possession {
  Vec2 point;
  int cycles = 0;
  int owner = 0;  ///< His number.
};

/// The room that he will have, from 0 for none to 1 for ample.
double roomFor(const Possession& possession, const Outlook& outlook);

/// Looks at the players around him, and two moves ahead: a run, a shot, or a pass and a shot.
Prospects prospectsOf(const Possession& possession, const Outlook& outlook);

/// The chance that a possession soon ends in a goal. `regista train value` fits the weights.
class PositionValue {
 public:
  /// `settings` is the `value` section.
  explicit PositionValue(const Settings& settings);

  [[nodiscard]] double operator()(const Prospects& prospects) const;

 private:
  Prospects weights_{};
};

}  // namespace regista
