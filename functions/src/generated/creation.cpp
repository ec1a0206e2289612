// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/creation.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value zeros(GraphBuilder& builder, const Shape& size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::zeros.default"};
  return twins.value(&builder, ArgumentList{size, dtype, none, none, none}, line);
}

Value _efficientzerotensor(GraphBuilder& builder, const Shape& size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::_efficientzerotensor.default"};
  return twins.value(&builder, ArgumentList{size, dtype, none, none, none}, line);
}

Value empty(GraphBuilder& builder, const Shape& size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::empty.memory_format"};
  return twins.value(&builder, ArgumentList{size, dtype, none, none, none, none}, line);
}

Value ones(GraphBuilder& builder, const Shape& size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::ones.default"};
  return twins.value(&builder, ArgumentList{size, dtype, none, none, none}, line);
}

Value full(GraphBuilder& builder, const Shape& size, const Operand& fill_value, DType dtype, Location line) {
  static const binding::Twins twins{"aten::full.default"};
  return twins.value(&builder, ArgumentList{size, fill_value, dtype, none, none, none}, line);
}

Value zeros_like(const TensorLike& self, DType dtype, Location line) {
  static const binding::Twins twins{"aten::zeros_like.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dtype, none, none, none, none}, line);
}

Value empty_like(const TensorLike& self, DType dtype, Location line) {
  static const binding::Twins twins{"aten::empty_like.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dtype, none, none, none, none}, line);
}

Value ones_like(const TensorLike& self, DType dtype, Location line) {
  static const binding::Twins twins{"aten::ones_like.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dtype, none, none, none, none}, line);
}

Value full_like(const TensorLike& self, const Operand& fill_value, DType dtype, Location line) {
  static const binding::Twins twins{"aten::full_like.default"};
  return twins.value(nullptr, ArgumentList{self.operand, fill_value, dtype, none, none, none, none}, line);
}

Value new_zeros(const TensorLike& self, const Shape& size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::new_zeros.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, dtype, none, none, none}, line);
}

Value new_empty(const TensorLike& self, const Shape& size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::new_empty.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, dtype, none, none, none}, line);
}

Value new_ones(const TensorLike& self, const Shape& size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::new_ones.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, dtype, none, none, none}, line);
}

