// Operators that reorder axes, or the elements along them.

#include "families/shape/stretching.hpp"

namespace onnxwright::lowering {
namespace {

void require_rank(Value self, std::int64_t least) {
  if (self.rank() < least) throw Error("expected at least " + std::to_string(least) + " axes");
}

Value permute(Value self, const Sizes& dims) {
  if (std::ssize(dims) != self.rank()) throw Error("dims must name each axis once");
  return permuted(self, dims);
}

Value movedim(Value self, const Sizes& source, const Sizes& destination) {
  if (source.size() != destination.size()) throw Error("source and destination differ in length");
  const Sizes from = wrap_axes(source, self.rank());
  const Sizes to = wrap_axes(destination, self.rank());
  if (self.rank() == 0) return self;
  Sizes order(self.rank());
  const auto place = [&](const Sizes& axes, const Sizes& places) {
    for (std::size_t i = 0; i < axes.size(); ++i) order[places[i]] = axes[i];
  };
  place(from, to);
  place(other_axes(from, self.rank()), other_axes(to, self.rank()));
  return permuted(self, order);
}

Value reverse_axes(Value self) {
  const Sizes axes = axis_range(0, self.rank());
  return permuted(self, {axes.rbegin(), axes.rend()});
}

Value transpose_matrix(Value self) {
  if (self.rank() > 2) throw Error("expected at most 2 axes");
  return reverse_axes(self);
}

Value transpose_matrices(Value self) {
  if (self.rank() == 0) return self;
  require_rank(self, 2);
  return swapped(self, -2, -1);
}

template <Value (*Transpose)(Value)>
Complex conjugate_transpose(const Complex& self) {
  return conjugate(each_part(self, [](Value part) { return Transpose(part); }));
}

Value flip(Value self, const Sizes& dims) { return flipped(self, wrap_axes(dims, self.rank())); }

template <int Axis>
Value flip_axis(Value self) {
  require_rank(self, Axis + 1);
  return flipped(self, {Axis});
}

Value rot90(Value self, std::int64_t k, const Sizes& dims) {
  if (dims.size() != 2) throw Error("dims must name 2 axes");
  const Sizes axes = wrap_axes(dims, self.rank());
  switch (k & 3) {
    case 1: return swapped(flipped(self, {axes[1]}), axes[0], axes[1]);
    case 2: return flipped(self, axes);
    case 3: return swapped(flipped(self, {axes[0]}), axes[0], axes[1]);
    default: return self;
  }
}

/// Cuts the axes from `first` on into `pieces`, puts those in `order`, and joins them as `sizes`.
Value shuffled(Value x, std::int64_t first, const Shape& pieces, const Sizes& order,
               const Shape& sizes) {
  const Shape leading = sizes_between(x, 0, first);
  Sizes axes = axis_range(0, first);
  for (const std::int64_t piece : order) axes.push_back(first + piece);
  return reshape(permuted(reshape(x, joined(leading, pieces)), axes), joined(leading, sizes));
}

Dim exact_quotient(const Dim& size, const Dim& divisor) {
  if (provably_at_most(divisor, 0) || provably_different(size % divisor, 0)) {
    throw Error("the size " + to_string(size) + " cannot be cut in " + to_string(divisor));
  }
  return size / divisor;
}

Value pixel_shuffle(Value self, std::int64_t factor) {
  require_rank(self, 3);
  const Dim channels = exact_quotient(exact_quotient(self.size(-3), factor), factor);
  if (self.rank() == 4 && formula_dtype(self.dtype()) == DType::Float32 && !is_empty(self)) {
    return widened("DepthToSpace", self, [&](Value wide) {
      return op::DepthToSpace(wide, {.blocksize = factor, .mode = "CRD"});
    });
  }
  const Dim height = self.size(-2);
  const Dim width = self.size(-1);
  return shuffled(self, self.rank() - 3, {channels, factor, factor, height, width}, {0, 3, 1, 4, 2},
                  {channels, height * factor, width * factor});
}

// ONNX's SpaceToDepth orders the channels otherwise.
Value pixel_unshuffle(Value self, std::int64_t factor) {
  require_rank(self, 3);
  const Dim channels = self.size(-3);
  const Dim height = exact_quotient(self.size(-2), factor);
  const Dim width = exact_quotient(self.size(-1), factor);
  return shuffled(self, self.rank() - 3, {channels, height, factor, width, factor}, {0, 2, 4, 1, 3},
                  {channels * factor * factor, height, width});
}

Value channel_shuffle(Value self, const Dim& groups) {
  require_rank(self, 3);
  const Shape pieces{groups, exact_quotient(self.size(1), groups),
                     product(sizes_between(self, 2, self.rank()))};
  return shuffled(self, 1, pieces, {1, 0, 2}, sizes_between(self, 1, self.rank()));
}

void define_transposes(Table& table) {
  table.add("aten::permute(Tensor(a) self, int[] dims) -> Tensor(a)", permute)
      .also("aten::permute_copy")
      .also("prims::transpose(Tensor(a) a, int[] permutation) -> Tensor(a)")
      .on_parts();
  table.add("aten::transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)", swapped)
      .also("aten::transpose_copy.int")
      .also("aten::swapdims")
      .also("aten::swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)")
      .on_parts();
  table
      .add("aten::movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)",
           movedim)
      .also("aten::moveaxis.intlist")
      .on_parts();
  table.add("aten::movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)", moved)
      .also("aten::moveaxis.int")
      .on_parts();
  table.add("aten::t(Tensor(a) self) -> Tensor(a)", transpose_matrix)
      .also("aten::t_copy")
      .on_parts();
  table.add("aten::numpy_T(Tensor(a) self) -> Tensor(a)", reverse_axes).on_parts();
  table.add("aten::mT(Tensor(a) self) -> Tensor(a)", transpose_matrices).on_parts();
  table.add("aten::mH(Tensor(a) self) -> Tensor(a)", transpose_matrices)
      .also("aten::adjoint")
      .on_complex(conjugate_transpose<transpose_matrices>);
  table.add("aten::matrix_H(Tensor(a) self) -> Tensor(a)", transpose_matrix)
      .on_complex(conjugate_transpose<transpose_matrix>);
}

}  // namespace

void define_permutations(Table& table) {
  define_transposes(table);
  table.add("aten::flip(Tensor self, int[] dims) -> Tensor", flip)
      .also("prims::rev(Tensor a, int[] dims) -> Tensor")
      .on_parts();
  table.add("aten::flipud(Tensor self) -> Tensor", flip_axis<0>).on_parts();
  table.add("aten::fliplr(Tensor self) -> Tensor", flip_axis<1>).on_parts();
  table.add("aten::rot90(Tensor self, int k=1, int[] dims=[0, 1]) -> Tensor", rot90).on_parts();
  table.add("aten::pixel_shuffle(Tensor self, int upscale_factor) -> Tensor", pixel_shuffle)
      .on_parts();
  table.add("aten::pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor", pixel_unshuffle)
      .on_parts();
  table.add("aten::channel_shuffle(Tensor self, SymInt groups) -> Tensor", channel_shuffle)
      .also("aten::native_channel_shuffle")
      .on_parts();
}

}  // namespace onnxwright::lowering
