#include <regista/models/decision_tree.hpp>
#include <regista/roles/role.hpp>

namespace regista {
namespace {

Shirts playersWith(const TeamConfig& team, const std::string& action) {
  Shirts shirts;
  for (int number = 1; number <= kTeamSize; ++number) {
    shirts[number] = team.roles.at(team.lineup[number - 1]).uses(action);
  }
  return shirts;
}

void beginStage(const Context& context, DecisionStage stage) {
  if (context.observer != nullptr) context.observer->stageBegins(stage);
}

}  // namespace

Role::Role(const TeamConfig& team, int number, const ActionRegistry& registry) : models_(&team.models) {
  const RoleConfig& role = team.roles.at(team.lineup.at(number - 1));
  const auto entry = [&](const std::string& name) {
    return Entry{name, registry.make(name, Settings(team.values)), playersWith(team, name)};
  };
  std::ranges::transform(role.priority, std::back_inserter(priority_), entry);
  std::ranges::transform(role.evaluable, std::back_inserter(evaluable_), entry);
  tree_ = role.tree.model.get();
  if (tree_ == nullptr) return;
  for (const Tree::Node& node : tree_->nodes) {
    BoundNode& bound = nodes_.emplace_back(BoundNode{node.test.empty() ? nullptr : treeTestNamed(node.test)});
    for (const std::string& name : node.actions) {
      bound.leaves.push_back(std::ranges::find(leaves_, name, &Entry::name) - leaves_.begin());
      if (bound.leaves.back() == leaves_.size()) leaves_.push_back(entry(name));
    }
  }
}

Choice Role::decide(Context context) {
  context.models = models_;
  beginStage(context, DecisionStage::PriorityScan);
  for (Entry& entry : priority_) {
    if (const std::optional<Estimate> estimate = estimateIfReady(entry, context))
      return carryOut(entry, *estimate, context);
  }
  beginStage(context, DecisionStage::Evaluation);
  if (tree_ != nullptr) return followTree(context);
  Entry* winner = nullptr;
  Estimate best;
  for (Entry& entry : evaluable_) {
    const std::optional<Estimate> estimate = estimateIfReady(entry, context);
    if (!estimate || (winner != nullptr && estimate->value() <= best.value())) continue;
    winner = &entry;
    best = *estimate;
  }
  if (winner != nullptr) return carryOut(*winner, best, context);
  beginStage(context, DecisionStage::Command);
  return {};
}

Choice Role::followTree(Context& context) {
  DecisionObserver* observer = context.observer;
  const int leaf = walkTree(
      *tree_, [&](int node) { return nodes_[node].test(context.world); },
      [observer](int node, double value, int branch) {
        if (observer != nullptr) observer->branchTaken({node, value, branch});
      });
  if (observer != nullptr) observer->leafReached(leaf);
  for (const std::size_t action : nodes_[leaf].leaves) {
    if (const std::optional<Estimate> estimate = estimateIfReady(leaves_[action], context))
      return carryOut(leaves_[action], *estimate, context);
  }
  beginStage(context, DecisionStage::Command);
  return {};
}

std::optional<Estimate> Role::estimateIfReady(Entry& entry, Context& context) {
  DecisionObserver* observer = context.observer;
  context.peers = entry.peers;
  if (observer != nullptr) observer->actionBegins(entry.name);
  const Readiness readiness = entry.action->IsPreconditionReady(context);
  if (observer != nullptr) observer->readinessChecked(readiness);
  if (!readiness) return std::nullopt;
  const Estimate estimate = entry.action->getEstimateAfterAction(context);
  if (observer != nullptr) observer->estimated(estimate);
  return estimate;
}

Choice Role::carryOut(Entry& entry, const Estimate& estimate, Context& context) {
  beginStage(context, DecisionStage::Command);
  context.peers = entry.peers;
  const Decision decision = entry.action->getCurrentCommand(context);
  if (context.observer != nullptr) context.observer->chosen(entry.name, estimate, decision);
  return {entry.name, estimate, decision};
}

}  // namespace regista
