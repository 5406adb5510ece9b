// The pitch in the server's world frame: +x towards the right goal, +y towards the bottom touch line.
#pragma once

#include <cstdint>
#include <regista/core/geometry.hpp>
#include <span>
#include <string>

namespace regista {

inline constexpr int kTeamSize = 11;

enum class Side : std::uint8_t { Left, Right };

constexpr Side opposite(Side side) { return side == Side::Left ? Side::Right : Side::Left; }

/// Multiplying a position by this converts between the world frame and the frame in which `side` attacks +x.
constexpr double attackSign(Side side) { return side == Side::Left ? 1 : -1; }

namespace pitch {

inline constexpr double kHalfLength = 52.5;
inline constexpr double kHalfWidth = 34;
inline constexpr double kMargin = 5;
inline constexpr double kPenaltyAreaX = 36;
inline constexpr double kPenaltyAreaHalfWidth = 20.16;
inline constexpr double kGoalAreaX = 47;
inline constexpr double kGoalAreaHalfWidth = 9.16;
inline constexpr double kGoalHalfWidth = 7.01;
inline constexpr double kPostRadius = 0.06;
inline constexpr double kCentreCircleRadius = 9.15;

/// A negative `margin` shrinks the area.
inline bool contains(Vec2 point, double margin = 0) {
  return std::abs(point.x) <= kHalfLength + margin && std::abs(point.y) <= kHalfWidth + margin;
}

inline Vec2 nearestInside(Vec2 point, double margin = 0) {
  return {std::clamp(point.x, -kHalfLength - margin, kHalfLength + margin),
          std::clamp(point.y, -kHalfWidth - margin, kHalfWidth + margin)};
}

/// The penalty area in front of the goal at the `end` of the pitch.
inline bool inPenaltyArea(Side end, Vec2 point, double margin = 0) {
  const double depth = -attackSign(end) * point.x;
  return depth >= kPenaltyAreaX - margin && depth <= kHalfLength + margin &&
         std::abs(point.y) <= kPenaltyAreaHalfWidth + margin;
}

enum class Line : std::uint8_t { Left, Right, Top, Bottom };

struct Landmark {
  std::string name;  ///< As in a `see` message, without the parentheses: "f p l t".
  Vec2 position;
};

inline constexpr int kLandmarkCount = 55;

/// Every flag and both goals.
std::span<const Landmark, kLandmarkCount> landmarks();

}  // namespace pitch
}  // namespace regista
