#pragma once

#include <regista/core/geometry.hpp>
#include <regista/evaluation/prospects.hpp>
#include <string_view>

namespace regista {

/// One way to carry out an action, with the named terms of its score.
struct Estimate {
  std::string_view kind;  ///< A word for this variant of the action, such as "through". Must be a literal.
  Vec2 target;            ///< Where the ball ends up; for a run, where the player does.
  int receiver = 0;
  int zone = 0;
  double zone_benefit = 0;
  double learned = 0;    ///< The weighted chance that the attack goes on to a goal.
  double follow_up = 0;  ///< Anything else that the action counts, such as where a tackled ball goes.
  double loss = 0;       ///< The cost of failing.
  double chance = 0;
  double margin = 0;      ///< What the chance was worked out from.
  int threat = 0;         ///< The most dangerous opponent, or 0.
  Evidence evidence{};    ///< All zero unless the chance is a fitted one.
  Prospects prospects{};  ///< What `learned` was worked out from.

  [[nodiscard]] double benefit() const { return zone_benefit + learned + follow_up; }
  [[nodiscard]] double value() const { return benefit() * chance - loss * (1 - chance); }
};

}  // namespace regista
