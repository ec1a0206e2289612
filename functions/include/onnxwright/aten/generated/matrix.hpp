// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::matmul(Tensor self, Tensor other) -> Tensor`
Value matmul(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::linalg_matmul(Tensor self, Tensor other) -> Tensor`
Value linalg_matmul(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::mm(Tensor self, Tensor mat2) -> Tensor`
Value mm(const TensorLike& self, const TensorLike& mat2, Location line = Location::current());

/// `aten::bmm(Tensor self, Tensor mat2) -> Tensor`
Value bmm(const TensorLike& self, const TensorLike& mat2, Location line = Location::current());

/// `aten::mv(Tensor self, Tensor vec) -> Tensor`
Value mv(const TensorLike& self, const TensorLike& vec, Location line = Location::current());

/// `aten::dot(Tensor self, Tensor tensor) -> Tensor`
Value dot(const TensorLike& self, const TensorLike& tensor, Location line = Location::current());

/// `aten::vdot(Tensor self, Tensor other) -> Tensor`
Value vdot(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::outer(Tensor self, Tensor vec2) -> Tensor`
Value outer(const TensorLike& self, const TensorLike& vec2, Location line = Location::current());

/// `aten::ger(Tensor self, Tensor vec2) -> Tensor`
Value ger(const TensorLike& self, const TensorLike& vec2, Location line = Location::current());

/// `aten::mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`
Value mm(const TensorLike& self, const TensorLike& mat2, DType out_dtype, Location line = Location::current());

/// `aten::bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`
Value bmm(const TensorLike& self, const TensorLike& mat2, DType out_dtype, Location line = Location::current());

/// `aten::_int_mm(Tensor self, Tensor mat2) -> Tensor`
Value _int_mm(const TensorLike& self, const TensorLike& mat2, Location line = Location::current());

/// `aten::_grouped_mm(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None) -> Tensor`
Value _grouped_mm(const TensorLike& self, const TensorLike& mat2, const Operand& offs = none, const Operand& bias = none, DType out_dtype = DType::Unknown, Location line = Location::current());

/// `aten::linalg_multi_dot(Tensor[] tensors) -> Tensor`
Value linalg_multi_dot(const Values& tensors, Location line = Location::current());

/// `aten::chain_matmul(Tensor[] matrices) -> Tensor`
Value chain_matmul(const Values& matrices, Location line = Location::current());

/// `aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor`
Value linear(const TensorLike& input, const TensorLike& weight, const Operand& bias = none, Location line = Location::current());

/// `aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
Value addmm(const TensorLike& self, const TensorLike& mat1, const TensorLike& mat2, const Operand& beta = 1, const Operand& alpha = 1, Location line = Location::current());

/// `aten::addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
Value addmv(const TensorLike& self, const TensorLike& mat, const TensorLike& vec, const Operand& beta = 1, const Operand& alpha = 1, Location line = Location::current());

/// `aten::addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
Value addr(const TensorLike& self, const TensorLike& vec1, const TensorLike& vec2, const Operand& beta = 1, const Operand& alpha = 1, Location line = Location::current());

/// `aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
Value baddbmm(const TensorLike& self, const TensorLike& batch1, const TensorLike& batch2, const Operand& beta = 1, const Operand& alpha = 1, Location line = Location::current());

/// `aten::addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
Value addbmm(const TensorLike& self, const TensorLike& batch1, const TensorLike& batch2, const Operand& beta = 1, const Operand& alpha = 1, Location line = Location::current());

/// `aten::addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
Value addmm(const TensorLike& self, const TensorLike& mat1, const TensorLike& mat2, DType out_dtype, const Operand& beta = 1, const Operand& alpha = 1, Location line = Location::current());

/// `aten::baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
Value baddbmm(const TensorLike& self, const TensorLike& batch1, const TensorLike& batch2, DType out_dtype, const Operand& beta = 1, const Operand& alpha = 1, Location line = Location::current());

/// `aten::_addmm_activation(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False) -> Tensor`
Value _addmm_activation(const TensorLike& self, const TensorLike& mat1, const TensorLike& mat2, const Operand& beta = 1, const Operand& alpha = 1, Flag use_gelu = false, Location line = Location::current());

/// `aten::einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor`
Value einsum(Text equation, const Values& tensors, const Optional<Sizes>& path = none, Location line = Location::current());

/// `aten::tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor`
Value tensordot(const TensorLike& self, const TensorLike& other, const Sizes& dims_self, const Sizes& dims_other, Location line = Location::current());

/// `aten::inner(Tensor self, Tensor other) -> Tensor`
Value inner(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor`
Value bilinear(const TensorLike& input1, const TensorLike& input2, const TensorLike& weight, const Operand& bias = none, Location line = Location::current());

/// `aten::_trilinear(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1) -> Tensor`
Value _trilinear(const TensorLike& i1, const TensorLike& i2, const TensorLike& i3, const Sizes& expand1, const Sizes& expand2, const Sizes& expand3, const Sizes& sumdim, std::int64_t unroll_dim = 1, Location line = Location::current());

/// `aten::linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor`
Value linalg_vecdot(const TensorLike& x, const TensorLike& y, std::int64_t dim = -1, Location line = Location::current());

/// `aten::kron(Tensor self, Tensor other) -> Tensor`
Value kron(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor`
Value linalg_cross(const TensorLike& self, const TensorLike& other, std::int64_t dim = -1, Location line = Location::current());

/// `aten::cross(Tensor self, Tensor other, int? dim=None) -> Tensor`
Value cross(const TensorLike& self, const TensorLike& other, const Optional<std::int64_t>& dim = none, Location line = Location::current());

}  // namespace onnxwright::aten

// NOLINTEND
