// Takes up the player's place in the formation and, in attack, looks for space near it. Always ready.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/defending.hpp>
#include <regista/actions/skills/kicker.hpp>
#include <regista/actions/skills/pacer.hpp>
#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

class MoveToPositionAction : public Action {
 public:
  explicit MoveToPositionAction(const Settings& settings)
      : roam_(settings.number("roam", 9, {0, 20}, "Metres that he may leave his spot to get free for a pass")),
        run_urgency_(
            settings.number("run_urgency", 0.9, {0, 1}, "How deep into his stamina he digs to join an attack")),
        recovery_urgency_(settings.number("recovery_urgency", 0.45, {0, 1},
                                          "How deep he digs to get back, unless he is in the back line")),
        slack_(settings.number("slack", 0.19, {0, 0.3},
                               "Metres that he may be off his spot for each metre from the ball")),
        line_urgency_(settings.number("line_urgency", 0.6, {0, 1}, "How deep he digs to push up with the back line")),
        offside_gap_(settings.number("offside_gap", 0.4, {0, 5}, "Metres that he keeps from the offside line")) {}

  Readiness IsPreconditionReady(const Context& /*context*/) override { return kReady; }

  Estimate getEstimateAfterAction(const Context& context) override {
    const WorldModel& world = context.world;
    const Outlook& outlook = world.outlook();
    spot_ = onside(world, context.home());
    if (ownsBall(world)) return hopeless(context);
    const double ball_distance = distance(spot_, outlook.focal_point);
    if (!outlook.attacking || roam_ == 0 || ball_distance > 30 || world.game().mode.phase == Phase::KickOff) {
      offset_ = {};
      Estimate estimate = context.evaluator.atPoint("shape", spot_);
      estimate.chance = 0.01;  // The ball is most unlikely to come his way soon.
      return estimate;
    }
    // A search every few cycles is enough, and keeps him from dithering.
    if (world.game().cycle >= next_search_) searchSpace(context);
    spot_ = onside(world, context.home() + offset_);
    Estimate estimate = context.evaluator.atPoint("space", spot_);
    // A ball that the opponents are about to win does not come to him, however free he is.
    const double lead = outlook.opponent.time - std::min(outlook.own.time, outlook.teammate.time);
    estimate.chance = lead < 0 && world.ballInPlay() ? 0.01 : space_chance_;
    return estimate;
  }

  Decision getCurrentCommand(const Context& context) override {
    const WorldModel& world = context.world;
    const Outlook& outlook = world.outlook();
    const Self& self = world.self();
    if (world.game().mode.allowsMove()) return {lineUp(world, context.home())};
    if (world.game().mode.isShootOut() || world.game().mode.phase == Phase::TimeOver) return {};

    const Vec2 to_ball = world.ball().position - self.position;
    const double ball_distance = distance(self.position, outlook.focal_point);
    const bool offside = self.position.x > outlook.offside_x - 0.2;
    const double tolerance = offside ? 0.5 : std::clamp(ball_distance * slack_, 0.8, 6.0);
    // Waiting for a pass he faces upfield, as far as the neck can still follow the ball.
    const Vec2 facing = outlook.attacking ? to_ball.unit() + Vec2{0.95, 0} : to_ball;
    return {goToSpot(world, spot_, tolerance, context.pacer.power(world, urgency(world)), facing)};
  }

 private:
  static BodyCommand lineUp(const WorldModel& world, Vec2 spot) {
    constexpr double kClearance = pitch::kCentreCircleRadius + 0.6;
    spot.x = std::min(spot.x, -0.7);
    if (spot.length() < kClearance) spot = spot.withLength(kClearance);
    if (distance(world.self().position, spot) > 0.5 || world.self().error > 5) return Move{spot};
    return turnTowards(world, -spot);
  }

  [[nodiscard]] Vec2 onside(const WorldModel& world, Vec2 spot) const {
    spot.x = std::min(spot.x, world.outlook().offside_x - offside_gap_);
    return legalSpot(world, spot);
  }

  [[nodiscard]] double urgency(const WorldModel& world) const {
    const Outlook& outlook = world.outlook();
    const Vec2 position = world.self().position;
    if (!world.ballInPlay()) return 0;
    if (outlook.attacking) {
      if (position.x > outlook.offside_x) return 0.6;
      return spot_.x > position.x + 1 && spot_.x > 15 && outlook.focal_point.x > 5 ? run_urgency_ : 0.15;
    }
    if (spot_.x > position.x - 1.5) return position.x < outlook.back_line_x + 2 ? line_urgency_ : 0.1;
    const bool back_line = spot_.x < outlook.back_line_x + 5;
    return back_line ? 0.95 : outlook.focal_point.x < -20 && spot_.x < -25 ? recovery_urgency_ : 0.2;
  }

  void searchSpace(const Context& context) {
    const WorldModel& world = context.world;
    const Outlook& outlook = world.outlook();
    next_search_ = world.game().cycle + 3;
    // The back line keeps its shape, in case the ball is lost.
    const double roam = context.home().x < outlook.back_line_x + 6 && context.home().x < 5 ? roam_ * 0.4 : roam_;
    const Vec2 current = offset_;
    BestEstimate best(context);
    const auto consider = [&](Vec2 offset) {
      Estimate estimate = context.evaluator.atPoint("space", onside(world, context.home() + offset));
      estimate.chance = (0.3 + 0.7 * laneChance(outlook.focal_point, estimate.target, outlook.opponents)) *
                        (1 - 0.012 * distance(estimate.target, world.self().position)) *
                        (offset == current ? 1 : 0.95) * spacing(context, estimate.target);
      estimate.chance = std::max(estimate.chance, 0.0);
      if (!best.offer(estimate)) return;
      offset_ = offset;
      space_chance_ = estimate.chance;
    };
    consider(current);
    consider({});
    for (int degrees = 0; degrees < 360; degrees += 45) {
      consider(wholeDegrees(degrees) * roam);
      consider(wholeDegrees(degrees + 22) * (roam / 2));
    }
  }

  /// Below 1 where he would crowd the ball or a teammate.
  static double spacing(const Context& context, Vec2 spot) {
    double nearest = squaredDistance(spot, context.world.outlook().focal_point);
    for (const Runner& teammate : context.world.outlook().teammates) {
      nearest = std::min(nearest, squaredDistance(spot, teammate.position));
    }
    return std::min(1.0, 0.5 + std::sqrt(nearest) / 14);
  }

  double roam_;
  double run_urgency_;
  double recovery_urgency_;
  double slack_;
  double line_urgency_;
  double offside_gap_;
  Vec2 spot_;
  Vec2 offset_;
  double space_chance_ = 0;
  int next_search_ = 0;
};

}  // namespace

std::unique_ptr<Action> makeMoveToPosition(const Settings& settings) {
  return std::make_unique<MoveToPositionAction>(settings);
}

}  // namespace regista
