// The circular functions. In float64 ONNX Runtime has only Sin, and that loses its digits near
// multiples of pi, so all are composed there.

#include <array>
#include <numbers>

#include "math/formula.hpp"

namespace onnxwright {

using namespace detail;
using std::numbers::pi;

namespace {

/// Pi in pieces. All but the last have 26 bits, so their products with a short count are exact.
constexpr double pieces_of_pi[] = {0x1.921fb5p+1, 0x1.110b46p-25, 0x1.1a6263p-53, 0x1.8a2e03p-80,
                                   0x1.c1cd129024e09p-106};

/// Below this, the count of half turns is short enough.
constexpr double reducible = 1e8;

/// sin(x + phase * pi), for a phase of 0 or 1/2, from the angle's distance to a zero.
Value reduced_sine(Value x, double phase) {
  const Value half_turns = round(x / pi + phase);
  const Value zero = half_turns - phase;
  Value rest = x;
  for (const double piece : pieces_of_pi) rest -= zero * piece;
  const Value is_odd = abs(half_turns % 2) == 1;
  return with_sign(op::Sin(rest), is_odd);
}

Value sin_float64(Value x) {
  const Value is_reducible = abs(x) < reducible;
  const Value reduced = reduced_sine(x, 0);
  return identity_near_zero(x, 0, where(is_reducible, reduced, op::Sin(x)));
}

Value cos_float64(Value x) {
  const Value is_reducible = abs(x) < reducible;
  const Value reduced = reduced_sine(x, 0.5);
  const Value of_half = op::Sin(x / 2);
  return where(is_reducible, reduced, 1 - 2 * of_half * of_half);
}

Value tan_float64(Value x) {
  const Value sine = sin_float64(x);
  return sine / cos_float64(x);
}

/// (atan(z) / z - 1) / z^2 in powers of z^2, enough for |z| up to tan(pi/8).
constexpr auto arctangent_series = [] {
  std::array<double, 20> terms{};
  for (std::size_t k = 0; k < terms.size(); ++k) terms[k] = (k % 2 ? 1.0 : -1.0) / (2.0 * k + 3);
  return terms;
}();

Value atan_float64(Value x) {
  // Turn back by the nearest of 0, pi/4 and pi/2, which leaves an angle of at most pi/8.
  const Value slope = abs(x);
  const Value is_steep = slope > std::numbers::sqrt2 + 1;
  const Value is_flat = slope < std::numbers::sqrt2 - 1;
  const Value from_diagonal = (slope - 1) / (slope + 1);
  const Value z = where(is_flat, slope, where(is_steep, -1 / slope, from_diagonal));
  const Value turned = where(is_flat, 0, cast(is_steep, DType::Float64) + 1) * (pi / 4);
  const Value square = z * z;
  const Value rest = z + polynomial(square, arctangent_series) * square * z;
  return with_sign(turned + rest, is_negative(x));
}

Value asin_float64(Value x) { return atan_float64(x / sqrt((1 - x) * (1 + x))); }

Value acos_float64(Value x) { return 2 * atan_float64(sqrt((1 - x) / (1 + x))); }

Value angle(Value y, Value x) {
  const Value rise = abs(y);
  const Value run = abs(x);
  // 0/0 counts as 0, and inf/inf as 1.
  const Value is_diagonal = rise == run;
  const Value ratio = rise / run;
  const Value acute = atan(where(is_diagonal, op::Sign(rise), ratio));
  const Value points_left = is_negative(x);
  const Value upper = where(points_left, pi - acute, acute);
  return with_sign(upper, is_negative(y));
}

}  // namespace

Value sin(Value x, Location where) {
  return by_operator_or_float64("sin", op::Sin, sin_float64, x, where);
}
Value cos(Value x, Location where) {
  return by_operator_or_float64("cos", op::Cos, cos_float64, x, where);
}
Value tan(Value x, Location where) {
  return by_operator_or_float64("tan", op::Tan, tan_float64, x, where);
}
Value asin(Value x, Location where) {
  return by_operator_or_float64("asin", op::Asin, asin_float64, x, where);
}
Value acos(Value x, Location where) {
  return by_operator_or_float64("acos", op::Acos, acos_float64, x, where);
}
Value atan(Value x, Location where) {
  return by_operator_or_float64("atan", op::Atan, atan_float64, x, where);
}

Value atan2(const Operand& y, const Operand& x) {
  return with_promoted("atan2", y, x,
                       [](const Promoted& operands) { return by_formula(operands, &angle); });
}

}  // namespace onnxwright
