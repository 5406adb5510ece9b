// Brings one player to the ball at our restart and has him look round. The kick itself is a pass, shot or clearance.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/pacer.hpp>
#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

class RestartAction : public Action {
 public:
  explicit RestartAction(const Settings& settings)
      : wait_(settings.integer("wait", 22, {0, 60}, "Cycles that teammates get to take up their places")) {}

  Readiness IsPreconditionReady(const Context& context) override {
    const WorldModel& world = context.world;
    const GameState& game = world.game();
    if (mustStandBack(world)) return kReady;
    if (!game.awaitsOurRestart() || world.ballInPlay() || game.ball_caught) return notReady("it is not our restart");
    if (!isTaker(context)) return notReady("a teammate takes it");
    if (!hasArrived(world) || game.cycle > last_cycle_ + 1) arrived_ = game.cycle;
    last_cycle_ = game.cycle;
    const bool looked_round = game.cycle - arrived_ > kLookingCycles + 1 && game.mode_age >= wait_;
    const bool running_late = game.mode_age > world.server().drop_ball_time - 12 && world.ballKickable();
    return game.mode.isRestart() && (looked_round || running_late) ? notReady("it is time to kick") : kReady;
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    Estimate estimate = context.evaluator.atPoint("approach", context.world.ball().position);
    estimate.chance = 1;
    return estimate;
  }

  Decision getCurrentCommand(const Context& context) override {
    const WorldModel& world = context.world;
    const GameState& game = world.game();
    const Vec2 ball = world.ball().position;
    const Vec2 to_ball = ball - world.self().position;
    if (mustStandBack(world)) return {turnTowards(world, to_ball)};
    if (!hasArrived(world)) {
      const double urgency = game.mode_age + 2.5 * to_ball.length() > 0.6 * world.server().drop_ball_time ? 1 : 0.3;
      return {goToSpot(world, ball - to_ball.withLength(0.55), 0.1, context.pacer.power(world, urgency), to_ball),
              ball};
    }
    const int cycles_left = std::max(arrived_ + kLookingCycles + 2 - game.cycle, wait_ - game.mode_age);
    // He ends up facing the ball, which gives the strongest kick.
    return {turnTowards(
        world, cycles_left > 1 && cycles_left <= kLookingCycles ? Vec2{ball.x / 2, 0} + Vec2{10, 0} - ball : to_ball)};
  }

 private:
  static constexpr int kLookingCycles = 5;

  /// Running into his own kick would be a fault.
  static bool mustStandBack(const WorldModel& world) {
    return world.touches().barred() == world.self().number &&
           distance(world.outlook().path.at(2), world.self().position) < 3.5;
  }

  static bool hasArrived(const WorldModel& world) {
    return world.ballKickable() && distance(world.self().restPosition(), world.ball().position) < 0.8;
  }

  /// The nearest, with the formation as a guide. Whoever sets off gets nearer still, so doubts settle themselves.
  static bool isTaker(const Context& context) {
    const WorldModel& world = context.world;
    const Vec2 ball = world.ball().position;
    const auto cost = [&](int number, Vec2 position) {
      const double gap = distance(position, ball);
      // Near the ball only the distance counts, and a sliver of the shirt number to settle a tie.
      return gap + std::min(gap / 10, 1.0) * 0.6 * distance(context.homes[number - 1], ball) + 0.02 * number;
    };
    const double own_cost = cost(world.self().number, world.self().position);
    return std::ranges::none_of(world.teammates(), [&](const Track& teammate) {
      if (!context.peers[teammate.number] || teammate.number == world.self().number) return false;
      if (teammate.known) return cost(teammate.number, teammate.position) + 0.3 * teammate.error < own_cost;
      // One who is out of sight gets some time to show up.
      return world.game().mode_age < 15 && cost(teammate.number, context.homes[teammate.number - 1]) + 8 < own_cost;
    });
  }

  int wait_;
  int arrived_ = 0;
  int last_cycle_ = 0;
};

}  // namespace

std::unique_ptr<Action> makeRestart(const Settings& settings) { return std::make_unique<RestartAction>(settings); }

}  // namespace regista
