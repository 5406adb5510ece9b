#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>

namespace regista {

/// Chances against what came of them, by tenth of the chance.
struct Calibration {
  struct Tenth {
    int kicks = 0;
    double predicted = 0;  ///< The mean chance.
    double observed = 0;   ///< The mean outcome.
  };
  std::array<Tenth, 10> tenths;

  void add(double chance, double outcome) {
    Tenth& tenth = tenths[std::min(9, static_cast<int>(chance * 10))];
    ++tenth.kicks;
    tenth.predicted += (chance - tenth.predicted) / tenth.kicks;
    tenth.observed += (outcome - tenth.observed) / tenth.kicks;
  }
};

/// By action.
using Calibrations = std::map<std::string, Calibration>;

}  // namespace regista
