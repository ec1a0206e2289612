#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

bool may_be_nan(Value x) { return is_floating(x.dtype()); }

/// ONNX Runtime's ReduceMax and ReduceMin skip a NaN or not, by its position.
Value with_nans(Value extreme, Value x, const Sizes& axes, bool keep_axes) {
  return may_be_nan(x) ? where(any_over(isnan(x), axes, keep_axes), not_a_number, extreme)
                       : extreme;
}

Value or_first_nan(Value position, Value x, std::int64_t axis, bool keep_axis) {
  if (!may_be_nan(x)) return position;
  const Value is_nan = isnan(x);
  return where(any_over(is_nan, {axis}, keep_axis), position_of_max(is_nan, axis, keep_axis),
               position);
}

}  // namespace

Value sum_over(Value x, const Sizes& axes, bool keep_axes) {
  if (axes.empty()) return x;
  return widened("ReduceSum", x,
                 [&](Value wide) { return op::ReduceSum(wide, axes, {.keepdims = keep_axes}); });
}

Value product_over(Value x, const Sizes& axes, bool keep_axes) {
  if (axes.empty()) return x;
  return widened("ReduceProd", x,
                 [&](Value wide) { return op::ReduceProd(wide, axes, {.keepdims = keep_axes}); });
}

Value mean_over(Value x, const Sizes& axes, bool keep_axes) {
  if (axes.empty()) return x;
  return in_formula(x, [&](Value wide) {
    return sum_over(wide, axes, keep_axes) / as_dtype_of(wide, product(sizes_at(x, axes)));
  });
}

Value max_over(Value x, const Sizes& axes, bool keep_axes) {
  if (axes.empty()) return x;
  const Value greatest = widened("ReduceMax", x, [&](Value wide) {
    return op::ReduceMax(wide, axes, {.keepdims = keep_axes});
  });
  return with_nans(greatest, x, axes, keep_axes);
}

Value min_over(Value x, const Sizes& axes, bool keep_axes) {
  if (axes.empty()) return x;
  const Value least = widened("ReduceMin", x, [&](Value wide) {
    return op::ReduceMin(wide, axes, {.keepdims = keep_axes});
  });
  return with_nans(least, x, axes, keep_axes);
}

Value any_over(Value x, const Sizes& axes, bool keep_axes) {
  return cast(sum_over(cast(cast(x, DType::Bool), DType::Int64), axes, keep_axes), DType::Bool);
}

Value all_over(Value x, const Sizes& axes, bool keep_axes) {
  return !any_over(!x, axes, keep_axes);
}

Value log_sum_exp_over(Value x, const Sizes& axes, bool keep_axes) {
  return in_formula(x, [&](Value wide) {
    const Value greatest = max_over(wide, axes, true);
    const Value shift = where(abs(greatest) == infinity, 0, greatest);
    const Value result = log(sum_over(exp(wide - shift), axes, true)) + shift;
    return keep_axes ? result : squeezed(result, axes);
  });
}

Value position_of_max(Value x, std::int64_t axis, bool keep_axis) {
  const Value position = widened("ArgMax", x, [&](Value wide) {
    return op::ArgMax(wide, {.axis = axis, .keepdims = keep_axis});
  });
  return or_first_nan(position, x, axis, keep_axis);
}

Value position_of_min(Value x, std::int64_t axis, bool keep_axis) {
  const Value position = widened("ArgMin", x, [&](Value wide) {
    return op::ArgMin(wide, {.axis = axis, .keepdims = keep_axis});
  });
  return or_first_nan(position, x, axis, keep_axis);
}

Value running_sum(Value x, std::int64_t axis) {
  return widened("CumSum", x, [&](Value wide) { return op::CumSum(wide, axis); });
}

Value sorting_order(Value x, std::int64_t axis, bool descending) {
  const Value keys = cast(x, kernel_dtype("TopK", x.dtype()));
  const auto [sorted, order] =
      op::TopK(keys, {x.size(axis)}, {.axis = axis, .largest = descending});
  return order;
}

}  // namespace onnxwright::lowering
