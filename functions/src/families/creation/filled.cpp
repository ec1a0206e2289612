// Tensors that hold one number everywhere. An `empty` one holds zeros.

#include <algorithm>

#include "families/adding.hpp"
#include "families/creation/factories.hpp"

namespace onnxwright::lowering {
namespace {

Value complex_filled(GraphBuilder& builder, const Shape& size, const Operand& element,
                     DType part_dtype) {
  return from_parts(each_part(parts_in(builder, element, part_dtype),
                              [&](Value part) { return filled(builder, size, part, part_dtype); }));
}

Value full(GraphBuilder& builder, const Shape& size, const Operand& fill_value, DType dtype) {
  dtype = dtype_or(dtype, default_dtype(fill_value));
  if (is_complex(dtype)) return complex_filled(builder, size, fill_value, part_dtype(dtype));
  if (!has_complex(fill_value)) return filled(builder, size, fill_value, dtype);
  return filled(builder, size,
                converted(from_parts(parts_in(builder, fill_value, DType::Float64)), dtype), dtype);
}

Value new_full(Value self, const Shape& size, const Operand& fill_value, DType dtype) {
  if (dtype != DType::Unknown) return full(self.builder(), size, fill_value, dtype);
  if (holds_complex(self)) return complex_filled(self.builder(), size, fill_value, self.dtype());
  if (!self.type().is_typed()) return op::Expand(as_dtype_of(self, fill_value), size);
  return full(self.builder(), size, fill_value, self.dtype());
}

Value full_like(Value self, const Operand& fill_value, DType dtype) {
  if (self.type().has_shape()) return new_full(self, torch_shape(self), fill_value, dtype);
  return op::Expand(new_full(self, {}, fill_value, dtype), op::Shape(self));
}

Value fill(Value self, const Operand& value) {
  if (value.value() && !torch_shape(*value.value()).empty()) {
    throw Error("the value must have no axes");
  }
  return full_like(self, value, DType::Unknown);
}

/// With `wrap`, the diagonal of a tall matrix skips a row at the right edge and begins again.
Value fill_diagonal(Value self, const Operand& fill_value, bool wrap) {
  if (self.rank() < 2) throw Error("the tensor must have at least 2 axes");
  Value row = positions_along(self, 0);
  if (wrap && self.rank() == 2) row %= self.size(1) + 1;
  Value is_on_diagonal = row == positions_along(self, 1);
  for (std::int64_t axis = 2; axis < self.rank(); ++axis) {
    is_on_diagonal &= row == positions_along(self, axis);
  }
  return where(is_on_diagonal, as_dtype_of(self, fill_value), self);
}

template <int Number>
Value all(GraphBuilder& builder, const Shape& size, DType dtype) {
  return full(builder, size, Number, dtype_or(dtype, DType::Float32));
}

template <int Number>
Value new_all(Value self, const Shape& size, DType dtype) {
  return new_full(self, size, Number, dtype);
}

template <int Number>
Value all_like(Value self, DType dtype) {
  return full_like(self, Number, dtype);
}

Value scalar_tensor(GraphBuilder& builder, const Operand& s, DType dtype) {
  return full(builder, {}, s, dtype_or(dtype, DType::Float32));
}

Value tensor_of_number(GraphBuilder& builder, const Operand& t, DType dtype) {
  return full(builder, {}, t, dtype);
}

/// A value has no layout, so valid strides bear on nothing.
void check_strides(const Shape& size, const Shape& stride) {
  if (size.size() != stride.size()) throw Error("size and stride differ in length");
  if (std::ranges::any_of(stride, [](const Dim& step) { return provably_less(step, 0); })) {
    throw Error("a stride is negative");
  }
}

Value empty_strided(GraphBuilder& builder, const Shape& size, const Shape& stride, DType dtype) {
  check_strides(size, stride);
  return all<0>(builder, size, dtype);
}

Value new_empty_strided(Value self, const Shape& size, const Shape& stride, DType dtype) {
  check_strides(size, stride);
  return new_all<0>(self, size, dtype);
}

Value empty_permuted(GraphBuilder& builder, const Shape& size, const Sizes& physical_layout,
                     DType dtype) {
  if (!std::ranges::is_permutation(physical_layout, axis_range(0, std::ssize(size)))) {
    throw Error("the layout must name each axis once");
  }
  return all<0>(builder, size, dtype);
}

}  // namespace

void define_filled(Table& table) {
  const auto add = [&](std::string_view schema, aten::binding::Body body) {
    return add_for_any_dtype(table, schema, body);
  };
  add(factory("aten::zeros(SymInt[] size"), all<0>)
      .also("aten::_efficientzerotensor")
      .also(formatted_factory("aten::empty.memory_format(SymInt[] size"));
  add(factory("aten::ones(SymInt[] size"), all<1>);
  add(factory("aten::full(SymInt[] size, Scalar fill_value"), full);

  add(formatted_factory("aten::zeros_like(Tensor self"), all_like<0>).also("aten::empty_like");
  add(formatted_factory("aten::ones_like(Tensor self"), all_like<1>);
  add(formatted_factory("aten::full_like(Tensor self, Scalar fill_value"), full_like);

  add(factory("aten::new_zeros(Tensor self, SymInt[] size"), new_all<0>).also("aten::new_empty");
  add(factory("aten::new_ones(Tensor self, SymInt[] size"), new_all<1>);
  add(factory("aten::new_full(Tensor self, SymInt[] size, Scalar fill_value"), new_full);

  add(factory("aten::empty_strided(SymInt[] size, SymInt[] stride"), empty_strided);
  add(factory("aten::new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride"),
      new_empty_strided);
  add(factory("aten::empty_permuted(SymInt[] size, int[] physical_layout"), empty_permuted);

  add("aten::fill.Scalar(Tensor self, Scalar value) -> Tensor", fill)
      .also("aten::fill.Tensor(Tensor self, Tensor value) -> Tensor")
      .also("prims::fill");
  add("aten::zero(Tensor self) -> Tensor", [](Value self) { return fill(self, 0); });
  table
      .add(
          "aten::fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)",
          fill_diagonal)
      .on_parts("self fill_value");

  add(factory("aten::scalar_tensor(Scalar s"), scalar_tensor)
      .also(
          "prims::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Device? device=None) -> "
          "Tensor");
  const std::string options =
      ", *, ScalarType? dtype=None, Device? device=None, bool requires_grad=False) -> Tensor";
  add("aten::tensor.float(float t" + options, tensor_of_number)
      .also("aten::tensor.int(int t" + options)
      .also("aten::tensor.bool(bool t" + options);
}

}  // namespace onnxwright::lowering
