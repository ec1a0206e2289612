// The Bessel functions of orders 0 and 1, and Airy's, which is one of order 1/3. Each comes from
// its power series near 0, and from Hankel's form farther out.

#include <cmath>
#include <complex>
#include <numbers>
#include <vector>

#include "families/special/approximation.hpp"

namespace onnxwright::lowering {
namespace {

using std::numbers::pi;

/// Where Hankel's form takes over: for J and Y, for K, and for I.
constexpr double oscillation_start = 5;
constexpr double decay_start = 2;
constexpr double growth_start = 18;

/// How many terms the power series need up to `oscillation_start`, and up to `growth_start`.
constexpr int short_series = 18;
constexpr int long_series = 33;

/// The coefficients of 0F1(; order + 1; q), which are 1 / (k! (order + 1) ... (order + k)).
std::vector<double> ascending_series(double order, int count = short_series) {
  std::vector<double> terms{1};
  for (int k = 1; k < count; ++k) terms.push_back(terms.back() / (k * (order + k)));
  return terms;
}

Value times_half_power(Value series, Value x, int order) {
  return order == 0 ? series : series * x / 2;
}

/// J for q = -x^2 / 4, and I for q = x^2 / 4.
Value regular_series(Value x, Value q, int order, int count = short_series) {
  return times_half_power(power_series(q, ascending_series(order, count)), x, order);
}

/// What Y and K share: the same series, with each term times
/// log(x / 2) - (digamma(k + 1) + digamma(k + 1 + order)) / 2.
Value logarithmic_series(Value x, Value q, int order) {
  std::vector<double> terms = ascending_series(order);
  double digamma = -std::numbers::egamma;
  for (int k = 0; k < short_series; ++k) {
    terms[k] *= digamma + order / (2.0 * (k + 1));
    digamma += 1.0 / (k + 1);
  }
  const Value logarithm = log(x) - std::numbers::ln2;
  const Value leading = logarithm * regular_series(x, q, order);
  return leading - times_half_power(power_series(q, terms), x, order);
}

/// K(z) / (sqrt(pi / 2z) exp(-z)), given 1 / z. It is the mean of (1 + t / 2z)^(order - 1/2) under
/// the weight t^(order - 1/2) exp(-t), taken here by the trapezoid rule in log(t).
std::complex<double> hankel_factor(double order, std::complex<double> reciprocal) {
  constexpr double step = 0.2;
  std::complex<double> sum = 0;
  double total = 0;
  for (int k = -400; k <= 20; ++k) {
    const double t = std::exp(k * step);
    const double weight = std::pow(t, order + 0.5) * std::exp(-t);
    sum += weight * std::pow(1.0 + t / 2 * reciprocal, order - 0.5);
    total += weight;
  }
  return sum / total;
}

/// The wave that nears sqrt(2 / (pi x)) cos(x - phase) and solves Bessel's equation, from
/// `oscillation_start` on.
Value oscillation(Value x, double order, double phase) {
  const Value reciprocal = 1 / x;
  const auto amplitude = [&](double turn) {
    return interpolated(reciprocal, {0, 1 / oscillation_start}, 18, [&](double at) {
      return (hankel_factor(order, {0, at}) * std::polar(1.0, turn - phase)).real();
    });
  };
  const Value cosine = cos(x);
  const Value even = cosine * amplitude(0);
  const Value sine = sin(x);
  const Value wave = even + sine * amplitude(pi / 2);
  return wave / sqrt(x * (pi / 2));
}

/// K(x) exp(x), from `decay_start` on.
Value scaled_decay(Value x, double order) {
  const Value factor = interpolated(1 / x, {0, 1 / decay_start}, 22,
                                    [&](double at) { return hankel_factor(order, at).real(); });
  return factor / sqrt(x * (2 / pi));
}

/// I(x) exp(-x), from `growth_start` on, by its asymptotic series.
Value scaled_growth(Value x, int order) {
  std::vector<double> terms{1 / std::sqrt(2 * pi)};
  for (int k = 1; k < 22; ++k) {
    terms.push_back(terms.back() * ((k - 0.5) * (k - 0.5) - order * order) / (2 * k));
  }
  const Value series = power_series(1 / x, terms);
  return series / sqrt(x);
}

/// J and I are even or odd as their order is.
Value with_parity(Value of_size, Value x, int order) {
  return order == 0 ? of_size : of_size * op::Sign(x);
}

template <int Order>
Value bessel_j(Value x) {
  const Value size = abs(x);
  const Value near = regular_series(x, x * x / -4, Order);
  const Value far = with_parity(oscillation(size, Order, (Order + 0.5) * pi / 2), x, Order);
  return where(size > oscillation_start, far, near);
}

template <int Order>
Value bessel_y(Value x) {
  Value series = logarithmic_series(x, x * x / -4, Order);
  if (Order == 1) series -= 1 / x;
  const Value near = series * (2 / pi);
  const Value far = oscillation(x, Order, (Order + 1.5) * pi / 2);
  const Value result = where(x > oscillation_start, far, near);
  return where(x == 0, -infinity, result);
}

/// Whether a modified function's exponential growth or decay is divided out.
enum class Scaled : bool { No, Yes };

template <int Order, Scaled Scale>
Value bessel_i(Value x) {
  const Value size = abs(x);
  Value near = regular_series(x, x * x / 4, Order, long_series);
  Value far = with_parity(scaled_growth(size, Order), x, Order);
  if (Scale == Scaled::Yes) near /= exp(size);
  if (Scale == Scaled::No) far *= exp(size);
  return where(size > growth_start, far, near);
}

template <int Order, Scaled Scale>
Value bessel_k(Value x) {
  const Value series = logarithmic_series(x, x * x / 4, Order);
  Value near = Order == 0 ? -series : series + 1 / x;
  Value far = scaled_decay(x, Order);
  if (Scale == Scaled::Yes) near *= exp(x);
  if (Scale == Scaled::No) far *= exp(-x);
  const Value result = where(x > decay_start, far, near);
  return where(x == 0, infinity, result);
}

Value airy_ai(Value x) {
  constexpr double third = 1.0 / 3;
  const double value_at_zero = 1 / (std::cbrt(9.0) * std::tgamma(2 * third));
  const double slope_at_zero = -1 / (std::cbrt(3.0) * std::tgamma(third));
  const Value q = x * x * x / 9;
  const Value level = power_series(q, ascending_series(-third)) * value_at_zero;
  const Value near = level + power_series(q, ascending_series(third)) * x * slope_at_zero;

  const Value size = abs(x);
  const Value root = sqrt(size);
  const Value z = size * root * (2 * third);
  const Value wave = oscillation(z, third, pi / 4);
  const Value scaled = scaled_decay(z, third);
  const Value decay = scaled * exp(-z) / pi;
  const Value is_left = x < 0;
  const Value far = where(is_left, wave, decay) * root * std::numbers::inv_sqrt3;
  return where(z > where(is_left, oscillation_start, as_dtype_of(z, decay_start)), far, near);
}

Value spherical_bessel_j0(Value x) {
  const Value ratio = sin(x) / x;
  const Value away_from_zero = where(abs(x) == infinity, 0, ratio);
  return where(x == 0, 1, away_from_zero);
}

}  // namespace

void define_bessel_functions(Table& table) {
  using enum Scaled;
  table.add("aten::special_bessel_j0(Tensor self) -> Tensor", in_float64<bessel_j<0>>)
      .also("prims::bessel_j0");
  table.add("aten::special_bessel_j1(Tensor self) -> Tensor", in_float64<bessel_j<1>>)
      .also("prims::bessel_j1");
  table.add("aten::special_bessel_y0(Tensor self) -> Tensor", in_float64<bessel_y<0>>);
  table.add("aten::special_bessel_y1(Tensor self) -> Tensor", in_float64<bessel_y<1>>);
  table.add("aten::i0(Tensor self) -> Tensor", in_float64<bessel_i<0, No>>)
      .also("aten::special_i0")
      .also("aten::special_modified_bessel_i0")
      .also("prims::bessel_i0");
  table.add("aten::special_i1(Tensor self) -> Tensor", in_float64<bessel_i<1, No>>)
      .also("aten::special_modified_bessel_i1")
      .also("prims::bessel_i1");
  table.add("aten::special_i0e(Tensor self) -> Tensor", in_float64<bessel_i<0, Yes>>)
      .also("prims::bessel_i0e");
  table.add("aten::special_i1e(Tensor self) -> Tensor", in_float64<bessel_i<1, Yes>>)
      .also("prims::bessel_i1e");
  table.add("aten::special_modified_bessel_k0(Tensor self) -> Tensor", in_float64<bessel_k<0, No>>);
  table.add("aten::special_modified_bessel_k1(Tensor self) -> Tensor", in_float64<bessel_k<1, No>>);
  table.add("aten::special_scaled_modified_bessel_k0(Tensor x) -> Tensor",
            in_float64<bessel_k<0, Yes>>);
  table.add("aten::special_scaled_modified_bessel_k1(Tensor x) -> Tensor",
            in_float64<bessel_k<1, Yes>>);
  table
      .add("aten::special_spherical_bessel_j0(Tensor x) -> Tensor", in_float64<spherical_bessel_j0>)
      .also("prims::spherical_bessel_j0(Tensor self) -> Tensor");
  table.add("aten::special_airy_ai(Tensor x) -> Tensor", in_float64<airy_ai>);
}

}  // namespace onnxwright::lowering
