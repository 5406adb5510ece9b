// Catches a ball within reach, where the rules allow it.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/kicker.hpp>

namespace regista {
namespace {

class GoalieCatchAction : public Action {
 public:
  Readiness IsPreconditionReady(const Context& context) override {
    const WorldModel& world = context.world;
    const Self& self = world.self();
    const Ball& ball = world.ball();
    const Phase phase = world.game().mode.phase;
    if (!self.goalie || self.catch_ban > 0 || self.freeze > 0) return notReady("he may not catch now");
    if (phase != Phase::PlayOn && phase != Phase::PenaltyTaken) return notReady("the ball is not in play");
    if (!ball.known ||
        !pitch::inPenaltyArea(Side::Left, ball.position + Vec2{0.2, std::copysign(0.2, ball.position.y)})) {
      return notReady("the ball is outside his area");
    }
    const Vec2 offset = world.ballFromBody();
    direction_ = std::clamp(offset.angle(), -90.0, 90.0);
    chance_ = physics::catchChance(world.server(), self.type, offset.rotated(-direction_));
    if (chance_ <= 0) return notReady("the ball is out of reach");
    // We never shoot at our own goal, so such a ball cannot be a back pass.
    const bool shot = ball.velocity.length() > 1.2 && headsIntoOurGoal(world.server(), ball.position, ball.velocity);
    if (world.touches().lastTeam() == Allegiance::Ours && !shot) return notReady("it would be a back pass");
    const bool nearer_soon = distance(world.outlook().path.at(1), self.nextPosition()) < offset.length() - 0.2;
    if (chance_ < 0.9 && nearer_soon && world.outlook().opponent.cycle > 0)
      return notReady("the ball is coming nearer");
    return chance_ < 0.8 && world.ballKickable() ? notReady("a kick is surer") : kReady;
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    const Vec2 ball = context.world.ball().position;
    Estimate estimate = context.evaluator.denying("catch", ball, ball);
    estimate.chance = chance_;
    return estimate;
  }

  Decision getCurrentCommand(const Context& /*context*/) override { return {Catch{direction_}}; }

 private:
  double direction_ = 0;
  double chance_ = 0;
};

}  // namespace

std::unique_ptr<Action> makeGoalieCatch(const Settings& /*settings*/) { return std::make_unique<GoalieCatchAction>(); }

}  // namespace regista
