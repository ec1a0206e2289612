// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/sizes.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Dim sym_size(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_for_size(nullptr, {"aten::sym_size.int"}, ArgumentList{self.operand, dim}, line);
}

Dim size(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_for_size(nullptr, {"aten::size.int"}, ArgumentList{self.operand, dim}, line);
}

Dim sym_numel(const TensorLike& self, Location line) {
  return binding::call_for_size(nullptr, {"aten::sym_numel.default"}, ArgumentList{self.operand}, line);
}

Dim sym_stride(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_for_size(nullptr, {"aten::sym_stride.int"}, ArgumentList{self.operand, dim}, line);
}

Dim sym_storage_offset(const TensorLike& self, Location line) {
  return binding::call_for_size(nullptr, {"aten::sym_storage_offset.default"}, ArgumentList{self.operand}, line);
}

Value sym_is_contiguous(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sym_is_contiguous.default"}, ArgumentList{self.operand, none}, line)[0];
}

Value item(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::item.default"}, ArgumentList{self.operand}, line)[0];
}

Value _local_scalar_dense(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_local_scalar_dense.default"}, ArgumentList{self.operand}, line)[0];
}

Value is_nonzero(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::is_nonzero.default"}, ArgumentList{self.operand}, line)[0];
}

void _assert_scalar(GraphBuilder& builder, const Operand& self, Text assert_msg, Location line) {
  binding::call_typed(&builder, {"aten::_assert_scalar.default"}, ArgumentList{self, assert_msg.value}, line);
}

void _assert_async(const TensorLike& self, Location line) {
  binding::call_typed(nullptr, {"aten::_assert_async.default"}, ArgumentList{self.operand}, line);
}

void _assert_async(const TensorLike& self, Text assert_msg, Location line) {
  binding::call_typed(nullptr, {"aten::_assert_async.msg"}, ArgumentList{self.operand, assert_msg.value}, line);
}

void _assert_tensor_metadata(const TensorLike& a, const Optional<Shape>& size, const Optional<Shape>& stride, DType dtype, Location line) {
  binding::call_typed(nullptr, {"aten::_assert_tensor_metadata.default"}, ArgumentList{a.operand, size.value, stride.value, dtype, none, none}, line);
}

void sym_constrain_range(GraphBuilder& builder, const Operand& size, const Optional<std::int64_t>& min, const Optional<std::int64_t>& max, Location line) {
  binding::call_typed(&builder, {"aten::sym_constrain_range.default"}, ArgumentList{size, min.value, max.value}, line);
}

void sym_constrain_range_for_size(GraphBuilder& builder, const Operand& size, const Optional<std::int64_t>& min, const Optional<std::int64_t>& max, Location line) {
  binding::call_typed(&builder, {"aten::sym_constrain_range_for_size.default"}, ArgumentList{size, min.value, max.value}, line);
}

Value getitem(const Values& self, const Dim& i, Location line) {
  return binding::call_typed(nullptr, {"aten::getitem.default"}, ArgumentList{self, i}, line)[0];
}

}  // namespace onnxwright::aten

// NOLINTEND
