#include <Eigen/Core>
#include <Eigen/LU>
#include <regista/worldmodel/eye.hpp>
#include <regista/worldmodel/self_tracker.hpp>

namespace regista {
namespace {

constexpr double kLineBearingError = 0.29;

struct WasCounted {
  const CommandCounts& before;
  const CommandCounts& after;

  bool operator()(std::monostate /*none*/) const { return false; }
  bool operator()(const Dash& /*dash*/) const { return after.dash != before.dash; }
  bool operator()(const Turn& /*turn*/) const { return after.turn != before.turn; }
  bool operator()(const Kick& /*kick*/) const { return after.kick != before.kick; }
  bool operator()(const Tackle& /*tackle*/) const { return after.tackle != before.tackle; }
  bool operator()(const Catch& /*grab*/) const { return after.catches != before.catches; }
  bool operator()(const Move& /*move*/) const { return after.move != before.move; }
};

/// The face's direction in the world frame.
std::optional<double> faceFromLines(const Sight& sight) {
  // From off the pitch two lines show, and only the farther is seen from its inner side.
  const auto seen = std::ranges::max_element(sight.lines, {}, &SeenLine::distance);
  if (seen == sight.lines.end() || seen->direction == 0) return std::nullopt;  // Along a line, either way fits.
  constexpr std::array<double, 4> kOutwardNormal{180, 0, -90, 90};
  return kOutwardNormal[static_cast<int>(seen->line)] - seen->direction + std::copysign(90, seen->direction);
}

struct Fix {
  Vec2 position;
  double error = 0;
  double face_change = 0;
  double face_error = 0;
};

/// Weighted least squares for the position and a small turn of the face, over all landmarks in sight.
Fix fixFromLandmarks(const Eye& eye, const Sight& sight, double sign, double face_error) {
  Eigen::Matrix3d information = Eigen::Matrix3d::Zero();
  Eigen::Vector3d evidence = Eigen::Vector3d::Zero();
  const auto add = [&](const Eigen::Vector3d& row, double value, double error) {
    const Eigen::Vector3d weighted = row / square(error);
    information.noalias() += weighted * row.transpose();
    evidence += weighted * value;
  };
  add({0, 0, 1}, 0, toRadians(face_error));
  const auto landmarks = pitch::landmarks();
  for (const SeenLandmark& seen : sight.landmarks) {
    const Measurement offset = eye.offset(seen);
    const Vec2 position = landmarks[seen.index].position * sign - offset.value;
    const Vec2 across = offset.ray.perpendicular();
    add({offset.ray.x, offset.ray.y, 0}, offset.ray.dot(position), offset.radial_error);
    add({across.x, across.y, seen.distance}, across.dot(position), offset.lateral_error);
  }
  const Eigen::Matrix3d covariance = information.inverse();
  const Eigen::Vector3d solution = covariance * evidence;
  return {{solution.x(), solution.y()},
          std::sqrt((covariance(0, 0) + covariance(1, 1)) / 2),
          toDegrees(solution.z()),
          toDegrees(std::sqrt(covariance(2, 2)))};
}

}  // namespace

SelfTracker::SelfTracker(const Enrolment& enrolment, bool gaussian_sight, bool steers)
    : gaussian_sight_(gaussian_sight) {
  self_.number = enrolment.number;
  self_.goalie = enrolment.goalie;
  self_.steers = steers;
  self_.type = enrolment.rules.types[0];
  self_.stamina = physics::freshStamina(enrolment.rules.server, self_.type);
}

void SelfTracker::update(const ServerParams& server, const Percepts& percepts, const Commands& sent, double sign) {
  applyCommands(server, percepts.body, sent);
  readCondition(server, percepts);
  if (const std::optional<double> face = faceFromLines(percepts.sight)) {
    faceTowards(sign > 0 ? *face : *face + 180);
    face_error_ = kLineBearingError;
  }
  reckonPosition(percepts);
  correction_ = {};
  if (!percepts.sight.landmarks.empty()) localise(server, percepts.sight, sign);
  self_.heading = Vec2::polar(1, self_.body);
}

void SelfTracker::applyCommands(const ServerParams& server, const BodySense& sense, const Commands& sent) {
  executed_ = std::visit(WasCounted{counts_, sense.counts}, sent.body) ? sent.body : BodyCommand{};
  double turned = 0;
  if (const auto* turn = std::get_if<Turn>(&executed_)) {
    turned = physics::turnAngle(server, self_.type, self_.velocity.length(), turn->moment);
  } else if (const auto* dash = std::get_if<Dash>(&executed_)) {
    turned = physics::dashEffect(server, self_.type, self_.stamina, *dash).turn;
  } else if (const auto* move = std::get_if<Move>(&executed_)) {
    self_.position = move->position;
    self_.error = 0.5;
  } else if (const auto* grab = std::get_if<Catch>(&executed_)) {
    turned = grab->direction;
    self_.error += 0.5;
  }
  self_.body = normalizeAngle(self_.body + turned);
  face_error_ += std::abs(turned) * server.player_rand / 2;
  self_.catch_ban =
      std::holds_alternative<Catch>(sent.body) ? server.catch_ban_cycle - 1 : std::max(0, self_.catch_ban - 1);

  if (sent.turn_neck && sense.counts.turn_neck != counts_.turn_neck) {
    self_.neck = std::clamp(self_.neck + *sent.turn_neck, -server.maxneckang, server.maxneckang);
  }
  // The sensed angle is cut to a whole number, so it only overrules the commands when they disagree by more.
  if (std::abs(self_.neck - sense.neck) > 1.001) self_.neck = sense.neck;
  counts_ = sense.counts;
}

void SelfTracker::readCondition(const ServerParams& server, const Percepts& percepts) {
  const BodySense& sense = percepts.body;
  self_.stamina = {sense.stamina, sense.effort, server.recover_init, sense.capacity};
  self_.view = sense.view;
  self_.focus = sense.focus;
  self_.attention_to = sense.attention_to;
  self_.freeze = std::max(sense.tackle_freeze, sense.foul_freeze);
  self_.sight_age = percepts.has_sight ? 0 : self_.sight_age + percepts.elapsed;
}

void SelfTracker::reckonPosition(const Percepts& percepts) {
  const BodySense& sense = percepts.body;
  // The direction is cut towards zero, which on average loses half a degree.
  const double direction =
      sense.speed_direction + (sense.speed_direction == 0 ? 0 : std::copysign(0.5, sense.speed_direction));
  self_.velocity = Vec2::polar(sense.speed, self_.face() + direction);
  const Vec2 step = self_.velocity / self_.type.player_decay;
  const bool collided = sense.hit_ball || sense.hit_player;
  // A collision leaves a tenth of the velocity, reversed, and pushes him back part of the way.
  self_.position += collided ? step * -8 : step * percepts.elapsed;
  const double drift = collided || sense.hit_post ? 0.25 : 0.015 + step.length() * toRadians(face_error_);
  self_.error = std::sqrt(square(self_.error) + square(drift + 0.5 * (percepts.elapsed - 1)));
}

void SelfTracker::localise(const ServerParams& server, const Sight& sight, double sign) {
  Fix fix;
  // The fit is linear in the turn of the face, so a large turn takes another round.
  for (int round = 0; round < 4; ++round) {
    fix = fixFromLandmarks(Eye(server, self_, gaussian_sight_), sight, sign, face_error_);
    faceTowards(self_.face() + fix.face_change);
    if (std::abs(fix.face_change) < 2) break;
  }
  face_error_ = fix.face_error;
  const Vec2 surprise = fix.position - self_.position;
  if (surprise.length() > 4 * (self_.error + fix.error)) {  // The referee moved him.
    self_.position = fix.position;
    self_.error = fix.error;
    return;
  }
  const double gain = square(self_.error) / (square(self_.error) + square(fix.error));
  if (self_.error < 0.2) correction_ = surprise * gain;
  self_.position += surprise * gain;
  self_.error *= std::sqrt(1 - gain);
}

void SelfTracker::faceTowards(double face) { self_.body = normalizeAngle(face - self_.neck); }

void SelfTracker::turnFrameAround() {
  self_.position = -self_.position;
  self_.velocity = -self_.velocity;
  self_.heading = -self_.heading;
  self_.body = normalizeAngle(self_.body + 180);
}

}  // namespace regista
