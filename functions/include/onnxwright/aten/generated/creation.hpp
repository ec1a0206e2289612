// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value zeros(GraphBuilder& builder, const Shape& size, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::_efficientzerotensor(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value _efficientzerotensor(GraphBuilder& builder, const Shape& size, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
Value empty(GraphBuilder& builder, const Shape& size, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value ones(GraphBuilder& builder, const Shape& size, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value full(GraphBuilder& builder, const Shape& size, const Operand& fill_value, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
Value zeros_like(const TensorLike& self, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
Value empty_like(const TensorLike& self, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
Value ones_like(const TensorLike& self, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
Value full_like(const TensorLike& self, const Operand& fill_value, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value new_zeros(const TensorLike& self, const Shape& size, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value new_empty(const TensorLike& self, const Shape& size, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value new_ones(const TensorLike& self, const Shape& size, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value new_full(const TensorLike& self, const Shape& size, const Operand& fill_value, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value empty_strided(GraphBuilder& builder, const Shape& size, const Shape& stride, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value new_empty_strided(const TensorLike& self, const Shape& size, const Shape& stride, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value empty_permuted(GraphBuilder& builder, const Shape& size, const Sizes& physical_layout, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::fill.Scalar(Tensor self, Scalar value) -> Tensor`
/// `aten::fill.Tensor(Tensor self, Tensor value) -> Tensor`
Value fill(const TensorLike& self, const Operand& value, Location line = Location::current());

/// `aten::zero(Tensor self) -> Tensor`
Value zero(const TensorLike& self, Location line = Location::current());

/// `aten::fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)`
Value fill_diagonal_(const TensorLike& self, const Operand& fill_value, Flag wrap = false, Location line = Location::current());

/// `aten::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value scalar_tensor(GraphBuilder& builder, const Operand& s, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::tensor.float(float t, *, ScalarType? dtype=None, Device? device=None, bool requires_grad=False) -> Tensor`
Value tensor(GraphBuilder& builder, double t, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::tensor.int(int t, *, ScalarType? dtype=None, Device? device=None, bool requires_grad=False) -> Tensor`
Value tensor(GraphBuilder& builder, std::int64_t t, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::tensor.bool(bool t, *, ScalarType? dtype=None, Device? device=None, bool requires_grad=False) -> Tensor`
Value tensor(GraphBuilder& builder, Flag t, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::alias(Tensor(a) self) -> Tensor(a)`
Value alias(const TensorLike& self, Location line = Location::current());

/// `aten::alias_copy(Tensor self) -> Tensor`
Value alias_copy(const TensorLike& self, Location line = Location::current());

/// `aten::detach(Tensor(a) self) -> Tensor(a)`
Value detach(const TensorLike& self, Location line = Location::current());

/// `aten::detach_copy(Tensor self) -> Tensor`
Value detach_copy(const TensorLike& self, Location line = Location::current());

/// `aten::lift_fresh(Tensor(a) self) -> Tensor(a)`
Value lift_fresh(const TensorLike& self, Location line = Location::current());

/// `aten::lift_fresh_copy(Tensor self) -> Tensor`
Value lift_fresh_copy(const TensorLike& self, Location line = Location::current());

/// `aten::lift(Tensor self) -> Tensor`
Value lift(const TensorLike& self, Location line = Location::current());

/// `aten::contiguous(Tensor(a) self, *, MemoryFormat memory_format=0) -> Tensor(a)`
Value contiguous(const TensorLike& self, Location line = Location::current());

/// `aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
Value clone(const TensorLike& self, Location line = Location::current());

/// `aten::_lazy_clone(Tensor self) -> Tensor`
Value _lazy_clone(const TensorLike& self, Location line = Location::current());

/// `aten::pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)`
Value pin_memory(const TensorLike& self, Location line = Location::current());

/// `aten::_pin_memory(Tensor self, Device? device=None) -> Tensor`
Value _pin_memory(const TensorLike& self, Location line = Location::current());

/// `aten::to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
Value to(const TensorLike& self, DType dtype, Flag copy = false, Location line = Location::current());

/// `aten::to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
Value to(const TensorLike& self, const TensorLike& other, Flag copy = false, Location line = Location::current());

/// `aten::_to_copy(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, MemoryFormat? memory_format=None) -> Tensor`
Value _to_copy(const TensorLike& self, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::type_as(Tensor self, Tensor other) -> Tensor`
Value type_as(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
Value chalf(const TensorLike& self, Location line = Location::current());

/// `aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor`
Value copy(const TensorLike& self, const TensorLike& src, Location line = Location::current());

/// `aten::arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value arange(GraphBuilder& builder, const Operand& end, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value arange(GraphBuilder& builder, const Operand& start, const Operand& end, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value arange(GraphBuilder& builder, const Operand& start, const Operand& end, const Operand& step, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value range(GraphBuilder& builder, const Operand& start, const Operand& end, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value range(GraphBuilder& builder, const Operand& start, const Operand& end, const Operand& step, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
/// `aten::linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
/// `aten::linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
/// `aten::linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value linspace(GraphBuilder& builder, const Operand& start, const Operand& end, std::int64_t steps, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::logspace(Scalar start, Scalar end, int steps, float base=10., *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
/// `aten::logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10., *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
/// `aten::logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10., *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
/// `aten::logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10., *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value logspace(GraphBuilder& builder, const Operand& start, const Operand& end, std::int64_t steps, double base = 10.0, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value eye(GraphBuilder& builder, const Dim& n, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value eye(GraphBuilder& builder, const Dim& n, const Dim& m, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=4, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value tril_indices(GraphBuilder& builder, std::int64_t row, std::int64_t col, std::int64_t offset = 0, DType dtype = DType::Int64, Location line = Location::current());

/// `aten::triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=4, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value triu_indices(GraphBuilder& builder, std::int64_t row, std::int64_t col, std::int64_t offset = 0, DType dtype = DType::Int64, Location line = Location::current());

/// `aten::hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value hann_window(GraphBuilder& builder, std::int64_t window_length, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value hann_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value hamming_window(GraphBuilder& builder, std::int64_t window_length, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value hamming_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value blackman_window(GraphBuilder& builder, std::int64_t window_length, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value blackman_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value bartlett_window(GraphBuilder& builder, std::int64_t window_length, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value bartlett_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value kaiser_window(GraphBuilder& builder, std::int64_t window_length, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value kaiser_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value hamming_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, double alpha, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value hamming_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, double alpha, double beta, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value kaiser_window(GraphBuilder& builder, std::int64_t window_length, Flag periodic, double beta, DType dtype = DType::Unknown, Location line = Location::current());

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

/// `prims::fill(Tensor self, Scalar value) -> Tensor`
Value fill(const TensorLike& self, const Operand& value, Location line = Location::current());

/// `prims::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Device? device=None) -> Tensor`
Value scalar_tensor(GraphBuilder& builder, const Operand& s, DType dtype = DType::Unknown, Location line = Location::current());

/// `prims::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
Value clone(const TensorLike& self, Location line = Location::current());

/// `prims::device_put(Tensor a, Device device, bool non_blocking=False) -> Tensor`
Value device_put(const TensorLike& a, Location line = Location::current());

/// `prims::convert_element_type(Tensor a, ScalarType dtype) -> Tensor`
Value convert_element_type(const TensorLike& a, DType dtype, Location line = Location::current());

/// `prims::iota(SymInt length, *, SymInt start, SymInt step, ScalarType dtype, Device device, bool requires_grad) -> Tensor`
Value iota(GraphBuilder& builder, const Dim& length, const Dim& start, const Dim& step, DType dtype, Location line = Location::current());

}  // namespace onnxwright::aten::prims

// NOLINTEND
