#pragma once

#include <regista/actions/action.hpp>
#include <regista/config/set_plays.hpp>
#include <regista/models/best_distance.hpp>
#include <regista/models/planner.hpp>

namespace regista {

/// One restart as the planner sees it: where the spots lie, who is to go to each, and which fluents hold.
class SetPlayBoard {
 public:
  /// The ball lies at the start now. `arrival` is the distance at which a runner mans his spot.
  SetPlayBoard(const SetPlays& plays, const WorldModel& world, int taker, double arrival);

  [[nodiscard]] const SetPlays& plays() const { return *plays_; }
  [[nodiscard]] Vec2 point(int spot) const;
  /// 0 for nobody.
  [[nodiscard]] int playerAt(int spot) const { return players_[spot]; }

  /// Gives each run of the plan to the nearest teammate who is left. Nothing if one finds nobody, or if the plan is too
  /// long to be said.
  [[nodiscard]] std::optional<PlanCall> propose(const Context& context, const Plan& plan) const;
  /// Nothing if the call makes no sense with these plays.
  std::optional<Plan> adopt(const PlanCall& call);

  /// A kick to or from this spot turned out too risky: the plan is `blocked`, and the spot `refused` and not `open`.
  void refuse(int spot);

  [[nodiscard]] Fluents beliefs(const Context& context, const BestDistance& shooting_range) const;

 private:
  [[nodiscard]] bool holds(const Context& context, SetPlays::Phrase fluent, const BestDistance& shooting_range) const;
  [[nodiscard]] int nearestRunner(const Context& context, int spot, Shirts taken) const;

  const SetPlays* plays_;
  Phase phase_;
  Vec2 start_;
  double arrival_;
  std::array<int, SetPlays::kMaxSpots> players_{};
  std::bitset<SetPlays::kMaxSpots> refused_;
  bool blocked_ = false;
};

}  // namespace regista
