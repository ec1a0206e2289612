// Operators that put tensors, or copies of one, side by side.

#include <algorithm>

#include "families/indexing/scattering.hpp"
#include "families/shape/stretching.hpp"

namespace onnxwright::lowering {
namespace {

Values each(Values tensors, Callback<Value(Value)> change) {
  for (Value& tensor : tensors) tensor = change(tensor);
  return tensors;
}

void require_tensors(const Values& tensors) {
  if (tensors.empty()) throw Error("expected at least one tensor");
}

/// Untyped tensors must turn out to have one dtype.
Values promoted_together(const Values& tensors) {
  require_tensors(tensors);
  const DType dtype = result_type(tensors);
  return dtype == DType::Unknown ? tensors : each(tensors, [&](Value x) { return cast(x, dtype); });
}

Value cat(const Values& tensors, std::int64_t dim) {
  Values parts = promoted_together(tensors);
  const auto has_rank = [](Value x) { return x.type().has_shape(); };
  if (!std::ranges::all_of(parts, has_rank)) return concatenated(parts, dim);
  // An empty vector may stand among tensors of any rank, whatever the axis.
  const auto is_vector = [](Value x) { return x.rank() == 1; };
  if (!std::ranges::all_of(parts, is_vector)) {
    std::erase_if(parts, [&](Value x) { return is_vector(x) && may_be_empty(x); });
  } else if (std::ranges::all_of(parts, is_empty)) {
    return parts.front();
  }
  return concatenated(parts, static_cast<std::int64_t>(normalize_axis(dim, parts.front().rank())));
}

Value stack(const Values& tensors, std::int64_t dim) {
  return stacked(promoted_together(tensors), dim);
}

Value hstack(const Values& tensors) {
  require_tensors(tensors);
  return cat(each(tensors, [](Value x) { return at_least_1d(x); }),
             tensors.front().rank() < 2 ? 0 : 1);
}

Value vstack(const Values& tensors) {
  return cat(each(tensors, [](Value x) { return raised_to_rank(x, 2); }), 0);
}

Value dstack(const Values& tensors) {
  return cat(
      each(tensors, [](Value x) { return aten::call(x.builder(), "aten::atleast_3d", {x})[0]; }),
      2);
}

Value column_stack(const Values& tensors) {
  return cat(each(tensors, [](Value x) { return unsqueezed(x, axis_range(x.rank(), 2)); }), 1);
}

Value chunk_cat(const Values& tensors, std::int64_t dim, std::int64_t num_chunks) {
  require_tensors(tensors);
  if (num_chunks <= 0) throw Error("num_chunks must be positive");
  const std::int64_t axis = wrap_axis(dim, tensors.front().rank());
  const auto as_chunks = [&](Value x) {
    const Dim length = ceil_divide(x.size(axis), num_chunks);
    const Dim width = length * product(sizes_between(x, axis + 1, x.rank()));
    return reshape(padded(x, axis, 0, length * num_chunks - x.size(axis)),
                   spliced_shape(x, axis, x.rank(), {num_chunks, width}));
  };
  return cat(each(tensors, as_chunks), axis + 1);
}

Value block_diag(GraphBuilder& builder, const Values& tensors) {
  if (tensors.empty()) return filled(builder, {1, 0}, 0, DType::Float32);
  const Values blocks =
      promoted_together(each(tensors, [](Value x) { return raised_to_rank(x, 2); }));
  Dim width = 0;
  for (const Value block : blocks) {
    if (block.rank() > 2) throw Error("a block has more than 2 axes");
    width = width + block.size(1);
  }
  Values rows;
  Dim before = 0;
  for (const Value block : blocks) {
    rows.push_back(padded(block, 1, before, width - before - block.size(1)));
    before = before + block.size(1);
  }
  return concatenated(rows, 0);
}

Value expand(Value self, const Shape& given) {
  Shape size = given;
  const std::int64_t added = std::ssize(size) - self.rank();
  if (added < 0) throw Error(to_string(size) + " has fewer axes than the tensor");
  for (std::int64_t axis = 0; axis < self.rank(); ++axis) {
    if (size[added + axis] == -1) size[added + axis] = self.size(axis);
  }
  return stretched(self, size);
}

Value expand_as(Value self, Value other) {
  return on_each_part(self, [&](Value part) { return stretched(part, torch_shape(other)); });
}

Value broadcast_in_dim(Value a, const Shape& shape, const Sizes& broadcast_dimensions) {
  return stretched(unsqueezed(a, other_axes(broadcast_dimensions, std::ssize(shape))), shape);
}

Values broadcast_tensors(const Values& tensors) {
  Shape shape;
  for (const Value tensor : tensors) shape = broadcast_shapes(shape, torch_shape(tensor));
  return each(tensors, [&](Value tensor) {
    return on_each_part(tensor, [&](Value part) { return stretched(part, shape); });
  });
}

Values meshgrid(const Values& tensors, std::string_view indexing) {
  require_tensors(tensors);
  if (indexing != "ij" && indexing != "xy") throw Error("indexing must be 'ij' or 'xy'");
  Sizes axes = axis_range(0, std::ssize(tensors));
  if (indexing == "xy" && axes.size() > 1) std::swap(axes[0], axes[1]);
  Values grids;
  for (std::size_t i = 0; i < axes.size(); ++i) {
    if (tensors[i].rank() > 1) throw Error("a tensor has more than 1 axis");
    grids.push_back(unsqueezed(at_least_1d(tensors[i]), other_axes({axes[i]}, std::ssize(axes))));
  }
  return broadcast_tensors(grids);
}

Value cartesian_prod(const Values& tensors) {
  if (tensors.size() == 1) return tensors.front();
  return stacked(each(meshgrid(tensors, "ij"), [](Value grid) { return flattened(grid); }), 1);
}

Value combinations(Value self, std::int64_t r, bool with_replacement) {
  if (self.rank() != 1 || r < 0) throw Error("expected a vector, and an r that is not negative");
  if (r == 0) return narrowed(self, 0, 0, 0);
  const Value choices = positions(self.builder(), self.size(0));
  // Each round extends every tuple by each position that may follow its last.
  Value tuples = unsqueezed(choices, {1});
  for (std::int64_t length = 1; length < r; ++length) {
    const Value last = narrowed(tuples, 1, length - 1, 1);
    const Value pairs = op::NonZero(with_replacement ? last <= choices : last < choices);
    tuples = concatenated(
        {taken(tuples, 0, taken(pairs, 0, 0)), unsqueezed(taken(pairs, 0, 1), {1})}, 1);
  }
  Dim count = 1;
  for (std::int64_t i = 0; i < r; ++i)
    count = count * max(self.size(0) + (with_replacement ? i : -i), 0) / (i + 1);
  return taken(self, 0, reshape(tuples, {count, r}));
}

Value repeat(Value self, const Shape& repeats) {
  if (std::ssize(repeats) < self.rank()) throw Error("there are fewer repeats than axes");
  self = raised_to_rank(self, std::ssize(repeats));
  Shape shape = self.shape();
  bool only_stretches = true;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (provably_less(repeats[axis], 0)) throw Error("a repeat is negative");
    only_stretches = only_stretches && (shape[axis] == 1 || repeats[axis] == 1);
    shape[axis] = shape[axis] * repeats[axis];
  }
  if (only_stretches) return stretched(self, shape);
  return widened("Tile", self, [&](Value wide) { return op::Tile(wide, repeats); });
}

Value tile(Value self, const Shape& dims) {
  return repeat(self,
                joined(Shape(std::max<std::int64_t>(self.rank() - std::ssize(dims), 0), 1), dims));
}

using OptionalAxis = std::optional<std::int64_t>;
using OptionalSize = std::optional<Dim>;

Value repeat_each(Value self, const Dim& repeats, OptionalAxis dim,
                  const OptionalSize& /*output_size*/) {
  if (!dim) self = flattened(self);
  const auto axis = static_cast<std::int64_t>(normalize_axis(dim.value_or(0), self.rank()));
  if (repeats == 1) return self;
  const Value column = unsqueezed(self, {axis + 1});
  return merged(stretched(column, shape_with(column, axis + 1, repeats)), axis, axis + 2);
}

/// Each position `i`, `repeats[i]` times.
Value repeated_positions(Value repeats, const OptionalSize& output_size) {
  if (repeats.rank() != 1 || !is_integer(repeats.dtype()))
    throw Error("repeats must be a vector of integers");
  GraphBuilder& builder = repeats.builder();
  const Value counts = cast(repeats, DType::Int64);
  const Dim total = max(output_size ? *output_size : builder.dim(sum_over(counts, {0})), 0);
  return cast(run_numbers(running_sum(counts, 0), total), repeats.dtype());
}

Value repeat_interleave(Value self, Value repeats, OptionalAxis dim,
                        const OptionalSize& output_size) {
  if (!dim) self = flattened(self);
  const std::int64_t axis = dim.value_or(0);
  return taken(self, axis, repeated_positions(stretched(repeats, {self.size(axis)}), output_size));
}

void define_repeats(Table& table) {
  table
      .add("aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)",
           [](Value self, const Shape& size, bool) { return expand(self, size); })
      .also("aten::expand_copy")
      .on_parts();
  table.add("aten::broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)", expand).on_parts();
  table.add("aten::expand_as(Tensor(a) self, Tensor other) -> Tensor(a)", expand_as)
      .on_complex(expand_as);
  table
      .add(
          "prims::broadcast_in_dim(Tensor(a) a, SymInt[] shape, int[] broadcast_dimensions) -> "
          "Tensor(a)",
          broadcast_in_dim)
      .on_parts("a");
  table.add("aten::broadcast_tensors(Tensor[] tensors) -> Tensor[]", broadcast_tensors)
      .on_complex(broadcast_tensors);
  table
      .add("aten::meshgrid(Tensor[] tensors) -> Tensor[]",
           [](const Values& tensors) { return meshgrid(tensors, "ij"); })
      .on_parts("tensors");
  table.add("aten::meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]", meshgrid)
      .on_parts("tensors");
  table.add("aten::cartesian_prod(Tensor[] tensors) -> Tensor", cartesian_prod).on_parts("tensors");
  table
      .add("aten::combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor",
           combinations)
      .on_parts();
  table.add("aten::repeat(Tensor self, SymInt[] repeats) -> Tensor", repeat).on_parts();
  table.add("aten::tile(Tensor self, SymInt[] dims) -> Tensor", tile).on_parts();
  table
      .add(
          "aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? "
          "output_size=None) -> Tensor",
          repeat_each)
      .on_parts();
  table
      .add(
          "aten::repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, "
          "SymInt? output_size=None) -> Tensor",
          repeat_interleave)
      .on_parts();
  table.add("aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor",
            repeated_positions);
}

}  // namespace

void define_joins(Table& table) {
  table.add("aten::cat(Tensor[] tensors, int dim=0) -> Tensor", cat)
      .also("aten::concat")
      .also("aten::concatenate")
      .also("prims::cat(Tensor[] tensors, int dim) -> Tensor")
      .on_parts("tensors");
  table.add("aten::stack(Tensor[] tensors, int dim=0) -> Tensor", stack)
      .also("aten::_stack")
      .on_parts("tensors");
  table.add("aten::hstack(Tensor[] tensors) -> Tensor", hstack).on_parts("tensors");
  table.add("aten::vstack(Tensor[] tensors) -> Tensor", vstack)
      .also("aten::row_stack")
      .on_parts("tensors");
  table.add("aten::dstack(Tensor[] tensors) -> Tensor", dstack).on_parts("tensors");
  table.add("aten::column_stack(Tensor[] tensors) -> Tensor", column_stack).on_parts("tensors");
  table.add("aten::_chunk_cat(Tensor[] tensors, int dim, int num_chunks) -> Tensor", chunk_cat)
      .on_parts("tensors");
  table.add("aten::block_diag(Tensor[] tensors) -> Tensor", block_diag).on_parts("tensors");
  define_repeats(table);
}

}  // namespace onnxwright::lowering