Value new_full(const TensorLike& self, const Shape& size, const Operand& fill_value, DType dtype, Location line) {
  static const binding::Twins twins{"aten::new_full.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, fill_value, dtype, none, none, none}, line);
}

Value empty_strided(GraphBuilder& builder, const Shape& size, const Shape& stride, DType dtype, Location line) {
  static const binding::Twins twins{"aten::empty_strided.default"};
  return twins.value(&builder, ArgumentList{size, stride, dtype, none, none, none}, line);
}

Value new_empty_strided(const TensorLike& self, const Shape& size, const Shape& stride, DType dtype, Location line) {
  static const binding::Twins twins{"aten::new_empty_strided.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, stride, dtype, none, none, none}, line);
}

Value empty_permuted(GraphBuilder& builder, const Shape& size, const Sizes& physical_layout, DType dtype, Location line) {
  static const binding::Twins twins{"aten::empty_permuted.default"};
  return twins.value(&builder, ArgumentList{size, physical_layout, dtype, none, none, none}, line);
}

Value fill(const TensorLike& self, const Operand& value, Location line) {
  static const binding::Twins twins{"aten::fill.Scalar", "aten::fill.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, value}, line);
}

Value zero(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::zero.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value fill_diagonal_(const TensorLike& self, const Operand& fill_value, Flag wrap, Location line) {
  static const binding::Twins twins{"aten::fill_diagonal_.default"};
  return twins.value(nullptr, ArgumentList{self.operand, fill_value, wrap.value}, line);
}

Value scalar_tensor(GraphBuilder& builder, const Operand& s, DType dtype, Location line) {
  static const binding::Twins twins{"aten::scalar_tensor.default"};
  return twins.value(&builder, ArgumentList{s, dtype, none, none, none}, line);
}

Value tensor(GraphBuilder& builder, double t, DType dtype, Location line) {
  static const binding::Twins twins{"aten::tensor.float"};
  return twins.value(&builder, ArgumentList{t, dtype, none, none}, line);
}

Value tensor(GraphBuilder& builder, std::int64_t t, DType dtype, Location line) {
  static const binding::Twins twins{"aten::tensor.int"};
  return twins.value(&builder, ArgumentList{t, dtype, none, none}, line);
}

Value tensor(GraphBuilder& builder, Flag t, DType dtype, Location line) {
  static const binding::Twins twins{"aten::tensor.bool"};
  return twins.value(&builder, ArgumentList{t.value, dtype, none, none}, line);
}

Value alias(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::alias.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value alias_copy(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::alias_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value detach(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::detach.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value detach_copy(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::detach_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value lift_fresh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::lift_fresh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value lift_fresh_copy(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::lift_fresh_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value lift(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::lift.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value contiguous(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::contiguous.default"};
  return twins.value(nullptr, ArgumentList{self.operand, none}, line);
}

Value clone(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::clone.default"};
  return twins.value(nullptr, ArgumentList{self.operand, none}, line);
}

Value _lazy_clone(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_lazy_clone.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value pin_memory(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::pin_memory.default"};
  return twins.value(nullptr, ArgumentList{self.operand, none}, line);
}

Value _pin_memory(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_pin_memory.default"};
  return twins.value(nullptr, ArgumentList{self.operand, none}, line);
}

Value to(const TensorLike& self, DType dtype, Flag copy, Location line) {
  static const binding::Twins twins{"aten::to.dtype"};
  return twins.value(nullptr, ArgumentList{self.operand, dtype, none, copy.value, none}, line);
}

Value to(const TensorLike& self, const TensorLike& other, Flag copy, Location line) {
  static const binding::Twins twins{"aten::to.other"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand, none, copy.value, none}, line);
}

Value _to_copy(const TensorLike& self, DType dtype, Location line) {
  static const binding::Twins twins{"aten::_to_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dtype, none, none, none, none, none}, line);
}

Value type_as(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::type_as.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value chalf(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::chalf.default"};
  return twins.value(nullptr, ArgumentList{self.operand, none}, line);
}

Value copy(const TensorLike& self, const TensorLike& src, Location line) {
  static const binding::Twins twins{"aten::copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, src.operand, none}, line);
}

Value arange(GraphBuilder& builder, const Operand& end, DType dtype, Location line) {
  static const binding::Twins twins{"aten::arange.default"};
  return twins.value(&builder, ArgumentList{end, dtype, none, none, none}, line);
}

Value arange(GraphBuilder& builder, const Operand& start, const Operand& end, DType dtype, Location line) {
  static const binding::Twins twins{"aten::arange.start"};
  return twins.value(&builder, ArgumentList{start, end, dtype, none, none, none}, line);
}

Value arange(GraphBuilder& builder, const Operand& start, const Operand& end, const Operand& step, DType dtype, Location line) {
  static const binding::Twins twins{"aten::arange.start_step"};
  return twins.value(&builder, ArgumentList{start, end, step, dtype, none, none, none}, line);
}

Value range(GraphBuilder& builder, const Operand& start, const Operand& end, DType dtype, Location line) {
  static const binding::Twins twins{"aten::range.default"};
  return twins.value(&builder, ArgumentList{start, end, dtype, none, none, none}, line);
}

Value range(GraphBuilder& builder, const Operand& start, const Operand& end, const Operand& step, DType dtype, Location line) {
  static const binding::Twins twins{"aten::range.step"};
  return twins.value(&builder, ArgumentList{start, end, step, dtype, none, none, none}, line);
}

Value linspace(GraphBuilder& builder, const Operand& start, const Operand& end, std::int64_t steps, DType dtype, Location line) {
  static const binding::Twins twins{"aten::linspace.default", "aten::linspace.Tensor_Tensor", "aten::linspace.Tensor_Scalar", "aten::linspace.Scalar_Tensor"};
  return twins.value(&builder, ArgumentList{start, end, steps, dtype, none, none, none}, line);
}

Value logspace(GraphBuilder& builder, const Operand& start, const Operand& end, std::int64_t steps, double base, DType dtype, Location line) {
  static const binding::Twins twins{"aten::logspace.default", "aten::logspace.Tensor_Tensor", "aten::logspace.Tensor_Scalar", "aten::logspace.Scalar_Tensor"};
  return twins.value(&builder, ArgumentList{start, end, steps, base, dtype, none, none, none}, line);
}

Value eye(GraphBuilder& builder, const Dim& n, DType dtype, Location line) {
  static const binding::Twins twins{"aten::eye.default"};
  return twins.value(&builder, ArgumentList{n, dtype, none, none, none}, line);
}

Value eye(GraphBuilder& builder, const Dim& n, const Dim& m, DType dtype, Location line) {
  static const binding::Twins twins{"aten::eye.m"};
  return twins.value(&builder, ArgumentList{n, m, dtype, none, none, none}, line);
}

Value tril_indices(GraphBuilder& builder, std::int64_t row, std::int64_t col, std::int64_t offset, DType dtype, Location line) {
  static const binding::Twins twins{"aten::tril_indices.default"};
  return twins.value(&builder, ArgumentList{row, col, offset, dtype, none, none, none}, line);
}

Value triu_indices(GraphBuilder& builder, std::int64_t row, std::int64_t col, std::int64_t offset, DType dtype, Location line) {
  static const binding::Twins twins{"aten::triu_indices.default"};
  return twins.value(&builder, ArgumentList{row, col, offset, dtype, none, none, none}, line);
}

Value hann_window(GraphBuilder& builder, std::int64_t window_length, DType dtype, Location line) {
  static const binding::Twins twins{"aten::hann_window.default"};
  return twins.value(&builder, ArgumentList{window_length, dtype, none, none, none}, line);
}

Value hann_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype, Location line) {
  static const binding::Twins twins{"aten::hann_window.periodic"};
  return twins.value(&builder, ArgumentList{window_length, periodic.value, dtype, none, none, none}, line);
}

Value hamming_window(GraphBuilder& builder, std::int64_t window_length, DType dtype, Location line) {
  static const binding::Twins twins{"aten::hamming_window.default"};
  return twins.value(&builder, ArgumentList{window_length, dtype, none, none, none}, line);
}

Value hamming_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype, Location line) {
  static const binding::Twins twins{"aten::hamming_window.periodic"};
  return twins.value(&builder, ArgumentList{window_length, periodic.value, dtype, none, none, none}, line);
}

Value blackman_window(GraphBuilder& builder, std::int64_t window_length, DType dtype, Location line) {
  static const binding::Twins twins{"aten::blackman_window.default"};
  return twins.value(&builder, ArgumentList{window_length, dtype, none, none, none}, line);
}

Value blackman_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype, Location line) {
  static const binding::Twins twins{"aten::blackman_window.periodic"};
  return twins.value(&builder, ArgumentList{window_length, periodic.value, dtype, none, none, none}, line);
}

Value bartlett_window(GraphBuilder& builder, std::int64_t window_length, DType dtype, Location line) {
  static const binding::Twins twins{"aten::bartlett_window.default"};
  return twins.value(&builder, ArgumentList{window_length, dtype, none, none, none}, line);
}

Value bartlett_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype, Location line) {
  static const binding::Twins twins{"aten::bartlett_window.periodic"};
  return twins.value(&builder, ArgumentList{window_length, periodic.value, dtype, none, none, none}, line);
}

Value kaiser_window(GraphBuilder& builder, std::int64_t window_length, DType dtype, Location line) {
  static const binding::Twins twins{"aten::kaiser_window.default"};
  return twins.value(&builder, ArgumentList{window_length, dtype, none, none, none}, line);
}

Value kaiser_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype, Location line) {
  static const binding::Twins twins{"aten::kaiser_window.periodic"};
  return twins.value(&builder, ArgumentList{window_length, periodic.value, dtype, none, none, none}, line);
}

Value hamming_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, double alpha, DType dtype, Location line) {
  static const binding::Twins twins{"aten::hamming_window.periodic_alpha"};
  return twins.value(&builder, ArgumentList{window_length, periodic.value, alpha, dtype, none, none, none}, line);
}

Value hamming_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, double alpha, double beta, DType dtype, Location line) {
  static const binding::Twins twins{"aten::hamming_window.periodic_alpha_beta"};
  return twins.value(&builder, ArgumentList{window_length, periodic.value, alpha, beta, dtype, none, none, none}, line);
}

Value kaiser_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, double beta, DType dtype, Location line) {
  static const binding::Twins twins{"aten::kaiser_window.beta"};
  return twins.value(&builder, ArgumentList{window_length, periodic.value, beta, dtype, none, none, none}, line);
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value fill(const TensorLike& self, const Operand& value, Location line) {
  static const binding::Twins twins{"prims::fill.default"};
  return twins.value(nullptr, ArgumentList{self.operand, value}, line);
}

Value scalar_tensor(GraphBuilder& builder, const Operand& s, DType dtype, Location line) {
  static const binding::Twins twins{"prims::scalar_tensor.default"};
  return twins.value(&builder, ArgumentList{s, dtype, none}, line);
}

Value clone(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::clone.default"};
  return twins.value(nullptr, ArgumentList{self.operand, none}, line);
}

Value device_put(const TensorLike& a, Location line) {
  static const binding::Twins twins{"prims::device_put.default"};
  return twins.value(nullptr, ArgumentList{a.operand, none, none}, line);
}

Value convert_element_type(const TensorLike& a, DType dtype, Location line) {
  static const binding::Twins twins{"prims::convert_element_type.default"};
  return twins.value(nullptr, ArgumentList{a.operand, dtype}, line);
}

Value iota(GraphBuilder& builder, const Dim& length, const Dim& start, const Dim& step, DType dtype, Location line) {
  static const binding::Twins twins{"prims::iota.default"};
  return twins.value(&builder, ArgumentList{length, start, step, dtype, none, none}, line);
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
