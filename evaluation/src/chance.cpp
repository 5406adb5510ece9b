#include <regista/evaluation/chance.hpp>

namespace regista {

ChanceModel::ChanceModel(const Settings& settings, std::initializer_list<evidence::Term> own_terms) {
  // Plain common sense, for a team that has not been fitted.
  constexpr std::array<double, evidence::kTerms.size()> kUnfitted{0.7,  1.5, -1.5, -0.3, -2.5, -0.2, -1,   -0.5, -0.3,
                                                                  -0.2, -4,  -1,   -0.3, 0,    0,    -0.5, 0};
  const Settings weights = settings.section("chance");
  const auto declare = [&](evidence::Term term) {
    const EvidenceTerm& about = evidence::kTerms[term];
    weights_[term] = static_cast<float>(weights.number(about.name, kUnfitted[term], {-20, 20}, about.help));
  };
  using namespace evidence;
  std::ranges::for_each(
      std::array{kBias, kLead, kDeficit, kCloseThreat, kPressure, kFlight, kBlindness, kGoalie, kDominance,
                 kPressedLead, kPressedDominance, kFirstLead, kFullPressure, kPressedDeficit},
      declare);
  std::ranges::for_each(own_terms, declare);
}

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
