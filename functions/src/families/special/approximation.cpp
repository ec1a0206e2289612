#include "families/special/approximation.hpp"

#include <cmath>
#include <numbers>
#include <ranges>
#include <vector>

namespace onnxwright::lowering {

Value power_series(Value x, std::span<const double> coefficients) {
  Operand sum = coefficients.back();
  for (const double coefficient : coefficients | std::views::reverse | std::views::drop(1)) {
    sum = x * sum + coefficient;
  }
  return *sum.value();
}

Value interpolated(Value x, Interval interval, int count, Callback<double(double)> function) {
  const double middle = (interval.low + interval.high) / 2;
  const double radius = (interval.high - interval.low) / 2;
  // A cosine transform of the samples gives the weight of each Chebyshev polynomial.
  std::vector<double> weights(count);
  for (int point = 0; point < count; ++point) {
    const long double angle = std::numbers::pi_v<long double> * (point + 0.5) / count;
    const double sample = function(static_cast<double>(middle + radius * std::cos(angle)));
    for (int k = 0; k < count; ++k) {
      weights[k] += static_cast<double>(2 * sample * std::cos(k * angle) / count);
    }
  }
  // Clenshaw's recurrence sums them, from the highest degree down.
  const Value doubled = (x - middle) * (2 / radius);
  Operand later = weights[count - 1];
  Value sum = doubled * later + weights[count - 2];
  for (int k = count - 3; k > 0; --k) {
    const Value next = doubled * sum - later + weights[k];
    later = sum;
    sum = next;
  }
  return doubled * sum / 2 - later + weights[0] / 2;
}

}  // namespace onnxwright::lowering
