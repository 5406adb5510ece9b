// After a catch, carries the ball to the freer side of the area and looks round. The kick is a pass or a clearance.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

class GoalieDistributeAction : public Action {
 public:
  explicit GoalieDistributeAction(const Settings& settings)
      : wait_(settings.integer("wait", 25, {10, 70}, "Cycles that he holds the ball")) {}

  Readiness IsPreconditionReady(const Context& context) override {
    const GameState& game = context.world.game();
    if (!context.world.self().goalie || !game.ball_caught || !game.isOurs(Phase::FreeKick))
      return notReady("he does not hold the ball");
    return game.mode_age < wait_ ? kReady : notReady("it is time to kick");
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    BestEstimate best(context);
    for (const double y : {-16.0, -8.0, 0.0, 8.0, 16.0}) {
      Estimate estimate = context.evaluator.atPoint("carry", {-pitch::kPenaltyAreaX - 2, y});
      estimate.chance = 0.01;
      for (const Runner& teammate : context.world.outlook().teammates) {
        if (distance(teammate.position, estimate.target) < 6) continue;
        estimate.chance += 0.09 * laneChance(estimate.target, teammate.position, context.world.outlook().opponents);
      }
      if (best.offer(estimate)) spot_ = estimate.target;
    }
    return best.result(context);
  }

  Decision getCurrentCommand(const Context& context) override {
    const WorldModel& world = context.world;
    // Just one move, which the rules allow however they are set, unless they allow none.
    if (world.game().mode_age == wait_ - 7 && world.server().goalie_max_moves != 0) return {Move{spot_}};
    return {turnTowards(world, {1, 0})};
  }

 private:
  int wait_;
  Vec2 spot_;
};

}  // namespace

std::unique_ptr<Action> makeGoalieDistribute(const Settings& settings) {
  return std::make_unique<GoalieDistributeAction>(settings);
}

}  // namespace regista
