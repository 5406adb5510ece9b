// Gets between the ball's owner and our goal, and closes him down.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/defending.hpp>
#include <regista/actions/skills/dribble_reader.hpp>
#include <regista/actions/skills/pacer.hpp>
#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

class BlockAction : public Action {
 public:
  explicit BlockAction(const Settings& settings)
      : urgency_(settings.number("urgency", 1, {0, 1}, "How deep into his stamina he digs at the halfway line")),
        anticipation_(settings.section("predictor")) {}

  Readiness IsPreconditionReady(const Context& context) override {
    const WorldModel& world = context.world;
    const Outlook& outlook = world.outlook();
    anticipation_.watch(world);
    if (!world.ballInPlay() || !world.ball().known) return notReady("the ball is not in play");
    if (world.ballKickable()) return notReady("he has the ball");
    if (outlook.opponent.time > std::min(outlook.own.time, outlook.teammate.time)) return notReady("the ball is ours");
    if (distance(world.self().position, outlook.focal_point) > 40) return notReady("the ball is too far");
    blockade_ = planBlockade(context);
    return blockade_.number == world.self().number ? kReady : notReady("a teammate blocks");
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    const Outlook& outlook = context.world.outlook();
    blockade_.point += anticipation_.lean(context);
    Estimate estimate = context.evaluator.denying("block", blockade_.point, outlook.focal_point);
    estimate.margin = -std::min(blockade_.conceded, 6.0);
    estimate.chance = sigmoid(1.6 + 0.25 * estimate.margin);
    estimate.threat = outlook.opponent.number;
    return estimate;
  }

  Decision getCurrentCommand(const Context& context) override {
    const WorldModel& world = context.world;
    const Self& self = world.self();
    const Vec2 ball = world.outlook().path.at(1);
    const double power = context.pacer.power(world, std::clamp(urgency_ - ball.x / 120, 0.0, 1.0));
    // Close up he keeps facing the ball, ready to tackle.
    if (distance(self.restPosition(), blockade_.point) < 1.1) {
      const Vec2 to_ball = ball - self.nextPosition();
      if (self.heading.dot(to_ball.unit()) < 0.8 || world.outlook().opponent.cycle > 1)
        return {turnTowards(world, to_ball)};
      return {stepTowards(world, ball, power)};
    }
    return {runTowards(world, blockade_.point, power)};
  }

 private:
  double urgency_;
  Anticipation anticipation_;
  Blockade blockade_;
};

}  // namespace

std::unique_ptr<Action> makeBlock(const Settings& settings) { return std::make_unique<BlockAction>(settings); }

}  // namespace regista
