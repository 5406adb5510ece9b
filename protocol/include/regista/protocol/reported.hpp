// Numbers as the server reports them. Each result is the very double that reading the server's text would give:
// a whole number divided by a power of ten. Adding 0 turns -0 into 0.
#pragma once

#include <cmath>

namespace regista {

inline double whole(double value) { return std::rint(value) + 0.0; }
inline double truncated(double value) { return static_cast<int>(value); }
inline double tenths(double value) { return whole(value * 10) / 10; }
inline double hundredths(double value) { return whole(value * 100) / 100; }

/// Six significant digits, and no more than 15 decimals.
inline double sixDigits(double value) {
  const double size = std::abs(value);
  if (size == 0) return 0;
  double scale = size >= 100 ? 1 : 1000;
  while (size * scale < 1e5 && scale < 1e15) scale *= 10;
  return whole(value * scale) / scale;
}

}  // namespace regista
