#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace regista {

/// The share of intervals that may miss the truth, and so of verdicts that may be false.
inline constexpr double kErrorRate = 0.05;

struct Interval {
  double low = 0;
  double high = 0;

  [[nodiscard]] bool contains(double value) const { return low <= value && value <= high; }
  bool operator==(const Interval&) const = default;
};

/// Independent observations of one quantity, in constant memory.
class Sample {
 public:
  void add(double value);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] double mean() const { return mean_; }

  /// Student's interval for the mean: right only if the sample's size was fixed in advance. None below two values.
  /// `step` is what one goal or success adds to a value.
  [[nodiscard]] std::optional<Interval> fixedInterval(double step) const;

  /// An interval that holds at every size at once, so that one may stop at the sight of it. None while it is
  /// unbounded.
  [[nodiscard]] std::optional<Interval> sequentialInterval(double step) const;

 private:
  std::size_t size_ = 0;
  double mean_ = 0;
  double squared_deviations_ = 0;
};

/// The Clopper-Pearson interval for a rate of success. `trials` is above 0.
Interval rateInterval(std::size_t successes, std::size_t trials);

enum class Verdict : std::uint8_t { Better, Worse, Unclear };

Verdict verdictOf(const std::optional<Interval>& margin);
std::string_view verdictName(Verdict verdict);

}  // namespace regista
