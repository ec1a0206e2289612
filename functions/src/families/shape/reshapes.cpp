// Operators that keep the elements in their row-major order.

#include <algorithm>

#include "families/shape/stretching.hpp"

namespace onnxwright::lowering {
namespace {

Value unchanged(Value self) { return self; }

Value view(Value self, const Shape& size) { return reshape(self, size); }

Value view_as(Value self, Value other) {
  return on_each_part(self, [&](Value part) { return reshape(part, torch_shape(other)); });
}

Value flatten(Value self, std::int64_t start_dim, std::int64_t end_dim) {
  const std::int64_t first = wrap_axis(start_dim, self.rank());
  const std::int64_t last = wrap_axis(end_dim, self.rank());
  if (first > last) throw Error("start_dim comes after end_dim");
  return merged(at_least_1d(self), first, last + 1);
}

Value unflatten(Value self, std::int64_t dim, const Shape& given) {
  Shape sizes = given;
  if (sizes.empty()) throw Error("sizes is empty");
  const std::int64_t axis = wrap_axis(dim, self.rank());
  // Solved within the axis, -1 has a meaning even if another axis is empty.
  if (const auto open = std::ranges::find(sizes, Dim(-1)); open != sizes.end()) {
    if (std::ranges::count(sizes, Dim(-1)) > 1) throw Error("only one size can be -1");
    *open = self.size(axis) / -product(sizes);
  }
  if (provably_different(product(sizes), self.size(axis))) {
    throw Error(to_string(sizes) + " does not fill an axis of " + to_string(self.size(axis)));
  }
  return reshape(self, spliced_shape(self, axis, axis + 1, sizes));
}

Value squeeze_dims(Value self, const Sizes& dims) {
  Sizes axes = wrap_axes(dims, self.rank());
  if (self.rank() == 0) return self;
  std::erase_if(axes, [&](std::int64_t axis) {
    if (self.size(axis) == 1) return false;
    if (provably_different(self.size(axis), 1)) return true;
    throw Error("the result's rank depends on whether " + to_string(self.size(axis)) + " is 1");
  });
  return squeezed(self, axes);
}

Value at_least_rank(Value self, std::int64_t rank) {
  return on_each_part(self, [&](Value part) {
    // The third axis goes last, where the first two go first.
    part = raised_to_rank(part, std::min<std::int64_t>(rank, 2));
    return part.rank() < rank ? unsqueezed(part, {2}) : part;
  });
}

template <int Rank>
void define_at_least(Table& table) {
  const std::string name = "aten::atleast_" + std::to_string(Rank) + "d";
  table.add(name + "(Tensor self) -> Tensor", [](Value self) { return at_least_rank(self, Rank); })
      .on_parts();
  const auto each = [](const Values& tensors) {
    Values raised;
    for (const Value tensor : tensors) raised.push_back(at_least_rank(tensor, Rank));
    return raised;
  };
  table.add(name + ".Sequence(Tensor[] tensors) -> Tensor[]", each).on_complex(each);
}

void define_squeezes(Table& table) {
  table
      .add("aten::squeeze(Tensor(a) self) -> Tensor(a)",
           [](Value self) { return squeeze_dims(self, axis_range(0, self.rank())); })
      .also("aten::squeeze_copy")
      .on_parts();
  table
      .add("aten::squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)",
           [](Value self, std::int64_t dim) { return squeeze_dims(self, {dim}); })
      .also("aten::squeeze_copy.dim")
      .on_parts();
  table.add("aten::squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)", squeeze_dims)
      .also("aten::squeeze_copy.dims")
      .on_parts();
  table.add("prims::squeeze(Tensor(a) a, int[] dimensions) -> Tensor(a)", squeezed).on_parts("a");
  table
      .add("aten::unsqueeze(Tensor(a) self, int dim) -> Tensor(a)",
           [](Value self, std::int64_t dim) { return unsqueezed(self, {dim}); })
      .also("aten::unsqueeze_copy")
      .on_parts();
  define_at_least<1>(table);
  define_at_least<2>(table);
  define_at_least<3>(table);
}

}  // namespace

void define_reshapes(Table& table) {
  table.add("aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a)", view)
      .also("aten::view_copy")
      .also("aten::reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)")
      .also("aten::_reshape_copy")
      .also("aten::_unsafe_view(Tensor self, SymInt[] size) -> Tensor")
      .also("prims::reshape(Tensor a, SymInt[] shape) -> Tensor")
      .on_parts();
  table
      .add("aten::_reshape_alias(Tensor(a) self, SymInt[] size, SymInt[] stride) -> Tensor(a)",
           [](Value self, const Shape& size, const Shape&) { return reshape(self, size); })
      .also("aten::_reshape_alias_copy")
      .on_parts();
  table.add("aten::view_as(Tensor(a) self, Tensor other) -> Tensor(a)", view_as)
      .also("aten::reshape_as")
      .on_complex(view_as);
  table
      .add("aten::flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)",
           flatten)
      .also("prims::collapse(Tensor a, int start, int end) -> Tensor")
      .also("prims::collapse_view(Tensor(a) a, int start, int end) -> Tensor(a)")
      .on_parts();
  table.add("aten::ravel(Tensor(a) self) -> Tensor(a)", flattened).on_parts();
  table.add("aten::unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)", unflatten)
      .on_parts();
  table
      .add("prims::split_dim(Tensor(a) a, int dim, SymInt outer_length) -> Tensor(a)",
           [](Value a, std::int64_t dim, const Dim& outer_length) {
             return unflatten(a, dim, {outer_length, -1});
           })
      .on_parts("a");
  table.add("prims::view_of(Tensor(a) a) -> Tensor(a)", unchanged).on_complex(unchanged);
  table.add("aten::_neg_view(Tensor(a) self) -> Tensor(a)", [](Value self) { return -self; })
      .also("aten::_neg_view_copy")
      .on_parts();
  define_squeezes(table);
}

}  // namespace onnxwright::lowering
