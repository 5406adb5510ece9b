#pragma once

#include <array>
#include <regista/core/geometry.hpp>

namespace regista {

inline const std::array<Vec2, 360> kWholeDegrees = [] {
  std::array<Vec2, 360> units;
  for (int angle = 0; angle < 360; ++angle) units[angle] = Vec2::polar(1, angle);
  return units;
}();

/// The unit vector for a whole number of degrees, from -720 up. The server's bearings are whole, and a table is far
/// quicker than a sine.
inline Vec2 wholeDegrees(int degrees) { return kWholeDegrees[static_cast<unsigned>(degrees + 720) % 360]; }

}  // namespace regista
