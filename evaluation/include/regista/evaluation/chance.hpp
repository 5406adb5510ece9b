#pragma once

#include <regista/config/settings.hpp>
#include <regista/worldmodel/outlook.hpp>

namespace regista {

inline double sigmoid(double x) { return 1 / (1 + std::exp(-x)); }

/// Turns an action's margin of safety into a chance.
struct ChanceCurve {
  ChanceCurve(const Settings& settings, double default_slope, double default_bias);

  [[nodiscard]] double operator()(double margin, double penalty = 0) const {
    return sigmoid(slope * margin + bias - penalty);
  }

  double slope;
  double bias;
};

struct Threat {
  double margin = 0;
  int number = 0;  ///< The most dangerous opponent, or 0.
  Vec2 point;
};

/// The published x of a pass: 1.5 times the most dangerous opponent's distance to the route, less the ball's distance
/// to the same point.
Threat publishedPassMargin(Vec2 from, Vec2 to, const Runners& opponents);

/// A quick guess at the chance of a firm kick along a lane, for looking ahead. Opponents get `head_start` metres.
double laneChance(Vec2 from, Vec2 to, const Runners& opponents, double head_start = 0);

}  // namespace regista
