#pragma once

// What the formulas of the math functions are written with.
//
// ONNX Runtime's Where turns a -0.0 from its first branch into 0.0, and its optimizer swaps the
// branches under a Not. So a result that may be -0.0 always comes from the second branch, and no
// condition ends in `!` or `!=`.

#include <limits>
#include <span>
#include <string_view>

#include <onnxwright/callback.hpp>
#include <onnxwright/choice.hpp>
#include <onnxwright/math.hpp>
#include <onnxwright/op.hpp>
#include <onnxwright/operators.hpp>
#include <onnxwright/widening.hpp>

namespace onnxwright::detail {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

using Formula = Value (*)(Value);
using Unary = Value (*)(const Operand&);

/// Applies `function` to `x`, as one transaction whose errors say `name`.
Value with_name(std::string_view name, Value x, Location where, Callback<Value(Value)> function);

/// A real function that is one operator.
Value by_operator(std::string_view name, std::string_view op_type, Unary apply, Value x,
                  Location where);

/// A real function of several operators. `formula` is given float32, float64 or an untyped value.
Value by_formula(std::string_view name, Value x, Location where, Callback<Value(Value)> formula);

/// The same for two operands, within the caller's transaction.
Value by_formula(const Promoted& operands, Callback<Value(Value, Value)> formula);

/// A real function whose operator ONNX Runtime has, or has right, only for float32.
Value by_operator_or_float64(std::string_view name, Unary apply, Formula in_float64, Value x,
                             Location where);

/// The polynomial with these coefficients, the constant one first.
Value polynomial(Value x, std::span<const double> coefficients);

/// `result`, but `x` itself where that is NaN or at most `limit` in magnitude, for a function that
/// is the identity near 0.
Value identity_near_zero(Value x, double limit, Value result);

/// Whether the sign bit is set, as it is in -0.0.
Value is_negative(Value x);

/// `magnitude`, negated where `negative` holds.
Value with_sign(Value magnitude, Value negative);

}  // namespace onnxwright::detail
