// Keeps the goalie on a half circle round the goal's centre, on the line from there to the ball.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/kicker.hpp>
#include <regista/actions/skills/pacer.hpp>
#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

class GoalieArcAction : public Action {
 public:
  explicit GoalieArcAction(const Settings& settings)
      : radius_(settings.number("radius", 5, {1, 15}, "Metres from the goal's centre")) {}

  Readiness IsPreconditionReady(const Context& context) override {
    const PlayMode mode = context.world.game().mode;
    if (mode.allowsMove() || mode.phase == Phase::TimeOver) return notReady("there is no goal to keep just now");
    return ownsBall(context.world) ? notReady("he has the ball") : kReady;
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    const Vec2 ball = context.world.outlook().focal_point;
    spot_ = kOurGoal + (ball - kOurGoal).withLength(radius_);
    Estimate estimate = context.evaluator.denying("arc", spot_, ball);
    estimate.chance = 0.6;
    return estimate;
  }

  Decision getCurrentCommand(const Context& context) override {
    const WorldModel& world = context.world;
    const Vec2 ball = world.ball().position;
    const Vec2 to_ball = ball - world.self().position;
    const double power = context.pacer.power(world, to_ball.length() < 30 ? 1 : 0.2);
    return {goToSpot(world, spot_, 0.5, power, to_ball), ball};
  }

 private:
  double radius_;
  Vec2 spot_;
};

}  // namespace

std::unique_ptr<Action> makeGoalieArc(const Settings& settings) { return std::make_unique<GoalieArcAction>(settings); }

}  // namespace regista
