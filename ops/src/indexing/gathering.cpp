// Several arrays become one Gather on their merged axes. Unlike with GatherND, no array is expanded
// to the result's shape, each is checked even if the result is empty, and every step is elementwise
// in the arrays, which `index_map` relies on.

#include "indexing/gathering.hpp"

#include <algorithm>

#include <onnxwright/index_expressions.hpp>
#include <onnxwright/op.hpp>
#include <onnxwright/producer.hpp>
#include <onnxwright/reshape.hpp>

#include "indexing/checks.hpp"

namespace onnxwright::detail {

namespace {

bool is_mask(Value array) { return array.dtype() == DType::Bool; }

std::int64_t axis_count(Value array) { return is_mask(array) ? array.rank() : 1; }

/// The elements, as far as they are known before a run.
std::vector<Dim> known_elements(Value integers) {
  if (auto elements = integers.elements()) return std::move(*elements);
  std::vector<Dim> elements;
  if (const auto tensor = integers.constant()) {
    for (std::int64_t i = 0; i < tensor->element_count(); ++i) {
      const Scalar number = tensor->at(i);
      elements.emplace_back(number.fits(DType::Int64) ? number.to_integer() : INT64_MAX);
    }
  }
  return elements;
}

/// Holds `x` to the sizes of a constant mask, so that the mask stays a constant.
Value fitted_to_mask(Value x, Value mask, std::int64_t axis) {
  Shape shape = x.shape();
  std::ranges::copy(mask.shape(), shape.begin() + axis);
  return with_checked_shape(x, shape, "the masked tensor");
}

/// The row-major offsets at which a mask, which must have `shape`, is true.
Value true_offsets(Value mask, const Shape& shape) {
  const std::optional<Tensor> tensor = mask.constant();
  if (!tensor) {
    const Value checked = with_checked_shape(mask, shape, "the mask");
    return op::Squeeze(op::NonZero(reshape(checked, {product(shape)})), {0});
  }
  Sizes offsets;
  for (std::int64_t i = 0; i < tensor->element_count(); ++i) {
    if (tensor->data<bool>()[i]) offsets.push_back(i);
  }
  return mask.builder().constant(Tensor(std::move(offsets)));
}

/// `positions` as offsets from the start of an axis. Looking them up among all that there are fails
/// the run for one out of range, which would otherwise reach a neighbour on the merged axis.
Value checked_offsets(Value positions, const Dim& size) {
  const std::vector<Dim> elements = known_elements(positions);
  const auto is_offset = [&](const Dim& position) {
    return provably_at_most(0, position) && provably_less(position, size);
  };
  if (!elements.empty() && std::ranges::all_of(elements, is_offset)) return positions;
  return gather(ramp(positions.builder(), 0, 1, size), positions, 0);
}

Value with_axes_first(Value x, Sizes axes) {
  for (std::int64_t axis = 0; axis < x.rank(); ++axis) {
    if (std::ranges::find(axes, axis) == axes.end()) axes.push_back(axis);
  }
  return std::ranges::is_sorted(axes) ? x : op::Transpose(x, {.perm = axes});
}

Value with_axes_merged(Value x, std::int64_t first, std::int64_t count) {
  Shape shape = x.shape();
  shape[first] = product(std::span(shape).subspan(first, count));
  shape.erase(shape.begin() + first + 1, shape.begin() + first + count);
  return reshape(x, shape);
}

}  // namespace

void check_in_range(Value positions, const Dim& size) {
  for (const Dim& position : known_elements(positions)) {
    if (provably_at_most(size, position) || provably_less(position, -size)) {
      throw Error("the index " + to_string(position) + " is out of range for an axis of size " +
                  to_string(size));
    }
  }
}

Value gather(Value x, Value positions, std::int64_t axis) {
  if (positions.dtype() != DType::Int32) positions = as_int64(positions);
  // ONNX Runtime rewrites a Gather of a Range as a Slice, which is wrong for positions that are
  // negative or out of range. It sees through no-ops to find the Range, but not through this one.
  if (positions.rank() == 1 && !positions.constant() && producer_of(positions)) {
    positions = op::Max(Operands{positions});
  }
  return op::Gather(x, positions, {.axis = axis});
}

Value gather_arrays(Value x, const std::vector<AxisArray>& arrays, bool goes_first) {
  Sizes axes;
  Shape sizes;
  Values offsets;
  for (const auto& [axis, array] : arrays) {
    if (is_mask(array) && array.constant()) x = fitted_to_mask(x, array, axis);
    const Shape covered(x.shape().begin() + axis, x.shape().begin() + axis + axis_count(array));
    for (std::size_t i = 0; i < covered.size(); ++i) axes.push_back(axis + i);
    sizes.push_back(product(covered));
    if (is_mask(array)) {
      offsets.push_back(true_offsets(array, covered));
    } else {
      offsets.push_back(arrays.size() == 1 ? array : checked_offsets(array, sizes.back()));
    }
  }
  const std::int64_t first = goes_first ? 0 : axes.front();
  x = with_axes_merged(goes_first ? with_axes_first(x, axes) : x, first, std::ssize(axes));
  if (arrays.size() > 1) return op::Gather(x, flatten_index(sizes, offsets), {.axis = first});
  return is_mask(arrays[0].array) ? op::Gather(x, offsets[0], {.axis = first})
                                  : gather(x, offsets[0], first);
}

}  // namespace onnxwright::detail
