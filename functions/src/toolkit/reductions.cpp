#include <algorithm>

#include "toolkit/order.hpp"
#include "toolkit/provenance.hpp"
#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

enum class Extreme : std::uint8_t { Greatest, Least };

/// ONNX Runtime ignores a negative axis if the tensor is empty.
Sizes from_front(Value x, const Sizes& axes) {
  return std::ranges::min(axes) < 0 ? wrap_axes(axes, x.rank()) : axes;
}

Value reduce(std::string_view op_type, Value x, const Sizes& axes, bool keep_axes) {
  if (axes.empty()) return x;
  return widened(op_type, x, [&](Value wide) {
    return x.builder().op(op_type, {wide, from_front(x, axes)}, {{"keepdims", keep_axes}})[0];
  });
}

/// Whether the integers are sizes, or were cast from so few bits that no sum of them grows large.
bool are_small(Value x) {
  const std::optional<Producer> cast = producer_if(x, "Cast");
  const DType source = cast ? cast->inputs[0].type().dtype() : DType::Unknown;
  return x.elements() || (source != DType::Unknown && bit_width(source) <= 16);
}

/// ONNX Runtime 1.32's ReduceSum adds integers as float64s, and saturates. Its CumSum does neither.
Value exact_sum(Value x, const Sizes& axes, bool keep_axes) {
  for (const std::int64_t axis : from_front(x, axes)) {
    if (!provably_less(0, x.size(axis))) x = padded(x, axis, 0, 1, 0);
    const auto backwards = [&](Value wide) { return op::CumSum(wide, axis, {.reverse = 1}); };
    x = narrowed(widened("CumSum", x, backwards), axis, 0, 1);
  }
  return keep_axes ? x : squeezed(x, axes);
}

/// Its ReduceProd does the same.
Value exact_product(Value x, const Sizes& axes, bool keep_axes) {
  for (const std::int64_t axis : from_front(x, axes)) {
    const Value ones = filled(x.builder(), shape_with(x, axis, 1), 1, x.dtype());
    x = for_loop(x.size(axis), ones,
                 [&](Value i, Value so_far) { return so_far * taken(x, axis, {i}); });
  }
  return keep_axes ? x : squeezed(x, axes);
}

bool may_be_nan(Value x) { return is_floating(x.dtype()); }

/// ONNX Runtime's extremes skip a NaN or not, by its position. A sum of magnitudes is NaN just if
/// an element is, since no infinities cancel in it, and it takes one pass with no temporary.
Value has_nan(Value x, const Sizes& axes, bool keep_axes) {
  return isnan(reduce("ReduceL1", x, axes, keep_axes));
}

Value position_of(Extreme extreme, Value x, std::int64_t axis, bool keep_axis) {
  axis = wrap_axis(axis, x.rank());
  if (x.rank() == 0) return filled(x.builder(), {}, 0, DType::Int64);
  if (x.size(axis) == 0) throw Error("an empty axis has no greatest or least element");
  const std::string_view op_type = extreme == Extreme::Greatest ? "ArgMax" : "ArgMin";
  const Value position = x.builder().op(op_type, {comparable(op_type, x)},
                                        {{"axis", axis}, {"keepdims", keep_axis}})[0];
  if (!may_be_nan(x)) return position;
  return where(has_nan(x, {axis}, keep_axis), position_of_max(isnan(x), axis, keep_axis), position);
}

Value extreme_over(Extreme extreme, Value x, const Sizes& axes, bool keep_axes) {
  if (axes.empty()) return x;
  const std::string_view op_type = extreme == Extreme::Greatest ? "ReduceMax" : "ReduceMin";
  if (may_be_nan(x)) {
    return where(has_nan(x, axes, keep_axes), not_a_number, reduce(op_type, x, axes, keep_axes));
  }
  // For integers, ONNX Runtime gives 0 as the extreme of an empty axis.
  const Scalar neutral = extreme == Extreme::Greatest ? lowest(x.dtype()) : highest(x.dtype());
  for (const std::int64_t axis : axes) x = padded(x, axis, 0, max(1 - x.size(axis), 0), neutral);
  if (bit_width(kernel_dtype(op_type, x.dtype())) < 64) return reduce(op_type, x, axes, keep_axes);
  // Its ReduceMax and ReduceMin misorder int64s that differ in bit 31; ArgMax and ArgMin do not.
  for (const std::int64_t axis : axes) x = gathered(x, axis, position_of(extreme, x, axis, true));
  return keep_axes ? x : squeezed(x, axes);
}

}  // namespace

Value sum_over(Value x, const Sizes& axes, bool keep_axes) {
  const DType dtype = x.type().dtype();
  if (!axes.empty() && is_integer(dtype) && bit_width(dtype) >= 32 && !are_small(x)) {
    return exact_sum(x, axes, keep_axes);
  }
  return reduce("ReduceSum", x, axes, keep_axes);
}

Value product_over(Value x, const Sizes& axes, bool keep_axes) {
  if (!axes.empty() && is_integer(x.type().dtype()) && !x.elements()) {
    return exact_product(x, axes, keep_axes);
  }
  return reduce("ReduceProd", x, axes, keep_axes);
}

Value mean_over(Value x, const Sizes& axes, bool keep_axes) {
  const Dim count = product(sizes_at(x, axes));
  if (provably_less(0, count)) return reduce("ReduceMean", x, axes, keep_axes);
  // ONNX leaves the mean of nothing open, and ONNX Runtime gives 0.
  return in_formula(
      x, [&](Value wide) { return sum_over(wide, axes, keep_axes) / as_dtype_of(wide, count); });
}

Value max_over(Value x, const Sizes& axes, bool keep_axes) {
  return extreme_over(Extreme::Greatest, x, axes, keep_axes);
}

Value min_over(Value x, const Sizes& axes, bool keep_axes) {
  return extreme_over(Extreme::Least, x, axes, keep_axes);
}

Value any_over(Value x, const Sizes& axes, bool keep_axes) {
  return reduce("ReduceMax", cast(x, DType::Bool), axes, keep_axes);
}

Value all_over(Value x, const Sizes& axes, bool keep_axes) {
  return !any_over(!x, axes, keep_axes);
}

Value log_sum_exp_over(Value x, const Sizes& axes, bool keep_axes) {
  // ONNX Runtime's ReduceLogSumExp underflows beside -inf: it gives -inf for [-inf, -1000].
  return in_formula(x, [&](Value wide) {
    const Value greatest = reduce("ReduceMax", wide, axes, true);
    const Value shift = where(abs(greatest) == infinity, 0, greatest);
    const Value result = log(sum_over(exp(wide - shift), axes, true)) + shift;
    return keep_axes ? result : squeezed(result, axes);
  });
}

Value position_of_max(Value x, std::int64_t axis, bool keep_axis) {
  return position_of(Extreme::Greatest, x, axis, keep_axis);
}

Value position_of_min(Value x, std::int64_t axis, bool keep_axis) {
  return position_of(Extreme::Least, x, axis, keep_axis);
}

Value running_sum(Value x, std::int64_t axis) {
  if (x.type().has_shape() && x.rank() == 0) return x;
  return widened("CumSum", x, [&](Value wide) { return op::CumSum(wide, axis); });
}

Value sorting_order(Value x, std::int64_t axis, bool descending) {
  return leading_order(x, axis, x.rank() == 0 ? 1 : x.size(axis), descending);
}

}  // namespace onnxwright::lowering
