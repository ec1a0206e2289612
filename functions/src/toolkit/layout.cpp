#include "toolkit/layout.hpp"

#include <algorithm>

#include <onnxwright/cast.hpp>
#include <onnxwright/index.hpp>
#include <onnxwright/index_expressions.hpp>
#include <onnxwright/op.hpp>
#include <onnxwright/reshape.hpp>
#include <onnxwright/widening.hpp>

#include "toolkit/axes.hpp"
#include "toolkit/dtypes.hpp"

namespace onnxwright::lowering {
namespace {

/// A position on an axis as a bound of `Slice`, counted from the end if that makes it a constant.
Dim slice_bound(const Dim& position, const Dim& size) {
  const Dim from_end = position - size;
  if (position.is_constant() || !from_end.is_constant()) return position;
  return from_end.constant() < 0 ? from_end : INT64_MAX;
}

}  // namespace

Value filled(GraphBuilder& builder, const Shape& shape, const Operand& element, DType dtype) {
  return widened("Expand", as_dtype(builder, element, dtype),
                 [&](Value wide) { return broadcast(wide, shape); });
}

Value filled_like(Value like, const Operand& element) {
  return filled(like.builder(), like.shape(), element, like.dtype());
}

Value positions(GraphBuilder& builder, const Dim& count) { return ramp(builder, 0, 1, count); }

Value positions_along(Value x, std::int64_t axis) {
  return along_axis(positions(x.builder(), x.size(axis)), axis, x.rank());
}

Value along_axis(Value vector, std::int64_t axis, std::int64_t rank) {
  return unsqueezed(vector, axis_range(1, rank - wrap_axis(axis, rank)));
}

Value flattened(Value x) { return reshape(x, {element_count(x)}); }

Value at_least_1d(Value x) { return x.rank() == 0 ? unsqueezed(x, {0}) : x; }

Value unsqueezed(Value x, const Sizes& axes) { return axes.empty() ? x : op::Unsqueeze(x, axes); }

Value squeezed(Value x, const Sizes& axes) { return axes.empty() ? x : op::Squeeze(x, axes); }

Value permuted(Value x, const Sizes& order) {
  Sizes axes = wrap_axes(order, x.rank());
  if (std::ssize(axes) == x.rank() && std::ranges::is_sorted(axes)) return x;
  return op::Transpose(x, {.perm = std::move(axes)});
}

Value swapped(Value x, std::int64_t a, std::int64_t b) {
  a = wrap_axis(a, x.rank());
  b = wrap_axis(b, x.rank());
  if (a == b) return x;
  Sizes order = axis_range(0, x.rank());
  std::swap(order[a], order[b]);
  return permuted(x, order);
}

Value moved(Value x, std::int64_t from, std::int64_t to) {
  from = wrap_axis(from, x.rank());
  to = wrap_axis(to, x.rank());
  if (from == to) return x;
  Sizes order = other_axes({from}, x.rank());
  order.insert(order.begin() + to, from);
  return permuted(x, order);
}

Value flipped(Value x, const Sizes& axes) {
  if (axes.empty() || x.rank() == 0) return x;
  const Sizes backward(axes.size(), -1);
  return op::Slice(x, backward, Sizes(axes.size(), INT64_MIN), axes, backward);
}

Value narrowed(Value x, std::int64_t axis, const Dim& start, const Dim& length) {
  const Dim size = x.size(axis);
  if (start == 0 && length == size) return x;
  // Inference allows for bounds past the end, and so would state a clamped size.
  const Shape shape = shape_with(x, axis, max(length, 0));
  const Value part = x.builder().op(
      "Slice",
      {x, Shape{slice_bound(start, size)}, Shape{slice_bound(start + length, size)}, Sizes{axis}},
      {}, {.types = {Type(x.type().dtype(), shape)}})[0];
  return reshape(part, shape);
}

Value taken(Value x, std::int64_t axis, const Operand& indices) {
  const Value* given = indices.value();
  const auto is_known = [](Value value) {
    return value.type().is_typed() && value.type().has_shape();
  };
  if (!given || !is_known(x) || !is_known(*given) || given->rank() != 1 || given->constant()) {
    return op::Gather(x, indices, {.axis = axis});
  }
  // A computed vector may be a Range, which `index` keeps ONNX Runtime from reading as a slice.
  std::vector<Index> subscript(normalize_axis(axis, x.rank()), Slice{});
  subscript.emplace_back(*given);
  return index(x, subscript);
}

Value gathered(Value x, std::int64_t axis, Value indices) {
  return op::GatherElements(x, indices, {.axis = axis});
}

Value concatenated(const Values& parts, std::int64_t axis) {
  Values filling = parts;
  std::erase_if(filling,
                [&](Value part) { return part.type().has_shape() && part.size(axis) == 0; });
  if (filling.empty()) filling = parts;
  return filling.size() == 1 ? filling.front() : op::Concat(filling, {.axis = axis});
}

Value stacked(const Values& parts, std::int64_t axis) {
  Values slices;
  for (const Value part : parts) slices.push_back(unsqueezed(part, {axis}));
  return concatenated(slices, axis);
}

Value padded(Value x, std::int64_t axis, const Dim& before, const Dim& after,
             const Operand& element) {
  if (before == 0 && after == 0) return x;
  const Value filling = as_dtype_of(x, element);
  // ONNX Runtime's optimizer moves a Transpose past a Pad without regard to its `axes`.
  Shape pads(2 * x.rank(), 0);
  pads[wrap_axis(axis, x.rank())] = before;
  pads[wrap_axis(axis, x.rank()) + x.rank()] = after;
  return widened("Pad", x,
                 [&](Value wide) { return op::Pad(wide, pads, as_dtype_of(wide, filling)); });
}

}  // namespace onnxwright::lowering
