#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <regista/core/geometry.hpp>
#include <regista/lab/intervals.hpp>

namespace regista {
namespace {

// The weight, in observations, of the prior on the effect. Any value keeps the error rate. This one can give a verdict
// on a rout after 9 observations, and after 250 is within 5% of the narrowest interval that any value gives.
constexpr double kPriorWeight = 5;
// Scores are whole numbers, and a small change leaves most rounds exactly level, which must not pass for certainty. So
// the variance allows for one more observation, this many steps from the mean.
constexpr double kUnseenSteps = 4;

}  // namespace

void Sample::add(double value) {
  const double from_old_mean = value - mean_;
  mean_ += from_old_mean / static_cast<double>(++size_);
  squared_deviations_ += from_old_mean * (value - mean_);
}

std::optional<Interval> Sample::fixedInterval(double step) const {
  if (size_ < 2) return std::nullopt;
  const auto n = static_cast<double>(size_);
  // A few goalless draws are no proof that the margin is exactly 0.
  const double variance = std::max(squared_deviations_, square(step)) / (n - 1);
  const double radius = quantile(boost::math::students_t(n - 1), 1 - kErrorRate / 2) * std::sqrt(variance / n);
  return Interval{mean_ - radius, mean_ + radius};
}

// Every mean that the one-sample t-test's Bayes factor, with a normal prior on the effect, has not rejected at
// 1 / kErrorRate. That factor is a martingale, so Ville's inequality bounds the chance that it ever gets there.
std::optional<Interval> Sample::sequentialInterval(double step) const {
  if (size_ < 2) return std::nullopt;
  const auto n = static_cast<double>(size_);
  const double prior_share = kPriorWeight / (n + kPriorWeight);
  const double explained = (1 - std::pow(square(kErrorRate) * prior_share, 1 / n)) / (1 - prior_share);
  if (explained >= 1) return std::nullopt;
  const double variance = (squared_deviations_ + square(kUnseenSteps * step)) / n;
  const double radius = std::sqrt(variance * explained / (1 - explained));
  return Interval{mean_ - radius, mean_ + radius};
}

Interval rateInterval(std::size_t successes, std::size_t trials) {
  const auto n = static_cast<double>(trials);
  const auto k = static_cast<double>(successes);
  return {boost::math::binomial::find_lower_bound_on_p(n, k, kErrorRate / 2),
          boost::math::binomial::find_upper_bound_on_p(n, k, kErrorRate / 2)};
}

Verdict verdictOf(const std::optional<Interval>& margin) {
  if (!margin || margin->contains(0)) return Verdict::Unclear;
  return margin->low > 0 ? Verdict::Better : Verdict::Worse;
}

std::string_view verdictName(Verdict verdict) {
  if (verdict == Verdict::Unclear) return "unclear";
  return verdict == Verdict::Better ? "better" : "worse";
}

}  // namespace regista
