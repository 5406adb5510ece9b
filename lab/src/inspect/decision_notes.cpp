#include <algorithm>
#include <functional>
#include <regista/lab/decision_notes.hpp>

namespace regista {

void DecisionNotes::stageBegins(DecisionStage stage) {
  stage_ = stage;
  if (stage != DecisionStage::WorldModel) return;
  actions_.clear();
  winner_.clear();
  path_.clear();
  leaf_.reset();
}

void DecisionNotes::actionBegins(std::string_view name) {
  actions_.push_back({std::string(name), stage_ == DecisionStage::PriorityScan});
}

void DecisionNotes::readinessChecked(Readiness readiness) { actions_.back().obstacle = readiness.obstacle; }

void DecisionNotes::candidateScored(const Estimate& candidate) {
  if (stage_ != DecisionStage::Command) actions_.back().candidates.push_back(candidate);
}

void DecisionNotes::estimated(const Estimate& best) {
  std::vector<Estimate>& candidates = actions_.back().candidates;
  std::ranges::stable_sort(candidates, std::greater(), &Estimate::value);
  const auto same = std::ranges::find_if(
      candidates, [&best](const Estimate& other) { return other.kind == best.kind && other.target == best.target; });
  if (same != candidates.end()) candidates.erase(same);
  candidates.insert(candidates.begin(), best);
}

void DecisionNotes::chosen(std::string_view name, const Estimate& /*estimate*/, const Decision& /*decision*/) {
  winner_ = name;
}

}  // namespace regista
