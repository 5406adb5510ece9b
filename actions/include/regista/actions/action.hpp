#pragma once

#include <bitset>
#include <regista/actions/observer.hpp>
#include <regista/config/team_config.hpp>
#include <regista/evaluation/evaluator.hpp>
#include <regista/worldmodel/world_model.hpp>

namespace regista {

class Pacer;

/// A set of shirt numbers.
using Shirts = std::bitset<kTeamSize + 1>;

/// All that an action may look at in one cycle.
struct Context {
  const WorldModel& world;
  const Evaluator& evaluator;
  const Pacer& pacer;
  const Spots& homes;  ///< Where the formation puts each player now.
  Shirts peers;        ///< Whose role lists the action that is being asked.
  DecisionObserver* observer = nullptr;
  const TeamModels* models = nullptr;
  int receiver = 0;  ///< If not 0, a plan wants any pass to go to him.

  [[nodiscard]] Vec2 home() const { return homes[world.self().number - 1]; }
  /// Shows `explain` the line of reasoning that `write` returns. For use before getCurrentCommand.
  template <typename Write>
  void remark(Write write) const {
    if (observer != nullptr && observer->wantsRemarks()) observer->remarked(write());
  }
};

/// One thing that a player can do. Each player has his own instance, which may keep notes from cycle to cycle.
/// Within a cycle the three operations are called in the order below, each at most once.
class Action {
 public:
  virtual ~Action() = default;

  // NOLINTBEGIN(readability-identifier-naming): the names are those of the published model.
  virtual Readiness IsPreconditionReady(const Context& context) = 0;
  /// Called only when ready. Picks the action's best variant and returns its score.
  virtual Estimate getEstimateAfterAction(const Context& context) = 0;
  /// Called only on the winner. Carries out the variant that was picked.
  virtual Decision getCurrentCommand(const Context& context) = 0;
  // NOLINTEND(readability-identifier-naming)
};

/// Keeps the best of an action's candidates, and shows each of them to the observer.
class BestEstimate {
 public:
  explicit BestEstimate(const Context& context) : observer_(context.observer) {}

  /// Returns whether it is the best so far.
  bool offer(const Estimate& candidate) {
    if (observer_ != nullptr) observer_->candidateScored(candidate);
    if (best_ && candidate.value() <= best_->value()) return false;
    best_ = candidate;
    return true;
  }

  [[nodiscard]] bool empty() const { return !best_; }
  /// Without any candidate, the estimate of losing the ball where it lies.
  [[nodiscard]] Estimate result(const Context& context) const;

 private:
  DecisionObserver* observer_;
  std::optional<Estimate> best_;
};

/// No chance of keeping the ball, which is lost where it lies.
Estimate hopeless(const Context& context);

}  // namespace regista
