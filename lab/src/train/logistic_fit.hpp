#pragma once

#include <regista/config/settings.hpp>
#include <span>
#include <vector>

namespace regista {

struct Example {
  std::span<const float> terms;
  double outcome = 0;  ///< The chance to fit: 0 or 1, or an estimate of its mean.
};

/// Logistic regression for the weights named by `keys`, one for each term. A term that the examples say little about
/// stays near its declared default; one that is not declared is left out of the result.
SettingValues fitLogistic(std::span<const Example> examples, std::span<const std::string> keys,
                          const SettingDeclarations& declarations);

/// The chance that the weights in `values` give those terms.
double logisticChance(std::span<const float> terms, std::span<const std::string> keys, const SettingValues& values);

}  // namespace regista
