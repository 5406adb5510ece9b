#include <regista/core/pitch.hpp>
#include <regista/evaluation/zones.hpp>
#include <string>

namespace regista {
namespace {

constexpr int kPenaltyAreaZone = 6;
constexpr std::array<double, Zones::kCount> kBorders{-pitch::kHalfLength, -36, -18, 0, 18, 36, pitch::kHalfLength};
constexpr std::array<double, Zones::kCount> kDefaultMaxBenefit{0.05, 0.115, 0.145, 0.19, 0.36, 0.42, 0.75};
constexpr std::array<double, Zones::kCount> kDefaultWingBonus{0.02, 0.01, 0.01, -0.01, 0, -0.04, 0};

}  // namespace

Zones::Zones(const Settings& settings) {
  for (int zone = 0; zone < kCount; ++zone) {
    const Settings area = settings.section("area_" + std::to_string(zone));
    max_benefit_[zone] = area.number("max_benefit", kDefaultMaxBenefit[zone], {0, 1},
                                     zone == kPenaltyAreaZone ? "Benefit at the centre of the opponents' goal"
                                                              : "Benefit at the zone's forward edge");
    wing_bonus_[zone] = area.number("wing_bonus", kDefaultWingBonus[zone], {-0.5, 0.5},
                                    "Added on the touch line, fading to nothing in the middle");
  }
}

int Zones::zoneOf(Vec2 point) {
  if (point.x < kBorders[1]) return 0;
  if (point.x < pitch::kPenaltyAreaX)
    return static_cast<int>((point.x - kBorders[1]) / (kBorders[2] - kBorders[1])) + 1;
  return std::abs(point.y) <= pitch::kPenaltyAreaHalfWidth ? kPenaltyAreaZone : kPenaltyAreaZone - 1;
}

double Zones::benefit(Vec2 point) const {
  point = pitch::nearestInside(point);
  const int zone = zoneOf(point);
  double start = 0;
  double progress = 0;
  if (zone == kPenaltyAreaZone) {
    constexpr Vec2 kGoal{pitch::kHalfLength, 0};
    start = max_benefit_[4];
    progress = 1 - distance(point, kGoal) / distance({pitch::kPenaltyAreaX, pitch::kPenaltyAreaHalfWidth}, kGoal);
  } else {
    start = zone == 0 ? 0 : max_benefit_[zone - 1];
    progress = (point.x - kBorders[zone]) / (kBorders[zone + 1] - kBorders[zone]);
  }
  const double wing = wing_bonus_[zone] * std::abs(point.y) / pitch::kHalfWidth;
  return std::clamp(start + (max_benefit_[zone] - start) * progress + wing, 0.0, 1.0);
}

}  // namespace regista
