// Checks the simulator against another server, by replaying that server's logs one step at a time.
#pragma once

#include <cmath>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace regista {

struct Agreement {
  std::int64_t agreed = 0;
  std::int64_t total = 0;

  void add(bool agrees) {
    agreed += agrees ? 1 : 0;
    ++total;
  }
  [[nodiscard]] double share() const {
    return total == 0 ? 1 : static_cast<double>(agreed) / static_cast<double>(total);
  }
};

struct Moments {
  double count = 0;
  double sum = 0;
  double sum_of_squares = 0;

  void add(double value) {
    ++count;
    sum += value;
    sum_of_squares += value * value;
  }
  [[nodiscard]] double mean() const { return count > 0 ? sum / count : 0; }
  [[nodiscard]] double deviation() const {
    return count > 1 ? std::sqrt(std::fmax(0, sum_of_squares - sum * mean()) / (count - 1)) : 0;
  }
};

/// One random quantity, as the logs have it and as the simulator draws it from the same states.
struct Spread {
  Moments logged;
  Moments simulated;
};

struct Audit {
  Agreement ball_steps;
  Agreement player_steps;
  Agreement calls;

  // Noise, as a share of its bound.
  Spread ball_noise;
  Spread kick_noise;
  Spread player_noise;
  Spread turn_noise;
  Spread tackle_success;  ///< 1 or 0.

  std::vector<std::string> disagreements;  ///< The first thousand.

  /// Adds one match. Throws std::runtime_error if a log cannot be read.
  void replay(const std::filesystem::path& rcg, const std::filesystem::path& rcl);
};

}  // namespace regista
