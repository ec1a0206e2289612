#include "families/pointwise/complex_functions.hpp"

#include "families/pointwise/elementwise.hpp"

namespace onnxwright::lowering {
namespace {

/// `z` mirrored in the diagonal. Between two of these, an odd hyperbolic function is the circular
/// one, and the other way round.
Complex mirrored(const Complex& z) { return {z.imag, z.real}; }

Complex plus(const Complex& z, double number) { return {z.real + number, z.imag}; }

Complex real_number(Value like, double number) {
  return {constant_like(like, number), constant_like(like, 0)};
}

/// `growth * factor`, in which a factor of zero outweighs an overflow.
Value damped(Value growth, Value factor) {
  const Value product = growth * factor;
  return where(abs(factor) > 0, product, factor);
}

/// The powers that PyTorch computes by arithmetic, which is exact where a logarithm is not.
std::optional<Complex> simple_power(const Complex& z, double exponent) {
  if (exponent == 0) return Complex{filled_like(z.real, 1), filled_like(z.imag, 0)};
  if (exponent == 0.5) return sqrt(z);
  if (exponent == 1) return z;
  if (exponent == 2) return z * z;
  if (exponent == 3) return z * z * z;
  if (exponent == -0.5 || exponent == -1 || exponent == -2) {
    return reciprocal(*simple_power(z, -exponent));
  }
  return std::nullopt;
}

}  // namespace

Value angle(const Complex& z) { return atan2(z.imag, z.real); }

Complex reciprocal(const Complex& z) { return real_number(z.real, 1) / z; }

Complex sqrt(const Complex& z) {
  // The larger part comes from a sum that cannot cancel, and the smaller one from their product.
  const Value height = abs(z.imag);
  const Value half_width = abs(z.real) / 2;
  const Value larger = sqrt(half_width + magnitude(z) / 2);
  const Value quotient = where(larger == 0, 0, height / larger / 2);
  const Value smaller = where(height == infinity, infinity, quotient);
  const Value is_left = z.real < 0;
  return {where(is_left, smaller, larger), with_sign_of(where(is_left, larger, smaller), z.imag)};
}

Complex pow(const Complex& base, const Complex& exponent) {
  const std::optional<Scalar> known = known_number(exponent.real);
  if (known && exponent.real.rank() == 0 && is_number(exponent.imag, 0)) {
    if (const auto power = simple_power(base, known->to_double())) return *power;
  }
  const Complex general = exp(exponent * log(base));
  const Value vanishes = (base.real == 0) & (base.imag == 0) & (exponent.real > 0);
  const Complex power = where(vanishes, real_number(base.real, 0), general);
  return where((exponent.real == 0) & (exponent.imag == 0), real_number(base.real, 1), power);
}

Complex exp(const Complex& z) {
  const Value growth = exp(z.real);
  const Value turn = where(z.real == -infinity, 0, z.imag);
  return {growth * cos(turn), damped(growth, sin(turn))};
}

Complex expm1(const Complex& z) {
  // cos(y) - 1 is -2 sin(y / 2)^2, which does not cancel.
  const Value half_sine = sin(z.imag / 2);
  const Value excess = expm1(z.real);
  return {excess * cos(z.imag) - 2 * half_sine * half_sine, exp(z).imag};
}

Complex log(const Complex& z) { return {log(magnitude(z)), angle(z)}; }

Complex log1p(const Complex& z) {
  const Complex far = log(plus(z, 1));
  const Value near_zero = log1p(z.real * (z.real + 2) + z.imag * z.imag) / 2;
  return {where(squared_magnitude(z) < 0.25, near_zero, far.real), far.imag};
}

Complex sigmoid(const Complex& z) { return reciprocal(plus(exp(-z), 1)); }

Complex sinh(const Complex& z) {
  const Value sine = sin(z.imag);
  return {sinh(z.real) * cos(z.imag), damped(cosh(z.real), sine)};
}

Complex cosh(const Complex& z) {
  const Value sine = sin(z.imag);
  return {cosh(z.real) * cos(z.imag), damped(sinh(z.real), sine)};
}

Complex tanh(const Complex& z) {
  // (sinh x cosh x + i sin y cos y) / (sinh^2 x + cos^2 y), divided through by cosh^2 x so that
  // nothing overflows.
  const Value slope = tanh(z.real);
  const Value stretch = cosh(z.real);
  const Value cosine = cos(z.imag) / stretch;
  const Value sine = sin(z.imag) / stretch;
  return Complex{slope, sine * cosine} / squared_magnitude({slope, cosine});
}

Complex sin(const Complex& z) { return mirrored(sinh(mirrored(z))); }

Complex cos(const Complex& z) { return conjugate(cosh(mirrored(z))); }

Complex tan(const Complex& z) { return mirrored(tanh(mirrored(z))); }

// The next three are Kahan's formulas, from "Branch Cuts for Complex Elementary Functions".

Complex asin(const Complex& z) {
  const Complex below = sqrt(plus(-z, 1));
  const Complex above = sqrt(plus(z, 1));
  return {atan2(z.real, (below * above).real), asinh((conjugate(below) * above).imag)};
}

Complex acos(const Complex& z) {
  const Complex below = sqrt(plus(-z, 1));
  const Complex above = sqrt(plus(z, 1));
  return {2 * atan2(below.real, above.real), asinh((conjugate(above) * below).imag)};
}

Complex acosh(const Complex& z) {
  const Complex below = sqrt(plus(z, -1));
  const Complex above = sqrt(plus(z, 1));
  return {asinh((conjugate(below) * above).real), 2 * atan2(below.imag, above.real)};
}

Complex atanh(const Complex& z) {
  const Complex above = log1p(z);
  return (above - log1p(-z)) / 2;
}

Complex asinh(const Complex& z) { return mirrored(asin(mirrored(z))); }

Complex atan(const Complex& z) { return mirrored(atanh(mirrored(z))); }

}  // namespace onnxwright::lowering
