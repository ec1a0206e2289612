// The normal distribution's integral and its inverse, and the terms of entropies.

#include <cmath>
#include <numbers>
#include <vector>

#include "families/special/approximation.hpp"

namespace onnxwright::lowering {
namespace {

using std::numbers::sqrt2;

Value erfcx(Value x) {
  // From here on the asymptotic series is exact. Further out, erfc would underflow.
  constexpr double far_out = 12;
  std::vector<double> terms{std::numbers::inv_sqrtpi};
  for (int k = 1; k < 12; ++k) terms.push_back(terms.back() * (0.5 - k));
  const Value square = x * x;
  const Value far = power_series(1 / square, terms) / x;
  const Value growth = exp(square);
  const Value near = growth * erfc(x);
  return where(x > far_out, far, near);
}

Value ndtr(Value self) {
  return in_formula(self, [](Value x) { return (1 + erf(x / sqrt2)) / 2; });
}

Value log_ndtr(Value x) {
  const Value scaled_tail = erfcx(abs(x) / sqrt2) / 2;
  const Value exponent = x / -2 * x;
  const Value left = log(scaled_tail) + exponent;
  const Value right = log1p(-(scaled_tail * exp(exponent)));
  return where(x < 0, left, right);
}

/// erfinv(y) / y at `depth` = -log(1 - y^2), by bisection.
double inverse_ratio(double depth) {
  const double y = std::sqrt(-std::expm1(-depth));
  const double tail = std::exp(-depth) / (1 + y);
  double x = 0;
  for (int bit = 4; bit > -60; --bit) {
    const double further = x + std::ldexp(1.0, bit);
    if (y < 0.5 ? std::erf(further) <= y : std::erfc(further) >= tail) x = further;
  }
  return x / y;
}

/// erfinv(y), given 1 - y^2 too, which keeps the digits that y loses near 1. `inverse_ratio` is
/// smooth in the depth, and far out it is nearly the depth's root.
Value inverse_erf(Value y, Value complement) {
  constexpr double shallow = 6;
  constexpr double deepest = 700;  // a little short of where erfc underflows
  const Value depth = -log(complement);
  const Value central = interpolated(depth, {0, shallow}, 24, &inverse_ratio);
  const Value over_root =
      interpolated(log(depth), {std::log(shallow), std::log(deepest)}, 44,
                   [](double at) { return inverse_ratio(std::exp(at)) / std::exp(at / 2); });
  const Value outer = over_root * sqrt(depth);
  const Value ratio = where(depth > shallow, outer, central);
  return y * where(complement == 0, infinity, ratio);
}

Value erfinv(Value y) {
  const Value below = 1 - y;
  return inverse_erf(y, below * (1 + y));
}

Value ndtri(Value p) {
  const Value complement = (1 - p) * p * 4;
  return inverse_erf(2 * p - 1, complement) * sqrt2;
}

Value entr(Value self) {
  return in_formula(self, [](Value x) {
    const Value term = -(x * log(x));
    const Value from_zero = where(x == 0, 0, term);
    return where(x < 0, -infinity, from_zero);
  });
}

Value xlog1py(const Operand& self, const Operand& other) {
  return in_formula(self, other, [](Value x, Value y) {
    const Value product = x * log1p(y);
    const Value is_defined = !isnan(y);
    return where((x == 0) & is_defined, 0, product);
  });
}

}  // namespace

void define_probability_functions(Table& table) {
  table.add("aten::erfinv(Tensor self) -> Tensor", in_float64<erfinv>)
      .also("aten::special_erfinv")
      .also("prims::erf_inv");
  table.add("aten::special_erfcx(Tensor self) -> Tensor", in_float64<erfcx>).also("prims::erfcx");
  table.add("aten::special_ndtr(Tensor self) -> Tensor", ndtr);
  table.add("aten::special_log_ndtr(Tensor self) -> Tensor", in_float64<log_ndtr>);
  table.add("aten::special_ndtri(Tensor self) -> Tensor", in_float64<ndtri>).also("prims::ndtri");
  table.add("aten::special_entr(Tensor self) -> Tensor", entr);
  table.add("aten::special_xlog1py(Tensor self, Tensor other) -> Tensor", xlog1py)
      .also("aten::special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor")
      .also("aten::special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor");
}

}  // namespace onnxwright::lowering
