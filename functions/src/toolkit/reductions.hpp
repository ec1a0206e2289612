#pragma once

// Reductions that keep the dtype and are right for every real one, for NaN, and for empty axes.
// `axes` are counted from the front, and an empty list reduces nothing.

#include <onnxwright/value.hpp>

namespace onnxwright::lowering {

Value sum_over(Value x, const Sizes& axes, bool keep_axes = false);
Value product_over(Value x, const Sizes& axes, bool keep_axes = false);
/// Of floating-point elements. The mean of none is NaN.
Value mean_over(Value x, const Sizes& axes, bool keep_axes = false);
/// NaN if any element is.
Value max_over(Value x, const Sizes& axes, bool keep_axes = false);
Value min_over(Value x, const Sizes& axes, bool keep_axes = false);
/// Whether any, or every, element is not zero.
Value any_over(Value x, const Sizes& axes, bool keep_axes = false);
Value all_over(Value x, const Sizes& axes, bool keep_axes = false);
/// `log(sum(exp(x)))` of floating-point elements, without overflow.
Value log_sum_exp_over(Value x, const Sizes& axes, bool keep_axes = false);

/// The int64 position of the first greatest or least element, or of the first NaN.
Value position_of_max(Value x, std::int64_t axis, bool keep_axis = false);
Value position_of_min(Value x, std::int64_t axis, bool keep_axis = false);

/// The sum of the elements up to and with each one.
Value running_sum(Value x, std::int64_t axis);

/// The int64 positions that sort an axis. Equal elements keep their order, and NaN is greatest.
Value sorting_order(Value x, std::int64_t axis, bool descending = false);

}  // namespace onnxwright::lowering
