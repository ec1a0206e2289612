#include "families/indexing/scattering.hpp"

#include "families/shape/stretching.hpp"

namespace onnxwright::lowering {
namespace {

const char* reduction_name(Combine combine) {
  constexpr const char* names[] = {"none", "add", "mul", "max", "min"};
  return names[static_cast<std::size_t>(combine)];
}

/// ONNX Runtime combines neither 16-bit floats nor, by `Max` and `Min`, bools.
DType combining_dtype(DType dtype, Combine combine) {
  const bool orders = combine == Combine::Max || combine == Combine::Min;
  return dtype == DType::Bool && orders ? DType::UInt8 : formula_dtype(dtype);
}

}  // namespace

Value with_elements(Value x, std::int64_t axis, Value indices, Value updates, Combine combine) {
  if (is_empty(indices)) return x;
  if (combine == Combine::Replace) return op::ScatterElements(x, indices, updates, {.axis = axis});
  const auto scatter = [&](Value into, Value from, Combine how) {
    return op::ScatterElements(into, indices, from,
                               {.axis = axis, .reduction = reduction_name(how)});
  };
  const DType dtype = combining_dtype(x.dtype(), combine);
  const Value start = cast(x, dtype);
  updates = cast(updates, dtype);
  Value result = scatter(start, updates, combine);
  if (is_floating(dtype) && (combine == Combine::Max || combine == Combine::Min)) {
    // ONNX Runtime lets a later update replace a NaN.
    result = where(scatter(isnan(start), isnan(updates), Combine::Add), not_a_number, result);
  }
  return cast(result, x.dtype());
}

Value with_slices(Value x, std::int64_t axis, Value indices, Value updates, Combine combine) {
  if (is_empty(indices) || is_empty(x)) return x;
  updates = stretched(updates, spliced_shape(x, axis, axis + 1, indices.shape()));
  // ScatterND needs no index for each element, but ONNX Runtime's threads race when it combines.
  if (axis == 0 && x.rank() > 1 && combine == Combine::Replace) {
    return op::ScatterND(x, unsqueezed(cast(indices, DType::Int64), {-1}), updates);
  }
  updates = merged(updates, axis, axis + indices.rank());
  return with_elements(x, axis,
                       broadcast(along_axis(flattened(indices), axis, x.rank()), updates.shape()),
                       updates, combine);
}

Value run_numbers(Value ends, const Dim& length) {
  GraphBuilder& builder = ends.builder();
  const Value endings = with_slices(filled(builder, {length + 1}, 0, DType::Int64), 0, ends,
                                    builder.constant(1), Combine::Add);
  return narrowed(running_sum(endings, 0), 0, 0, length);
}

}  // namespace onnxwright::lowering
