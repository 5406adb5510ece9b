#include <regista/protocol/reported.hpp>

#include "sensors.hpp"

namespace regista::sim {
namespace {

constexpr double kSightRange = 125.096;
/// Details fade evenly between these distances.
constexpr double kAlwaysDetailed = 20;
constexpr double kNeverDetailed = 40;

struct DistanceNoise {
  double grid_step;
  double rate;
  double focus_rate;
};

/// One player's view. Points are turned into the frame of his face, in which +x is straight ahead.
class Eye {
 public:
  Eye(World& world, const PlayerState& player)
      : server_(world.rules.server),
        player_(player),
        random_(world.sensor_noise),
        gaussian_(world.control(player).sight_model == SightModel::Gaussian),
        face_(player.body + player.neck),
        ahead_(Vec2::polar(1, face_)),
        focus_(player.focus.distance > 0 ? Vec2::polar(player.focus.distance, player.focus.direction) : Vec2{}),
        cone_(kSquaredConeCosines[static_cast<int>(player.view)]) {}

  [[nodiscard]] Vec2 offset(Vec2 position) const { return turned(position - player_.position); }
  [[nodiscard]] double fromFace(double direction) const { return whole(normalizeAngle(direction - face_)); }

  [[nodiscard]] bool sees(Vec2 at) const {
    const double squared = at.squaredLength();
    // Without short cuts there is one branch to mispredict instead of three.
    return static_cast<bool>(static_cast<int>(at.x > 0) & static_cast<int>(square(at.x) > cone_ * squared) &
                             static_cast<int>(squared < square(kSightRange)));
  }
  [[nodiscard]] bool feels(Vec2 at) const { return at.squaredLength() <= square(server_.visible_distance); }

  Sighting locate(Vec2 at, const DistanceNoise& noise) {
    const double range = at.length();
    const double from_focus = focus_ == Vec2{} ? range : distance(at, focus_);
    const double direction = whole(at.angle());
    if (gaussian_) {
      const double deviation = noise.rate * range + noise.focus_rate * from_focus;
      return {sixDigits(std::max(0.0, random_.normal(range, deviation))), direction};
    }
    const double error = physics::onDistanceGrid(range, noise.grid_step) - range;
    const double focus_error =
        from_focus == range ? error : physics::onDistanceGrid(from_focus, noise.grid_step) - from_focus;
    return {tenths(std::max(0.0, range + (error + focus_error) / 2)), direction};
  }

  /// Adds how the sighting changes, unless distance hides that.
  void addChange(Sighting& sighting, Vec2 at, Vec2 velocity) {
    if (sighting.distance >= kNeverDetailed) return;
    if (sighting.distance > kAlwaysDetailed && random_.uniform(kAlwaysDetailed, kNeverDetailed) < sighting.distance)
      return;
    const Vec2 relative = turned(velocity - player_.velocity) / at.squaredLength();
    const double growth = at.dot(relative);
    sighting.has_change = true;
    sighting.distance_change =
        gaussian_ ? hundredths(sighting.distance * growth) : sixDigits(sighting.distance * quantize(growth, 0.02));
    sighting.direction_change = tenths(toDegrees(at.cross(relative)));
  }

  double pointing(const PlayerState& other) {
    const double remoteness = distance(other.position, player_.position) / kSightRange;
    const double deviation = std::lerp(1.25, 180.0, square(square(remoteness)));
    return fromFace(random_.normal((*other.pointing_at - other.position).angle(), deviation));
  }

