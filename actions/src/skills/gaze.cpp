#include <regista/actions/skills/gaze.hpp>
#include <regista/actions/skills/running.hpp>

namespace regista {
namespace {

/// The worth of seeing each direction next cycle, in bins around the body's direction.
class Interest {
 public:
  Interest(Vec2 position, double body) : position_(position), to_body_frame_(Vec2::polar(1, -body)) {}

  void add(Vec2 point, double weight) {
    const Vec2 offset = (point - position_).rotated(to_body_frame_);
    // Within a degree of the true bearing, at a fraction of the cost of atan2.
    const double slant = (std::abs(offset.x) - std::abs(offset.y)) / (std::abs(offset.x) + std::abs(offset.y) + 1e-9);
    const double acute = 45 - (56.25 - 11.25 * square(slant)) * slant;
    const double bearing = std::copysign(offset.x < 0 ? 180 - acute : acute, offset.y);
    if (std::isnan(bearing)) return;  // An action may ask him to look at a point that is not finite.
    bins_[static_cast<int>((bearing + 180) / kBinDegrees) % kBins] += weight;
  }

  /// The neck angle whose cone holds the most.
  [[nodiscard]] double bestNeck(ViewWidth width, double max_neck) const {
    std::array<double, kBins + 1> sums{};
    for (int bin = 0; bin < kBins; ++bin) sums[bin + 1] = sums[bin] + bins_[bin];
    const auto within = [&](int centre, int half) {
      return sums[std::min(centre + half, kBins)] - sums[std::max(centre - half, 0)];
    };
    const int half = static_cast<int>(viewHalfAngle(width)) / kBinDegrees;
    const int limit = std::min(static_cast<int>(max_neck) / kBinDegrees, kBins / 2);
    int best = 0;
    double best_worth = -1;
    for (int neck = -limit; neck <= limit; ++neck) {
      // Things at the edge may slip out of the cone, so they count for less.
      const int centre = kBins / 2 + neck;
      const double worth = 0.3 * within(centre, half) + 0.5 * within(centre, half - 1) + 0.2 * within(centre, half - 2);
      if (worth > best_worth) best = neck;
      best_worth = std::max(best_worth, worth);
    }
    return best * kBinDegrees;
  }

 private:
  static constexpr int kBinDegrees = 5;
  static constexpr int kBins = 360 / kBinDegrees;

