// Regista with one more action: a midfielder offers himself for a pass back.
#include <regista/actions/action.hpp>
#include <regista/actions/registry.hpp>
#include <regista/actions/skills/pacer.hpp>
#include <regista/actions/skills/running.hpp>
#include <regista/cli/cli.hpp>

using namespace regista;

class ShadowAction : public Action {
 public:
  explicit ShadowAction(const Settings& settings)
      : gap_(settings.number("gap", 8, {2, 20}, "Metres that he keeps behind the ball")) {}

  Readiness IsPreconditionReady(const Context& context) override {
    if (context.world.ballKickable()) return notReady("he has the ball");
    if (!context.world.ballInPlay()) return notReady("play has stopped");
    return context.world.outlook().attacking ? kReady : notReady("the ball is theirs");
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    const Outlook& outlook = context.world.outlook();
    spot_ = pitch::nearestInside(outlook.focal_point - Vec2{gap_, 0});
    Estimate estimate = context.evaluator.atPoint("behind", spot_);
    estimate.chance = laneChance(outlook.focal_point, spot_, outlook.opponents);
    return estimate;
  }

  Decision getCurrentCommand(const Context& context) override {
    return {goToSpot(context.world, spot_, 1, context.pacer.power(context.world, 0.3), {1, 0})};
  }

 private:
  double gap_;
  Vec2 spot_;
};

int main(int argc, char** argv) {
  ActionRegistry actions = builtInActions();
  actions.add<ShadowAction>("shadow");
  return runCli(argc, argv, actions);
}
