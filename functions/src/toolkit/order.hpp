#pragma once

// PyTorch's order of numbers, in which NaN is the greatest, for ONNX's operators that compare.

#include <onnxwright/value.hpp>

namespace onnxwright::lowering {

/// Values of a dtype that `op_type` has a kernel for, in the same order as those of `x`.
Value comparable(std::string_view op_type, Value x);

/// The positions of the `count` greatest or least keys. It is stable, but knows no place for NaN.
Value top_positions(Value keys, std::int64_t axis, const Dim& count, bool descending);

/// The first `count` positions of `sorting_order`.
Value leading_order(Value x, std::int64_t axis, const Dim& count, bool descending);

}  // namespace onnxwright::lowering
