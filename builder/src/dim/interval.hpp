#pragma once

#include <cstdint>
#include <limits>

namespace onnxwright::algebra {

inline constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
inline constexpr std::int64_t highest = std::numeric_limits<std::int64_t>::max();

/// Python's `a // b`. The divisor is not zero, and the one result that overflows saturates.
constexpr std::int64_t floor_quotient(std::int64_t a, std::int64_t b) {
  if (b == -1) return a == lowest ? highest : -a;
  return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

/// Python's `a % b`. The divisor is not zero.
constexpr std::int64_t floor_remainder(std::int64_t a, std::int64_t b) {
  const std::int64_t truncated = b == -1 ? 0 : a % b;
  return truncated != 0 && (a < 0) != (b < 0) ? truncated + b : truncated;
}

/// The integers from `lower` to `upper`, both included. Arithmetic saturates, so it covers every
/// result that does not overflow.
struct Interval {
  std::int64_t lower = lowest;
  std::int64_t upper = highest;
};

Interval operator+(Interval a, Interval b);
Interval operator*(Interval a, Interval b);

/// These two cover every divisor but zero.
Interval operator/(Interval a, Interval b);
Interval operator%(Interval a, Interval b);

}  // namespace onnxwright::algebra
