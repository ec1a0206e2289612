// The functions that are exact: magnitudes, rounding and remainders.

#include "math/formula.hpp"

namespace onnxwright {

using namespace detail;

namespace {

Value rounded(std::string_view name, std::string_view op_type, Unary apply, Value x,
              Location where) {
  return with_name(name, x, where, [&](Value) {
    return is_integer(x.type().dtype()) ? x : widened(op_type, x, apply);
  });
}

Value toward_zero(const Operand& x) {
  const Value is_positive = x > 0;
  const Value down = op::Floor(x);
  return where(is_positive, down, op::Ceil(x));
}

Value floored_remainder(Value a, Value b) {
  const Value truncated = a % b;
  const Value is_nonzero = truncated != 0;
  const Value is_below = truncated < 0;
  const Value has_other_sign = is_nonzero & (is_below ^ (b < 0));
  return where(has_other_sign, truncated + b, truncated);
}

}  // namespace

Value abs(Value x, Location where) {
  return with_name("abs", x, where, [&](Value) { return widened("Abs", x, &op::Abs); });
}

Value ceil(Value x, Location where) { return rounded("ceil", "Ceil", op::Ceil, x, where); }
Value floor(Value x, Location where) { return rounded("floor", "Floor", op::Floor, x, where); }
Value round(Value x, Location where) { return rounded("round", "Round", op::Round, x, where); }
Value trunc(Value x, Location where) { return rounded("trunc", "Floor", toward_zero, x, where); }

Value frac(Value x, Location where) {
  return with_name("frac", x, where, [&](Value) {
    if (is_integer(x.type().dtype())) throw Error("an integer has no fraction");
    return x - trunc(x);
  });
}

Value fmod(const Operand& a, const Operand& b) {
  return with_promoted("fmod", a, b, [](const Promoted& both) { return both.a % both.b; });
}

Value remainder(const Operand& a, const Operand& b) {
  return with_promoted("remainder", a, b, [](const Promoted& both) {
    const bool is_integral = is_integer(both.dtype) || both.dtype == DType::Bool;
    return is_integral ? op::Mod(both.a, both.b) : by_formula(both, &floored_remainder);
  });
}

Value isnan(Value x, Location where) {
  return with_name("isnan", x, where, [&](Value) {
    if (is_floating(x.type().dtype())) return widened("IsNaN", x, &op::IsNaN);
    return x != x;  // NOLINT(misc-redundant-expression): right for whatever an untyped x becomes
  });
}

}  // namespace onnxwright
