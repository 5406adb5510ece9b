#pragma once

#include <regista/evaluation/chance.hpp>
#include <regista/evaluation/estimate.hpp>
#include <regista/evaluation/zones.hpp>

namespace regista {

/// Works out the benefit terms of an Estimate. The chance is left to the action.
class Evaluator {
 public:
  /// `settings` is the whole team's.
  explicit Evaluator(const Settings& settings);

  [[nodiscard]] const Zones& zones() const { return zones_; }

  /// Having the ball at `target`: the zone's benefit alone.
  [[nodiscard]] Estimate atPoint(std::string_view kind, Vec2 target) const;
  /// Keeping the opponents from having it at `danger`.
  [[nodiscard]] Estimate denying(std::string_view kind, Vec2 target, Vec2 danger) const;
  [[nodiscard]] Estimate goal(std::string_view kind, Vec2 target) const;
  [[nodiscard]] double lossAt(Vec2 point) const { return loss_weight_ * zones_.threat(point); }

  /// Adds the room that the ball's owner will have, `cycles` from now, and returns it: from 0 for none to 1 for ample.
  double addFreeSpace(Estimate& estimate, const Outlook& outlook, int cycles) const;
  /// Adds what he could do next: shoot, run with the ball, or pass it on. Far dearer than the other terms.
  void addFollowUp(Estimate& estimate, const Outlook& outlook, int cycles) const;

 private:
  [[nodiscard]] double shotValue(Vec2 from, const Outlook& outlook, int cycles) const;
  [[nodiscard]] double carryValue(Vec2 from, const Outlook& outlook, int cycles) const;
  [[nodiscard]] double passValue(const Estimate& estimate, const Outlook& outlook, int cycles, double to_beat) const;

  Zones zones_;
  double goal_benefit_;
  double loss_weight_;
  double free_space_weight_;
  double bypass_weight_;
  double follow_up_weight_;
};

}  // namespace regista
