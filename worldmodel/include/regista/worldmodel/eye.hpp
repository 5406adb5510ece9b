// The sensor model: what a sighting says about the truth, and how sure that is.
#pragma once

#include <regista/worldmodel/beliefs.hpp>
#include <regista/worldmodel/whole_degrees.hpp>

namespace regista {

struct RangeEstimate {
  double distance = 0;
  double error = 0;  ///< Standard deviation.
};

/// Undoes the server's rounding of a distance, given how far the object is from the focus point.
RangeEstimate decodeQuantisedRange(double reported, double from_focus, double step);

/// A measured vector with independent errors along the line of sight and across it.
struct Measurement {
  Vec2 value;
  Vec2 ray{1, 0};
  double radial_error = 0;
  double lateral_error = 0;
};

/// Turns one cycle's sightings into measurements on the pitch.
class Eye {
 public:
  Eye(const ServerParams& server, const Self& self, bool gaussian);

  /// The offset from the player to a landmark.
  [[nodiscard]] Measurement offset(const SeenLandmark& landmark) const;
  [[nodiscard]] Measurement position(const Sighting& sighting) const;
  /// Only for a sighting that has its changes. `where` is its position().
  [[nodiscard]] Measurement velocity(const Sighting& sighting, const Measurement& where) const;
  /// Whether everything within `margin` of `point` would have been noticed.
  [[nodiscard]] bool covers(Vec2 point, double margin) const;
  /// For a `point` that is covered, the nearest that is not.
  [[nodiscard]] Vec2 nearestUnseen(Vec2 point) const;
  [[nodiscard]] Vec2 direction(double from_face) const {
    return wholeDegrees(static_cast<int>(std::clamp(from_face, -360.0, 360.0))).rotated(face_);
  }

 private:
  const ServerParams* server_;
  const Self* self_;
  bool gaussian_;
  Vec2 face_;
  Vec2 focus_;
};

}  // namespace regista
