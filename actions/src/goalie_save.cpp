// Goes all out for a ball that is rolling into our goal.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/kicker.hpp>
#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

class GoalieSaveAction : public Action {
 public:
  Readiness IsPreconditionReady(const Context& context) override {
    const WorldModel& world = context.world;
    const Outlook& outlook = world.outlook();
    if (!world.ballInPlay() || !world.ball().known || world.ballKickable()) return notReady("there is no shot");
    if (!headsIntoOurGoal(world.server(), world.ball().position, world.ball().velocity))
      return notReady("there is no shot");
    if (outlook.own.cycle > outlook.path.lastCycleIn() && world.self().freeze == 0 &&
        physics::tackleChance(world.server(), world.ballFromBody(), false) > 0.1) {
      return notReady("only a tackle can still reach it");
    }
    // A ball that somebody else gets first is a pass or a dribble, and leaving the line for it would open the goal.
    const int others_first = std::min(outlook.opponent.cycle, outlook.teammate.cycle + 2);
    const bool fast = world.ball().velocity.length() > 1.9;
    const bool his = others_first > std::min(outlook.own.cycle, outlook.path.lastCycleIn());
    return (fast && outlook.path.lastCycleIn() < 15) || (his && outlook.path.lastCycleIn() < 25)
               ? kReady
               : notReady("somebody else gets it first");
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    const Outlook& outlook = context.world.outlook();
    Estimate estimate = context.evaluator.denying("dive", pitch::nearestInside(outlook.own.point), kOurGoal);
    estimate.margin = std::max(outlook.path.lastCycleIn() - outlook.own.time, -10.0);
    estimate.chance = sigmoid(estimate.margin);
    return estimate;
  }

  Decision getCurrentCommand(const Context& context) override {
    return {chaseBall(context.world, context.world.server().catchable_area_l)};
  }
};

}  // namespace

std::unique_ptr<Action> makeGoalieSave(const Settings& /*settings*/) { return std::make_unique<GoalieSaveAction>(); }

}  // namespace regista
