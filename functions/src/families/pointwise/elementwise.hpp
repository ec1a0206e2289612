#pragma once

// Real functions that several families are written with.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

/// Whether a floating-point number is negative or -0.0. No operator shows the sign of a NaN.
inline Value has_sign_bit(Value x) { return min(x, op::Reciprocal(x)) < 0; }

/// The magnitude of `x` with the sign of `sign`, both of one floating-point dtype.
inline Value with_sign_of(Value x, Value sign) {
  const Value direction = where(has_sign_bit(sign), -1, constant_like(x, 1));
  return abs(x) * direction;
}

/// ONNX Runtime has many operators for float32 alone, so float64 takes a formula instead.
inline bool is_float64(Value x) { return x.type().dtype() == DType::Float64; }

/// `x` kept between two bounds, of which either may be None, in the dtype of `x`.
Value clamped(Value x, const Operand& low, const Operand& high);

/// The inverse hyperbolic functions.
Value asinh(Value x);
Value acosh(Value x);
Value atanh(Value x);

/// The lowering that gives both operands their common dtype, and applies `Function`.
template <Value (*Function)(const Operand&, const Operand&)>
Value promoting(const Operand& self, const Operand& other) {
  const auto [a, b] = in_common_dtype(self, other);
  return Function(a, b);
}

}  // namespace onnxwright::lowering
