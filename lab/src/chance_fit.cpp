#include <Eigen/Cholesky>
#include <regista/evaluation/chance.hpp>
#include <regista/lab/chance_fit.hpp>
#include <set>

namespace regista {
namespace {

constexpr int kTermCount = evidence::kTerms.size();
using Weights = Eigen::Matrix<double, kTermCount, 1>;

std::string weightKey(const std::string& action, std::size_t term) {
  return "actions." + action + ".chance." + std::string(evidence::kTerms[term].name);
}

/// Newton's method, with a normal prior of unit variance around `prior`.
Weights regress(std::span<const KickOutcome> outcomes, const std::string& action, const Weights& prior) {
  Weights weights = Weights::Zero();
  for (int round = 0; round < 50; ++round) {
    Eigen::Matrix<double, kTermCount, kTermCount> curvature = Eigen::Matrix<double, kTermCount, kTermCount>::Identity();
    Weights slope = prior - weights;
    for (const KickOutcome& outcome : outcomes) {
      if (outcome.kick.action != action) continue;
      const Weights facts =
          Eigen::Map<const Eigen::Matrix<float, kTermCount, 1>>(outcome.kick.evidence.data()).cast<double>();
      const double chance = sigmoid(weights.dot(facts));
      slope += facts * ((outcome.success ? 1 : 0) - chance);
      curvature += facts * facts.transpose() * (chance * (1 - chance));
    }
    const Weights step = curvature.llt().solve(slope);
    weights += step;
    if (step.norm() < 1e-6) break;
  }
  return weights;
}

}  // namespace

SettingValues fitChances(std::span<const KickOutcome> outcomes, const SettingDeclarations& declarations) {
  std::set<std::string> actions;
  for (const KickOutcome& outcome : outcomes) actions.insert(outcome.kick.action);
  SettingValues fitted;
  for (const std::string& action : actions) {
    Weights prior = Weights::Zero();
    for (int term = 0; term < kTermCount; ++term) {
      const auto declared = declarations.find(weightKey(action, term));
      if (declared != declarations.end()) prior[term] = declared->second.default_value;
    }
    const Weights weights = regress(outcomes, action, prior);
    for (int term = 0; term < kTermCount; ++term) {
      const auto declared = declarations.find(weightKey(action, term));
      if (declared == declarations.end()) continue;
      const Range range = declared->second.range;
      fitted[declared->first] = std::clamp(std::rint(weights[term] * 1000) / 1000, range.low, range.high);
    }
  }
  return fitted;
}

double chanceUnder(const SettingValues& values, const KickRecord& kick) {
  double log_odds = 0;
  for (std::size_t term = 0; term < kick.evidence.size(); ++term) {
    const auto weight = values.find(weightKey(kick.action, term));
    if (weight != values.end()) log_odds += weight->second * kick.evidence[term];
  }
  return sigmoid(log_odds);
}

std::map<std::string, Calibration> calibrationByAction(std::span<const KickOutcome> outcomes) {
  std::map<std::string, Calibration> tables;
  for (const auto& [kick, success] : outcomes) {
    CalibrationBin& bin = tables[kick.action][std::min(9, static_cast<int>(kick.chance * 10))];
    ++bin.kicks;
    bin.predicted += (kick.chance - bin.predicted) / bin.kicks;
    bin.observed += ((success ? 1 : 0) - bin.observed) / bin.kicks;
  }
  return tables;
}

}  // namespace regista
