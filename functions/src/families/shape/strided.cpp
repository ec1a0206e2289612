// Operators that address a tensor's row-major elements as if they were its storage.

#include <algorithm>

#include "families/indexing/scattering.hpp"
#include "families/shape/stretching.hpp"

namespace onnxwright::lowering {
namespace {

constexpr std::int64_t max_constant_offsets = 512L * 512;

Tensor constant_offsets(const Shape& size, const Shape& stride, std::int64_t first) {
  std::vector<std::int64_t> offsets{first};
  Sizes shape;
  for (std::size_t axis = 0; axis < size.size(); ++axis) {
    shape.push_back(size[axis].constant());
    std::vector<std::int64_t> finer;
    for (const std::int64_t offset : offsets) {
      for (std::int64_t i = 0; i < shape.back(); ++i) {
        finer.push_back(offset + i * stride[axis].constant());
      }
    }
    offsets = std::move(finer);
  }
  return {std::move(offsets), std::move(shape)};
}

/// Where each element of the strided view lies in the storage of `self`.
Value offsets(Value self, const Shape& size, const Shape& stride, const Dim& first) {
  if (size.size() != stride.size()) throw Error("size and stride differ in length");
  const Shape all = joined(joined(size, stride), {first});
  if (std::ranges::any_of(all, [](const Dim& number) { return provably_less(number, 0); })) {
    throw Error("a size, stride or offset is negative");
  }
  GraphBuilder& builder = self.builder();
  if (product(size) == 0) return filled(builder, size, 0, DType::Int64);
  Dim last = first;
  for (std::size_t axis = 0; axis < size.size(); ++axis) {
    last = last + (size[axis] - 1) * stride[axis];
  }
  if (provably_less(0, product(size)) && provably_at_most(product(torch_shape(self)), last)) {
    throw Error("the view reaches the offset " + to_string(last) + ", past the tensor's end");
  }

  if (std::ranges::all_of(all, &Dim::is_constant) &&
      product(size).constant() <= max_constant_offsets) {
    return builder.constant(constant_offsets(size, stride, first.constant()));
  }
  if (size.empty()) return builder.value(first);
  Value result = along_axis(ramp(builder, first, stride[0], size[0]), 0, std::ssize(size));
  for (std::int64_t axis = 1; axis < std::ssize(size); ++axis) {
    result += along_axis(ramp(builder, 0, stride[axis], size[axis]), axis, std::ssize(size));
  }
  return result;
}

Value as_strided(Value self, const Shape& size, const Shape& stride,
                 const std::optional<Dim>& storage_offset) {
  // The two parts of a complex element stay together, on the last axis.
  const Value storage = merged(view_as_real(self), 0, std::ssize(torch_shape(self)));
  const Value elements = taken(storage, 0, offsets(self, size, stride, storage_offset.value_or(0)));
  return holds_complex(self) ? view_as_complex(elements) : elements;
}

Value as_strided_scatter(Value self, Value src, const Shape& size, const Shape& stride,
                         const std::optional<Dim>& storage_offset) {
  const Value targets = offsets(self, size, stride, storage_offset.value_or(0));
  return reshape(with_slices(flattened(self), 0, targets, cast(src, self.dtype())), self.shape());
}

/// Elements that a larger size adds are zeros, where PyTorch leaves them open.
Value resize(Value self, const Shape& size) {
  const Value storage = padded(flattened(self), 0, 0, max(product(size) - element_count(self), 0));
  return reshape(narrowed(storage, 0, 0, product(size)), size);
}

Value resize_as(Value self, Value the_template) {
  return on_each_part(self, [&](Value part) { return resize(part, torch_shape(the_template)); });
}

}  // namespace

void define_strided(Table& table) {
  table
      .add(
          "aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? "
          "storage_offset=None) -> Tensor(a)",
          as_strided)
      .also("aten::as_strided_copy")
      .on_complex(as_strided);
  table
      .add(
          "aten::as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, "
          "SymInt? storage_offset=None) -> Tensor",
          as_strided_scatter)
      .on_parts("self src");
  table
      .add(
          "aten::resize(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor",
          resize)
      .also(
          "aten::resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> "
          "Tensor(a!)")
      .also("prims::resize(Tensor(a!) a, SymInt[] shape) -> Tensor(a!)")
      .on_parts();
  table
      .add(
          "aten::resize_as(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None) "
          "-> Tensor",
          resize_as)
      .on_complex(resize_as);
}

}  // namespace onnxwright::lowering
