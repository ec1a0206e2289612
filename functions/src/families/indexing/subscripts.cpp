// Reading and writing through a list of index tensors, masks and Nones.

#include <algorithm>

#include "families/indexing/scattering.hpp"
#include "families/shape/stretching.hpp"

namespace onnxwright::lowering {
namespace {

bool is_mask(Value entry) { return entry.dtype() == DType::Bool || entry.dtype() == DType::UInt8; }

/// How many axes an entry stands for.
std::int64_t width_of(Value entry) {
  return entry.has_value() && is_mask(entry) ? entry.rank() : 1;
}

Value read_at(Value self, const Values& indices) {
  std::vector<Index> subscript;
  for (const Value entry : indices) {
    if (entry.has_value()) {
      subscript.emplace_back(is_mask(entry) ? cast(entry, DType::Bool) : entry);
    } else {
      subscript.emplace_back(Slice{});
    }
  }
  return index(self, subscript);
}

/// The entries of a subscript that are not None.
struct Selection {
  Selection(const Values& indices, std::int64_t rank) {
    std::int64_t axis = 0;
    for (const Value entry : indices) {
      if (entry.has_value()) {
        if (entries.empty()) first = axis;
        entries.push_back(entry);
        for (std::int64_t i = 0; i < width_of(entry); ++i) axes.push_back(axis + i);
      }
      axis += width_of(entry);
    }
    if (axis > rank) throw Error("there are more indices than axes");
  }

  bool is_adjacent() const { return axes == axis_range(first, first + std::ssize(axes)); }

  Values entries;
  /// The axes that they stand for, and where those start.
  Sizes axes;
  std::int64_t first = 0;
};

/// Writes through entries that stand for adjacent axes, as one index into those axes merged.
Value write_adjacent(Value self, std::int64_t first, std::int64_t end, const Values& entries,
                     Value values, Combine combine) {
  if (entries.size() == 1 && !is_mask(entries[0]))
    return with_slices(self, first, entries[0], values, combine);
  const Shape sizes = sizes_between(self, first, end);
  const Value offsets = read_at(reshape(positions(self.builder(), product(sizes)), sizes), entries);
  return reshape(with_slices(merged(self, first, end), first, offsets, values, combine),
                 self.shape());
}

/// Whether `values` are the same wherever a lone mask selects, so that nothing need be counted.
bool fills_mask(Value self, const Selection& selection, Value values) {
  if (selection.entries.size() != 1 || !is_mask(selection.entries[0])) return false;
  const std::int64_t later_axes = self.rank() - selection.first - std::ssize(selection.axes);
  return product(sizes_between(values, 0, values.rank() - later_axes)) == 1;
}

Value fill_mask(Value self, const Selection& selection, Value values) {
  const std::int64_t end = selection.first + std::ssize(selection.axes);
  const Shape shape = joined(sizes_at(self, selection.axes), Shape(self.rank() - end, 1));
  const Value mask = reshape(cast(selection.entries[0], DType::Bool), shape);
  const Value filling = squeezed(values, axis_range(0, values.rank() - (self.rank() - end)));
  return reshape(where(mask, filling, self), self.shape());
}

Value index_put(Value self, const Values& indices, Value values, bool accumulate) {
  const Selection selection(indices, self.rank());
  values = cast(values, self.dtype());
  if (!accumulate && fills_mask(self, selection, values)) return fill_mask(self, selection, values);
  const Combine combine = accumulate ? Combine::Add : Combine::Replace;
  const auto& [entries, axes, first] = selection;
  if (selection.is_adjacent())
    return write_adjacent(self, first, first + std::ssize(axes), entries, values, combine);

  // Indices that a None separates give the leading axes of the selection.
  Sizes order = axes;
  for (const std::int64_t axis : other_axes(axes, self.rank())) order.push_back(axis);
  const Value written =
      write_adjacent(permuted(self, order), 0, std::ssize(axes), entries, values, combine);
  return unpermuted(written, order);
}

/// Where the mask is false an index may be out of range, so each is brought into its axis.
Values clamped_indices(Value self, Values indices) {
  for (std::int64_t axis = 0; axis < std::ssize(indices); ++axis) {
    if (!indices[axis].has_value()) continue;
    if (is_mask(indices[axis])) throw Error("the indices must be int32 or int64");
    indices[axis] = min(max(indices[axis], -self.size(axis)), self.size(axis) - 1);
  }
  return indices;
}

/// `self` with one slice in each indexed axis that is empty, for the clamped indices to land on.
Value with_landing_room(Value self, const Values& indices) {
  for (std::int64_t axis = 0; axis < std::ssize(indices); ++axis) {
    if (indices[axis].has_value()) self = padded(self, axis, 0, max(1 - self.size(axis), 0));
  }
  return self;
}

Value masked_index(Value self, Value mask, const Values& indices, const Operand& fill) {
  const Value roomy = with_landing_room(self, indices);
  return where(!mask, as_dtype_of(self, fill), read_at(roomy, clamped_indices(roomy, indices)));
}

Value masked_index_put_accumulate(Value self, Value mask, const Values& indices, Value values) {
  const Value roomy = with_landing_room(self, indices);
  const Value updates = where(mask, values, as_dtype_of(values, 0));
  return cropped(index_put(roomy, clamped_indices(roomy, indices), updates, true), self.shape());
}

}  // namespace

void define_subscripts(Table& table) {
  table.add("aten::index.Tensor(Tensor self, Tensor?[] indices) -> Tensor", read_at)
      .also("aten::_unsafe_index.Tensor")
      .on_parts();
  table
      .add(
          "aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) "
          "-> Tensor",
          index_put)
      .also("aten::_unsafe_index_put")
      .on_parts("self values");
  table
      .add(
          "aten::_index_put_impl(Tensor self, Tensor?[] indices, Tensor values, bool "
          "accumulate=False, bool unsafe=False) -> Tensor",
          [](Value self, const Values& indices, Value values, bool accumulate, bool) {
            return index_put(self, indices, values, accumulate);
          })
      .on_parts("self values");
  table
      .add(
          "aten::_unsafe_masked_index(Tensor self, Tensor mask, Tensor?[] indices, Scalar fill) -> "
          "Tensor",
          masked_index)
      .on_parts("self fill");
  table
      .add(
          "aten::_unsafe_masked_index_put_accumulate(Tensor self, Tensor mask, Tensor?[] indices, "
          "Tensor values) -> Tensor",
          masked_index_put_accumulate)
      .on_parts("self values");
}

}  // namespace onnxwright::lowering
