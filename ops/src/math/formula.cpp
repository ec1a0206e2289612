#include "math/formula.hpp"

#include <onnxwright/constants.hpp>
#include <onnxwright/transaction.hpp>

namespace onnxwright::detail {

namespace {

/// The dtype of a real function's result.
DType real_dtype(DType dtype) {
  if (dtype == DType::Bool || is_integer(dtype)) return DType::Float32;
  if (is_floating(dtype) && bit_width(dtype) >= 16) return dtype;
  throw Error("expected bools, integers or floats of at least 16 bits, got " + to_string(dtype));
}

Value as_real(Value x) { return x.type().is_typed() ? cast(x, real_dtype(x.dtype())) : x; }

}  // namespace

Value with_name(std::string_view name, Value x, Location where, Callback<Value(Value)> function) {
  const Transaction transaction(x.builder(where), where);
  return transaction.naming(name, [&] { return function(x); });
}

Value by_operator(std::string_view name, std::string_view op_type, Unary apply, Value x,
                  Location where) {
  return with_name(name, x, where, [&](Value) { return widened(op_type, as_real(x), apply); });
}

Value by_formula(std::string_view name, Value x, Location where, Callback<Value(Value)> formula) {
  return with_name(name, x, where, [&](Value) {
    if (!x.type().is_typed()) return formula(x);
    const DType dtype = real_dtype(x.dtype());
    return cast(formula(cast(x, formula_dtype(dtype))), dtype);
  });
}

Value by_formula(const Promoted& operands, Callback<Value(Value, Value)> formula) {
  if (operands.dtype == DType::Unknown) return formula(operands.a, operands.b);
  const DType dtype = real_dtype(operands.dtype);
  const Value a = cast(operands.a, formula_dtype(dtype));
  return cast(formula(a, cast(operands.b, formula_dtype(dtype))), dtype);
}

Value by_operator_or_float64(std::string_view name, Unary apply, Formula in_float64, Value x,
                             Location where) {
  return by_formula(name, x, where, [&](Value real) {
    return real.type().dtype() == DType::Float64 ? in_float64(real) : apply(real);
  });
}

Value polynomial(Value x, std::span<const double> coefficients) {
  Value sum = x * coefficients.back();
  for (std::size_t i = coefficients.size() - 2; i > 0; --i) sum = x * (sum + coefficients[i]);
  return sum + coefficients.front();
}

Value identity_near_zero(Value x, double limit, Value result) {
  return where(abs(x) > limit, result, x);
}

Value is_negative(Value x) { return x + op::Reciprocal(x) < 0; }

Value with_sign(Value magnitude, Value negative) {
  const Value one = constant_like(magnitude, 1);
  return magnitude * where(negative, -1, one);
}

}  // namespace onnxwright::detail
