// Powers and roots.

#include "math/formula.hpp"

namespace onnxwright {

using namespace detail;

namespace {

// ONNX Runtime's Pow takes integers through a double, so these two square and multiply instead.

Value power_by_literal(Value base, Scalar exponent) {
  if (exponent.to_double() < 0) throw Error("an integer has no negative powers; cast it first");
  if (exponent.bits() == 0) return base * 0 + 1;
  Value power;
  for (std::uint64_t bits = exponent.bits(); bits != 0; bits /= 2) {
    if (bits % 2 == 1) power = power.has_value() ? power * base : base;
    if (bits > 1) base *= base;
  }
  return power;
}

Value power_by_value(Value base, Value exponent, DType dtype) {
  const int bit_count = bit_width(dtype) - (is_unsigned(dtype) ? 0 : 1);
  Value square = base;
  Value power;
  for (int bit = 0; bit < bit_count; ++bit) {
    if (bit > 0) square *= square;
    const Value factor = where((exponent & (std::uint64_t{1} << bit)) == 0, 1, square);
    power = power.has_value() ? power * factor : factor;
  }
  if (is_unsigned(dtype)) return power;
  const Value is_unit = abs(base) == 1;
  return where(is_unit | (exponent >= 0), power, 0);
}

Value power(const Promoted& operands, const Scalar* literal) {
  const auto [base, exponent, dtype] = operands;
  if (dtype == DType::Bool) return base | !exponent;
  if (is_integer(dtype)) {
    return literal ? power_by_literal(base, *literal) : power_by_value(base, exponent, dtype);
  }
  // As in PyTorch, which shows at -0.0 and -inf.
  if (literal && literal->to_double() == 0.5) return sqrt(base);
  if (literal && literal->to_double() == -0.5) return rsqrt(base);
  return widened("Pow", operands, &op::Pow);
}

}  // namespace

Value sqrt(Value x, Location where) { return by_operator("sqrt", "Sqrt", op::Sqrt, x, where); }

Value rsqrt(Value x, Location where) {
  return by_formula("rsqrt", x, where, [](Value real) { return op::Reciprocal(op::Sqrt(real)); });
}

Value pow(const Operand& base, const Operand& exponent) {
  const Scalar* literal = exponent.single() ? exponent.single()->number() : nullptr;
  return with_promoted("pow", base, exponent,
                       [&](const Promoted& operands) { return power(operands, literal); });
}

}  // namespace onnxwright
