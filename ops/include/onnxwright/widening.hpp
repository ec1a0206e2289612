#pragma once

// Computing in a wider dtype where ONNX, or ONNX Runtime's CPU provider, lacks the one at hand.
// Nothing is ever narrowed.

#include <string_view>

#include <onnxwright/callback.hpp>
#include <onnxwright/promotion.hpp>

namespace onnxwright {

/// The dtype in which to run an operator of `ai.onnx` on elements of `dtype`: that itself if it has
/// a kernel or nothing wider does, else the narrowest that has one and gives the same results.
/// float16 stays, since ONNX Runtime widens it unasked and other providers are quicker with it.
DType kernel_dtype(std::string_view op_type, DType dtype);

/// The dtype in which to compute a formula of several operators, so that it rounds once: float32
/// for the 16-bit floats, else `dtype`.
DType formula_dtype(DType dtype);

/// Calls `apply`, which adds the operator, on `x` as its `kernel_dtype`, and casts the result back
/// unless that is a bool or an index by nature.
///
///     widened("ReduceMax", x, [](Value wide) { return op::ReduceMax(wide); })
Value widened(std::string_view op_type, Value x, Callback<Value(Value)> apply,
              Location where = Location::current());

/// The same for two operands of one dtype.
Value widened(std::string_view op_type, const Promoted& operands,
              Callback<Value(Value, Value)> apply, Location where = Location::current());

}  // namespace onnxwright
