// Running with the ball: `dribble` keeps it close, `outplay` puts it past a defender and runs after it.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/kick_judge.hpp>
#include <regista/actions/skills/kicker.hpp>
#include <regista/actions/skills/running.hpp>
#include <vector>

namespace regista {
namespace {

struct CarryStyle {
  std::vector<int> cycles;  ///< From the kick to the next touch.
  int widest_angle;
  int angle_step;
  double stamina_needed;  ///< As a share of the maximum.
};

class CarryAction : public Action {
 public:
  CarryAction(const Settings& settings, CarryStyle style)
      : judge_(settings, {evidence::kCrowd}), style_(std::move(style)) {}

  Readiness IsPreconditionReady(const Context& context) override {
    const WorldModel& world = context.world;
    if (const Readiness owns = ownsBall(world); !owns) return owns;
    if (!world.ballInPlay() && !(world.game().mode.isShootOut() && world.server().pen_allow_mult_kicks))
      return notReady("a restart's taker must pass");
    if (world.self().goalie && !world.game().isOurs(Phase::PenaltyReady) && !world.game().isOurs(Phase::PenaltyTaken))
      return notReady("a goalie runs with the ball only to take a penalty");
    return world.self().stamina.level < style_.stamina_needed * world.server().stamina_max ? notReady("he is too tired")
                                                                                           : kReady;
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    const WorldModel& world = context.world;
    KickBatch runs;
    const bool under_way = isOnCourse(world);
    if (under_way) runs.add(world.ball().velocity, next_touch_ - world.game().cycle);
    addRuns(world, runs);
    judge_.race(world, runs);

    BestEstimate best(context);
    chosen_ = {};
    for (int run = 0; run < runs.size; ++run) {
      if (runs.margin[run] < -1) continue;
      const bool running_on = under_way && run == 0;
      const Vec2 velocity = runs.velocity(run);
      const auto cycles = static_cast<int>(runs.horizon[run]);
      Estimate estimate =
          context.evaluator.atPoint(running_on ? "run on" : "touch", ballAfter(world, velocity, cycles));
      estimate.evidence[evidence::kCrowd] = static_cast<float>(1 - roomFor({estimate.target, cycles}, world.outlook()));
      judge_.judge(estimate, context, runs, run);
      context.evaluator.addLearned(estimate, world.outlook(), cycles);
      if (best.offer(estimate)) chosen_ = {velocity, estimate.target, cycles, running_on};
      // A fresh kick always seems to go further, yet a player who kicks every cycle never runs.
      if (running_on && estimate.chance > 0.85) break;
    }
    if (best.empty()) chosen_.velocity = Kicker(world).shelter().velocity;
    return best.result(context);
  }

  Decision getCurrentCommand(const Context& context) override {
    const WorldModel& world = context.world;
    next_touch_ = world.game().cycle + chosen_.cycles;
    target_ = chosen_.target;
    const Vec2 ahead = target_ + chosen_.velocity.withLength(6);
    if (chosen_.running_on) return {runAfterBall(world), ahead};
    return {.body = Kicker(world).kick(chosen_.velocity), .look_at = ahead, .decisive = chosen_.cycles > 0};
  }

 private:
  struct Run {
    Vec2 velocity;
    Vec2 target;
    int cycles = 0;
    bool running_on = false;
  };

  /// The ball is rolling as his last touch meant it to, and a dash would not run into it.
  [[nodiscard]] bool isOnCourse(const WorldModel& world) const {
    const int cycles = next_touch_ - world.game().cycle;
    if (cycles < 1 || distance(world.outlook().path.at(cycles), target_) > 0.8) return false;
    const double touching = world.self().type.player_size + world.server().ball_size;
    return distance(poseAfter(world, runAfterBall(world)).motion.position, world.outlook().path.at(1)) >
           touching + 0.05;
  }

  [[nodiscard]] BodyCommand runAfterBall(const WorldModel& world) const {
    const Vec2 end = world.outlook().path.at(next_touch_ - world.game().cycle);
    return runTowards(world, end + world.ball().velocity.withLength(0.5), world.server().max_dash_power);
  }

  void addRuns(const WorldModel& world, KickBatch& runs) const {
    constexpr double kLead = 0.65;
    const Kicker kicker(world);
    const Runner& runner = world.outlook().own_runner;
    for (const int cycles : style_.cycles) {
      for (int degrees = -style_.widest_angle; degrees <= style_.widest_angle; degrees += style_.angle_step) {
        const Vec2 direction = wholeDegrees(degrees);
        const double dashes = cycles - 1 - runner.turnCost(direction);
        if (dashes < 0.5) continue;
        const Vec2 target = runner.coastedTo(cycles) + direction * (0.95 * runner.runDistance(dashes) + kLead);
        const Vec2 velocity = (target - world.ball().position) / world.outlook().path.rolled(cycles);
        if (kicker.inOneKick(velocity) && kicker.isSafe(velocity) && pitch::contains(target, -0.5 - 0.08 * cycles)) {
          runs.add(velocity, cycles);
        }
      }
    }
  }

  KickJudge judge_;
  CarryStyle style_;
  Run chosen_;
  int next_touch_ = 0;
  Vec2 target_;
};

}  // namespace

std::unique_ptr<Action> makeDribble(const Settings& settings) {
  return std::make_unique<CarryAction>(settings, CarryStyle{{2, 3, 4, 6}, 170, 17, 0.31});
}

std::unique_ptr<Action> makeOutplay(const Settings& settings) {
  return std::make_unique<CarryAction>(settings, CarryStyle{{8, 11, 15}, 80, 10, 0.45});
}

}  // namespace regista
