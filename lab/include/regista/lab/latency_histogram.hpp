#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cstdint>

namespace regista {

/// Durations in a fixed space, with no pointers, so that it can lie in memory that processes share.
/// The count, the mean and the maximum are exact; a quantile is within about 3%.
class LatencyHistogram {
 public:
  void add(std::chrono::nanoseconds duration) {
    const auto nanoseconds = static_cast<std::uint64_t>(duration.count());
    ++count_;
    sum_ += nanoseconds;
    max_ = std::max(max_, nanoseconds);
    const int shift = std::max(0, static_cast<int>(std::bit_width(nanoseconds)) - kPrecisionBits - 1);
    ++buckets_[std::min<std::uint64_t>(shift * kBucketsPerOctave + (nanoseconds >> shift), kBuckets - 1)];
  }

  LatencyHistogram& operator+=(const LatencyHistogram& other);

  [[nodiscard]] std::uint64_t count() const { return count_; }
  // All three are in microseconds.
  [[nodiscard]] double sum() const { return static_cast<double>(sum_) / 1000; }
  [[nodiscard]] double max() const { return static_cast<double>(max_) / 1000; }
  [[nodiscard]] double quantile(double share) const;

 private:
  static constexpr int kPrecisionBits = 4;
  static constexpr int kBucketsPerOctave = 1 << kPrecisionBits;
  static constexpr int kBuckets = 32 * kBucketsPerOctave;  ///< Up to half a minute.

  std::uint64_t count_ = 0;
  std::uint64_t sum_ = 0;
  std::uint64_t max_ = 0;
  std::array<std::uint32_t, kBuckets> buckets_{};
};

}  // namespace regista
