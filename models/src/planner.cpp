#include <algorithm>
#include <regista/core/random.hpp>
#include <regista/models/planner.hpp>

namespace regista {
namespace {

Fluents applied(const PlanOperator& step, Fluents state) { return (state & ~step.deletes) | step.adds; }

bool brings(const PlanOperator& step, Literal literal) {
  return ((literal.negated ? step.deletes : step.adds) & literal.fluent) != 0;
}

/// Depth first over a stack of goals, which lives on the call stack.
class PlanSearch {
 public:
  explicit PlanSearch(const PlanDomain& domain) : domain_(domain) {}

  std::optional<Plan> run(Fluents beliefs, std::span<const Literal> goal) {
    return solve({.needs = goal}, beliefs) ? std::optional(plan_) : std::nullopt;
  }

 private:
  static constexpr int kNoStep = -1;

  /// Make `needs` hold, apply `effect`, and go on with `parent`.
  struct Task {
    std::span<const Literal> needs;
    const PlanOperator* effect = nullptr;
    int step = kNoStep;  ///< The effect's place among the operators, unless it is a rule.
    const Task* parent = nullptr;
    Literal pursued;  ///< The need that is being worked on.
    std::size_t attempts = 0;
  };

  bool solve(Task task, Fluents state) {
    const auto unmet = std::ranges::find_if(task.needs, [state](Literal need) { return !need.holdsIn(state); });
    if (unmet == task.needs.end()) return finish(task, state);
    // One need may undo another, which is then met again, but not for ever.
    if (++subgoals_ > kMaxSubgoals || ++task.attempts > 2 * task.needs.size() || isCircular(task, *unmet)) return false;
    task.pursued = *unmet;
    for (int step = 0; const PlanOperator& option : domain_.operators) {
      if (brings(option, *unmet) && solve({option.needs, &option, step, &task}, state)) return true;
      ++step;
    }
    return std::ranges::any_of(domain_.rules, [&](const PlanOperator& rule) {
      return brings(rule, *unmet) && solve({rule.needs, &rule, kNoStep, &task}, state);
    });
  }

  bool finish(const Task& task, Fluents state) {
    if (task.parent == nullptr) return true;
    if (task.step == kNoStep) return solve(*task.parent, applied(*task.effect, state));
    if (plan_.size() == plan_.capacity()) return false;
    plan_.push_back(task.step);
    if (solve(*task.parent, applied(*task.effect, state))) return true;
    plan_.pop_back();
    return false;
  }

  static bool isCircular(const Task& task, Literal need) {
    for (const Task* above = task.parent; above != nullptr; above = above->parent) {
      if (above->pursued.fluent == need.fluent && above->pursued.negated == need.negated) return true;
    }
    return false;
  }

  const PlanDomain& domain_;
  Plan plan_;
  int subgoals_ = 0;
};

}  // namespace

std::optional<Plan> findPlan(const PlanDomain& domain, Fluents beliefs, std::span<const Literal> goal) {
  return PlanSearch(domain).run(beliefs, goal);
}

void PlanRun::update(Fluents beliefs) {
  if (domain_ == nullptr) return;
  ++age_;
  eventful_ |= std::ranges::any_of(domain_->events,
                                   [&](Literal event) { return event.holdsIn(beliefs) && !event.holdsIn(beliefs_); });
  beliefs_ = beliefs;
  for (std::size_t step = 0; step < plan_.size(); ++step) {
    finished_[step] |= applied(domain_->operators[plan_[step]], beliefs) == beliefs;
  }
}

Plan PlanRun::due() const {
  Plan due;
  for (std::size_t step = 0; step < plan_.size(); ++step) {
    const auto holds = [this](Literal need) { return need.holdsIn(beliefs_); };
    if (!finished_[step] && std::ranges::all_of(domain_->operators[plan_[step]].needs, holds))
      due.push_back(plan_[step]);
  }
  return due;
}

PlanGoal drawGoal(double temperament, Random& random) {
  return random.chance(temperament) ? PlanGoal::Attacking : PlanGoal::Safe;
}

}  // namespace regista
