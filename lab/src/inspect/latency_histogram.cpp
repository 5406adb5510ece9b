#include <cmath>
#include <functional>
#include <regista/lab/latency_histogram.hpp>

namespace regista {

LatencyHistogram& LatencyHistogram::operator+=(const LatencyHistogram& other) {
  count_ += other.count_;
  sum_ += other.sum_;
  max_ = std::max(max_, other.max_);
  std::ranges::transform(buckets_, other.buckets_, buckets_.begin(), std::plus());
  return *this;
}

double LatencyHistogram::quantile(double share) const {
  const double rank = share * static_cast<double>(count_);
  double below = 0;
  for (int bucket = 0; bucket < kBuckets - 1; ++bucket) {
    below += buckets_[bucket];
    if (below < rank) continue;
    const int shift = std::max(0, bucket / kBucketsPerOctave - 1);
    const double middle = std::ldexp(bucket - shift * kBucketsPerOctave + 0.5, shift) - 0.5;
    return std::min(middle / 1000, max());
  }
  return max();
}

}  // namespace regista
