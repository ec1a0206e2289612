// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/matrix.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value matmul(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::matmul.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value linalg_matmul(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_matmul.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value mm(const TensorLike& self, const TensorLike& mat2, Location line) {
  return binding::call_typed(nullptr, {"aten::mm.default"}, ArgumentList{self.operand, mat2.operand}, line)[0];
}

Value bmm(const TensorLike& self, const TensorLike& mat2, Location line) {
  return binding::call_typed(nullptr, {"aten::bmm.default"}, ArgumentList{self.operand, mat2.operand}, line)[0];
}

Value mv(const TensorLike& self, const TensorLike& vec, Location line) {
  return binding::call_typed(nullptr, {"aten::mv.default"}, ArgumentList{self.operand, vec.operand}, line)[0];
}

Value dot(const TensorLike& self, const TensorLike& tensor, Location line) {
  return binding::call_typed(nullptr, {"aten::dot.default"}, ArgumentList{self.operand, tensor.operand}, line)[0];
}

Value vdot(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::vdot.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value outer(const TensorLike& self, const TensorLike& vec2, Location line) {
  return binding::call_typed(nullptr, {"aten::outer.default"}, ArgumentList{self.operand, vec2.operand}, line)[0];
}

Value ger(const TensorLike& self, const TensorLike& vec2, Location line) {
  return binding::call_typed(nullptr, {"aten::ger.default"}, ArgumentList{self.operand, vec2.operand}, line)[0];
}

Value mm(const TensorLike& self, const TensorLike& mat2, DType out_dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::mm.dtype"}, ArgumentList{self.operand, mat2.operand, out_dtype}, line)[0];
}

Value bmm(const TensorLike& self, const TensorLike& mat2, DType out_dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::bmm.dtype"}, ArgumentList{self.operand, mat2.operand, out_dtype}, line)[0];
}

Value _int_mm(const TensorLike& self, const TensorLike& mat2, Location line) {
  return binding::call_typed(nullptr, {"aten::_int_mm.default"}, ArgumentList{self.operand, mat2.operand}, line)[0];
}

Value _grouped_mm(const TensorLike& self, const TensorLike& mat2, const Operand& offs, const Operand& bias, DType out_dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::_grouped_mm.default"}, ArgumentList{self.operand, mat2.operand, offs, bias, out_dtype}, line)[0];
}

Value linalg_multi_dot(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_multi_dot.default"}, ArgumentList{tensors}, line)[0];
}

Value chain_matmul(const Values& matrices, Location line) {
  return binding::call_typed(nullptr, {"aten::chain_matmul.default"}, ArgumentList{matrices}, line)[0];
}

Value linear(const TensorLike& input, const TensorLike& weight, const Operand& bias, Location line) {
  return binding::call_typed(nullptr, {"aten::linear.default"}, ArgumentList{input.operand, weight.operand, bias}, line)[0];
}

Value addmm(const TensorLike& self, const TensorLike& mat1, const TensorLike& mat2, const Operand& beta, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::addmm.default"}, ArgumentList{self.operand, mat1.operand, mat2.operand, beta, alpha}, line)[0];
}

Value addmv(const TensorLike& self, const TensorLike& mat, const TensorLike& vec, const Operand& beta, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::addmv.default"}, ArgumentList{self.operand, mat.operand, vec.operand, beta, alpha}, line)[0];
}

Value addr(const TensorLike& self, const TensorLike& vec1, const TensorLike& vec2, const Operand& beta, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::addr.default"}, ArgumentList{self.operand, vec1.operand, vec2.operand, beta, alpha}, line)[0];
}

Value baddbmm(const TensorLike& self, const TensorLike& batch1, const TensorLike& batch2, const Operand& beta, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::baddbmm.default"}, ArgumentList{self.operand, batch1.operand, batch2.operand, beta, alpha}, line)[0];
}

Value addbmm(const TensorLike& self, const TensorLike& batch1, const TensorLike& batch2, const Operand& beta, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::addbmm.default"}, ArgumentList{self.operand, batch1.operand, batch2.operand, beta, alpha}, line)[0];
}

Value addmm(const TensorLike& self, const TensorLike& mat1, const TensorLike& mat2, DType out_dtype, const Operand& beta, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::addmm.dtype"}, ArgumentList{self.operand, mat1.operand, mat2.operand, out_dtype, beta, alpha}, line)[0];
}

Value baddbmm(const TensorLike& self, const TensorLike& batch1, const TensorLike& batch2, DType out_dtype, const Operand& beta, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::baddbmm.dtype"}, ArgumentList{self.operand, batch1.operand, batch2.operand, out_dtype, beta, alpha}, line)[0];
}

Value _addmm_activation(const TensorLike& self, const TensorLike& mat1, const TensorLike& mat2, const Operand& beta, const Operand& alpha, Flag use_gelu, Location line) {
  return binding::call_typed(nullptr, {"aten::_addmm_activation.default"}, ArgumentList{self.operand, mat1.operand, mat2.operand, beta, alpha, use_gelu.value}, line)[0];
}

Value einsum(Text equation, const Values& tensors, const Optional<Sizes>& path, Location line) {
  return binding::call_typed(nullptr, {"aten::einsum.default"}, ArgumentList{equation.value, tensors, path.value}, line)[0];
}

Value tensordot(const TensorLike& self, const TensorLike& other, const Sizes& dims_self, const Sizes& dims_other, Location line) {
  return binding::call_typed(nullptr, {"aten::tensordot.default"}, ArgumentList{self.operand, other.operand, dims_self, dims_other}, line)[0];
}

Value inner(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::inner.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value bilinear(const TensorLike& input1, const TensorLike& input2, const TensorLike& weight, const Operand& bias, Location line) {
  return binding::call_typed(nullptr, {"aten::bilinear.default"}, ArgumentList{input1.operand, input2.operand, weight.operand, bias}, line)[0];
}

Value _trilinear(const TensorLike& i1, const TensorLike& i2, const TensorLike& i3, const Sizes& expand1, const Sizes& expand2, const Sizes& expand3, const Sizes& sumdim, std::int64_t unroll_dim, Location line) {
  return binding::call_typed(nullptr, {"aten::_trilinear.default"}, ArgumentList{i1.operand, i2.operand, i3.operand, expand1, expand2, expand3, sumdim, unroll_dim}, line)[0];
}

Value linalg_vecdot(const TensorLike& x, const TensorLike& y, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_vecdot.default"}, ArgumentList{x.operand, y.operand, dim}, line)[0];
}

Value kron(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::kron.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value linalg_cross(const TensorLike& self, const TensorLike& other, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_cross.default"}, ArgumentList{self.operand, other.operand, dim}, line)[0];
}

Value cross(const TensorLike& self, const TensorLike& other, const Optional<std::int64_t>& dim, Location line) {
  return binding::call_typed(nullptr, {"aten::cross.default"}, ArgumentList{self.operand, other.operand, dim.value}, line)[0];
}

}  // namespace onnxwright::aten

// NOLINTEND
