// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/indexing.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value index(const TensorLike& self, const Values& indices, Location line) {
  return binding::call_typed(nullptr, {"aten::index.Tensor"}, ArgumentList{self.operand, indices}, line)[0];
}

Value _unsafe_index(const TensorLike& self, const Values& indices, Location line) {
  return binding::call_typed(nullptr, {"aten::_unsafe_index.Tensor"}, ArgumentList{self.operand, indices}, line)[0];
}

Value index_put(const TensorLike& self, const Values& indices, const TensorLike& values, Flag accumulate, Location line) {
  return binding::call_typed(nullptr, {"aten::index_put.default"}, ArgumentList{self.operand, indices, values.operand, accumulate.value}, line)[0];
}

Value _unsafe_index_put(const TensorLike& self, const Values& indices, const TensorLike& values, Flag accumulate, Location line) {
  return binding::call_typed(nullptr, {"aten::_unsafe_index_put.default"}, ArgumentList{self.operand, indices, values.operand, accumulate.value}, line)[0];
}

Value _index_put_impl(const TensorLike& self, const Values& indices, const TensorLike& values, Flag accumulate, Flag unsafe, Location line) {
  return binding::call_typed(nullptr, {"aten::_index_put_impl.default"}, ArgumentList{self.operand, indices, values.operand, accumulate.value, unsafe.value}, line)[0];
}

Value _unsafe_masked_index(const TensorLike& self, const TensorLike& mask, const Values& indices, const Operand& fill, Location line) {
  return binding::call_typed(nullptr, {"aten::_unsafe_masked_index.default"}, ArgumentList{self.operand, mask.operand, indices, fill}, line)[0];
}

Value _unsafe_masked_index_put_accumulate(const TensorLike& self, const TensorLike& mask, const Values& indices, const TensorLike& values, Location line) {
  return binding::call_typed(nullptr, {"aten::_unsafe_masked_index_put_accumulate.default"}, ArgumentList{self.operand, mask.operand, indices, values.operand}, line)[0];
}

Value gather(const TensorLike& self, std::int64_t dim, const TensorLike& index, Flag sparse_grad, Location line) {
  return binding::call_typed(nullptr, {"aten::gather.default"}, ArgumentList{self.operand, dim, index.operand, sparse_grad.value}, line)[0];
}

Value index_select(const TensorLike& self, std::int64_t dim, const TensorLike& index, Location line) {
  return binding::call_typed(nullptr, {"aten::index_select.default"}, ArgumentList{self.operand, dim, index.operand}, line)[0];
}

Value take(const TensorLike& self, const TensorLike& index, Location line) {
  return binding::call_typed(nullptr, {"aten::take.default"}, ArgumentList{self.operand, index.operand}, line)[0];
}

Value take_along_dim(const TensorLike& self, const TensorLike& indices, const Optional<std::int64_t>& dim, Location line) {
  return binding::call_typed(nullptr, {"aten::take_along_dim.default"}, ArgumentList{self.operand, indices.operand, dim.value}, line)[0];
}

Value masked_select(const TensorLike& self, const TensorLike& mask, Location line) {
  return binding::call_typed(nullptr, {"aten::masked_select.default"}, ArgumentList{self.operand, mask.operand}, line)[0];
}

Value nonzero(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::nonzero.default"}, ArgumentList{self.operand}, line)[0];
}

Value argwhere(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::argwhere.default"}, ArgumentList{self.operand}, line)[0];
}

Values nonzero_numpy(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::nonzero_numpy.default"}, ArgumentList{self.operand}, line);
}

Values where(const TensorLike& condition, Location line) {
  return binding::call_typed(nullptr, {"aten::where.default"}, ArgumentList{condition.operand}, line);
}

Value nonzero_static(const TensorLike& self, const Dim& size, std::int64_t fill_value, Location line) {
  return binding::call_typed(nullptr, {"aten::nonzero_static.default"}, ArgumentList{self.operand, size, fill_value}, line)[0];
}

Value one_hot(const TensorLike& self, std::int64_t num_classes, Location line) {
  return binding::call_typed(nullptr, {"aten::one_hot.default"}, ArgumentList{self.operand, num_classes}, line)[0];
}

Value scatter(const TensorLike& self, std::int64_t dim, const TensorLike& index, const Operand& src, Location line) {
  return binding::call_typed(nullptr, {"aten::scatter.src", "aten::scatter.value"}, ArgumentList{self.operand, dim, index.operand, src}, line)[0];
}

Value scatter(const TensorLike& self, std::int64_t dim, const TensorLike& index, const Operand& src, Text reduce, Location line) {
  return binding::call_typed(nullptr, {"aten::scatter.reduce", "aten::scatter.value_reduce"}, ArgumentList{self.operand, dim, index.operand, src, reduce.value}, line)[0];
}

Value scatter_add(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& src, Location line) {
  return binding::call_typed(nullptr, {"aten::scatter_add.default"}, ArgumentList{self.operand, dim, index.operand, src.operand}, line)[0];
}

Value scatter_reduce(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& src, Text reduce, Flag include_self, Location line) {
  return binding::call_typed(nullptr, {"aten::scatter_reduce.two"}, ArgumentList{self.operand, dim, index.operand, src.operand, reduce.value, include_self.value}, line)[0];
}

