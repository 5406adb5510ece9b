// Keeps the ball at the feet and away from opponents while something better turns up.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/kicker.hpp>
#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

class HoldAction : public Action {
 public:
  explicit HoldAction(const Settings& settings)
      : patience_(settings.number("patience", 0.82, {0.5, 1}, "Share of the chance left after each cycle of holding")) {
  }

  Readiness IsPreconditionReady(const Context& context) override {
    if (const Readiness owns = ownsBall(context.world); !owns) return owns;
    return context.world.ballInPlay() ? kReady : notReady("a restart's taker must pass");
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    const WorldModel& world = context.world;
    if (world.game().cycle > last_held_ + 3) cycles_held_ = 0;
    const Kicker kicker(world);
    Estimate estimate = context.evaluator.atPoint("shield", world.self().nextPosition());
    context.evaluator.addLearned(estimate, world.outlook(), 3);
    shelter_ = kicker.shelter();
    estimate.margin = shelter_.margin;
    estimate.chance = kicker.touchChance(shelter_) * std::pow(patience_, cycles_held_ + 2);
    estimate.loss = context.evaluator.lossAt(estimate.target);
    return estimate;
  }

  Decision getCurrentCommand(const Context& context) override {
    const WorldModel& world = context.world;
    last_held_ = world.game().cycle;
    ++cycles_held_;
    const Kicker kicker(world);
    const Vec2 next_ball = world.outlook().path.at(1);
    const double gap = distance(next_ball, world.self().nextPosition());
    if (gap > 0.45 && gap < world.kickableRadius() - 0.15 && kicker.clearance(next_ball) > 0.5 &&
        pitch::contains(next_ball)) {
      return {turnTowards(world, kTheirGoal - world.self().position)};
    }
    return {kicker.kick(shelter_.velocity)};
  }

 private:
  double patience_;
  Kicker::Shelter shelter_;
  int last_held_ = 0;
  int cycles_held_ = 0;
};

}  // namespace

std::unique_ptr<Action> makeHold(const Settings& settings) { return std::make_unique<HoldAction>(settings); }

}  // namespace regista
