// Exponentials, logarithms and the hyperbolic functions.

#include <numbers>

#include "math/formula.hpp"

namespace onnxwright {

using namespace detail;

namespace {

Value exp_minus_one(Value x) {
  // Kahan: dividing by the logarithm of the rounded exp(x) cancels the error of that rounding.
  const Value rounded = exp(x);
  const Value excess = rounded - 1;
  const Value near_zero = where(abs(excess) > 0, excess * (x / log(rounded)), x);
  return where(abs(x) > 0.5, excess, near_zero);
}

Value log_one_plus(Value x) {
  // The same cancellation, of the error in rounding 1 + x.
  const Value rounded = 1 + x;
  const Value excess = rounded - 1;
  const Value corrected = log(rounded) * (x / excess);
  return where((abs(excess) > 0) & (x < infinity), corrected, x);
}

/// The estimate of a logarithm, made whole where `x` is a power of `base` above `least`.
Value exact_at_powers(Value estimate, Value x, int base, double least) {
  const Value whole = round(estimate);
  const Value is_power = op::Pow(base, whole) == x;
  return where(is_power & (x > least), whole, estimate);
}

Value binary_logarithm(Value x) { return exact_at_powers(log(x) * std::numbers::log2e, x, 2, 0); }

Value decimal_logarithm(Value x) {
  // Among the subnormal numbers, the one nearest to a power of ten is not near it.
  const double least_normal = x.type().dtype() == DType::Float64
                                  ? std::numeric_limits<double>::min()
                                  : std::numeric_limits<float>::min();
  return exact_at_powers(log(x) * std::numbers::log10e, x, 10, least_normal);
}

Value logistic(Value x) {
  const Value small = exp(-abs(x));
  const Value numerator = where(x < 0, small, 1);
  return numerator / (1 + small);
}

/// Past this, exp(-x) is lost beside exp(x) in float64.
constexpr double one_sided = 20;

/// exp(x) / 2, also where exp(x) overflows.
Value half_exp(Value x) {
  const Value root = exp(x / 2);
  return root / 2 * root;
}

Value sinh_float64(Value x) {
  const Value size = abs(x);
  const Value excess = expm1(size);
  const Value two_sided = (excess + excess / (excess + 1)) / 2;
  const Value magnitude = where(size > one_sided, half_exp(size), two_sided);
  return with_sign(magnitude, is_negative(x));
}

Value cosh_float64(Value x) {
  const Value size = abs(x);
  const Value grown = exp(size);
  const Value two_sided = (grown + 1 / grown) / 2;
  return where(size > one_sided, half_exp(size), two_sided);
}

// ONNX Runtime's Tanh underflows on the way for the smallest numbers.
Value hyperbolic_tangent(Value x) { return identity_near_zero(x, 1e-9, op::Tanh(x)); }

}  // namespace

Value exp(Value x, Location where) { return by_operator("exp", "Exp", op::Exp, x, where); }
Value expm1(Value x, Location where) { return by_formula("expm1", x, where, &exp_minus_one); }
Value log(Value x, Location where) { return by_operator("log", "Log", op::Log, x, where); }
Value log2(Value x, Location where) { return by_formula("log2", x, where, &binary_logarithm); }
Value log10(Value x, Location where) { return by_formula("log10", x, where, &decimal_logarithm); }
Value log1p(Value x, Location where) { return by_formula("log1p", x, where, &log_one_plus); }
Value sigmoid(Value x, Location where) { return by_formula("sigmoid", x, where, &logistic); }
Value tanh(Value x, Location where) { return by_formula("tanh", x, where, &hyperbolic_tangent); }

Value sinh(Value x, Location where) {
  return by_operator_or_float64("sinh", op::Sinh, sinh_float64, x, where);
}
Value cosh(Value x, Location where) {
  return by_operator_or_float64("cosh", op::Cosh, cosh_float64, x, where);
}

}  // namespace onnxwright
