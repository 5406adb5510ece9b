#include <cmath>
#include <regista/lab/value_fit.hpp>

#include "logistic_fit.hpp"

namespace regista {
namespace {

constexpr double kKeptPerCycle = 0.995;
constexpr int kLongestPause = 50;  // Cycles between two kicks of one attack.
// How much of the next kick's surprise is believed. Below 1, the fit leans on itself, which takes out noise.
constexpr double kTrace = 0.85;
constexpr int kSweeps = 6;

std::vector<std::string> valueKeys() {
  std::vector<std::string> keys;
  keys.reserve(prospect::kTerms.size());
  for (const EvidenceTerm& term : prospect::kTerms) keys.push_back("value." + std::string(term.name));
  return keys;
}

/// Goes back through each attack, and calls `visit(kick, value, worth)` for each kick that kept the ball. `worth_of`
/// gives the worth of the position before a kick, from that kick and the value and worth of its success.
template <typename WorthOf, typename Visit>
void traceAttacks(const MatchOutcomes& matches, const SettingValues& weights, WorthOf worth_of, Visit visit) {
  struct Sequel {
    int time = 0;
    double worth = 0;
  };
  const std::vector<std::string> keys = valueKeys();
  for (const auto& match : matches) {
    BySide<Sequel> sequels;
    for (auto outcome = match.rbegin(); outcome != match.rend(); ++outcome) {
      const KickRecord& kick = outcome->kick;
      Sequel& sequel = sequels[kick.player.side];
      if (kick.isShot()) {
        sequel = {kick.time, worth_of(*outcome, 1, 1)};
      } else if (kick.prospects != Prospects{}) {
        const int pause = sequel.time - kick.time;
        const double worth = pause < kLongestPause ? sequel.worth * std::pow(kKeptPerCycle, std::max(pause, 0)) : 0;
        const double value = logisticChance(kick.prospects, keys, weights);
        if (outcome->success) visit(kick, value, worth);
        sequel = {kick.time, worth_of(*outcome, value, worth)};
      }
    }
  }
}

}  // namespace

SettingValues fitValue(const MatchOutcomes& matches, const SettingDeclarations& declarations) {
  // Counting a kick by its chance, and not by whether it came off, takes the luck out.
  const auto expected = [](const KickOutcome& outcome, double value, double worth) {
    return outcome.kick.chance * value + (outcome.success ? kTrace * (worth - value) : 0);
  };
  SettingValues weights = fitLogistic({}, valueKeys(), declarations);
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    std::vector<Example> examples;
    traceAttacks(matches, weights, expected, [&](const KickRecord& kick, double /*value*/, double worth) {
      examples.push_back({kick.prospects, worth});
    });
    weights = fitLogistic(examples, valueKeys(), declarations);
  }
  return weights;
}

Calibrations calibrateValue(const MatchOutcomes& matches, const SettingValues& weights) {
  const auto actual = [](const KickOutcome& outcome, double /*value*/, double worth) {
    return outcome.success ? worth : 0;
  };
  Calibrations tables;
  traceAttacks(matches, weights, actual,
               [&](const KickRecord& /*kick*/, double value, double worth) { tables["any"].add(value, worth); });
  return tables;
}

}  // namespace regista
