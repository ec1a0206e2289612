#include "toolkit/dtypes.hpp"

#include <onnxwright/cast.hpp>
#include <onnxwright/constants.hpp>
#include <onnxwright/op.hpp>
#include <onnxwright/promotion.hpp>
#include <onnxwright/widening.hpp>

namespace onnxwright::lowering {
namespace {

Value first_value(const Operands& operands) {
  for (const Operand& operand : operands) {
    if (operand.value()) return *operand.value();
  }
  throw Error("at least one operand must be a tensor");
}

/// Untyped operands must turn out to have one dtype, which numbers then take.
Value in_dtype(Value like, const Operand& operand, DType dtype) {
  if (dtype != DType::Unknown) return as_dtype(like.builder(), operand, dtype);
  return operand.value() ? *operand.value() : constant_like(like, operand);
}

template <class T>
constexpr FloatLimits limits_from() {
  using Limits = std::numeric_limits<T>;
  return {Limits::epsilon(), Limits::min(), Limits::max()};
}

}  // namespace

std::optional<Scalar> known_number(const Operand& operand) {
  if (operand.single() && operand.single()->number()) return *operand.single()->number();
  const std::optional<Tensor> contents =
      operand.value() ? operand.value()->constant() : std::nullopt;
  if (contents && contents->element_count() == 1) return contents->at(0);
  return std::nullopt;
}

bool is_number(const Operand& operand, double number) {
  const std::optional<Scalar> known = known_number(operand);
  return known && known->to_double() == number;
}

Value as_dtype(GraphBuilder& builder, const Operand& operand, DType dtype) {
  const Scalar* number = operand.single() ? operand.single()->number() : nullptr;
  if (!number) return cast(builder.value(operand), dtype);
  if (number->fits(dtype)) return builder.constant(*number, dtype);
  return builder.constant(Tensor::from_scalars(dtype, {}, {number, 1}));
}

Value as_dtype_of(Value like, const Operand& operand) {
  if (like.type().is_typed()) return as_dtype(like.builder(), operand, like.dtype());
  return operand.value() ? op::CastLike(operand, like) : constant_like(like, operand);
}

std::array<Value, 2> in_common_dtype(const Operand& a, const Operand& b) {
  const Value like = first_value({a, b});
  const DType dtype = result_type({&a, &b});
  return {in_dtype(like, a, dtype), in_dtype(like, b, dtype)};
}

std::array<Value, 3> in_common_dtype(const Operand& a, const Operand& b, const Operand& c) {
  const Value like = first_value({a, b, c});
  const DType dtype = result_type({&a, &b, &c});
  return {in_dtype(like, a, dtype), in_dtype(like, b, dtype), in_dtype(like, c, dtype)};
}

DType dtype_or(DType requested, DType fallback) {
  return requested == DType::Unknown ? fallback : requested;
}

DType floating_dtype(DType dtype) {
  return dtype == DType::Bool || is_integer(dtype) ? DType::Float32 : dtype;
}

Value as_floating(Value x) { return cast(x, floating_dtype(x.dtype())); }

DType sum_dtype(DType dtype, DType requested) {
  return dtype_or(requested, dtype == DType::Bool || is_integer(dtype) ? DType::Int64 : dtype);
}

Value for_formula(Value x) {
  return x.type().is_typed() ? cast(x, formula_dtype(floating_dtype(x.dtype()))) : x;
}

Value in_formula(Value x, Callback<Value(Value)> formula) {
  const Value result = formula(for_formula(x));
  return x.type().is_typed() ? cast(result, floating_dtype(x.dtype())) : result;
}

Value in_formula(const Operand& a, const Operand& b, Callback<Value(Value, Value)> formula) {
  const Value like = first_value({a, b});
  const DType dtype = floating_dtype(result_type({&a, &b}));
  const Value wide_a = in_dtype(like, a, formula_dtype(dtype));
  const Value result = formula(wide_a, in_dtype(like, b, formula_dtype(dtype)));
  return dtype == DType::Unknown ? result : cast(result, dtype);
}

Scalar lowest(DType dtype) {
  if (is_floating(dtype)) return -infinity;
  if (dtype == DType::Bool || is_unsigned(dtype)) return 0;
  return INT64_MIN >> (64 - bit_width(dtype));
}

Scalar highest(DType dtype) {
  if (is_floating(dtype)) return infinity;
  if (dtype == DType::Bool) return true;
  return UINT64_MAX >> (64 - bit_width(dtype) + (is_unsigned(dtype) ? 0 : 1));
}

FloatLimits limits_of(DType dtype) {
  switch (dtype) {
    case DType::Float16: return {0x1p-10, 0x1p-14, 0x1.ffcp15};
    case DType::BFloat16: return {0x1p-7, 0x1p-126, 0x1.fep127};
    case DType::Float32: return limits_from<float>();
    case DType::Float64: return limits_from<double>();
    default: throw Error("expected a floating-point dtype, got " + to_string(dtype));
  }
}

}  // namespace onnxwright::lowering
