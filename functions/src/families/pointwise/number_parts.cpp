// The parts of a number: its sign and magnitude, its whole part, its mantissa and exponent.

#include <cmath>
#include <numbers>

#include "families/adding.hpp"
#include "families/pointwise/complex_functions.hpp"
#include "families/pointwise/elementwise.hpp"

namespace onnxwright::lowering {
namespace {

Value sign(Value x) {
  if (x.type().dtype() == DType::Bool) return x;
  // ONNX's Sign keeps NaN, where PyTorch gives 0, and ONNX Runtime's is wrong for large int64s.
  const Value is_positive = as_dtype_of(x, x > 0);
  return is_positive - as_dtype_of(x, x < 0);
}

Complex direction(const Complex& z) {
  const Value size = magnitude(z);
  return z / where(size == 0, 1, size);
}

Value signbit(Value x) { return has_sign_bit(for_formula(x)); }

Value real_angle(Value self) {
  return in_formula(self, [](Value x) {
    const Value turn = as_dtype_of(x, x < 0) * std::numbers::pi;
    return where(isnan(x), x, turn);
  });
}

Value heaviside(Value self, Value values) {
  if (self.type().dtype() != values.type().dtype()) throw Error("the dtypes must be the same");
  const Value step = as_dtype_of(self, self > 0);
  return where(self == 0, values, step);
}

Value round_to_decimals(Value self, std::int64_t decimals) {
  if (decimals == 0) return round(self);
  if (is_integer(self.type().dtype())) throw Error("integers cannot be rounded to decimals");
  return in_formula(self, [&](Value x) {
    const Value scale = as_dtype_of(x, std::pow(10.0, std::abs(static_cast<double>(decimals))));
    return decimals > 0 ? round(x * scale) / scale : round(x / scale) * scale;
  });
}

/// `x * 2^exponent` for a whole exponent, also where the power alone would overflow or vanish.
Value times_power_of_two(Value x, Value exponent) {
  // This many doublings take the smallest number past the largest.
  const int reach = is_float64(x) ? 2100 : 280;
  const Value count = clamped(exponent, -reach, reach);
  const Value third = trunc(count / 3);
  const Value factor = pow(2, third);
  const Value most = x * factor * factor;
  return most * pow(2, count - 2 * third);
}

/// The mantissa, of a magnitude in [0.5, 1), and the exponent, both in the dtype of `x`.
std::pair<Value, Value> mantissa_and_exponent(Value x) {
  const Value estimate = floor(log(abs(x)) * std::numbers::log2e) + 1;
  const Value is_ordinary = abs(estimate) < infinity;
  // Near a power of two, the rounded logarithm may be off by one.
  const Value trial = abs(times_power_of_two(x, -estimate));
  const Value raised = where(trial >= 1, estimate + 1, estimate);
  const Value exponent = where(is_ordinary, where(trial < 0.5, estimate - 1, raised), 0);
  return {times_power_of_two(x, -exponent), exponent};
}

std::pair<Value, Value> frexp(Value self) {
  if (!is_floating(self.dtype())) throw Error("expected floating-point numbers");
  const auto [mantissa, exponent] = mantissa_and_exponent(for_formula(self));
  return {cast(mantissa, self.dtype()), cast(exponent, DType::Int32)};
}

Value ldexp(Value self, Value other) {
  const bool is_exact = is_floating(self.dtype()) && !is_floating(other.dtype());
  return in_formula(self, other, [&](Value x, Value exponent) {
    return is_exact ? times_power_of_two(x, exponent) : x * pow(2, exponent);
  });
}

Complex complex_ldexp(const Complex& self, const Complex& other) {
  return self * exp(other * std::numbers::ln2);
}

Value nextafter(const Operand& self, const Operand& other) {
  const auto [from, to] = in_common_dtype(self, other);
  const FloatLimits limits = limits_of(from.dtype());
  return in_formula(from, to, [&](Value x, Value target) {
    const Value size = abs(x);
    const Value shrinks = ((x > 0) & (target < x)) | ((x < 0) & (target > x));
    const auto [mantissa, exponent] = mantissa_and_exponent(max(size, limits.smallest_normal));
    // Below a power of two the numbers lie twice as close, except among the subnormal ones.
    const Value is_finer = shrinks & (mantissa == 0.5) & (size > limits.smallest_normal);
    const Value gap = pow(2, exponent - 1 - as_dtype_of(x, is_finer)) * limits.epsilon;
    const Value smaller = min(size - gap, limits.largest);
    const Value next_size = where(shrinks, smaller, size + gap);
    const Value next = with_sign_of(next_size, where(size > 0, x, target));
    return where((x == target) | isnan(target), target, next);
  });
}

}  // namespace

void define_number_parts(Table& table) {
  add_unary(table, {"aten::abs", "aten::absolute", "prims::abs"}, [](Value x) {
    return abs(x);
  }).on_complex(magnitude);
  add_unary(table, {"aten::sign", "prims::sign"}, sign);
  add_unary(table, {"aten::sgn"}, sign).on_complex(direction);
  add_unary(table, {"aten::signbit", "prims::signbit"}, signbit);
  add_unary(table, {"aten::angle"}, real_angle).on_complex(angle);
  add_binary(table, {"aten::copysign.Tensor", "aten::copysign.Scalar"},
             [](const Operand& self, const Operand& other) {
               return in_formula(self, other, &with_sign_of);
             });
  table.add("aten::heaviside(Tensor self, Tensor values) -> Tensor", heaviside);

  add_unary(table, {"aten::ceil", "prims::ceil"}, [](Value x) { return ceil(x); });
  add_unary(table, {"aten::floor", "prims::floor"}, [](Value x) { return floor(x); });
  add_unary(table, {"aten::trunc", "aten::fix", "prims::trunc"}, [](Value x) { return trunc(x); });
  add_unary(table, {"aten::frac"}, [](Value x) { return frac(x); });
  add_unary(table, {"aten::round", "prims::round"}, [](Value x) { return round(x); });
  table.add("aten::round.decimals(Tensor self, *, int decimals) -> Tensor", round_to_decimals)
      .also("aten::special_round(Tensor self, *, int decimals=0) -> Tensor");

  table.add("aten::frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)", frexp)
      .also("prims::frexp");
  add_binary(table, {"aten::ldexp.Tensor"}, ldexp).on_complex(complex_ldexp);
  add_binary(table, {"aten::nextafter", "prims::nextafter"}, nextafter);
}

}  // namespace onnxwright::lowering
