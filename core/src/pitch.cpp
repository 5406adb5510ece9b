#include <regista/core/pitch.hpp>
#include <vector>

namespace regista::pitch {
namespace {

struct Direction {
  std::string letter;
  double sign;
};

std::vector<Landmark> makeLandmarks() {
  const std::vector<Direction> ends{{"l", -1}, {"r", 1}};
  const std::vector<Direction> wings{{"t", -1}, {"b", 1}};
  std::vector<Landmark> all{{"f c", {0, 0}}};
  for (const auto& [end, x] : ends) {
    all.push_back({"g " + end, {x * kHalfLength, 0}});
    all.push_back({"f p " + end + " c", {x * kPenaltyAreaX, 0}});
    all.push_back({"f " + end + " 0", {x * (kHalfLength + kMargin), 0}});
  }
  for (const auto& [wing, y] : wings) {
    all.push_back({"f c " + wing, {0, y * kHalfWidth}});
    all.push_back({"f " + wing + " 0", {0, y * (kHalfWidth + kMargin)}});
    for (const auto& [end, x] : ends) {
      const std::string end_wing = std::string(end).append(" ").append(wing);
      const std::string wing_end = std::string(wing).append(" ").append(end);
      all.push_back({"f " + end_wing, {x * kHalfLength, y * kHalfWidth}});
      all.push_back({"f g " + end_wing, {x * kHalfLength, y * kGoalHalfWidth}});
      all.push_back({"f p " + end_wing, {x * kPenaltyAreaX, y * kPenaltyAreaHalfWidth}});
      for (int metres = 10; metres <= 50; metres += 10) {
        all.push_back({"f " + wing_end + " " + std::to_string(metres), {x * metres, y * (kHalfWidth + kMargin)}});
      }
      for (int metres = 10; metres <= 30; metres += 10) {
        all.push_back({"f " + end_wing + " " + std::to_string(metres), {x * (kHalfLength + kMargin), y * metres}});
      }
    }
  }
  return all;
}

}  // namespace

std::span<const Landmark, kLandmarkCount> landmarks() {
  static const std::vector<Landmark> all = makeLandmarks();
  return std::span<const Landmark, kLandmarkCount>(all);
}

}  // namespace regista::pitch
