// A STRIPS planner that works back from a goal, and replans as beliefs change.
#pragma once

#include <array>
#include <boost/container/static_vector.hpp>
#include <optional>
#include <regista/config/plan_domain.hpp>
#include <span>

namespace regista {

class Random;

/// Places in PlanDomain::operators, in an order in which they reach the goal.
using Plan = boost::container::static_vector<int, 8>;

/// The search gives up after this many subgoals, whatever the domain.
inline constexpr int kMaxSubgoals = 400;

/// A subgoal is sought in the operators' add sets, or their delete sets if it is negated, and then in the rules, each
/// in the order of the file. Nothing means "no plan"; a goal that holds already gives an empty one.
std::optional<Plan> findPlan(const PlanDomain& domain, Fluents beliefs, std::span<const Literal> goal);

/// A plan that is being carried out.
class PlanRun {
 public:
  PlanRun() = default;
  PlanRun(const PlanDomain& domain, Plan plan, Fluents beliefs)
      : domain_(&domain), plan_(std::move(plan)), beliefs_(beliefs) {}

  /// Takes in new beliefs. A step is finished once its effects are seen.
  void update(Fluents beliefs);
  /// The unfinished steps whose preconditions hold. They all run at once.
  [[nodiscard]] Plan due() const;
  /// One of the domain's events has happened, or its time-out has passed, or there is no plan yet.
  [[nodiscard]] bool isOutOfDate() const { return domain_ == nullptr || eventful_ || age_ >= domain_->timeout; }

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] bool isFinished(std::size_t step) const { return finished_[step]; }

 private:
  const PlanDomain* domain_ = nullptr;
  Plan plan_;
  std::array<bool, Plan::static_capacity> finished_{};
  Fluents beliefs_ = 0;
  int age_ = 0;
  bool eventful_ = false;
};

enum class PlanGoal : std::uint8_t { Attacking, Safe };

/// `temperament` is the chance of the attacking goal.
PlanGoal drawGoal(double temperament, Random& random);

inline std::span<const Literal> literalsOf(const PlanDomain& domain, PlanGoal goal) {
  return goal == PlanGoal::Attacking ? domain.attacking_goal : domain.safe_goal;
}

}  // namespace regista