Value index_copy(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& source, Location line) {
  return binding::call_typed(nullptr, {"aten::index_copy.default"}, ArgumentList{self.operand, dim, index.operand, source.operand}, line)[0];
}

Value index_fill(const TensorLike& self, std::int64_t dim, const TensorLike& index, const Operand& value, Location line) {
  return binding::call_typed(nullptr, {"aten::index_fill.int_Tensor", "aten::index_fill.int_Scalar"}, ArgumentList{self.operand, dim, index.operand, value}, line)[0];
}

Value index_add(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& source, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::index_add.default"}, ArgumentList{self.operand, dim, index.operand, source.operand, alpha}, line)[0];
}

Value index_reduce(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& source, Text reduce, Flag include_self, Location line) {
  return binding::call_typed(nullptr, {"aten::index_reduce.default"}, ArgumentList{self.operand, dim, index.operand, source.operand, reduce.value, include_self.value}, line)[0];
}

Value index_select_backward(const TensorLike& grad, const Shape& self_sizes, std::int64_t dim, const TensorLike& index, Location line) {
  return binding::call_typed(nullptr, {"aten::index_select_backward.default"}, ArgumentList{grad.operand, self_sizes, dim, index.operand}, line)[0];
}

Value put(const TensorLike& self, const TensorLike& index, const TensorLike& source, Flag accumulate, Location line) {
  return binding::call_typed(nullptr, {"aten::put.default"}, ArgumentList{self.operand, index.operand, source.operand, accumulate.value}, line)[0];
}

Value masked_scatter(const TensorLike& self, const TensorLike& mask, const TensorLike& source, Location line) {
  return binding::call_typed(nullptr, {"aten::masked_scatter.default"}, ArgumentList{self.operand, mask.operand, source.operand}, line)[0];
}

Value embedding(const TensorLike& weight, const TensorLike& indices, const Dim& padding_idx, Flag scale_grad_by_freq, Flag sparse, Location line) {
  return binding::call_typed(nullptr, {"aten::embedding.default"}, ArgumentList{weight.operand, indices.operand, padding_idx, scale_grad_by_freq.value, sparse.value}, line)[0];
}

Value embedding_renorm(const TensorLike& self, const TensorLike& indices, double max_norm, double norm_type, Location line) {
  return binding::call_typed(nullptr, {"aten::embedding_renorm.default"}, ArgumentList{self.operand, indices.operand, max_norm, norm_type}, line)[0];
}

Value embedding_dense_backward(const TensorLike& grad_output, const TensorLike& indices, const Dim& num_weights, const Dim& padding_idx, Flag scale_grad_by_freq, Location line) {
  return binding::call_typed(nullptr, {"aten::embedding_dense_backward.default"}, ArgumentList{grad_output.operand, indices.operand, num_weights, padding_idx, scale_grad_by_freq.value}, line)[0];
}

std::array<Value, 4> embedding_bag(const TensorLike& weight, const TensorLike& indices, const TensorLike& offsets, Flag scale_grad_by_freq, std::int64_t mode, Flag sparse, const Operand& per_sample_weights, Flag include_last_offset, Location line) {
  return binding::several<4>(binding::call_typed(nullptr, {"aten::embedding_bag.default"}, ArgumentList{weight.operand, indices.operand, offsets.operand, scale_grad_by_freq.value, mode, sparse.value, per_sample_weights, include_last_offset.value}, line));
}

std::array<Value, 4> embedding_bag(const TensorLike& weight, const TensorLike& indices, const TensorLike& offsets, Flag scale_grad_by_freq, std::int64_t mode, Flag sparse, const Operand& per_sample_weights, Flag include_last_offset, const Optional<std::int64_t>& padding_idx, Location line) {
  return binding::several<4>(binding::call_typed(nullptr, {"aten::embedding_bag.padding_idx"}, ArgumentList{weight.operand, indices.operand, offsets.operand, scale_grad_by_freq.value, mode, sparse.value, per_sample_weights, include_last_offset.value, padding_idx.value}, line));
}

std::array<Value, 4> _embedding_bag(const TensorLike& weight, const TensorLike& indices, const TensorLike& offsets, Flag scale_grad_by_freq, std::int64_t mode, Flag sparse, const Operand& per_sample_weights, Flag include_last_offset, std::int64_t padding_idx, Location line) {
  return binding::several<4>(binding::call_typed(nullptr, {"aten::_embedding_bag.default"}, ArgumentList{weight.operand, indices.operand, offsets.operand, scale_grad_by_freq.value, mode, sparse.value, per_sample_weights, include_last_offset.value, padding_idx}, line));
}

std::array<Value, 4> _embedding_bag_forward_only(const TensorLike& weight, const TensorLike& indices, const TensorLike& offsets, Flag scale_grad_by_freq, std::int64_t mode, Flag sparse, const Operand& per_sample_weights, Flag include_last_offset, std::int64_t padding_idx, Location line) {
  return binding::several<4>(binding::call_typed(nullptr, {"aten::_embedding_bag_forward_only.default"}, ArgumentList{weight.operand, indices.operand, offsets.operand, scale_grad_by_freq.value, mode, sparse.value, per_sample_weights, include_last_offset.value, padding_idx}, line));
}

}  // namespace onnxwright::aten

// NOLINTEND
