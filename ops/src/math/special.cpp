// The error function and the gamma function. Their series are in float64, for every dtype.

#include <array>
#include <cmath>
#include <numbers>

#include "math/formula.hpp"

namespace onnxwright {

using namespace detail;
using std::numbers::pi;

namespace {

/// Below this erf comes from its series, and above it erfc from its integral.
constexpr double series_limit = 0.5;

/// Taylor's series of erf(x) / x in powers of x^2.
constexpr auto erf_series = [] {
  std::array<double, 13> terms{};
  double term = 2 * std::numbers::inv_sqrtpi;
  for (std::size_t k = 0; k < terms.size(); ++k) {
    terms[k] = term / (2.0 * k + 1);
    term /= -(k + 1.0);
  }
  return terms;
}();

Value erf_near_zero(Value x) { return x * polynomial(x * x, erf_series); }

/// exp(-x^2), without the error of rounding x^2, which exp would magnify.
Value gaussian(Value x) {
  const Value coarse = floor(x * 0x1p16) * 0x1p-16;
  const Value most = exp(-coarse * coarse);
  const Value fine = coarse - x;
  return most * exp(fine * (coarse + x));
}

/// erfc(x) is x exp(-x^2) / pi times the integral of exp(-t^2) / (t^2 + x^2) over the real line.
/// The trapezoid rule with step h has an error near exp(-pi^2 / h^2), once the integrand's poles
/// are accounted for while x is below pi / h.
Value erfc_tail(Value size) {
  constexpr double step = 0.5;
  constexpr int last_point = 12;
  const Value x = where(size > 30, 30, size);  // erfc is 0 long before
  const Value square = x * x;
  const auto integrand = [&](double t) { return std::exp(-t * t) / (square + t * t); };
  Value sum = integrand(last_point * step);
  for (int k = last_point - 1; k > 0; --k) sum += integrand(k * step);
  sum += 0.5 / square;
  const Value weight = x * sum * (2 * step / pi);
  const Value trapezoids = weight * gaussian(x);
  const Value poles = 2 / (1 - exp(x * (2 * pi / step)));
  return trapezoids + where(x < pi / step, poles, 0);
}

Value erf_float64(Value x) {
  const Value size = abs(x);
  const Value near_zero = erf_near_zero(x);
  const Value magnitude = 1 - erfc_tail(size);
  const Value far = with_sign(magnitude, x < 0);
  return where(size > series_limit, far, near_zero);
}

Value erfc_float64(Value x) {
  const Value size = abs(x);
  const Value near_zero = 1 - erf_near_zero(x);
  const Value tail = erfc_tail(size);
  const Value is_left = x < 0;
  const Value far = where(is_left, 2 - tail, tail);
  return where(size > series_limit, far, near_zero);
}

// ONNX Runtime's Erf gives 1 for NaN.
Value erf_by_operator(const Operand& x) { return identity_near_zero(*x.value(), 0, op::Erf(x)); }

/// Taylor's series of lgamma(2 + z) / z: 1 - Euler's constant, then (-1)^k (zeta(k) - 1) / k.
constexpr double lgamma_series[] = {
    0.42278433509846713,     0.3224670334241132,     -0.0673523010531981,
    0.020580808427784546,    -0.007385551028673986,  0.0028905103307415234,
    -0.001192753911703261,   0.0005096695247430425,  -0.00022315475845357939,
    9.945751278180853e-05,   -4.492623673813314e-05, 2.050721277567069e-05,
    -9.439488275268397e-06,  4.374866789907488e-06,  -2.039215753801366e-06,
    9.55141213040742e-07,    -4.492469198764566e-07, 2.1207184805554665e-07,
    -1.0043224823968099e-07, 4.7698101693639804e-08, -2.2711094608943164e-08,
    1.0838659214896955e-08,  -5.183475041970047e-09, 2.4836745438024785e-09,
    -1.1921401405860912e-09, 5.731367241678862e-10};

/// Stirling's series in powers of 1 / x^2: the Bernoulli numbers B(2k) over 2k (2k - 1).
constexpr double stirling_series[] = {1.0 / 12,   -1.0 / 360,      1.0 / 1260, -1.0 / 1680,
                                      1.0 / 1188, -691.0 / 360360, 1.0 / 156};
constexpr int stirling_limit = 10;

Value lgamma_of_large(Value x) {
  constexpr double log_sqrt_two_pi = 0.9189385332046728;
  const Value correction = polynomial(1 / (x * x), stirling_series) / x;
  const Value leading = x - 0.5;
  return leading * (log(x) - 1) + (log_sqrt_two_pi - 0.5) + correction;
}

/// lgamma(whole + z), by stepping from 2 + z with gamma(x + 1) = x gamma(x).
Value lgamma_of_small(Value whole, Value z) {
  const auto factor = [&](Value is_needed, int k) { return where(is_needed, z + k, 1); };
  Value steps_up = factor(whole > 2, 2);
  for (int k = 3; k < stirling_limit - 1; ++k) steps_up *= factor(whole > k, k);
  Value steps_down = factor(whole < 2, 1);
  steps_down *= factor(whole < 1, 0);
  const Value around_two = z * polynomial(z, lgamma_series) + log(steps_up);
  return around_two - log(steps_down);
}

Value lgamma_float64(Value x) {
  const Value size = abs(x);
  const Value whole = round(size);
  const Value z = size - whole;
  const Value small = lgamma_of_small(whole, z);
  const Value large = lgamma_of_large(size);
  const Value of_size = where(whole < stirling_limit, small, large);
  // gamma(x) gamma(-x) = -pi / (x sin(pi x)). So near 0 that this would underflow, lgamma is even.
  const Value reflected = -log(abs(op::Sin(z * pi)) * size / pi) - of_size;
  const Value is_whole = size == whole;
  const Value of_negative = where(is_whole, infinity, reflected);
  return where(x < -1e-20, of_negative, of_size);
}

Value through_float64(std::string_view name, Formula formula, Value x, Location where) {
  return by_formula(name, x, where, [&](Value real) {
    const DType dtype = real.dtype();
    return cast(formula(cast(real, DType::Float64)), dtype);
  });
}

}  // namespace

Value erf(Value x, Location where) {
  return by_operator_or_float64("erf", erf_by_operator, erf_float64, x, where);
}
Value erfc(Value x, Location where) { return through_float64("erfc", erfc_float64, x, where); }
Value lgamma(Value x, Location where) {
  return through_float64("lgamma", lgamma_float64, x, where);
}

}  // namespace onnxwright