  /// A line is seen where the ray straight ahead of the face crosses it.
  void findLines(Sight& sight) const {
    struct Edge {
      pitch::Line line;
      Vec2 outward;
      double offset;
      double half_length;
    };
    static constexpr std::array<Edge, 4> kEdges{{{pitch::Line::Left, {-1, 0}, pitch::kHalfLength, pitch::kHalfWidth},
                                                 {pitch::Line::Right, {1, 0}, pitch::kHalfLength, pitch::kHalfWidth},
                                                 {pitch::Line::Top, {0, -1}, pitch::kHalfWidth, pitch::kHalfLength},
                                                 {pitch::Line::Bottom, {0, 1}, pitch::kHalfWidth, pitch::kHalfLength}}};
    const std::size_t most = pitch::contains(player_.position, -1e-12) ? 1 : 2;
    for (const Edge& edge : kEdges) {
      const double gap = edge.offset - player_.position.dot(edge.outward);
      const double closing = ahead_.dot(edge.outward);
      if (gap >= 0 ? closing <= 0 : closing >= 0) continue;
      const double range = gap / closing;
      if (std::abs(edge.outward.cross(player_.position + ahead_ * range)) > edge.half_length) continue;
      const double normal = (edge.outward.x != 0 ? 0 : 90) - face_;
      const double slant = normal - 180 * std::rint(normal / 180);
      sight.lines.push_back({edge.line, tenths(physics::onDistanceGrid(range, server_.quantize_step_l)),
                             whole(slant > 0 ? slant - 90 : slant + 90)});
      if (sight.lines.size() == most) return;
    }
  }

 private:
  static constexpr std::array<double, 3> kSquaredConeCosines{0.75, 0.25, 0};

  [[nodiscard]] Vec2 turned(Vec2 vector) const { return {vector.dot(ahead_), ahead_.cross(vector)}; }

  const ServerParams& server_;
  const PlayerState& player_;
  Random& random_;
  bool gaussian_;
  double face_;
  Vec2 ahead_;
  Vec2 focus_;
  double cone_;
};

void findLandmarks(Eye& eye, const DistanceNoise& noise, Sight& sight, SightDetails* details) {
  const auto landmarks = pitch::landmarks();
  for (int index = 0; index < pitch::kLandmarkCount; ++index) {
    const Vec2 at = eye.offset(landmarks[index].position);
    if (eye.sees(at)) {
      Sighting sighting = eye.locate(at, noise);
      if (details != nullptr) {
        eye.addChange(sighting, at, {});
        details->landmarks[sight.landmarks.size()] = sighting;
      }
      sight.landmarks.push_back({index, sighting.distance, sighting.direction});
    } else if (details != nullptr && eye.feels(at)) {
      details->felt_landmarks.push_back({landmarks[index].name.starts_with('g'), eye.locate(at, noise)});
    }
  }
}

SeenPlayer recognize(const World& world, Eye& eye, const PlayerState& other, Side own_side, Sighting at) {
  const bool tackling = world.control(other).tackle_freeze > 0;
  SeenPlayer seen{.at = at,
                  .team = other.id.side == own_side ? Allegiance::Ours : Allegiance::Theirs,
                  .tackling = tackling,
                  .kicking = !tackling && other.events.kicked};
  if (at.has_change) {
    seen.number = other.id.number;
    seen.goalie = other.goalie;
    seen.body = eye.fromFace(other.body);
    seen.head = eye.fromFace(other.body + other.neck);
  }
  return seen;
}

}  // namespace

void look(World& world, const PlayerState& player, Sight& sight, SightDetails* details) {
  const ServerParams& server = world.rules.server;
  const PlayerType& type = world.typeOf(player);
  Eye eye(world, player);
  findLandmarks(eye, {server.quantize_step_l, type.land_dist_noise_rate, type.land_focus_dist_noise_rate}, sight,
                details);
  eye.findLines(sight);

  const DistanceNoise noise{server.quantize_step, type.dist_noise_rate, type.focus_dist_noise_rate};
  const Vec2 ball = eye.offset(world.state.ball.position);
  if (eye.sees(ball) || eye.feels(ball)) sight.ball = eye.locate(ball, noise);
  if (eye.sees(ball)) eye.addChange(*sight.ball, ball, world.state.ball.velocity);
  if (details != nullptr) details->ball_felt = !eye.sees(ball);

  for (const PlayerState& other : world.state.players) {
    if (!other.present || &other == &player) continue;
    const Vec2 at = eye.offset(other.position);
    if (eye.sees(at)) {
      Sighting sighting = eye.locate(at, noise);
      eye.addChange(sighting, at, other.velocity);
      if (details != nullptr && other.pointing_at) details->pointing[sight.players.size()] = eye.pointing(other);
      sight.players.push_back(recognize(world, eye, other, player.id.side, sighting));
    } else if (eye.feels(at)) {
      sight.players.push_back({.at = eye.locate(at, noise)});
    }
  }
}

}  // namespace regista::sim
