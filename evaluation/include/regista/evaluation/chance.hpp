#pragma once

#include <numeric>
#include <regista/config/settings.hpp>
#include <regista/evaluation/evidence.hpp>
#include <regista/worldmodel/outlook.hpp>

namespace regista {

inline double sigmoid(double x) { return 1 / (1 + std::exp(-x)); }

/// The sigmoid of a weighted sum of evidence. `regista train chances` fits the weights.
class ChanceModel {
 public:
  /// Declares a weight under `chance` for each term that all kicks share and each of `own_terms`.
  ChanceModel(const Settings& settings, std::initializer_list<evidence::Term> own_terms);

  [[nodiscard]] double operator()(const Evidence& facts) const {
    return sigmoid(std::inner_product(facts.begin(), facts.end(), weights_.begin(), 0.0));
  }

 private:
  Evidence weights_{};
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
