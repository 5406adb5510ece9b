#include <regista/evaluation/evaluator.hpp>

namespace regista {

Evaluator::Evaluator(const Settings& settings) : zones_(settings.section("zones")), value_(settings.section("value")) {
  const Settings benefit = settings.section("benefit");
  goal_benefit_ = benefit.number("goal", 1.55, {1.01, 4}, "Benefit of a goal, which is more than that of any position");
  loss_weight_ = benefit.number("loss", 1.9, {0, 4}, "Weight of the opponents' benefit when an action loses the ball");
  learned_weight_ =
      benefit.number("learned", 2.5, {0, 10}, "Weight of the learned chance that the attack ends in a goal");
}

Estimate Evaluator::atPoint(std::string_view kind, Vec2 target) const {
  return {.kind = kind, .target = target, .zone = Zones::zoneOf(target), .zone_benefit = zones_.benefit(target)};
}

Estimate Evaluator::denying(std::string_view kind, Vec2 target, Vec2 danger) const {
  return {.kind = kind, .target = target, .zone = Zones::zoneOf(-danger), .zone_benefit = zones_.threat(danger)};
}

Estimate Evaluator::goal(std::string_view kind, Vec2 target) const {
  return {.kind = kind,
          .target = target,
          .zone = Zones::zoneOf(target),
          .zone_benefit = goal_benefit_,
          .learned = learned_weight_};
}

void Evaluator::addLearned(Estimate& estimate, const Outlook& outlook, int cycles) const {
  if (learned_weight_ == 0) return;
  const int owner = estimate.receiver == 0 ? outlook.own_runner.number : estimate.receiver;
  estimate.prospects = prospectsOf({estimate.target, cycles, owner}, outlook);
  estimate.learned = learned_weight_ * value_(estimate.prospects);
}

}  // namespace regista
