// Keeps the goalie where he covers both posts alike, side-on so that he can dash along his line.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/kicker.hpp>
#include <regista/actions/skills/pacer.hpp>
#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

class GoaliePositionAction : public Action {
 public:
  explicit GoaliePositionAction(const Settings& settings)
      : depth_(settings.number("depth", 4.3, {0.5, 8}, "Metres off the goal line when the ball is near")),
        set_back_(settings.number("set_back", 0.5, {0, 2}, "Metres that he stands towards the post behind his back")),
        challenge_depth_(settings.number("challenge_depth", 12, {0, 25}, "Metres that he comes out in a shoot-out")),
        sweep_depth_(settings.number("sweep_depth", 15, {0.5, 25}, "Metres off the goal line when the ball is far")) {}

  Readiness IsPreconditionReady(const Context& context) override {
    const WorldModel& world = context.world;
    const PlayMode mode = world.game().mode;
    if (mode.allowsMove() || mode.phase == Phase::TimeOver) return notReady("play has stopped");
    if (mode.isShootOut() && mode.side == world.game().side) return notReady("it is our penalty");
    return ownsBall(world) ? notReady("he has the ball") : kReady;
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    const WorldModel& world = context.world;
    const Outlook& outlook = world.outlook();
    const Vec2 ball = outlook.focal_point;
    const double range = distance(ball, kOurGoal);
    const bool shoot_out = world.game().mode.isShootOut();
    // Once he is this close, the ball can be smothered.
    rushing_ = world.ballInPlay() && !outlook.attacking && pitch::inPenaltyArea(Side::Left, ball, -0.5) &&
               std::abs(ball.y) < 12 &&
               distance(ball, world.self().position) < 5.5 + std::min(outlook.opponent.cycle, 4) &&
               outlook.teammate.time > outlook.own.time;
    const Vec2 bisector = (Vec2{kOurGoal.x, -pitch::kGoalHalfWidth} - ball).unit() +
                          (Vec2{kOurGoal.x, pitch::kGoalHalfWidth} - ball).unit();
    const Vec2 foot = bisector.x < -1e-3 ? ball + bisector * ((kOurGoal.x - ball.x) / bisector.x)
                                         : Vec2{kOurGoal.x, std::clamp(ball.y, -6.5, 6.5)};
    double depth = std::lerp(depth_, sweep_depth_, std::clamp((range - 28) / 30, 0.0, 1.0));
    // From the line he cannot stop a penalty, so he comes out to narrow the angle.
    if (shoot_out) depth = std::max(depth, std::min(range - 3, challenge_depth_));
    spot_ = rushing_ ? ball + (foot - ball).capped(0.5) : foot + (ball - foot).capped(depth);
    spot_.x = std::max(spot_.x, kOurGoal.x + 0.7);
    if (!rushing_ && !shoot_out && range < 28) spot_ = evenedOut(spot_, ball, world.self().heading);
    Estimate estimate = context.evaluator.denying(rushing_ ? "rush" : "cover", spot_, ball);
    estimate.chance = 0.6;
    return estimate;
  }

  Decision getCurrentCommand(const Context& context) override {
    const WorldModel& world = context.world;
    const Self& self = world.self();
    const Vec2 to_ball = world.outlook().focal_point - self.position;
    const bool danger = to_ball.length() < 30;
    const double power = context.pacer.power(world, danger ? 1 : 0.2);
    if (rushing_) return {runTowards(world, spot_, power)};
    const Vec2 offset = spot_ - self.restPosition();
    // He faces the far post, which takes longer to cover. The slant keeps the ball within the arc in which he can
    // catch.
    const Vec2 across = to_ball.perpendicular().unit();
    const Vec2 far_post{0, -1.5 * wideness(world.outlook().focal_point)};
    const Vec2 facing = across * std::copysign(1, across.dot(self.heading + far_post)) + to_ball.withLength(0.15);
    if (!danger || offset.length() > 3) return {goToSpot(world, spot_, danger ? 0.5 : 1.5, power, facing)};
    const bool well_turned = self.heading.dot(facing.unit()) > 0.97;
    if (offset.length() < (well_turned ? 0.25 : 0.8)) return {well_turned ? BodyCommand{} : turnTowards(world, facing)};
    return {stepTowards(world, self.nextPosition() + offset * (1 - self.type.player_decay), power)};
  }

 private:
  /// From -1 on one wing to 1 on the other.
  static double wideness(Vec2 ball) { return std::clamp(ball.y / 9, -1.0, 1.0); }

  /// He dashes and tackles further forwards than backwards, and a shot reaches the near post sooner.
  [[nodiscard]] Vec2 evenedOut(Vec2 spot, Vec2 ball, Vec2 heading) const {
    const Vec2 across = (ball - spot).perpendicular().unit();
    spot -= across * (set_back_ * across.dot(heading));
    return {spot.x, std::clamp(spot.y + 0.35 * wideness(ball), -6.8, 6.8)};
  }

  double depth_;
  double set_back_;
  double challenge_depth_;
  double sweep_depth_;
  Vec2 spot_;
  bool rushing_ = false;
};

}  // namespace

std::unique_ptr<Action> makeGoaliePosition(const Settings& settings) {
  return std::make_unique<GoaliePositionAction>(settings);
}

}  // namespace regista
