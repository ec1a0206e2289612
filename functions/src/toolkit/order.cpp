#include "toolkit/order.hpp"

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

Value top_positions(Value keys, std::int64_t axis, const Dim& count, bool descending) {
  // ONNX Runtime's TopK divides by zero on an empty tensor, unless it is asked for nothing.
  const Dim rows = product(sizes_at(keys, other_axes({axis}, keys.rank())));
  // ONNX's checker refuses a constant request for nothing.
  if (count == 0 || rows == 0) {
    return filled(keys.builder(), shape_with(keys, axis, count), 0, DType::Int64);
  }
  const Value order = op::TopK(comparable("TopK", keys), {count * min(rows, 1)},
                               {.axis = axis, .largest = descending})
                          .indices;
  return reshape(order, shape_with(keys, axis, count));
}

Value comparable(std::string_view op_type, Value x) {
  if (x.type().dtype() == DType::UInt64) return cast(x, DType::Int64) ^ INT64_MIN;
  return x.type().is_typed() ? cast(x, kernel_dtype(op_type, x.dtype())) : x;
}

Value leading_order(Value x, std::int64_t axis, const Dim& count, bool descending) {
  axis = wrap_axis(axis, x.rank());
  if (x.rank() == 0) return filled(x.builder(), {}, 0, DType::Int64);
  if (!is_floating(x.dtype())) return top_positions(x, axis, count, descending);
  if (x.dtype() != DType::Float64) {
    // A wider dtype has room for infinity below its own, which then stands for NaN.
    const DType wide = x.dtype() == DType::Float16 ? DType::Float32 : DType::Float64;
    const Value keys = where(isnan(x), infinity, min(cast(x, wide), limits_of(wide).largest));
    return top_positions(keys, axis, count, descending);
  }
  // A second pass parts the NaNs from the infinities, with which the first ties them.
  const Value is_nan = isnan(x);
  const Value order = top_positions(where(is_nan, infinity, x), axis, x.size(axis), descending);
  return gathered(order, axis,
                  top_positions(gathered(is_nan, axis, order), axis, count, descending));
}

}  // namespace onnxwright::lowering
