#include <regista/lab/chance_fit.hpp>

#include "logistic_fit.hpp"

namespace regista {
namespace {

std::vector<std::string> chanceKeys(const std::string& action) {
  std::vector<std::string> keys;
  keys.reserve(evidence::kTerms.size());
  for (const EvidenceTerm& term : evidence::kTerms)
    keys.push_back("actions." + action + ".chance." + std::string(term.name));
  return keys;
}

}  // namespace

SettingValues fitChances(const MatchOutcomes& matches, const SettingDeclarations& declarations) {
  std::map<std::string, std::vector<Example>> by_action;
  for (const auto& match : matches) {
    for (const auto& [kick, success] : match) by_action[kick.action].push_back({kick.evidence, success ? 1.0 : 0.0});
  }
  SettingValues fitted;
  for (const auto& [action, examples] : by_action)
    fitted.merge(fitLogistic(examples, chanceKeys(action), declarations));
  return fitted;
}

Calibrations calibrateChances(const MatchOutcomes& matches, const SettingValues& weights) {
  Calibrations tables;
  for (const auto& match : matches) {
    for (const auto& [kick, success] : match) {
      const double chance =
          weights.empty() ? kick.chance : logisticChance(kick.evidence, chanceKeys(kick.action), weights);
      tables[kick.action].add(chance, success ? 1 : 0);
    }
  }
  return tables;
}

}  // namespace regista
