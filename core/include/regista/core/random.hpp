#pragma once

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_01.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <cstdint>
#include <regista/core/geometry.hpp>
#include <span>

namespace regista {

/// Seeded draws. Boost's distributions, unlike the standard ones, give the same values with every compiler.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  double uniform(double low, double high) { return low + (high - low) * boost::random::uniform_01<double>()(engine_); }
  double normal(double mean, double deviation) {
    return mean + deviation * boost::random::normal_distribution<>()(engine_);
  }
  bool chance(double probability) { return uniform(0, 1) < probability; }
  int below(int count) { return boost::random::uniform_int_distribution<>(0, count - 1)(engine_); }

  template <typename Item>
  void shuffle(std::span<Item> items) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last)
      std::swap(items[last], items[below(last + 1)]);
  }

  /// The server's noise: uniform in length and in direction.
  Vec2 noise(double max_length) {
    const double length = uniform(0, max_length);
    return Vec2::polar(length, uniform(-180, 180));
  }

 private:
  boost::random::mt19937_64 engine_;
};

}  // namespace regista
