// Operators that take, or replace, stretches of one axis.

#include <algorithm>

#include "families/indexing/scattering.hpp"
#include "families/shape/stretching.hpp"

namespace onnxwright::lowering {
namespace {

using Bound = std::optional<Dim>;

/// `x[:, :, entry]`, with the entry at `axis`. The rank of `x` need not be known.
Value index_axis(Value x, std::int64_t axis, const Index& entry) {
  if (x.type().has_shape()) axis = static_cast<std::int64_t>(normalize_axis(axis, x.rank()));
  std::vector<Index> subscript(axis < 0 ? -axis - 1 : axis, Slice{});
  subscript.insert(axis < 0 ? subscript.begin() : subscript.end(), entry);
  if (axis < 0) subscript.insert(subscript.begin(), ellipsis);
  return index(x, subscript);
}

/// A position that counts from the end if it is negative, counted from the front.
Dim from_front(const Dim& position, const Dim& size) {
  if (provably_at_most(0, position)) return position;
  return position + size * (provably_less(position, 0) ? 1 : min(max(-position, 0), 1));
}

/// Where a slice's bound falls on an axis.
Dim clamped(const Dim& bound, const Dim& size) {
  // Bounds such as INT64_MAX stand for an end of the axis, and overflow in arithmetic.
  constexpr std::int64_t far = INT64_MAX / 4;
  if (provably_at_most(far, bound)) return size;
  if (provably_at_most(bound, -far)) return 0;
  return min(max(from_front(bound, size), 0), size);
}

Dim checked_step(const Dim& step) {
  if (provably_at_most(step, 0)) throw Error("the step must be positive");
  return max(step, 0);
}

Value slice(Value self, std::int64_t dim, const Bound& start, const Bound& end, const Dim& step) {
  return index_axis(self, dim,
                    Slice{start.value_or(0), end.value_or(INT64_MAX), checked_step(step)});
}

Value select(Value self, std::int64_t dim, const Dim& position) {
  // As a reshaping, this can merge with its neighbours.
  const bool is_only_one =
      self.type().has_shape() && self.rank() > 0 && self.size(dim) == 1 && position == 0;
  return is_only_one ? squeezed(self, {dim}) : index_axis(self, dim, position);
}

Value narrow(Value self, std::int64_t dim, const Dim& start, const Dim& length) {
  const Dim size = self.size(dim);
  const Dim first = from_front(start, size);
  if (provably_less(first, 0) || provably_less(length, 0) || provably_less(size, first + length)) {
    throw Error(to_string(length) + " elements from " + to_string(start) +
                " do not lie in an axis of " + to_string(size));
  }
  return narrowed(self, dim, first, max(length, 0));
}

/// Window `i` holds the `size` elements from `i * step`, along a new last axis.
Value window_positions(GraphBuilder& builder, const Dim& length, std::int64_t size,
                       std::int64_t step) {
  if (size < 0 || provably_less(length, size)) {
    throw Error("a window of " + std::to_string(size) + " does not fit an axis of " +
                to_string(length));
  }
  const Dim count = (length - size) / checked_step(step) + 1;
  return index_map(builder, {count, size},
                   [&](Value window, Value place) { return window * step + place; });
}

Value unfold(Value self, std::int64_t dimension, std::int64_t size, std::int64_t step) {
  const std::int64_t axis = wrap_axis(dimension, self.rank());
  if (self.rank() == 0) return narrow(at_least_1d(self), 0, 0, size);
  const Value windows = window_positions(self.builder(), self.size(axis), size, step);
  return moved(taken(self, axis, windows), axis + 1, -1);
}

Value unfold_backward(Value grad_in, const Shape& input_sizes, std::int64_t dim, std::int64_t size,
                      std::int64_t step) {
  if (input_sizes.empty()) return reshape(padded(grad_in, 0, 0, 1 - size), {});
  const std::int64_t axis = wrap_axis(dim, std::ssize(input_sizes));
  GraphBuilder& builder = grad_in.builder();
  return with_slices(filled(builder, input_sizes, 0, grad_in.dtype()), axis,
                     window_positions(builder, input_sizes[axis], size, step),
                     moved(grad_in, -1, axis + 1), Combine::Add);
}

Value slice_scatter(Value self, Value src, std::int64_t dim, const Bound& start, const Bound& end,
                    const Dim& step) {
  const std::int64_t axis = wrap_axis(dim, self.rank());
  const Dim size = self.size(axis);
  const Dim first = clamped(start.value_or(0), size);
  const Dim count = slice(self, axis, start, end, step).size(axis);
  if (src.rank() != self.rank() || provably_different(src.size(axis), count)) {
    throw Error("src must have the slice's shape, " + to_string(shape_with(self, axis, count)));
  }
  src = cast(src, self.dtype());
  if (step != 1)
    return with_slices(self, axis, ramp(self.builder(), first, step, src.size(axis)), src);
  const Dim rest = first + src.size(axis);
  const Values parts{narrowed(self, axis, 0, first), src, narrowed(self, axis, rest, size - rest)};
  return reshape(concatenated(parts, axis), self.shape());
}

Value select_scatter(Value self, Value src, std::int64_t dim, const Dim& position) {
  const Dim size = self.size(dim);
  if (provably_less(position, -size) || provably_at_most(size, position)) {
    throw Error("the index " + to_string(position) + " is out of range for an axis of size " +
                to_string(size));
  }
  return with_slices(self, wrap_axis(dim, self.rank()), self.builder().value(position),
                     cast(src, self.dtype()));
}

Value slice_backward(Value grad, const Shape& input_sizes, std::int64_t dim, const Dim& start,
                     const Dim& end, const Dim& step) {
  return slice_scatter(filled(grad.builder(), input_sizes, 0, grad.dtype()), grad, dim, start, end,
                       step);
}

Value select_backward(Value grad, const Shape& input_sizes, std::int64_t dim, const Dim& position) {
  return select_scatter(filled(grad.builder(), input_sizes, 0, grad.dtype()), grad, dim, position);
}

Values split_with_sizes(Value self, const Shape& sizes, std::int64_t dim) {
  Dim total = 0;
  for (const Dim& size : sizes) {
    if (provably_less(size, 0)) throw Error("a size is negative");
    total = total + size;
  }
  if (self.type().has_shape() && provably_different(total, self.size(dim))) {
    throw Error(to_string(sizes) + " does not add up to " + to_string(self.size(dim)));
  }
  if (sizes.size() < 2) return Values(sizes.size(), self);
  return op::Split(self, sizes, {.axis = dim});
}

std::int64_t part_count(const Dim& count) {
  const std::int64_t fixed = fixed_size(count, "the number of parts");
  if (fixed <= 0) throw Error("the number of parts must be positive");
  return fixed;
}

Values split(Value self, const Dim& split_size, std::int64_t dim) {
  const Dim length = self.size(dim);
  if (provably_at_most(length, split_size)) return {self};
  if (provably_at_most(split_size, 0)) throw Error("split_size must be positive");
  Shape sizes(part_count(ceil_divide(length, split_size)), split_size);
  sizes.back() = length - split_size * (sizes.size() - 1);
  return split_with_sizes(self, sizes, dim);
}

Values chunk(Value self, std::int64_t chunks, std::int64_t dim) {
  const Dim size = ceil_divide(self.size(dim), part_count(chunks));
  if (size * chunks == self.size(dim)) return split_with_sizes(self, Shape(chunks, size), dim);
  return split(self, size, dim);
}

Values unbind(Value self, std::int64_t dim) {
  const std::int64_t count = fixed_size(self.size(dim), "the number of parts");
  Values slices;
  for (std::int64_t i = 0; i < count; ++i) slices.push_back(select(self, dim, i));
  return slices;
}

/// The first parts are one longer than the rest, where the axis does not divide.
Values split_in_sections(Value self, const Dim& sections, std::int64_t dim) {
  const std::int64_t count = part_count(sections);
  Shape sizes;
  for (std::int64_t i = 0; i < count; ++i)
    sizes.push_back((self.size(dim) + count - 1 - i) / count);
  return split_with_sizes(self, sizes, dim);
}

Values split_at(Value self, const Shape& indices, std::int64_t dim) {
  Values parts;
  Bound start;
  for (const Dim& end : indices) {
    parts.push_back(slice(self, dim, start, end, 1));
    start = end;
  }
  parts.push_back(slice(self, dim, start, std::nullopt, 1));
  return parts;
}

Values split_by_tensor(Value self, Value cuts, std::int64_t dim) {
  GraphBuilder& builder = self.builder();
  if (cuts.rank() == 0) return split_in_sections(self, builder.dim(cuts), dim);
  Shape indices;
  for (const Value cut : unbind(cuts, 0)) indices.push_back(builder.dim(cut));
  return split_at(self, indices, dim);
}

/// `vsplit`, `hsplit` or `dsplit`.
template <int Axis>
void define_split_along(Table& table, const std::string& name) {
  static constexpr auto axis_of = [](Value self) -> std::int64_t {
    if (Axis == 0 && self.rank() < 2) throw Error("expected at least 2 axes");
    return Axis == 1 && self.rank() == 1 ? 0 : Axis;
  };
  const auto evenly = [](Value self, std::int64_t sections) {
    const std::int64_t count = part_count(sections);
    return split_with_sizes(self, Shape(count, self.size(axis_of(self)) / count), axis_of(self));
  };
  table.add(name + ".int(Tensor(a -> *) self, int sections) -> Tensor(a)[]", evenly).on_parts();
  table
      .add(name + ".array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]",
           [](Value self, const Shape& indices) { return split_at(self, indices, axis_of(self)); })
      .on_parts();
}

void define_splits(Table& table) {
  table
      .add("aten::split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]",
           split)
      .also("aten::split_copy.Tensor")
      .also("aten::unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]")
      .on_parts();
  table
      .add(
          "aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> "
          "Tensor(a)[]",
          split_with_sizes)
      .also("aten::split_with_sizes_copy")
      .also("aten::split(Tensor(a -> *) self, int[] split_sizes, int dim=0) -> Tensor(a)[]")
      .also("aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]")
      .also(
          "aten::unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]")
      .on_parts();
  table.add("aten::chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]", chunk)
      .also("aten::unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]")
      .on_parts();
  table.add("aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]", unbind)
      .also("aten::unbind_copy.int")
      .on_parts();
  table
      .add(
          "aten::tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> "
          "Tensor(a)[]",
          split_in_sections)
      .on_parts();
  table
      .add(
          "aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> "
          "Tensor(a)[]",
          split_at)
      .on_parts();
  table
      .add(
          "aten::tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor "
          "tensor_indices_or_sections, int dim=0) -> Tensor(a)[]",
          split_by_tensor)
      .on_parts();
  define_split_along<0>(table, "aten::vsplit");
  define_split_along<1>(table, "aten::hsplit");
  define_split_along<2>(table, "aten::dsplit");
}

}  // namespace

void define_slices(Table& table) {
  table
      .add(
          "aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, "
          "SymInt step=1) -> Tensor(a)",
          slice)
      .also("aten::slice_copy.Tensor")
      .on_parts();
  table.add("aten::select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)", select)
      .also("aten::select_copy.int")
      .on_parts();
  table
      .add("aten::narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)",
           narrow)
      .also("aten::narrow_copy")
      .also(
          "aten::narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)")
      .on_parts();
  table.add("aten::unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)", unfold)
      .also("aten::unfold_copy")
      .on_parts();
  table
      .add(
          "aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? "
          "end=None, SymInt step=1) -> Tensor",
          slice_scatter)
      .on_parts("self src");
  table
      .add("aten::select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor",
           select_scatter)
      .on_parts("self src");
  table
      .add(
          "aten::slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, "
          "SymInt end, SymInt step) -> Tensor",
          slice_backward)
      .on_parts("grad_output");
  table
      .add(
          "aten::select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) "
          "-> Tensor",
          select_backward)
      .on_parts("grad_output");
  table
      .add(
          "aten::unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int "
          "step) -> Tensor",
          unfold_backward)
      .on_parts("grad_in");
  define_splits(table);
}

}  // namespace onnxwright::lowering
