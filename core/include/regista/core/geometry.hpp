// Plane geometry in the server's units: metres, and degrees measured from +x towards +y.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace regista {

constexpr double toRadians(double degrees) { return degrees * (std::numbers::pi / 180); }
constexpr double toDegrees(double radians) { return radians * (180 / std::numbers::pi); }
constexpr double square(double value) { return value * value; }

/// The same direction, within -180..180.
inline double normalizeAngle(double degrees) {
  return std::abs(degrees) <= 180 ? degrees : degrees - 360 * std::rint(degrees / 360);
}

/// The nearest multiple of `step`.
inline double quantize(double value, double step) { return step * std::rint(value / step); }

struct Vec2 {
  double x = 0;
  double y = 0;

  static Vec2 polar(double length, double degrees) {
    return {length * std::cos(toRadians(degrees)), length * std::sin(toRadians(degrees))};
  }

  [[nodiscard]] constexpr double dot(Vec2 other) const { return x * other.x + y * other.y; }
  [[nodiscard]] constexpr double cross(Vec2 other) const { return x * other.y - y * other.x; }
  [[nodiscard]] constexpr double squaredLength() const { return dot(*this); }
  [[nodiscard]] double length() const { return std::sqrt(squaredLength()); }
  [[nodiscard]] double angle() const { return toDegrees(std::atan2(y, x)); }

  /// Turned by +90 degrees.
  [[nodiscard]] constexpr Vec2 perpendicular() const { return {-y, x}; }
  /// Turned by the angle of the unit vector `heading`.
  [[nodiscard]] constexpr Vec2 rotated(Vec2 heading) const {
    return {x * heading.x - y * heading.y, x * heading.y + y * heading.x};
  }
  [[nodiscard]] Vec2 rotated(double degrees) const { return rotated(polar(1, degrees)); }

  /// The zero vector counts as pointing along +x.
  [[nodiscard]] Vec2 withLength(double wanted) const {
    const double current = length();
    return current > 0 ? *this * (wanted / current) : Vec2{wanted, 0};
  }
  [[nodiscard]] Vec2 unit() const { return withLength(1); }
  [[nodiscard]] Vec2 capped(double limit) const { return squaredLength() > square(limit) ? withLength(limit) : *this; }

  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator-() const { return {-x, -y}; }
  constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
  constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
  constexpr Vec2& operator*=(double factor) { return *this = *this * factor; }
  constexpr bool operator==(const Vec2&) const = default;
};

inline double distance(Vec2 a, Vec2 b) { return (a - b).length(); }
constexpr double squaredDistance(Vec2 a, Vec2 b) { return (a - b).squaredLength(); }

constexpr Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point) {
  const Vec2 along = to - from;
  if (along == Vec2{}) return from;
  return from + along * std::clamp((point - from).dot(along) / along.squaredLength(), 0.0, 1.0);
}

}  // namespace regista
