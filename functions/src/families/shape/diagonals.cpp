// The diagonals and triangles of matrices.

#include "families/indexing/scattering.hpp"
#include "families/shape/stretching.hpp"

namespace onnxwright::lowering {
namespace {

/// A diagonal of the matrices along two axes, as positions among each matrix's elements.
struct Diagonal {
  Diagonal(Value x, std::int64_t offset, std::int64_t dim1, std::int64_t dim2)
      : order(wrap_axes({dim1, dim2}, x.rank())) {
    const Dim columns = x.size(order[1]);
    const Dim first_row = max(-Dim(offset), 0);
    const Dim first_column = max(Dim(offset), 0);
    const Dim length = max(min(x.size(order[0]) - first_row, columns - first_column), 0);
    places = length == 0
                 ? positions(x.builder(), 0)
                 : ramp(x.builder(), first_row * columns + first_column, columns + 1, length);

    const Sizes batch = other_axes(order, x.rank());
    order.insert(order.begin(), batch.begin(), batch.end());
    matrices = merged(permuted(x, order), x.rank() - 2, x.rank());
  }

  /// The axes, with the two of the matrices last.
  Sizes order;
  /// The tensor in that order, with each matrix flattened.
  Value matrices;
  Value places;
};

Value diagonal(Value self, std::int64_t offset, std::int64_t dim1, std::int64_t dim2) {
  const Diagonal line(self, offset, dim1, dim2);
  return taken(line.matrices, -1, line.places);
}

Value diagonal_scatter(Value self, Value src, std::int64_t offset, std::int64_t dim1,
                       std::int64_t dim2) {
  const Diagonal line(self, offset, dim1, dim2);
  const Value written =
      with_slices(line.matrices, self.rank() - 2, line.places, cast(src, self.dtype()));
  return unpermuted(reshape(written, sizes_at(self, line.order)), line.order);
}

Value diagonal_backward(Value grad, const Shape& input_sizes, std::int64_t offset,
                        std::int64_t dim1, std::int64_t dim2) {
  return diagonal_scatter(filled(grad.builder(), input_sizes, 0, grad.dtype()), grad, offset, dim1,
                          dim2);
}

Value diag_embed(Value self, std::int64_t offset, std::int64_t dim1, std::int64_t dim2) {
  const std::int64_t rank = self.rank() + 1;
  Shape shape(rank, self.size(-1) + max(Dim(offset), -Dim(offset)));
  const Sizes batch = other_axes(wrap_axes({dim1, dim2}, rank), rank);
  for (std::int64_t i = 0; i < std::ssize(batch); ++i) shape[batch[i]] = self.size(i);
  return diagonal_backward(self, shape, offset, dim1, dim2);
}

Value diagflat(Value self, std::int64_t offset) {
  return diag_embed(flattened(self), offset, 0, 1);
}

Value diag(Value self, std::int64_t offset) {
  if (self.rank() != 1 && self.rank() != 2) throw Error("expected a vector or a matrix");
  return self.rank() == 1 ? diagflat(self, offset) : diagonal(self, offset, 0, 1);
}

template <bool Upper>
Value triangle(Value self, const Dim& offset) {
  return widened("Trilu", self,
                 [&](Value wide) { return op::Trilu(wide, offset, {.upper = Upper}); });
}

}  // namespace

void define_diagonals(Table& table) {
  table
      .add("aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)",
           diagonal)
      .also("aten::diagonal_copy")
      .also(
          "aten::linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> "
          "Tensor(a)")
      .on_parts();
  table
      .add(
          "aten::diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) "
          "-> Tensor",
          diagonal_scatter)
      .on_parts("self src");
  table
      .add(
          "aten::diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, "
          "int dim2) -> Tensor",
          diagonal_backward)
      .on_parts("grad_output");
  table
      .add("aten::diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor",
           diag_embed)
      .on_parts();
  table.add("aten::diagflat(Tensor self, int offset=0) -> Tensor", diagflat).on_parts();
  table.add("aten::diag(Tensor self, int diagonal=0) -> Tensor", diag).on_parts();
  table.add("aten::tril(Tensor self, SymInt diagonal=0) -> Tensor", triangle<false>).on_parts();
  table.add("aten::triu(Tensor self, SymInt diagonal=0) -> Tensor", triangle<true>).on_parts();
}

}  // namespace onnxwright::lowering
