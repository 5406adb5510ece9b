// Stays with one opponent. The most dangerous are covered first, each by one marker.
#include <regista/actions/action.hpp>
#include <regista/actions/skills/defending.hpp>
#include <regista/actions/skills/pacer.hpp>
#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

class MarkAction : public Action {
 public:
  explicit MarkAction(const Settings& settings)
      : range_(settings.number("range", 9, {0, 30}, "Metres that a marker may leave his spot in the formation")),
        lane_(settings.number("lane", 2, {0, 5}, "Metres from his man towards the ball, outside the back line")),
        cushion_(settings.number("cushion", 3.3, {0, 6}, "Metres that the back line keeps behind a runner")) {}

  Readiness IsPreconditionReady(const Context& context) override {
    const WorldModel& world = context.world;
    if (world.outlook().attacking || world.ballKickable()) return notReady("the ball is ours");
    const PlayMode mode = world.game().mode;
    if (mode.isShootOut() || mode.phase == Phase::KickOff || (!world.ballInPlay() && !world.game().awaitsRestart())) {
      return notReady("there is nobody to mark");
    }
    return findMan(context) ? kReady : notReady("teammates have the nearby opponents");
  }

  Estimate getEstimateAfterAction(const Context& context) override {
    Estimate estimate = context.evaluator.denying("mark", spot_, man_);
    estimate.margin = -distance(context.world.self().position, spot_);
    estimate.chance = sigmoid(0.3 + 0.05 * estimate.margin);
    estimate.threat = man_number_;
    return estimate;
  }

  Decision getCurrentCommand(const Context& context) override {
    const WorldModel& world = context.world;
    const Vec2 position = world.self().position;
    const Vec2 ball = world.outlook().focal_point;
    const double ball_distance = distance(ball, man_);
    const bool beaten = spot_.x < position.x - 2 && spot_.x < -10;
    const double urgency = (man_.x < -30 && ball.x < -25) || beaten ? 0.9 : ball_distance < 20 ? 0.4 : 0.1;
    const double tolerance = std::clamp(ball_distance * 0.06, 0.5, 2.5);
    // Side-on, he can start back towards his goal and still watch the ball.
    const Vec2 facing =
        spot_.x > -36 && man_.x < ball.x - 8 ? Vec2{-0.3, std::copysign(1, ball.y - position.y)} : ball - position;
    return {goToSpot(world, legalSpot(world, spot_), tolerance, context.pacer.power(world, urgency), facing)};
  }

 private:
  bool findMan(const Context& context) {
    const WorldModel& world = context.world;
    const Outlook& outlook = world.outlook();
    const Vec2 ball = outlook.focal_point;
    boost::container::static_vector<std::pair<double, const Runner*>, kTeamSize> dangers;
    bool any_near = false;
    for (const Runner& opponent : outlook.opponents) {
      if (opponent.number == outlook.opponent.number || opponent.number == outlook.their_goalie || opponent.error > 5)
        continue;
      const double remoteness = distance(opponent.position, kOurGoal) + 0.3 * distance(opponent.position, ball);
      dangers.emplace_back(remoteness, &opponent);
      any_near |= squaredDistance(opponent.position, context.home()) < square(range_ + cushion_);
    }
    if (!any_near) return false;
    std::ranges::sort(dangers);

    Shirts free = context.peers;
    if (world.ballInPlay()) free.reset(planBlockade(context).number);
    const double line_x = std::ranges::min(std::span(context.homes).subspan(1), {}, &Vec2::x).x;
    for (const auto& [remoteness, opponent] : dangers) {
      if (!free[world.self().number]) return false;
      const Vec2 man = opponent->position + opponent->drift * 3;
      const int marker = cheapestMarker(context, free, man);
      free.reset(marker);
      if (marker != world.self().number) continue;
      man_ = man;
      man_number_ = opponent->number;
      spot_ = spotFor(man, ball, context.home().x < line_x + 4 ? std::optional(context.home().x) : std::nullopt);
      return true;
    }
    return false;
  }

  /// 0 when nobody is near enough. The formation weighs most, since all players agree on it.
  [[nodiscard]] int cheapestMarker(const Context& context, Shirts free, Vec2 man) const {
    const WorldModel& world = context.world;
    int cheapest = 0;
    double least = 1000;
    for (int number = 1; number <= kTeamSize; ++number) {
      const Vec2 home = context.homes[number - 1];
      if (!free[number] || squaredDistance(home, man) > square(range_)) continue;
      const Track& track = world.teammates()[number - 1];
      const Vec2 position = number == world.self().number ? world.self().position : track.known ? track.position : home;
      const double cost = distance(home, man) + 1.6 * distance(position, man);
      if (cost < least) cheapest = number;
      least = std::min(least, cost);
    }
    return cheapest;
  }

  /// A defender in the back line, which stands at `line_x`, guards the space behind; the others cut off the pass.
  [[nodiscard]] Vec2 spotFor(Vec2 man, Vec2 ball, std::optional<double> line_x) const {
    const Vec2 to_goal = (kOurGoal - man).unit();
    const Vec2 to_ball = (ball - man).unit();
    if (!line_x || (man.x < -36 && ball.x < -30)) return man + to_ball * (man.x < -36 ? 1 : lane_) + to_goal * 0.7;
    const Vec2 spot = man + to_goal * 1.0 + to_ball * 0.5;
    const double cushion = cushion_ * std::clamp((man.x + 42) / 15, 0.3, 1.0);
    return {std::clamp(man.x - cushion, *line_x - 2.5, *line_x + (*line_x < -36 ? 8 : 2)), spot.y};
  }

  double range_;
  double lane_;
  double cushion_;
  Vec2 man_;
  int man_number_ = 0;
  Vec2 spot_;
};

}  // namespace

std::unique_ptr<Action> makeMark(const Settings& settings) { return std::make_unique<MarkAction>(settings); }

}  // namespace regista
