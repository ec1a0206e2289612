// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/linear.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value linalg_det(const TensorLike& A, Location line) {
  static const binding::Twins twins{"aten::linalg_det.default"};
  return twins.value(nullptr, ArgumentList{A.operand}, line);
}

Value det(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::det.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

std::array<Value, 3> _linalg_det(const TensorLike& A, Location line) {
  static const binding::Twins twins{"aten::_linalg_det.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{A.operand}, line));
}

std::array<Value, 2> linalg_slogdet(const TensorLike& A, Location line) {
  static const binding::Twins twins{"aten::linalg_slogdet.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{A.operand}, line));
}

std::array<Value, 2> slogdet(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::slogdet.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand}, line));
}

std::array<Value, 4> _linalg_slogdet(const TensorLike& A, Location line) {
  static const binding::Twins twins{"aten::_linalg_slogdet.default"};
  return binding::several<4>(twins.values(nullptr, ArgumentList{A.operand}, line));
}

Value logdet(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::logdet.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

std::array<Value, 3> linalg_lu_factor_ex(const TensorLike& A, Flag pivot, Flag check_errors, Location line) {
  static const binding::Twins twins{"aten::linalg_lu_factor_ex.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{A.operand, pivot.value, check_errors.value}, line));
}

std::array<Value, 3> _lu_with_info(const TensorLike& self, Flag pivot, Flag check_errors, Location line) {
  static const binding::Twins twins{"aten::_lu_with_info.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{self.operand, pivot.value, check_errors.value}, line));
}

std::array<Value, 2> linalg_lu_factor(const TensorLike& A, Flag pivot, Location line) {
  static const binding::Twins twins{"aten::linalg_lu_factor.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{A.operand, pivot.value}, line));
}

std::array<Value, 3> linalg_lu(const TensorLike& A, Flag pivot, Location line) {
  static const binding::Twins twins{"aten::linalg_lu.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{A.operand, pivot.value}, line));
}

std::array<Value, 3> lu_unpack(const TensorLike& LU_data, const TensorLike& LU_pivots, Flag unpack_data, Flag unpack_pivots, Location line) {
  static const binding::Twins twins{"aten::lu_unpack.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{LU_data.operand, LU_pivots.operand, unpack_data.value, unpack_pivots.value}, line));
}

Value linalg_lu_solve(const TensorLike& LU, const TensorLike& pivots, const TensorLike& B, Flag left, Flag adjoint, Location line) {
  static const binding::Twins twins{"aten::linalg_lu_solve.default"};
  return twins.value(nullptr, ArgumentList{LU.operand, pivots.operand, B.operand, left.value, adjoint.value}, line);
}

Value lu_solve(const TensorLike& self, const TensorLike& LU_data, const TensorLike& LU_pivots, Location line) {
  static const binding::Twins twins{"aten::lu_solve.default"};
  return twins.value(nullptr, ArgumentList{self.operand, LU_data.operand, LU_pivots.operand}, line);
}

Value linalg_solve_triangular(const TensorLike& self, const TensorLike& B, Flag upper, Flag left, Flag unitriangular, Location line) {
  static const binding::Twins twins{"aten::linalg_solve_triangular.default"};
  return twins.value(nullptr, ArgumentList{self.operand, B.operand, upper.value, left.value, unitriangular.value}, line);
}

std::array<Value, 2> triangular_solve(const TensorLike& self, const TensorLike& A, Flag upper, Flag transpose, Flag unitriangular, Location line) {
  static const binding::Twins twins{"aten::triangular_solve.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, A.operand, upper.value, transpose.value, unitriangular.value}, line));
}

Value linalg_solve(const TensorLike& A, const TensorLike& B, Flag left, Location line) {
  static const binding::Twins twins{"aten::linalg_solve.default"};
  return twins.value(nullptr, ArgumentList{A.operand, B.operand, left.value}, line);
}

std::array<Value, 2> linalg_solve_ex(const TensorLike& A, const TensorLike& B, Flag left, Flag check_errors, Location line) {
  static const binding::Twins twins{"aten::linalg_solve_ex.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{A.operand, B.operand, left.value, check_errors.value}, line));
}

std::array<Value, 4> _linalg_solve_ex(const TensorLike& A, const TensorLike& B, Flag left, Flag check_errors, Location line) {
  static const binding::Twins twins{"aten::_linalg_solve_ex.default"};
  return binding::several<4>(twins.values(nullptr, ArgumentList{A.operand, B.operand, left.value, check_errors.value}, line));
}

Value linalg_inv(const TensorLike& A, Location line) {
  static const binding::Twins twins{"aten::linalg_inv.default"};
  return twins.value(nullptr, ArgumentList{A.operand}, line);
}

Value inverse(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::inverse.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

std::array<Value, 2> linalg_inv_ex(const TensorLike& A, Flag check_errors, Location line) {
  static const binding::Twins twins{"aten::linalg_inv_ex.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{A.operand, check_errors.value}, line));
}

Value linalg_tensorinv(const TensorLike& self, std::int64_t ind, Location line) {
  static const binding::Twins twins{"aten::linalg_tensorinv.default"};
  return twins.value(nullptr, ArgumentList{self.operand, ind}, line);
}

Value linalg_tensorsolve(const TensorLike& self, const TensorLike& other, const Optional<Sizes>& dims, Location line) {
  static const binding::Twins twins{"aten::linalg_tensorsolve.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand, dims.value}, line);
}

void _linalg_check_errors(const TensorLike& info, Text api_name, Flag is_matrix, Location line) {
  static const binding::Twins twins{"aten::_linalg_check_errors.default"};
  twins.values(nullptr, ArgumentList{info.operand, api_name.value, is_matrix.value}, line);
}

Value linalg_cholesky(const TensorLike& self, Flag upper, Location line) {
  static const binding::Twins twins{"aten::linalg_cholesky.default"};
  return twins.value(nullptr, ArgumentList{self.operand, upper.value}, line);
}

Value cholesky(const TensorLike& self, Flag upper, Location line) {
  static const binding::Twins twins{"aten::cholesky.default"};
  return twins.value(nullptr, ArgumentList{self.operand, upper.value}, line);
}

std::array<Value, 2> linalg_cholesky_ex(const TensorLike& self, Flag upper, Flag check_errors, Location line) {
  static const binding::Twins twins{"aten::linalg_cholesky_ex.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, upper.value, check_errors.value}, line));
}

Value cholesky_solve(const TensorLike& self, const TensorLike& input2, Flag upper, Location line) {
  static const binding::Twins twins{"aten::cholesky_solve.default"};
  return twins.value(nullptr, ArgumentList{self.operand, input2.operand, upper.value}, line);
}

Value _cholesky_solve_helper(const TensorLike& self, const TensorLike& A, Flag upper, Location line) {
  static const binding::Twins twins{"aten::_cholesky_solve_helper.default"};
  return twins.value(nullptr, ArgumentList{self.operand, A.operand, upper.value}, line);
}

Value cholesky_inverse(const TensorLike& self, Flag upper, Location line) {
  static const binding::Twins twins{"aten::cholesky_inverse.default"};
  return twins.value(nullptr, ArgumentList{self.operand, upper.value}, line);
}

std::array<Value, 2> linalg_ldl_factor(const TensorLike& self, Flag hermitian, Location line) {
  static const binding::Twins twins{"aten::linalg_ldl_factor.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, hermitian.value}, line));
}

std::array<Value, 3> linalg_ldl_factor_ex(const TensorLike& self, Flag hermitian, Flag check_errors, Location line) {
  static const binding::Twins twins{"aten::linalg_ldl_factor_ex.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{self.operand, hermitian.value, check_errors.value}, line));
}

Value linalg_ldl_solve(const TensorLike& LD, const TensorLike& pivots, const TensorLike& B, Flag hermitian, Location line) {
  static const binding::Twins twins{"aten::linalg_ldl_solve.default"};
  return twins.value(nullptr, ArgumentList{LD.operand, pivots.operand, B.operand, hermitian.value}, line);
}

std::array<Value, 2> linalg_qr(const TensorLike& A, Text mode, Location line) {
  static const binding::Twins twins{"aten::linalg_qr.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{A.operand, mode.value}, line));
}

std::array<Value, 2> qr(const TensorLike& self, Flag some, Location line) {
  static const binding::Twins twins{"aten::qr.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, some.value}, line));
}

std::array<Value, 2> geqrf(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::geqrf.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand}, line));
}

Value linalg_householder_product(const TensorLike& input, const TensorLike& tau, Location line) {
  static const binding::Twins twins{"aten::linalg_householder_product.default"};
  return twins.value(nullptr, ArgumentList{input.operand, tau.operand}, line);
}

Value orgqr(const TensorLike& self, const TensorLike& input2, Location line) {
  static const binding::Twins twins{"aten::orgqr.default"};
  return twins.value(nullptr, ArgumentList{self.operand, input2.operand}, line);
}

Value ormqr(const TensorLike& self, const TensorLike& input2, const TensorLike& input3, Flag left, Flag transpose, Location line) {
  static const binding::Twins twins{"aten::ormqr.default"};
  return twins.value(nullptr, ArgumentList{self.operand, input2.operand, input3.operand, left.value, transpose.value}, line);
}

Value linalg_svdvals(const TensorLike& A, const Optional<std::string_view>& driver, Location line) {
  static const binding::Twins twins{"aten::linalg_svdvals.default"};
  return twins.value(nullptr, ArgumentList{A.operand, driver.value}, line);
}

std::array<Value, 3> linalg_svd(const TensorLike& A, Flag full_matrices, const Optional<std::string_view>& driver, Location line) {
  static const binding::Twins twins{"aten::linalg_svd.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{A.operand, full_matrices.value, driver.value}, line));
}

std::array<Value, 3> _linalg_svd(const TensorLike& A, Flag full_matrices, Flag compute_uv, const Optional<std::string_view>& driver, Location line) {
  static const binding::Twins twins{"aten::_linalg_svd.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{A.operand, full_matrices.value, compute_uv.value, driver.value}, line));
}

std::array<Value, 3> svd(const TensorLike& self, Flag some, Flag compute_uv, Location line) {
  static const binding::Twins twins{"aten::svd.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{self.operand, some.value, compute_uv.value}, line));
}

std::array<Value, 2> linalg_eigh(const TensorLike& self, Text UPLO, Location line) {
  static const binding::Twins twins{"aten::linalg_eigh.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, UPLO.value}, line));
}

Value linalg_eigvalsh(const TensorLike& self, Text UPLO, Location line) {
  static const binding::Twins twins{"aten::linalg_eigvalsh.default"};
  return twins.value(nullptr, ArgumentList{self.operand, UPLO.value}, line);
}

std::array<Value, 2> _linalg_eigh(const TensorLike& A, Text UPLO, Flag compute_v, Location line) {
  static const binding::Twins twins{"aten::_linalg_eigh.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{A.operand, UPLO.value, compute_v.value}, line));
}

Value linalg_matrix_sqrth(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::linalg_matrix_sqrth.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

std::array<Value, 2> linalg_polar(const TensorLike& A, Location line) {
  static const binding::Twins twins{"aten::linalg_polar.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{A.operand}, line));
}

Value linalg_matrix_rank(const TensorLike& self, const Optional<double>& atol, const Optional<double>& rtol, Flag hermitian, Location line) {
  static const binding::Twins twins{"aten::linalg_matrix_rank.atol_rtol_float"};
  return twins.value(nullptr, ArgumentList{self.operand, atol.value, rtol.value, hermitian.value}, line);
}

Value linalg_matrix_rank(const TensorLike& input, const Operand& atol, const Operand& rtol, Flag hermitian, Location line) {
  static const binding::Twins twins{"aten::linalg_matrix_rank.atol_rtol_tensor"};
  return twins.value(nullptr, ArgumentList{input.operand, atol, rtol, hermitian.value}, line);
}

Value linalg_matrix_rank(const TensorLike& self, double tol, Flag hermitian, Location line) {
  static const binding::Twins twins{"aten::linalg_matrix_rank.default"};
  return twins.value(nullptr, ArgumentList{self.operand, tol, hermitian.value}, line);
}

Value linalg_matrix_rank(const TensorLike& input, const TensorLike& tol, Flag hermitian, Location line) {
  static const binding::Twins twins{"aten::linalg_matrix_rank.tol_tensor"};
  return twins.value(nullptr, ArgumentList{input.operand, tol.operand, hermitian.value}, line);
}

Value linalg_pinv(const TensorLike& self, const Optional<double>& atol, const Optional<double>& rtol, Flag hermitian, Location line) {
  static const binding::Twins twins{"aten::linalg_pinv.atol_rtol_float"};
  return twins.value(nullptr, ArgumentList{self.operand, atol.value, rtol.value, hermitian.value}, line);
}

Value linalg_pinv(const TensorLike& self, const Operand& atol, const Operand& rtol, Flag hermitian, Location line) {
  static const binding::Twins twins{"aten::linalg_pinv.atol_rtol_tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, atol, rtol, hermitian.value}, line);
}

Value linalg_pinv(const TensorLike& self, double rcond, Flag hermitian, Location line) {
  static const binding::Twins twins{"aten::linalg_pinv.default"};
  return twins.value(nullptr, ArgumentList{self.operand, rcond, hermitian.value}, line);
}

Value linalg_pinv(const TensorLike& self, const TensorLike& rcond, Flag hermitian, Location line) {
  static const binding::Twins twins{"aten::linalg_pinv.rcond_tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, rcond.operand, hermitian.value}, line);
}

Value pinverse(const TensorLike& self, double rcond, Location line) {
  static const binding::Twins twins{"aten::pinverse.default"};
  return twins.value(nullptr, ArgumentList{self.operand, rcond}, line);
}

std::array<Value, 4> linalg_lstsq(const TensorLike& self, const TensorLike& b, const Optional<double>& rcond, const Optional<std::string_view>& driver, Location line) {
  static const binding::Twins twins{"aten::linalg_lstsq.default"};
  return binding::several<4>(twins.values(nullptr, ArgumentList{self.operand, b.operand, rcond.value, driver.value}, line));
}

std::array<Value, 2> linalg_eig(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::linalg_eig.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand}, line));
}

Value linalg_eigvals(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::linalg_eigvals.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value _linalg_eigvals(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_linalg_eigvals.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value linalg_matrix_power(const TensorLike& self, std::int64_t n, Location line) {
  static const binding::Twins twins{"aten::linalg_matrix_power.default"};
  return twins.value(nullptr, ArgumentList{self.operand, n}, line);
}

Value matrix_power(const TensorLike& self, std::int64_t n, Location line) {
  static const binding::Twins twins{"aten::matrix_power.default"};
  return twins.value(nullptr, ArgumentList{self.operand, n}, line);
}

Value linalg_matrix_exp(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::linalg_matrix_exp.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value matrix_exp(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::matrix_exp.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value linalg_vander(const TensorLike& x, const Optional<Dim>& N, Location line) {
  static const binding::Twins twins{"aten::linalg_vander.default"};
  return twins.value(nullptr, ArgumentList{x.operand, N.value}, line);
}

Value vander(const TensorLike& x, const Optional<std::int64_t>& N, Flag increasing, Location line) {
  static const binding::Twins twins{"aten::vander.default"};
  return twins.value(nullptr, ArgumentList{x.operand, N.value, increasing.value}, line);
}

Value linalg_matrix_norm(const TensorLike& self, const Operand& ord, const Sizes& dim, Flag keepdim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::linalg_matrix_norm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, ord, dim, keepdim.value, dtype}, line);
}

Value linalg_matrix_norm(const TensorLike& self, Text ord, const Sizes& dim, Flag keepdim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::linalg_matrix_norm.str_ord"};
  return twins.value(nullptr, ArgumentList{self.operand, ord.value, dim, keepdim.value, dtype}, line);
}

Value linalg_norm(const TensorLike& self, const Operand& ord, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::linalg_norm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, ord, dim.value, keepdim.value, dtype}, line);
}

Value linalg_norm(const TensorLike& self, Text ord, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::linalg_norm.ord_str"};
  return twins.value(nullptr, ArgumentList{self.operand, ord.value, dim.value, keepdim.value, dtype}, line);
}

Value nuclear_norm(const TensorLike& self, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::nuclear_norm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, keepdim.value}, line);
}

Value nuclear_norm(const TensorLike& self, const Sizes& dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::nuclear_norm.dim"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line);
}

Value linalg_cond(const TensorLike& self, const Operand& p, Location line) {
  static const binding::Twins twins{"aten::linalg_cond.default"};
  return twins.value(nullptr, ArgumentList{self.operand, p}, line);
}

Value linalg_cond(const TensorLike& self, Text p, Location line) {
  static const binding::Twins twins{"aten::linalg_cond.p_str"};
  return twins.value(nullptr, ArgumentList{self.operand, p.value}, line);
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

std::array<Value, 3> svd(const TensorLike& A, Flag full_matrices, Location line) {
  static const binding::Twins twins{"prims::svd.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{A.operand, full_matrices.value}, line));
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
