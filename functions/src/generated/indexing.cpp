// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/indexing.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value index(const TensorLike& self, const Values& indices, Location line) {
  static const binding::Twins twins{"aten::index.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, indices}, line);
}

Value _unsafe_index(const TensorLike& self, const Values& indices, Location line) {
  static const binding::Twins twins{"aten::_unsafe_index.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, indices}, line);
}

Value index_put(const TensorLike& self, const Values& indices, const TensorLike& values, Flag accumulate, Location line) {
  static const binding::Twins twins{"aten::index_put.default"};
  return twins.value(nullptr, ArgumentList{self.operand, indices, values.operand, accumulate.value}, line);
}

Value _unsafe_index_put(const TensorLike& self, const Values& indices, const TensorLike& values, Flag accumulate, Location line) {
  static const binding::Twins twins{"aten::_unsafe_index_put.default"};
  return twins.value(nullptr, ArgumentList{self.operand, indices, values.operand, accumulate.value}, line);
}

Value _index_put_impl(const TensorLike& self, const Values& indices, const TensorLike& values, Flag accumulate, Flag unsafe, Location line) {
  static const binding::Twins twins{"aten::_index_put_impl.default"};
  return twins.value(nullptr, ArgumentList{self.operand, indices, values.operand, accumulate.value, unsafe.value}, line);
}

Value _unsafe_masked_index(const TensorLike& self, const TensorLike& mask, const Values& indices, const Operand& fill, Location line) {
  static const binding::Twins twins{"aten::_unsafe_masked_index.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mask.operand, indices, fill}, line);
}

Value _unsafe_masked_index_put_accumulate(const TensorLike& self, const TensorLike& mask, const Values& indices, const TensorLike& values, Location line) {
  static const binding::Twins twins{"aten::_unsafe_masked_index_put_accumulate.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mask.operand, indices, values.operand}, line);
}

Value gather(const TensorLike& self, std::int64_t dim, const TensorLike& index, Flag sparse_grad, Location line) {
  static const binding::Twins twins{"aten::gather.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, index.operand, sparse_grad.value}, line);
}

Value index_select(const TensorLike& self, std::int64_t dim, const TensorLike& index, Location line) {
  static const binding::Twins twins{"aten::index_select.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, index.operand}, line);
}

Value take(const TensorLike& self, const TensorLike& index, Location line) {
  static const binding::Twins twins{"aten::take.default"};
  return twins.value(nullptr, ArgumentList{self.operand, index.operand}, line);
}

Value take_along_dim(const TensorLike& self, const TensorLike& indices, const Optional<std::int64_t>& dim, Location line) {
  static const binding::Twins twins{"aten::take_along_dim.default"};
  return twins.value(nullptr, ArgumentList{self.operand, indices.operand, dim.value}, line);
}

Value masked_select(const TensorLike& self, const TensorLike& mask, Location line) {
  static const binding::Twins twins{"aten::masked_select.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mask.operand}, line);
}

Value nonzero(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::nonzero.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value argwhere(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::argwhere.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Values nonzero_numpy(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::nonzero_numpy.default"};
  return twins.values(nullptr, ArgumentList{self.operand}, line);
}

Values where(const TensorLike& condition, Location line) {
  static const binding::Twins twins{"aten::where.default"};
  return twins.values(nullptr, ArgumentList{condition.operand}, line);
}

Value nonzero_static(const TensorLike& self, const Dim& size, std::int64_t fill_value, Location line) {
  static const binding::Twins twins{"aten::nonzero_static.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, fill_value}, line);
}

Value one_hot(const TensorLike& self, std::int64_t num_classes, Location line) {
  static const binding::Twins twins{"aten::one_hot.default"};
  return twins.value(nullptr, ArgumentList{self.operand, num_classes}, line);
}

Value scatter(const TensorLike& self, std::int64_t dim, const TensorLike& index, const Operand& src, Location line) {
  static const binding::Twins twins{"aten::scatter.src", "aten::scatter.value"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, index.operand, src}, line);
}

Value scatter(const TensorLike& self, std::int64_t dim, const TensorLike& index, const Operand& src, Text reduce, Location line) {
  static const binding::Twins twins{"aten::scatter.reduce", "aten::scatter.value_reduce"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, index.operand, src, reduce.value}, line);
}

Value scatter_add(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& src, Location line) {
  static const binding::Twins twins{"aten::scatter_add.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, index.operand, src.operand}, line);
}

Value scatter_reduce(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& src, Text reduce, Flag include_self, Location line) {
  static const binding::Twins twins{"aten::scatter_reduce.two"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, index.operand, src.operand, reduce.value, include_self.value}, line);
}

Value index_copy(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& source, Location line) {
  static const binding::Twins twins{"aten::index_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, index.operand, source.operand}, line);
}

Value index_fill(const TensorLike& self, std::int64_t dim, const TensorLike& index, const Operand& value, Location line) {
  static const binding::Twins twins{"aten::index_fill.int_Tensor", "aten::index_fill.int_Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, index.operand, value}, line);
}

Value index_add(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& source, const Operand& alpha, Location line) {
  static const binding::Twins twins{"aten::index_add.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, index.operand, source.operand, alpha}, line);
}

Value index_reduce(const TensorLike& self, std::int64_t dim, const TensorLike& index, const TensorLike& source, Text reduce, Flag include_self, Location line) {
  static const binding::Twins twins{"aten::index_reduce.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, index.operand, source.operand, reduce.value, include_self.value}, line);
}

Value index_select_backward(const TensorLike& grad, const Shape& self_sizes, std::int64_t dim, const TensorLike& index, Location line) {
  static const binding::Twins twins{"aten::index_select_backward.default"};
  return twins.value(nullptr, ArgumentList{grad.operand, self_sizes, dim, index.operand}, line);
}

Value put(const TensorLike& self, const TensorLike& index, const TensorLike& source, Flag accumulate, Location line) {
  static const binding::Twins twins{"aten::put.default"};
  return twins.value(nullptr, ArgumentList{self.operand, index.operand, source.operand, accumulate.value}, line);
}

Value masked_scatter(const TensorLike& self, const TensorLike& mask, const TensorLike& source, Location line) {
  static const binding::Twins twins{"aten::masked_scatter.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mask.operand, source.operand}, line);
}

Value embedding(const TensorLike& weight, const TensorLike& indices, const Dim& padding_idx, Flag scale_grad_by_freq, Flag sparse, Location line) {
  static const binding::Twins twins{"aten::embedding.default"};
  return twins.value(nullptr, ArgumentList{weight.operand, indices.operand, padding_idx, scale_grad_by_freq.value, sparse.value}, line);
}

Value embedding_renorm(const TensorLike& self, const TensorLike& indices, double max_norm, double norm_type, Location line) {
  static const binding::Twins twins{"aten::embedding_renorm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, indices.operand, max_norm, norm_type}, line);
}

Value embedding_dense_backward(const TensorLike& grad_output, const TensorLike& indices, const Dim& num_weights, const Dim& padding_idx, Flag scale_grad_by_freq, Location line) {
  static const binding::Twins twins{"aten::embedding_dense_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, indices.operand, num_weights, padding_idx, scale_grad_by_freq.value}, line);
}

std::array<Value, 4> embedding_bag(const TensorLike& weight, const TensorLike& indices, const TensorLike& offsets, Flag scale_grad_by_freq, std::int64_t mode, Flag sparse, const Operand& per_sample_weights, Flag include_last_offset, Location line) {
  static const binding::Twins twins{"aten::embedding_bag.default"};
  return binding::several<4>(twins.values(nullptr, ArgumentList{weight.operand, indices.operand, offsets.operand, scale_grad_by_freq.value, mode, sparse.value, per_sample_weights, include_last_offset.value}, line));
}

std::array<Value, 4> embedding_bag(const TensorLike& weight, const TensorLike& indices, const TensorLike& offsets, Flag scale_grad_by_freq, std::int64_t mode, Flag sparse, const Operand& per_sample_weights, Flag include_last_offset, const Optional<std::int64_t>& padding_idx, Location line) {
  static const binding::Twins twins{"aten::embedding_bag.padding_idx"};
  return binding::several<4>(twins.values(nullptr, ArgumentList{weight.operand, indices.operand, offsets.operand, scale_grad_by_freq.value, mode, sparse.value, per_sample_weights, include_last_offset.value, padding_idx.value}, line));
}

std::array<Value, 4> _embedding_bag(const TensorLike& weight, const TensorLike& indices, const TensorLike& offsets, Flag scale_grad_by_freq, std::int64_t mode, Flag sparse, const Operand& per_sample_weights, Flag include_last_offset, std::int64_t padding_idx, Location line) {
  static const binding::Twins twins{"aten::_embedding_bag.default"};
  return binding::several<4>(twins.values(nullptr, ArgumentList{weight.operand, indices.operand, offsets.operand, scale_grad_by_freq.value, mode, sparse.value, per_sample_weights, include_last_offset.value, padding_idx}, line));
}

std::array<Value, 4> _embedding_bag_forward_only(const TensorLike& weight, const TensorLike& indices, const TensorLike& offsets, Flag scale_grad_by_freq, std::int64_t mode, Flag sparse, const Operand& per_sample_weights, Flag include_last_offset, std::int64_t padding_idx, Location line) {
  static const binding::Twins twins{"aten::_embedding_bag_forward_only.default"};
  return binding::several<4>(twins.values(nullptr, ArgumentList{weight.operand, indices.operand, offsets.operand, scale_grad_by_freq.value, mode, sparse.value, per_sample_weights, include_last_offset.value, padding_idx}, line));
}

}  // namespace onnxwright::aten

// NOLINTEND
