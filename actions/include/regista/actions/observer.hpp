#pragma once

#include <cstdint>
#include <regista/actions/decision.hpp>
#include <regista/evaluation/estimate.hpp>

namespace regista {

enum class DecisionStage : std::uint8_t { WorldModel, PriorityScan, Evaluation, Command, Done };

/// Watches one player decide, to explain or to time it. It cannot change the decision.
class DecisionObserver {
 public:
  virtual ~DecisionObserver() = default;

  virtual void stageBegins(DecisionStage /*stage*/) {}
  /// The calls up to the next actionBegins or stageBegins concern this action.
  virtual void actionBegins(std::string_view /*name*/) {}
  virtual void readinessChecked(Readiness /*readiness*/) {}
  virtual void candidateScored(const Estimate& /*candidate*/) {}
  virtual void estimated(const Estimate& /*best*/) {}
  /// Follows the winner's getCurrentCommand, with which the Command stage begins.
  virtual void chosen(std::string_view /*name*/, const Estimate& /*estimate*/, const Decision& /*decision*/) {}
};

}  // namespace regista
