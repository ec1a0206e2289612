// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`
Value index(const TensorLike& self, const Values& indices, Location line = Location::current());

/// `aten::_unsafe_index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`
Value _unsafe_index(const TensorLike& self, const Values& indices, Location line = Location::current());

/// `aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor`
Value index_put(const TensorLike& self, const Values& indices, const TensorLike& values, Flag accumulate = false, Location line = Location::current());

/// `aten::_unsafe_index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor`
Value _unsafe_index_put(const TensorLike& self, const Values& indices, const TensorLike& values, Flag accumulate = false, Location line = Location::current());

/// `aten::_index_put_impl(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False) -> Tensor`
Value _index_put_impl(const TensorLike& self, const Values& indices, const TensorLike& values, Flag accumulate = false, Flag unsafe = false, Location line = Location::current());

/// `aten::_unsafe_masked_index(Tensor self, Tensor mask, Tensor?[] indices, Scalar fill) -> Tensor`
Value _unsafe_masked_index(const TensorLike& self, const TensorLike& mask, const Values& indices, const Operand& fill, Location line = Location::current());

/// `aten::_unsafe_masked_index_put_accumulate(Tensor self, Tensor mask, Tensor?[] indices, Tensor values) -> Tensor`
Value _unsafe_masked_index_put_accumulate(const TensorLike& self, const TensorLike& mask, const Values& indices, const TensorLike& values, Location line = Location::current());

/// `aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor`
Value gather(const TensorLike& self, std::int64_t dim, const TensorLike& index, Flag sparse_grad = false, Location line = Location::current());

/// `aten::index_select(Tensor self, int dim, Tensor index) -> Tensor`
Value index_select(const TensorLike& self, std::int64_t dim, const TensorLike& index, Location line = Location::current());

/// `aten::take(Tensor self, Tensor index) -> Tensor`
Value take(const TensorLike& self, const TensorLike& index, Location line = Location::current());

/// `aten::take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor`
Value take_along_dim(const TensorLike& self, const TensorLike& indices, const Optional<std::int64_t>& dim = none, Location line = Location::current());

/// `aten::masked_select(Tensor self, Tensor mask) -> Tensor`
Value masked_select(const TensorLike& self, const TensorLike& mask, Location line = Location::current());

/// `aten::nonzero(Tensor self) -> Tensor`
Value nonzero(const TensorLike& self, Location line = Location::current());

/// `aten::argwhere(Tensor self) -> Tensor`
Value argwhere(const TensorLike& self, Location line = Location::current());

/// `aten::nonzero_numpy(Tensor self) -> Tensor[]`
Values nonzero_numpy(const TensorLike& self, Location line = Location::current());

/// `aten::where(Tensor condition) -> Tensor[]`
Values where(const TensorLike& condition, Location line = Location::current());

/// `aten::nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor`
Value nonzero_static(const TensorLike& self, const Dim& size, std::int64_t fill_value = -1, Location line = Location::current());

/// `aten::one_hot(Tensor self, int num_classes=-1) -> Tensor`
Value one_hot(const TensorLike& self, std::int64_t num_classes = -1, Location line = Location::current());

/// `aten::scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`
/// `aten::scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`
Value scatter(const TensorLike& self, std::int64_t dim, const TensorLike& index, const Operand& src, Location line = Location::current());

/// `aten::scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor`
/// `aten::scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor`
Value scatter(const TensorLike& self, std::int64_t dim, const TensorLike& index, const Operand& src, Text reduce, Location line = Location::current());

/// `aten::scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`
Value scatter_add(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& src, Location line = Location::current());

/// `aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor`
Value scatter_reduce(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& src, Text reduce, Flag include_self = true, Location line = Location::current());

/// `aten::index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor`
Value index_copy(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& source, Location line = Location::current());

/// `aten::index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor`
/// `aten::index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`
Value index_fill(const TensorLike& self, std::int64_t dim, const TensorLike& index, const Operand& value, Location line = Location::current());

/// `aten::index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor`
Value index_add(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& source, const Operand& alpha = 1, Location line = Location::current());

/// `aten::index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor`
Value index_reduce(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& source, Text reduce, Flag include_self = true, Location line = Location::current());

/// `aten::index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) -> Tensor`
Value index_select_backward(const TensorLike& grad, const Shape& self_sizes, std::int64_t dim, const TensorLike& index, Location line = Location::current());

/// `aten::put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor`
Value put(const TensorLike& self, const TensorLike& index, const TensorLike& source, Flag accumulate = false, Location line = Location::current());

/// `aten::masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor`
Value masked_scatter(const TensorLike& self, const TensorLike& mask, const TensorLike& source, Location line = Location::current());

/// `aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor`
Value embedding(const TensorLike& weight, const TensorLike& indices, const Dim& padding_idx = -1, Flag scale_grad_by_freq = false, Flag sparse = false, Location line = Location::current());

/// `aten::embedding_renorm(Tensor self, Tensor indices, float max_norm, float norm_type) -> Tensor`
Value embedding_renorm(const TensorLike& self, const TensorLike& indices, double max_norm, double norm_type, Location line = Location::current());

/// `aten::embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor`
Value embedding_dense_backward(const TensorLike& grad_output, const TensorLike& indices, const Dim& num_weights, const Dim& padding_idx, Flag scale_grad_by_freq, Location line = Location::current());

/// `aten::embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)`
std::array<Value, 4> embedding_bag(const TensorLike& weight, const TensorLike& indices, const TensorLike& offsets, Flag scale_grad_by_freq = false, std::int64_t mode = 0, Flag sparse = false, const Operand& per_sample_weights = none, Flag include_last_offset = false, Location line = Location::current());

/// `aten::embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor)`
std::array<Value, 4> embedding_bag(const TensorLike& weight, const TensorLike& indices, const TensorLike& offsets, Flag scale_grad_by_freq, std::int64_t mode, Flag sparse, const Operand& per_sample_weights, Flag include_last_offset, const Optional<std::int64_t>& padding_idx, Location line = Location::current());

/// `aten::_embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)`
std::array<Value, 4> _embedding_bag(const TensorLike& weight, const TensorLike& indices, const TensorLike& offsets, Flag scale_grad_by_freq = false, std::int64_t mode = 0, Flag sparse = false, const Operand& per_sample_weights = none, Flag include_last_offset = false, std::int64_t padding_idx = -1, Location line = Location::current());

/// `aten::_embedding_bag_forward_only(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)`
std::array<Value, 4> _embedding_bag_forward_only(const TensorLike& weight, const TensorLike& indices, const TensorLike& offsets, Flag scale_grad_by_freq = false, std::int64_t mode = 0, Flag sparse = false, const Operand& per_sample_weights = none, Flag include_last_offset = false, std::int64_t padding_idx = -1, Location line = Location::current());

}  // namespace onnxwright::aten

// NOLINTEND
