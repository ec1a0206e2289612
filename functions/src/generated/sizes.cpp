// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/sizes.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Dim sym_size(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::sym_size.int"};
  return twins.size(nullptr, ArgumentList{self.operand, dim}, line);
}

Dim size(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::size.int"};
  return twins.size(nullptr, ArgumentList{self.operand, dim}, line);
}

Dim sym_numel(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::sym_numel.default"};
  return twins.size(nullptr, ArgumentList{self.operand}, line);
}

Dim sym_stride(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::sym_stride.int"};
  return twins.size(nullptr, ArgumentList{self.operand, dim}, line);
}

Dim sym_storage_offset(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::sym_storage_offset.default"};
  return twins.size(nullptr, ArgumentList{self.operand}, line);
}

Value sym_is_contiguous(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::sym_is_contiguous.default"};
  return twins.value(nullptr, ArgumentList{self.operand, none}, line);
}

Value item(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::item.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value _local_scalar_dense(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_local_scalar_dense.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value is_nonzero(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::is_nonzero.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

void _assert_scalar(GraphBuilder& builder, const Operand& self, Text assert_msg, Location line) {
  static const binding::Twins twins{"aten::_assert_scalar.default"};
  twins.values(&builder, ArgumentList{self, assert_msg.value}, line);
}

void _assert_async(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_assert_async.default"};
  twins.values(nullptr, ArgumentList{self.operand}, line);
}

void _assert_async(const TensorLike& self, Text assert_msg, Location line) {
  static const binding::Twins twins{"aten::_assert_async.msg"};
  twins.values(nullptr, ArgumentList{self.operand, assert_msg.value}, line);
}

void _assert_tensor_metadata(const TensorLike& a, const Optional<Shape>& size, const Optional<Shape>& stride, DType dtype, Location line) {
  static const binding::Twins twins{"aten::_assert_tensor_metadata.default"};
  twins.values(nullptr, ArgumentList{a.operand, size.value, stride.value, dtype, none, none}, line);
}

void sym_constrain_range(GraphBuilder& builder, const Operand& size, const Optional<std::int64_t>& min, const Optional<std::int64_t>& max, Location line) {
  static const binding::Twins twins{"aten::sym_constrain_range.default"};
  twins.values(&builder, ArgumentList{size, min.value, max.value}, line);
}

void sym_constrain_range_for_size(GraphBuilder& builder, const Operand& size, const Optional<std::int64_t>& min, const Optional<std::int64_t>& max, Location line) {
  static const binding::Twins twins{"aten::sym_constrain_range_for_size.default"};
  twins.values(&builder, ArgumentList{size, min.value, max.value}, line);
}

Value getitem(const Values& self, const Dim& i, Location line) {
  static const binding::Twins twins{"aten::getitem.default"};
  return twins.value(nullptr, ArgumentList{self, i}, line);
}

}  // namespace onnxwright::aten

// NOLINTEND
