#pragma once

#include <cstdint>
#include <regista/actions/decision.hpp>
#include <regista/evaluation/estimate.hpp>

namespace regista {

enum class DecisionStage : std::uint8_t { WorldModel, PriorityScan, Evaluation, Command, Done };

/// One test on the way down a role's tree.
struct TreeStep {
  int node = 0;
  double value = 0;
  int branch = 0;
};

/// Watches one player decide, to explain or to time it. It cannot change the decision.
class DecisionObserver {
 public:
  virtual ~DecisionObserver() = default;

  virtual void stageBegins(DecisionStage /*stage*/) {}
  virtual void branchTaken(const TreeStep& /*step*/) {}
  virtual void leafReached(int /*node*/) {}
  /// The calls up to the next actionBegins or stageBegins concern this action.
  virtual void actionBegins(std::string_view /*name*/) {}
  virtual void readinessChecked(Readiness /*readiness*/) {}
  virtual void candidateScored(const Estimate& /*candidate*/) {}
  virtual void estimated(const Estimate& /*best*/) {}
  /// Remarks cost time and memory, so they are made only for an observer that asks.
  [[nodiscard]] virtual bool wantsRemarks() const { return false; }
  virtual void remarked(std::string_view /*line*/) {}
  /// Follows the winner's getCurrentCommand, with which the Command stage begins.
  virtual void chosen(std::string_view /*name*/, const Estimate& /*estimate*/, const Decision& /*decision*/) {}
};

}  // namespace regista
