// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/matrix.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value matmul(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::matmul.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value linalg_matmul(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::linalg_matmul.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value mm(const TensorLike& self, const TensorLike& mat2, Location line) {
  static const binding::Twins twins{"aten::mm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mat2.operand}, line);
}

Value bmm(const TensorLike& self, const TensorLike& mat2, Location line) {
  static const binding::Twins twins{"aten::bmm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mat2.operand}, line);
}

Value mv(const TensorLike& self, const TensorLike& vec, Location line) {
  static const binding::Twins twins{"aten::mv.default"};
  return twins.value(nullptr, ArgumentList{self.operand, vec.operand}, line);
}

Value dot(const TensorLike& self, const TensorLike& tensor, Location line) {
  static const binding::Twins twins{"aten::dot.default"};
  return twins.value(nullptr, ArgumentList{self.operand, tensor.operand}, line);
}

Value vdot(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::vdot.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value outer(const TensorLike& self, const TensorLike& vec2, Location line) {
  static const binding::Twins twins{"aten::outer.default"};
  return twins.value(nullptr, ArgumentList{self.operand, vec2.operand}, line);
}

Value ger(const TensorLike& self, const TensorLike& vec2, Location line) {
  static const binding::Twins twins{"aten::ger.default"};
  return twins.value(nullptr, ArgumentList{self.operand, vec2.operand}, line);
}

Value mm(const TensorLike& self, const TensorLike& mat2, DType out_dtype, Location line) {
  static const binding::Twins twins{"aten::mm.dtype"};
  return twins.value(nullptr, ArgumentList{self.operand, mat2.operand, out_dtype}, line);
}

Value bmm(const TensorLike& self, const TensorLike& mat2, DType out_dtype, Location line) {
  static const binding::Twins twins{"aten::bmm.dtype"};
  return twins.value(nullptr, ArgumentList{self.operand, mat2.operand, out_dtype}, line);
}

Value _int_mm(const TensorLike& self, const TensorLike& mat2, Location line) {
  static const binding::Twins twins{"aten::_int_mm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mat2.operand}, line);
}

Value _grouped_mm(const TensorLike& self, const TensorLike& mat2, const Operand& offs, const Operand& bias, DType out_dtype, Location line) {
  static const binding::Twins twins{"aten::_grouped_mm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mat2.operand, offs, bias, out_dtype}, line);
}

Value linalg_multi_dot(const Values& tensors, Location line) {
  static const binding::Twins twins{"aten::linalg_multi_dot.default"};
  return twins.value(nullptr, ArgumentList{tensors}, line);
}

Value chain_matmul(const Values& matrices, Location line) {
  static const binding::Twins twins{"aten::chain_matmul.default"};
  return twins.value(nullptr, ArgumentList{matrices}, line);
}

Value linear(const TensorLike& input, const TensorLike& weight, const Operand& bias, Location line) {
  static const binding::Twins twins{"aten::linear.default"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias}, line);
}

Value addmm(const TensorLike& self, const TensorLike& mat1, const TensorLike& mat2, const Operand& beta, const Operand& alpha, Location line) {
  static const binding::Twins twins{"aten::addmm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mat1.operand, mat2.operand, beta, alpha}, line);
}

Value addmv(const TensorLike& self, const TensorLike& mat, const TensorLike& vec, const Operand& beta, const Operand& alpha, Location line) {
  static const binding::Twins twins{"aten::addmv.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mat.operand, vec.operand, beta, alpha}, line);
}

Value addr(const TensorLike& self, const TensorLike& vec1, const TensorLike& vec2, const Operand& beta, const Operand& alpha, Location line) {
  static const binding::Twins twins{"aten::addr.default"};
  return twins.value(nullptr, ArgumentList{self.operand, vec1.operand, vec2.operand, beta, alpha}, line);
}

Value baddbmm(const TensorLike& self, const TensorLike& batch1, const TensorLike& batch2, const Operand& beta, const Operand& alpha, Location line) {
  static const binding::Twins twins{"aten::baddbmm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, batch1.operand, batch2.operand, beta, alpha}, line);
}

Value addbmm(const TensorLike& self, const TensorLike& batch1, const TensorLike& batch2, const Operand& beta, const Operand& alpha, Location line) {
  static const binding::Twins twins{"aten::addbmm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, batch1.operand, batch2.operand, beta, alpha}, line);
}

Value addmm(const TensorLike& self, const TensorLike& mat1, const TensorLike& mat2, DType out_dtype, const Operand& beta, const Operand& alpha, Location line) {
  static const binding::Twins twins{"aten::addmm.dtype"};
  return twins.value(nullptr, ArgumentList{self.operand, mat1.operand, mat2.operand, out_dtype, beta, alpha}, line);
}

Value baddbmm(const TensorLike& self, const TensorLike& batch1, const TensorLike& batch2, DType out_dtype, const Operand& beta, const Operand& alpha, Location line) {
  static const binding::Twins twins{"aten::baddbmm.dtype"};
  return twins.value(nullptr, ArgumentList{self.operand, batch1.operand, batch2.operand, out_dtype, beta, alpha}, line);
}

Value _addmm_activation(const TensorLike& self, const TensorLike& mat1, const TensorLike& mat2, const Operand& beta, const Operand& alpha, Flag use_gelu, Location line) {
  static const binding::Twins twins{"aten::_addmm_activation.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mat1.operand, mat2.operand, beta, alpha, use_gelu.value}, line);
}

Value einsum(Text equation, const Values& tensors, const Optional<Sizes>& path, Location line) {
  static const binding::Twins twins{"aten::einsum.default"};
  return twins.value(nullptr, ArgumentList{equation.value, tensors, path.value}, line);
}

Value tensordot(const TensorLike& self, const TensorLike& other, const Sizes& dims_self, const Sizes& dims_other, Location line) {
  static const binding::Twins twins{"aten::tensordot.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand, dims_self, dims_other}, line);
}

Value inner(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::inner.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value bilinear(const TensorLike& input1, const TensorLike& input2, const TensorLike& weight, const Operand& bias, Location line) {
  static const binding::Twins twins{"aten::bilinear.default"};
  return twins.value(nullptr, ArgumentList{input1.operand, input2.operand, weight.operand, bias}, line);
}

Value _trilinear(const TensorLike& i1, const TensorLike& i2, const TensorLike& i3, const Sizes& expand1, const Sizes& expand2, const Sizes& expand3, const Sizes& sumdim, std::int64_t unroll_dim, Location line) {
  static const binding::Twins twins{"aten::_trilinear.default"};
  return twins.value(nullptr, ArgumentList{i1.operand, i2.operand, i3.operand, expand1, expand2, expand3, sumdim, unroll_dim}, line);
}

Value linalg_vecdot(const TensorLike& x, const TensorLike& y, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::linalg_vecdot.default"};
  return twins.value(nullptr, ArgumentList{x.operand, y.operand, dim}, line);
}

Value kron(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::kron.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value linalg_cross(const TensorLike& self, const TensorLike& other, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::linalg_cross.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand, dim}, line);
}

Value cross(const TensorLike& self, const TensorLike& other, const Optional<std::int64_t>& dim, Location line) {
  static const binding::Twins twins{"aten::cross.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand, dim.value}, line);
}

}  // namespace onnxwright::aten

// NOLINTEND
