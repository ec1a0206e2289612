// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/creation.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value zeros(GraphBuilder& builder, const Shape& size, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::zeros.default"}, ArgumentList{size, dtype, none, none, none}, line)[0];
}

Value _efficientzerotensor(GraphBuilder& builder, const Shape& size, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::_efficientzerotensor.default"}, ArgumentList{size, dtype, none, none, none}, line)[0];
}

Value empty(GraphBuilder& builder, const Shape& size, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::empty.memory_format"}, ArgumentList{size, dtype, none, none, none, none}, line)[0];
}

Value ones(GraphBuilder& builder, const Shape& size, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::ones.default"}, ArgumentList{size, dtype, none, none, none}, line)[0];
}

Value full(GraphBuilder& builder, const Shape& size, const Operand& fill_value, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::full.default"}, ArgumentList{size, fill_value, dtype, none, none, none}, line)[0];
}

Value zeros_like(const TensorLike& self, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::zeros_like.default"}, ArgumentList{self.operand, dtype, none, none, none, none}, line)[0];
}

Value empty_like(const TensorLike& self, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::empty_like.default"}, ArgumentList{self.operand, dtype, none, none, none, none}, line)[0];
}

Value ones_like(const TensorLike& self, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::ones_like.default"}, ArgumentList{self.operand, dtype, none, none, none, none}, line)[0];
}

Value full_like(const TensorLike& self, const Operand& fill_value, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::full_like.default"}, ArgumentList{self.operand, fill_value, dtype, none, none, none, none}, line)[0];
}

Value new_zeros(const TensorLike& self, const Shape& size, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::new_zeros.default"}, ArgumentList{self.operand, size, dtype, none, none, none}, line)[0];
}

Value new_empty(const TensorLike& self, const Shape& size, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::new_empty.default"}, ArgumentList{self.operand, size, dtype, none, none, none}, line)[0];
}

Value new_ones(const TensorLike& self, const Shape& size, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::new_ones.default"}, ArgumentList{self.operand, size, dtype, none, none, none}, line)[0];
}

Value new_full(const TensorLike& self, const Shape& size, const Operand& fill_value, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::new_full.default"}, ArgumentList{self.operand, size, fill_value, dtype, none, none, none}, line)[0];
}

Value empty_strided(GraphBuilder& builder, const Shape& size, const Shape& stride, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::empty_strided.default"}, ArgumentList{size, stride, dtype, none, none, none}, line)[0];
}

Value new_empty_strided(const TensorLike& self, const Shape& size, const Shape& stride, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::new_empty_strided.default"}, ArgumentList{self.operand, size, stride, dtype, none, none, none}, line)[0];
}

Value empty_permuted(GraphBuilder& builder, const Shape& size, const Sizes& physical_layout, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::empty_permuted.default"}, ArgumentList{size, physical_layout, dtype, none, none, none}, line)[0];
}

Value fill(const TensorLike& self, const Operand& value, Location line) {
  return binding::call_typed(nullptr, {"aten::fill.Scalar", "aten::fill.Tensor"}, ArgumentList{self.operand, value}, line)[0];
}

Value zero(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::zero.default"}, ArgumentList{self.operand}, line)[0];
}

Value fill_diagonal_(const TensorLike& self, const Operand& fill_value, Flag wrap, Location line) {
  return binding::call_typed(nullptr, {"aten::fill_diagonal_.default"}, ArgumentList{self.operand, fill_value, wrap.value}, line)[0];
}

Value scalar_tensor(GraphBuilder& builder, const Operand& s, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::scalar_tensor.default"}, ArgumentList{s, dtype, none, none, none}, line)[0];
}

Value tensor(GraphBuilder& builder, double t, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::tensor.float"}, ArgumentList{t, dtype, none, none}, line)[0];
}

Value tensor(GraphBuilder& builder, std::int64_t t, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::tensor.int"}, ArgumentList{t, dtype, none, none}, line)[0];
}

