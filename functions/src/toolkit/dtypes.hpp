#pragma once

// PyTorch's choices of dtype, and its conversion of numbers, which wraps and overflows where the
// builder's would refuse.

#include <array>
#include <limits>
#include <optional>

#include <onnxwright/graph_builder.hpp>

namespace onnxwright::lowering {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// The number that a `Scalar` argument or a constant of one element is; nothing if only a run
/// knows.
std::optional<Scalar> known_number(const Operand& operand);
/// Whether the operand is known to be this number.
bool is_number(const Operand& operand, double number);

/// A tensor, number or size as a value of `dtype`.
Value as_dtype(GraphBuilder& builder, const Operand& operand, DType dtype);
/// The same in the dtype of `like`, which may be untyped.
Value as_dtype_of(Value like, const Operand& operand);

/// The operands in their `torch.result_type`. One must be a value.
std::array<Value, 2> in_common_dtype(const Operand& a, const Operand& b);
std::array<Value, 3> in_common_dtype(const Operand& a, const Operand& b, const Operand& c);

/// `requested`, or `fallback` if that is None.
DType dtype_or(DType requested, DType fallback);
/// float32 for bools and integers; otherwise `dtype`.
DType floating_dtype(DType dtype);
Value as_floating(Value x);
/// What sums and products give: `requested` if there is one, and int64 for bools and integers.
DType sum_dtype(DType dtype, DType requested);

/// Computes a real function of several operators in float32 or float64, and rounds once to the
/// `floating_dtype` of the operands. An untyped value is passed as it is.
Value in_formula(Value x, Callback<Value(Value)> formula);
Value in_formula(const Operand& a, const Operand& b, Callback<Value(Value, Value)> formula);
/// `x` in the dtype in which `in_formula` computes.
Value for_formula(Value x);

/// The extremes of a dtype's order: infinities where it has them.
Scalar lowest(DType dtype);
Scalar highest(DType dtype);

/// As `torch.finfo`.
struct FloatLimits {
  double epsilon;
  double smallest_normal;
  double largest;
};
FloatLimits limits_of(DType dtype);

}  // namespace onnxwright::lowering
