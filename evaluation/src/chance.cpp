#include <regista/evaluation/chance.hpp>

namespace regista {

ChanceCurve::ChanceCurve(const Settings& settings, double default_slope, double default_bias)
    : slope(settings.number("slope", default_slope, {0, 8}, "How fast the chance rises with the margin of safety")),
      bias(settings.number("bias", default_bias, {-5, 5}, "Log-odds of success at a margin of zero")) {}

Threat publishedPassMargin(Vec2 from, Vec2 to, const Runners& opponents) {
  Threat worst{2 * pitch::kHalfLength, 0, to};
  for (const Runner& opponent : opponents) {
    const Vec2 point = nearestOnSegment(from, to, opponent.position);
    const double margin = 1.5 * distance(opponent.position, point) - distance(from, point);
    if (margin < worst.margin) worst = {margin, opponent.number, point};
  }
  return worst;
}

double laneChance(Vec2 from, Vec2 to, const Runners& opponents, double head_start) {
  constexpr double kReachAndReaction = 0.3;  // Cycles: reacting and getting going, less the reach of his leg.
  const double length = distance(from, to);
  const Vec2 along = (to - from).unit();
  double least = 4;
  for (const Runner& opponent : opponents) {
    const Vec2 offset = opponent.position - from;
    const double rolled = std::min(offset.dot(along), length);
    if (rolled < 0) continue;
    const double cycles = rolled * (0.36 + 0.006 * rolled);  // Fits a ball kicked at 2.7 over its first 30 m.
    const double aside = distance(offset, along * rolled);
    least = std::min(least, (aside - head_start + kReachAndReaction - cycles) / (1 + 0.06 * cycles));
  }
  return sigmoid(1.3 * least + 0.3);
}

}  // namespace regista
