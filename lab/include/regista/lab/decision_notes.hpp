#pragma once

#include <array>
#include <optional>
#include <regista/actions/observer.hpp>
#include <string>
#include <vector>

namespace regista {

/// What one action answered when it was asked.
struct ActionNotes {
  std::string name;
  bool has_priority = false;
  std::string_view obstacle;  ///< Why it was not ready; empty if it was.
  /// First the estimate that it gave, then the other candidates that it scored, from the best down.
  std::vector<Estimate> candidates;
  std::vector<std::string> remarks;  ///< What it said of its reasoning.
};

/// Keeps all that a player weighed in his last decision.
class DecisionNotes : public DecisionObserver {
 public:
  /// In the order in which they were asked.
  [[nodiscard]] const std::vector<ActionNotes>& actions() const { return actions_; }
  /// Empty if no action was ready.
  [[nodiscard]] const std::string& winner() const { return winner_; }
  /// The way down his role's tree. There is no leaf if he did not follow one.
  [[nodiscard]] const std::vector<TreeStep>& path() const { return path_; }
  [[nodiscard]] std::optional<int> leaf() const { return leaf_; }

  void stageBegins(DecisionStage stage) override;
  void branchTaken(const TreeStep& step) override { path_.push_back(step); }
  void leafReached(int node) override { leaf_ = node; }
  [[nodiscard]] bool wantsRemarks() const override { return stage_ != DecisionStage::Command; }
  void remarked(std::string_view line) override { actions_.back().remarks.emplace_back(line); }
  void actionBegins(std::string_view name) override;
  void readinessChecked(Readiness readiness) override;
  void candidateScored(const Estimate& candidate) override;
  void estimated(const Estimate& best) override;
  void chosen(std::string_view name, const Estimate& estimate, const Decision& decision) override;

 private:
  DecisionStage stage_ = DecisionStage::Done;
  std::vector<ActionNotes> actions_;
  std::string winner_;
  std::vector<TreeStep> path_;
  std::optional<int> leaf_;
};

struct EstimateTerm {
  std::string_view name;
  double (*of)(const Estimate&);
};

/// The numbers that `explain` and the replay page show for a candidate.
inline constexpr auto kEstimateTerms = std::to_array<EstimateTerm>({
    {"zone_benefit", [](const Estimate& estimate) { return estimate.zone_benefit; }},
    {"learned", [](const Estimate& estimate) { return estimate.learned; }},
    {"follow_up", [](const Estimate& estimate) { return estimate.follow_up; }},
    {"loss", [](const Estimate& estimate) { return estimate.loss; }},
    {"chance", [](const Estimate& estimate) { return estimate.chance; }},
    {"estimate", [](const Estimate& estimate) { return estimate.value(); }},
});

}  // namespace regista
