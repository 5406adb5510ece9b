#include "logistic_fit.hpp"

#include <Eigen/Cholesky>
#include <regista/evaluation/chance.hpp>

namespace regista {
namespace {

/// Newton's method, with a normal prior of unit variance around `prior`.
Eigen::VectorXd regress(std::span<const Example> examples, const Eigen::VectorXd& prior) {
  Eigen::VectorXd weights = Eigen::VectorXd::Zero(prior.size());
  Eigen::VectorXd terms;
  for (int round = 0; round < 50; ++round) {
    Eigen::MatrixXd curvature = Eigen::MatrixXd::Identity(prior.size(), prior.size());
    Eigen::VectorXd slope = prior - weights;
    for (const Example& example : examples) {
      terms = Eigen::Map<const Eigen::VectorXf>(example.terms.data(), prior.size()).cast<double>();
      const double chance = sigmoid(weights.dot(terms));
      slope += terms * (example.outcome - chance);
      curvature += (chance * (1 - chance) * terms).lazyProduct(terms.transpose());
    }
    const Eigen::VectorXd step = curvature.llt().solve(slope);
    weights += step;
    if (step.norm() < 1e-4) break;
  }
  return weights;
}

}  // namespace

SettingValues fitLogistic(std::span<const Example> examples, std::span<const std::string> keys,
                          const SettingDeclarations& declarations) {
  Eigen::VectorXd prior = Eigen::VectorXd::Zero(std::ssize(keys));
  for (int term = 0; term < prior.size(); ++term) {
    if (const auto declared = declarations.find(keys[term]); declared != declarations.end())
      prior[term] = declared->second.default_value;
  }
  const Eigen::VectorXd weights = regress(examples, prior);
  SettingValues fitted;
  for (int term = 0; term < prior.size(); ++term) {
    const auto declared = declarations.find(keys[term]);
    if (declared == declarations.end()) continue;
    const Range range = declared->second.range;
    fitted[keys[term]] = std::clamp(std::rint(weights[term] * 1000) / 1000, range.low, range.high);
  }
  return fitted;
}

double logisticChance(std::span<const float> terms, std::span<const std::string> keys, const SettingValues& values) {
  double log_odds = 0;
  for (std::size_t term = 0; term < keys.size(); ++term) {
    if (const auto weight = values.find(keys[term]); weight != values.end()) log_odds += weight->second * terms[term];
  }
  return sigmoid(log_odds);
}

}  // namespace regista
