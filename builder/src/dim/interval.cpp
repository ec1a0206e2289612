#include "dim/interval.hpp"

#include <algorithm>

namespace onnxwright::algebra {
namespace {

std::int64_t saturating_sum(std::int64_t a, std::int64_t b) {
  std::int64_t sum = 0;
  if (!__builtin_add_overflow(a, b, &sum)) return sum;
  return a < 0 ? lowest : highest;
}

std::int64_t saturating_product(std::int64_t a, std::int64_t b) {
  std::int64_t product = 0;
  if (!__builtin_mul_overflow(a, b, &product)) return product;
  return (a < 0) != (b < 0) ? lowest : highest;
}

// The range of an operation that is monotonic in each argument.
Interval over_corners(Interval a, Interval b, std::int64_t (*apply)(std::int64_t, std::int64_t)) {
  const auto [lower, upper] = std::minmax({apply(a.lower, b.lower), apply(a.lower, b.upper),
                                           apply(a.upper, b.lower), apply(a.upper, b.upper)});
  return {lower, upper};
}

}  // namespace

Interval operator+(Interval a, Interval b) {
  return {saturating_sum(a.lower, b.lower), saturating_sum(a.upper, b.upper)};
}

Interval operator*(Interval a, Interval b) { return over_corners(a, b, saturating_product); }

Interval operator/(Interval a, Interval b) {
  if (b.lower == 0) b.lower = 1;
  if (b.upper == 0) b.upper = -1;
  // Among divisors of both signs, 1 and -1 give the extremes.
  if (b.lower < 0 && b.upper > 0) b = {-1, 1};
  return over_corners(a, b, floor_quotient);
}

Interval operator%(Interval a, Interval b) {
  Interval result{b.lower < 0 ? b.lower + 1 : 0, b.upper > 0 ? b.upper - 1 : 0};
  if (a.lower >= 0) result.upper = std::min(result.upper, a.upper);
  return result;
}

}  // namespace onnxwright::algebra
