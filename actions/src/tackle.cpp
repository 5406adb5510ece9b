// Lunges at a ball that the opponents have or would get. Hit or miss, the player is frozen for ten cycles.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/kick_judge.hpp>
#include <regista/actions/skills/kicker.hpp>

namespace regista {
namespace {

class TackleAction : public Action {
 public:
  explicit TackleAction(const Settings& settings)
      : least_chance_(settings.number("least_chance", 0.42, {0, 1},
                                      "Chance below which no tackle is tried, unless to stop a goal")) {}

  Readiness IsPreconditionReady(const Context& context) override {
    const WorldModel& world = context.world;
    const Outlook& outlook = world.outlook();
    const Ball& ball = world.ball();
    if (!world.ballInPlay()) return notReady("the ball is not in play");
    if (!ball.known || ball.age > 1 || world.self().freeze > 0 || world.ballKickable())
      return notReady("there is no ball to tackle");
    if (world.touches().barred() == world.self().number)
      return notReady("he took the restart, so another must touch it");
    const Vec2 offset = world.ballFromBody();
    chance_ = physics::tackleChance(world.server(), offset + offset.withLength(ball.error), false);
    if (chance_ <= 0) return notReady("the ball is out of reach");
    const int our_first = std::min(outlook.own.cycle, outlook.teammate.cycle);
    saves_goal_ =
        headsIntoOurGoal(world.server(), ball.position, ball.velocity) && our_first > outlook.path.lastCycleIn();
    if (saves_goal_) return kReady;
    if (chance_ < least_chance_) return notReady("it would too likely miss");
    return outlook.opponent.cycle <= our_first && outlook.teammate.cycle > 0 ? kReady
                                                                             : notReady("we get the ball without it");
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    const WorldModel& world = context.world;
    const Ball& ball = world.ball();
    KickBatch kicks;
    boost::container::static_vector<double, 32> directions;
    for (int degrees = -120; degrees <= 120; degrees += 10) {
      const Vec2 push = world.ballAcceleration(Tackle{static_cast<double>(degrees)});
      const Vec2 velocity = (ball.velocity + push).capped(world.server().ball_speed_max);
      if (headsIntoOurGoal(world.server(), ball.position, velocity)) continue;
      kicks.add(velocity, KickBatch::kMaxCycles);
      directions.push_back(degrees);
    }
    BestEstimate outcomes(context);
    const int kick = offerLooseBalls(context, "outcome", kicks, outcomes);
    if (kick < 0) {
      direction_.reset();
      return hopeless(context);
    }
    direction_ = directions[kick];
    const Estimate outcome = outcomes.result(context);
    Estimate estimate = context.evaluator.denying("lunge", outcome.target, saves_goal_ ? kOurGoal : ball.position);
    estimate.follow_up = 0.3 * (outcome.value() + outcome.loss);
    estimate.chance = saves_goal_ ? std::max(chance_, 0.9) : chance_;
    estimate.threat = world.outlook().opponent.number;
    return estimate;
  }

  Decision getCurrentCommand(const Context& /*context*/) override {
    return direction_ ? Decision{Tackle{*direction_}} : Decision{};
  }

 private:
  double least_chance_;

  double chance_ = 0;
  bool saves_goal_ = false;
  std::optional<double> direction_;
};

}  // namespace

std::unique_ptr<Action> makeTackle(const Settings& settings) { return std::make_unique<TackleAction>(settings); }

}  // namespace regista