Value tensor(GraphBuilder& builder, Flag t, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::tensor.bool"}, ArgumentList{t.value, dtype, none, none}, line)[0];
}

Value alias(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::alias.default"}, ArgumentList{self.operand}, line)[0];
}

Value alias_copy(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::alias_copy.default"}, ArgumentList{self.operand}, line)[0];
}

Value detach(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::detach.default"}, ArgumentList{self.operand}, line)[0];
}

Value detach_copy(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::detach_copy.default"}, ArgumentList{self.operand}, line)[0];
}

Value lift_fresh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::lift_fresh.default"}, ArgumentList{self.operand}, line)[0];
}

Value lift_fresh_copy(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::lift_fresh_copy.default"}, ArgumentList{self.operand}, line)[0];
}

Value lift(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::lift.default"}, ArgumentList{self.operand}, line)[0];
}

Value contiguous(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::contiguous.default"}, ArgumentList{self.operand, none}, line)[0];
}

Value clone(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::clone.default"}, ArgumentList{self.operand, none}, line)[0];
}

Value _lazy_clone(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_lazy_clone.default"}, ArgumentList{self.operand}, line)[0];
}

Value pin_memory(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::pin_memory.default"}, ArgumentList{self.operand, none}, line)[0];
}

Value _pin_memory(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_pin_memory.default"}, ArgumentList{self.operand, none}, line)[0];
}

Value to(const TensorLike& self, DType dtype, Flag copy, Location line) {
  return binding::call_typed(nullptr, {"aten::to.dtype"}, ArgumentList{self.operand, dtype, none, copy.value, none}, line)[0];
}

Value to(const TensorLike& self, const TensorLike& other, Flag copy, Location line) {
  return binding::call_typed(nullptr, {"aten::to.other"}, ArgumentList{self.operand, other.operand, none, copy.value, none}, line)[0];
}

Value _to_copy(const TensorLike& self, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::_to_copy.default"}, ArgumentList{self.operand, dtype, none, none, none, none, none}, line)[0];
}

Value type_as(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::type_as.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value chalf(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::chalf.default"}, ArgumentList{self.operand, none}, line)[0];
}

Value copy(const TensorLike& self, const TensorLike& src, Location line) {
  return binding::call_typed(nullptr, {"aten::copy.default"}, ArgumentList{self.operand, src.operand, none}, line)[0];
}

Value arange(GraphBuilder& builder, const Operand& end, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::arange.default"}, ArgumentList{end, dtype, none, none, none}, line)[0];
}

Value arange(GraphBuilder& builder, const Operand& start, const Operand& end, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::arange.start"}, ArgumentList{start, end, dtype, none, none, none}, line)[0];
}

Value arange(GraphBuilder& builder, const Operand& start, const Operand& end, const Operand& step, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::arange.start_step"}, ArgumentList{start, end, step, dtype, none, none, none}, line)[0];
}

Value range(GraphBuilder& builder, const Operand& start, const Operand& end, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::range.default"}, ArgumentList{start, end, dtype, none, none, none}, line)[0];
}

Value range(GraphBuilder& builder, const Operand& start, const Operand& end, const Operand& step, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::range.step"}, ArgumentList{start, end, step, dtype, none, none, none}, line)[0];
}

Value linspace(GraphBuilder& builder, const Operand& start, const Operand& end, std::int64_t steps, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::linspace.default", "aten::linspace.Tensor_Tensor", "aten::linspace.Tensor_Scalar", "aten::linspace.Scalar_Tensor"}, ArgumentList{start, end, steps, dtype, none, none, none}, line)[0];
}

Value logspace(GraphBuilder& builder, const Operand& start, const Operand& end, std::int64_t steps, double base, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::logspace.default", "aten::logspace.Tensor_Tensor", "aten::logspace.Tensor_Scalar", "aten::logspace.Scalar_Tensor"}, ArgumentList{start, end, steps, base, dtype, none, none, none}, line)[0];
}

Value eye(GraphBuilder& builder, const Dim& n, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::eye.default"}, ArgumentList{n, dtype, none, none, none}, line)[0];
}

Value eye(GraphBuilder& builder, const Dim& n, const Dim& m, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::eye.m"}, ArgumentList{n, m, dtype, none, none, none}, line)[0];
}

Value tril_indices(GraphBuilder& builder, std::int64_t row, std::int64_t col, std::int64_t offset, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::tril_indices.default"}, ArgumentList{row, col, offset, dtype, none, none, none}, line)[0];
}

Value triu_indices(GraphBuilder& builder, std::int64_t row, std::int64_t col, std::int64_t offset, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::triu_indices.default"}, ArgumentList{row, col, offset, dtype, none, none, none}, line)[0];
}

Value hann_window(GraphBuilder& builder, std::int64_t window_length, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::hann_window.default"}, ArgumentList{window_length, dtype, none, none, none}, line)[0];
}

Value hann_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::hann_window.periodic"}, ArgumentList{window_length, periodic.value, dtype, none, none, none}, line)[0];
}

