// Shots: the best point on the goal line, struck at once or set up for full speed.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/kick_judge.hpp>
#include <regista/actions/skills/kicker.hpp>

namespace regista {
namespace {

class ShootAction : public Action {
 public:
  explicit ShootAction(const Settings& settings)
      : judge_(settings, {evidence::kDoubt, evidence::kScatter}),
        range_(settings.number("range", 26, {5, 45}, "Greatest distance from the goal at which a shot is considered")) {
  }

  Readiness IsPreconditionReady(const Context& context) override {
    const WorldModel& world = context.world;
    if (const Readiness owns = ownsBall(world); !owns) return owns;
    if (world.game().mode.phase == Phase::IndirectFreeKick) return notReady("an indirect kick cannot score");
    return distance(world.ball().position, kTheirGoal) > range_ ? notReady("the goal is too far") : kReady;
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    const WorldModel& world = context.world;
    const Vec2 ball = world.ball().position;
    const Kicker kicker(world);
    const bool may_set_up = world.ballInPlay();
    const double top_speed = world.server().ball_speed_max;
    KickBatch shots;
    for (int step = -13; step <= 13; ++step) {
      const Vec2 direction = (Vec2{kTheirGoal.x, step * 0.5} - ball).unit();
      for (const double speed :
           {kicker.oneKickSpeed(direction), may_set_up ? 0.88 * top_speed : 0, may_set_up ? 0.98 * top_speed : 0}) {
        const Vec2 velocity = direction * speed;
        int cycles = 1;
        while (cycles < kSlowestShot && ballAfter(world, velocity, cycles).x < kTheirGoal.x) ++cycles;
        if (cycles < kSlowestShot && kicker.isSafe(velocity))
          shots.add(velocity, cycles, 0.3 * (kicker.kicksFor(velocity) - 1));
      }
    }
    judge_.race(world, shots);

    const double touch_chance = kicker.touchChance(kicker.shelter());
    const int goalie = world.outlook().their_goalie;
    // A goalie who is missing from a goal that was just looked at is no doubt at all.
    const double goalie_error =
        std::min(goalie == 0 ? world.directionAge(kTheirGoal - ball) : world.opponents()[goalie - 1].error, 5.0);
    const GameState& game = world.game();
    const bool has_time_in_shoot_out = game.mode.isShootOut() && world.server().pen_allow_mult_kicks &&
                                       game.mode_age < world.server().pen_taken_wait - 35;
    BestEstimate best(context);
    velocity_.reset();
    for (int shot = 0; shot < shots.size; ++shot) {
      const Vec2 velocity = shots.velocity(shot);
      const Vec2 aim = ball + velocity * ((kTheirGoal.x - ball.x) / velocity.x);
      const int kicks = kicker.kicksFor(velocity);
      Estimate estimate = context.evaluator.goal(kicks == 1 ? "first-time" : "set-up", aim);
      estimate.evidence[evidence::kDoubt] = static_cast<float>(goalie_error);
      estimate.evidence[evidence::kScatter] = static_cast<float>(1 - onTargetChance(ball, aim));
      judge_.judge(estimate, context, shots, shot);
      // A shoot-out gives one try, and with time in hand a better one is likely to come.
      if (has_time_in_shoot_out) estimate.loss = 2 * estimate.benefit();
      estimate.chance *= std::pow(touch_chance, kicks - 1);
      if (best.offer(estimate)) velocity_ = velocity;
    }
    return best.result(context);
  }

  Decision getCurrentCommand(const Context& context) override {
    const Kicker kicker(context.world);
    if (!velocity_) return {kicker.kick(kicker.shelter().velocity)};
    return {.body = kicker.kick(*velocity_), .look_at = kTheirGoal, .decisive = kicker.inOneKick(*velocity_)};
  }

 private:
  static constexpr int kSlowestShot = 22;  // Cycles.

  static double onTargetChance(Vec2 ball, Vec2 aim) {
    constexpr double kScatterPerMetre = 0.038;
    const double length = distance(ball, aim);
    // From a narrow angle the same scatter covers more of the goal line.
    const double scatter = (0.05 + kScatterPerMetre * length) * length / std::max(aim.x - ball.x, 0.1);
    const auto inside = [&](double room) { return sigmoid(1.7 * room / scatter); };  // Close to the normal integral.
    const double post = pitch::kGoalHalfWidth - 0.1;
    return inside(post - aim.y) + inside(post + aim.y) - 1;
  }

  KickJudge judge_;
  double range_;
  std::optional<Vec2> velocity_;
};

}  // namespace

std::unique_ptr<Action> makeShoot(const Settings& settings) { return std::make_unique<ShootAction>(settings); }

}  // namespace regista
