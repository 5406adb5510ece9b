#pragma once

#include <array>
#include <regista/config/settings.hpp>
#include <regista/core/geometry.hpp>

namespace regista {

/// The benefit of having the ball at a point, by seven zones (after Ding Chenyang). The team attacks +x.
class Zones {
 public:
  static constexpr int kCount = 7;

  /// `settings` is the `zones` section.
  explicit Zones(const Settings& settings);

  /// 0 to 5 are bands across the pitch; 6 is the opponents' penalty area.
  [[nodiscard]] static int zoneOf(Vec2 point);
  /// Within 0..1.
  [[nodiscard]] double benefit(Vec2 point) const;
  /// The benefit that the opponents would have of the ball there.
  [[nodiscard]] double threat(Vec2 point) const { return benefit(-point); }

 private:
  std::array<double, kCount> max_benefit_{};
  std::array<double, kCount> wing_bonus_{};
};

}  // namespace regista
