// Operators that read the elements that one tensor of indices, or one mask, names.

#include "families/shape/stretching.hpp"

namespace onnxwright::lowering {
namespace {

Value gather(Value self, std::int64_t dim, Value indices, bool /*sparse_grad*/) {
  const std::int64_t axis = wrap_axis(dim, self.rank());
  // Empty indices may have any shape.
  if (is_empty(indices)) return filled(self.builder(), indices.shape(), 0, self.dtype());
  return reshape(gathered(at_least_1d(self), axis, at_least_1d(indices)), indices.shape());
}

Value index_select(Value self, std::int64_t dim, Value indices) {
  if (indices.rank() > 1) throw Error("the index has more than 1 axis");
  const Value slices = taken(at_least_1d(self), wrap_axis(dim, self.rank()), at_least_1d(indices));
  return self.rank() == 0 ? reshape(slices, {}) : slices;
}

Value take(Value self, Value indices) { return index(flattened(self), {indices}); }

Value take_along_dim(Value self, Value indices, std::optional<std::int64_t> dim) {
  if (!dim) return take(self, flattened(indices));
  if (self.rank() != indices.rank()) throw Error("the tensor and the indices differ in rank");
  if (self.rank() == 0) return gather(self, *dim, indices, false);
  const std::int64_t axis = wrap_axis(*dim, self.rank());
  Shape shape = broadcast_shapes(shape_with(self, axis, 1), indices.shape());
  indices = broadcast(indices, shape);
  shape[axis] = self.size(axis);
  return gather(stretched(self, shape), axis, indices, false);
}

Value masked_select(Value self, Value mask) {
  const Shape shape = broadcast_shapes(self.shape(), mask.shape());
  return index(flattened(stretched(self, shape)),
               {flattened(broadcast(cast(mask, DType::Bool), shape))});
}

/// A row for each axis, and a column for each element that is not zero. A scalar counts as a
/// vector.
Value nonzero_columns(Value self) { return op::NonZero(at_least_1d(converted(self, DType::Bool))); }

Value nonzero(Value self) {
  const Value rows = swapped(nonzero_columns(self), 0, 1);
  return narrowed(rows, 1, 0, torch_shape(self).size());
}

Values nonzero_numpy(Value self) {
  const Value columns = nonzero_columns(self);
  return aten::call(self.builder(), "aten::unbind.int", {columns});
}

Value nonzero_static(Value self, const Dim& size, std::int64_t fill_value) {
  if (provably_less(size, 0)) throw Error("size is negative");
  return narrowed(padded(nonzero(self), 0, 0, size, fill_value), 0, 0, size);
}

Value one_hot(Value self, const Dim& num_classes) {
  if (!is_integer(self.dtype())) throw Error("the classes must be integers");
  GraphBuilder& builder = self.builder();
  const Dim count =
      num_classes == -1 ? builder.dim(max_over(self, axis_range(0, self.rank()))) + 1 : num_classes;
  return cast(unsqueezed(self, {-1}) == positions(builder, count), DType::Int64);
}

}  // namespace

void define_gathers(Table& table) {
  table
      .add("aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor",
           gather)
      .on_parts();
  table.add("aten::index_select(Tensor self, int dim, Tensor index) -> Tensor", index_select)
      .on_parts();

  table.add("aten::take(Tensor self, Tensor index) -> Tensor", take).on_parts();
  table
      .add("aten::take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor",
           take_along_dim)
      .on_parts();
  table.add("aten::masked_select(Tensor self, Tensor mask) -> Tensor", masked_select).on_parts();
  table.add("aten::nonzero(Tensor self) -> Tensor", nonzero)
      .also("aten::argwhere")
      .on_complex(nonzero);
  table.add("aten::nonzero_numpy(Tensor self) -> Tensor[]", nonzero_numpy)
      .also("aten::where(Tensor condition) -> Tensor[]")
      .on_complex(nonzero_numpy);
  table
      .add("aten::nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor",
           nonzero_static)
      .on_complex(nonzero_static);
  table.add("aten::one_hot(Tensor self, int num_classes=-1) -> Tensor", one_hot);
}

}  // namespace onnxwright::lowering
