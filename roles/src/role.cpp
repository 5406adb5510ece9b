#include <regista/roles/role.hpp>

namespace regista {
namespace {

Shirts playersWith(const TeamConfig& team, const std::string& action) {
  Shirts shirts;
  for (int number = 1; number <= kTeamSize; ++number) {
    const RoleConfig& role = team.roles.at(team.lineup[number - 1]);
    shirts[number] = std::ranges::count(role.priority, action) + std::ranges::count(role.evaluable, action) > 0;
  }
  return shirts;
}

void beginStage(const Context& context, DecisionStage stage) {
  if (context.observer != nullptr) context.observer->stageBegins(stage);
}

}  // namespace

Role::Role(const TeamConfig& team, int number, const ActionRegistry& registry) {
  const RoleConfig& role = team.roles.at(team.lineup.at(number - 1));
  const auto entry = [&](const std::string& name) {
    return Entry{name, registry.make(name, Settings(team.values)), playersWith(team, name)};
  };
  std::ranges::transform(role.priority, std::back_inserter(priority_), entry);
  std::ranges::transform(role.evaluable, std::back_inserter(evaluable_), entry);
}

Choice Role::decide(Context context) {
  beginStage(context, DecisionStage::PriorityScan);
  for (Entry& entry : priority_) {
    if (const std::optional<Estimate> estimate = estimateIfReady(entry, context))
      return carryOut(entry, *estimate, context);
  }
  beginStage(context, DecisionStage::Evaluation);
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