Value hamming_window(GraphBuilder& builder, std::int64_t window_length, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::hamming_window.default"}, ArgumentList{window_length, dtype, none, none, none}, line)[0];
}

Value hamming_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::hamming_window.periodic"}, ArgumentList{window_length, periodic.value, dtype, none, none, none}, line)[0];
}

Value blackman_window(GraphBuilder& builder, std::int64_t window_length, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::blackman_window.default"}, ArgumentList{window_length, dtype, none, none, none}, line)[0];
}

Value blackman_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::blackman_window.periodic"}, ArgumentList{window_length, periodic.value, dtype, none, none, none}, line)[0];
}

Value bartlett_window(GraphBuilder& builder, std::int64_t window_length, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::bartlett_window.default"}, ArgumentList{window_length, dtype, none, none, none}, line)[0];
}

Value bartlett_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::bartlett_window.periodic"}, ArgumentList{window_length, periodic.value, dtype, none, none, none}, line)[0];
}

Value kaiser_window(GraphBuilder& builder, std::int64_t window_length, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::kaiser_window.default"}, ArgumentList{window_length, dtype, none, none, none}, line)[0];
}

Value kaiser_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::kaiser_window.periodic"}, ArgumentList{window_length, periodic.value, dtype, none, none, none}, line)[0];
}

Value hamming_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, double alpha, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::hamming_window.periodic_alpha"}, ArgumentList{window_length, periodic.value, alpha, dtype, none, none, none}, line)[0];
}

Value hamming_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, double alpha, double beta, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::hamming_window.periodic_alpha_beta"}, ArgumentList{window_length, periodic.value, alpha, beta, dtype, none, none, none}, line)[0];
}

Value kaiser_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, double beta, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::kaiser_window.beta"}, ArgumentList{window_length, periodic.value, beta, dtype, none, none, none}, line)[0];
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value fill(const TensorLike& self, const Operand& value, Location line) {
  return binding::call_typed(nullptr, {"prims::fill.default"}, ArgumentList{self.operand, value}, line)[0];
}

Value scalar_tensor(GraphBuilder& builder, const Operand& s, DType dtype, Location line) {
  return binding::call_typed(&builder, {"prims::scalar_tensor.default"}, ArgumentList{s, dtype, none}, line)[0];
}

Value clone(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::clone.default"}, ArgumentList{self.operand, none}, line)[0];
}

Value device_put(const TensorLike& a, Location line) {
  return binding::call_typed(nullptr, {"prims::device_put.default"}, ArgumentList{a.operand, none, none}, line)[0];
}

Value convert_element_type(const TensorLike& a, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"prims::convert_element_type.default"}, ArgumentList{a.operand, dtype}, line)[0];
}

Value iota(GraphBuilder& builder, const Dim& length, const Dim& start, const Dim& step, DType dtype, Location line) {
  return binding::call_typed(&builder, {"prims::iota.default"}, ArgumentList{length, start, step, dtype, none, none}, line)[0];
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
