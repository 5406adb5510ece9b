#include <regista/worldmodel/eye.hpp>

namespace regista {
namespace {

/// The standard deviation of rounding to a multiple of `step`.
constexpr double roundingError(double step) { return step * 0.2887; }

constexpr double kBearingError = toRadians(roundingError(1) + 0.1);  // With a share for the face's own error.

/// The distance that gives `midway`, the mean of itself and its nearest grid point, or the nearest that can.
double distanceBehind(double midway, double step) {
  const double grid = physics::onDistanceGrid(std::max(midway, 0.01), step);
  return std::clamp(2 * midway - grid, grid * (1 - step / 2), grid * (1 + step / 2));
}

}  // namespace

RangeEstimate decodeQuantisedRange(double reported, double from_focus, double step) {
  // The report is that mean, blurred by the rounding of the focus distance and then of the report itself.
  const double blur = from_focus * step / 4 + 0.05;
  const double nearest = distanceBehind(reported - blur, step);
  const double farthest = distanceBehind(reported + blur, step);
  return {(nearest + farthest) / 2, roundingError(std::max(farthest - nearest, 0.03))};
}

Eye::Eye(const ServerParams& server, const Self& self, bool gaussian)
    : server_(&server),
      self_(&self),
      gaussian_(gaussian),
      face_(Vec2::polar(1, self.face())),
      focus_(Vec2::polar(self.focus.distance, self.face() + self.focus.direction)) {}

Measurement Eye::offset(const SeenLandmark& landmark) const {
  const Vec2 ray = direction(landmark.direction);
  const Vec2 offset = ray * landmark.distance;
  const double from_focus = distance(offset, focus_);
  const PlayerType& type = self_->type;
  const double error =
      gaussian_ ? type.land_dist_noise_rate * landmark.distance + type.land_focus_dist_noise_rate * from_focus
                : roundingError(server_->quantize_step_l) * (landmark.distance + from_focus) / 2 + 0.02;
  return {offset, ray, error + 0.005, toRadians(roundingError(1)) * landmark.distance + 0.005};
}

Measurement Eye::position(const Sighting& sighting) const {
  const Vec2 ray = direction(sighting.direction);
  const double from_focus = distance(ray * sighting.distance, focus_);
  const PlayerType& type = self_->type;
  const RangeEstimate range = gaussian_ ? RangeEstimate{sighting.distance, type.dist_noise_rate * sighting.distance +
                                                                               type.focus_dist_noise_rate * from_focus}
                                        : decodeQuantisedRange(sighting.distance, from_focus, server_->quantize_step);
  return {self_->position + ray * range.distance, ray, range.error + 0.005, kBearingError * range.distance + 0.005};
}

Measurement Eye::velocity(const Sighting& sighting, const Measurement& where) const {
  constexpr double kOwnVelocityError = 0.007;
  const double range = std::max(distance(where.value, self_->position), 0.01);
  const double radial = sighting.distance_change * range / std::max(sighting.distance, 0.01);
  const double lateral = toRadians(sighting.direction_change) * range;
  const double range_share = where.radial_error / range;
  const double radial_error = gaussian_ ? std::abs(radial) * range_share : roundingError(0.02) * range;
  return {self_->velocity + Vec2{radial, lateral}.rotated(where.ray), where.ray,
          radial_error + kBearingError * std::abs(lateral) + kOwnVelocityError,
          toRadians(roundingError(0.1)) * range + std::abs(lateral) * range_share + kBearingError * std::abs(radial) +
              kOwnVelocityError};
}

bool Eye::covers(Vec2 point, double margin) const {
  const Vec2 offset = point - self_->position;
  const double felt = server_->visible_distance - margin;
  if (felt > 0 && offset.squaredLength() < square(felt)) return true;
  const Vec2 edge = wholeDegrees(static_cast<int>(viewHalfAngle(self_->view)));
  return Vec2{face_.dot(offset), std::abs(face_.cross(offset))}.cross(edge) > margin;
}

Vec2 Eye::nearestUnseen(Vec2 point) const {
  constexpr double kBeyond = 0.3;
  const Vec2 offset = point - self_->position;
  const double felt = server_->visible_distance + kBeyond;
  if (!covers(self_->position + offset.withLength(felt), 0)) return self_->position + offset.withLength(felt);
  const double side = std::copysign(1, face_.cross(offset));
  const Vec2 edge = direction(side * viewHalfAngle(self_->view));
  return self_->position + edge * std::max(offset.dot(edge), felt) + edge.perpendicular() * (side * kBeyond);
}

}  // namespace regista
