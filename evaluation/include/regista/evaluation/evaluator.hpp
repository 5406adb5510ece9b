#pragma once

#include <regista/evaluation/chance.hpp>
#include <regista/evaluation/estimate.hpp>
#include <regista/evaluation/position_value.hpp>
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

  /// Adds the learned value of the receiver, or else the player himself, having the ball at the target `cycles` from
  /// now. It is far dearer than the zone's benefit.
  void addLearned(Estimate& estimate, const Outlook& outlook, int cycles) const;

 private:
  Zones zones_;
  PositionValue value_;
  double goal_benefit_;
  double loss_weight_;
  double learned_weight_;
};

}  // namespace regista