  Vec2 position_;
  Vec2 to_body_frame_;
  std::array<double, kBins> bins_{};
};

/// How much he needs to see the ball next cycle.
double needForBall(const WorldModel& world, double ball_distance) {
  const Outlook& outlook = world.outlook();
  const Ball& ball = world.ball();
  if (!ball.known) return 0.3;
  if (!world.ballInPlay()) return ball.error > 1 ? 3 : 0.1 * ball.age;
  const bool others_play_it = std::min(outlook.opponent.cycle, outlook.teammate.cycle) <= 1 && outlook.own.cycle > 0;
  const double doubt = ball.error + 2 * ball.velocity_error + (others_play_it ? 0.6 : 0) + 0.05 * ball.age;
  // A ball close by is felt without looking, though not its velocity.
  if (ball_distance < 2.5 && !others_play_it) return 2 * doubt;
  const bool involved = outlook.own.time < outlook.teammate.time + 3 || world.self().goalie;
  return doubt * (involved ? 8 : std::clamp(30 / (ball_distance + 1), 0.8, 4.0));
}

void addPlayers(const WorldModel& world, Interest& interest) {
  const Outlook& outlook = world.outlook();
  const Vec2 position = world.self().position;
  const bool on_ball_soon = outlook.own.time < std::min(outlook.teammate.time, outlook.opponent.time + 2);
  const auto addTeam = [&](const Tracks& team, double weight) {
    for (const Track& track : team) {
      if (!track.known) continue;
      const double nearness = 1 / (1 + squaredDistance(track.position, position) / square(on_ball_soon ? 18 : 14));
      const double ahead = on_ball_soon && track.position.x > position.x - 3 ? 1.7 : 1;
      interest.add(track.position, weight * nearness * ahead * std::min(track.error + 0.15, 3.0));
    }
  };
  addTeam(world.teammates(), on_ball_soon ? 0.8 : 0.4);
  addTeam(world.opponents(), 1);
  if (on_ball_soon && outlook.their_goalie != 0 && position.x > 28) {
    const Track& goalie = world.opponents()[outlook.their_goalie - 1];
    interest.add(goalie.position, 3 * (goalie.error + 0.1));
  }
}

void addUnseenGround(const WorldModel& world, Interest& interest) {
  const double weight = world.ball().known ? 0.03 : 0.5;
  for (int sector = 0; sector < WorldModel::kSectors; ++sector) {
    const Vec2 point = world.self().position + WorldModel::sectorDirection(sector) * 10;
    if (pitch::contains(point, 2)) interest.add(point, weight * std::min(world.sectorAge(sector), 20));
  }
}

}  // namespace

Gaze::Gaze(const Settings& settings)
    : ball_weight_(
          settings.number("ball_weight", 2, {0, 20}, "Worth of watching the ball, against that of watching players")),
      wide_view_distance_(settings.number("wide_view_distance", 42, {0, 120},
                                          "Ball distance from which he takes a wider view, half as often")),
      uses_focus_(settings.flag("focus", true, "Move the focus point to sharpen distances near the ball")) {}

void Gaze::aim(const WorldModel& world, const Decision& decision, Commands& commands) const {
  const ServerParams& server = world.server();
  const Self& self = world.self();
  const NextPose next = poseAfter(world, decision.body);
  const Vec2 ball = physics::ballStep(server, world.ball(), world.ballAcceleration(decision.body)).position;
  const Vec2 to_ball = ball - next.motion.position;
  const double ball_distance = to_ball.length();
  const double ball_bearing = normalizeAngle(to_ball.angle() - next.body);
  const double ball_need = needForBall(world, ball_distance);

  ViewWidth width =
      ball_distance > wide_view_distance_ || world.game().mode.allowsMove() ? ViewWidth::Normal : ViewWidth::Narrow;
  const auto beyondNeck = [&] { return std::abs(ball_bearing) + 5 > server.maxneckang + viewHalfAngle(width); };
  if (world.ball().age > 0 && ball_need > 1.5 && ball_distance > server.visible_distance) {
    if (beyondNeck()) width = ViewWidth::Normal;
    if (beyondNeck() && world.ball().age > 1) width = ViewWidth::Wide;
  }
  // A wait that has been sat out anyway buys the wider view for nothing.
  if (self.sight_age > 0) width = std::max(width, static_cast<ViewWidth>(std::min(self.sight_age, 2)));
  if (width != self.view) commands.change_view = width;
  if (self.sight_age + 1 < viewPeriod(width)) return;

  Interest interest(next.motion.position, next.body);
  interest.add(ball, ball_weight_ * ball_need);
  if (decision.look_at) interest.add(*decision.look_at, 3);
  addPlayers(world, interest);
  addUnseenGround(world, interest);
  const double neck = interest.bestNeck(width, server.maxneckang);
  if (neck != self.neck) commands.turn_neck = neck - self.neck;

  if (!uses_focus_) return;
  const double half_angle = viewHalfAngle(width);
  const double from_face = normalizeAngle(ball_bearing - neck);
  Focus focus{std::min(ball_distance, kMaxFocusDistance), from_face};
  if (ball_distance < 4) {
    focus = {};
  } else if (std::abs(from_face) > half_angle) {
    focus = {8, 0};
  }
  // The server narrows the old focus to the new cone before it moves it.
  const Focus change{focus.distance - self.focus.distance,
                     focus.direction - std::clamp(self.focus.direction, -half_angle, half_angle)};
  if (std::abs(change.distance) > 0.2 || std::abs(change.direction) * focus.distance > 15)
    commands.change_focus = change;
}

}  // namespace regista
