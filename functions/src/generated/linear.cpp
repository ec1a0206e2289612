// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/linear.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value linalg_det(const TensorLike& A, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_det.default"}, ArgumentList{A.operand}, line)[0];
}

Value det(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::det.default"}, ArgumentList{self.operand}, line)[0];
}

std::array<Value, 3> _linalg_det(const TensorLike& A, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::_linalg_det.default"}, ArgumentList{A.operand}, line));
}

std::array<Value, 2> linalg_slogdet(const TensorLike& A, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::linalg_slogdet.default"}, ArgumentList{A.operand}, line));
}

std::array<Value, 2> slogdet(const TensorLike& self, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::slogdet.default"}, ArgumentList{self.operand}, line));
}

std::array<Value, 4> _linalg_slogdet(const TensorLike& A, Location line) {
  return binding::several<4>(binding::call_typed(nullptr, {"aten::_linalg_slogdet.default"}, ArgumentList{A.operand}, line));
}

Value logdet(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::logdet.default"}, ArgumentList{self.operand}, line)[0];
}

std::array<Value, 3> linalg_lu_factor_ex(const TensorLike& A, Flag pivot, Flag check_errors, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::linalg_lu_factor_ex.default"}, ArgumentList{A.operand, pivot.value, check_errors.value}, line));
}

std::array<Value, 3> _lu_with_info(const TensorLike& self, Flag pivot, Flag check_errors, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::_lu_with_info.default"}, ArgumentList{self.operand, pivot.value, check_errors.value}, line));
}

std::array<Value, 2> linalg_lu_factor(const TensorLike& A, Flag pivot, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::linalg_lu_factor.default"}, ArgumentList{A.operand, pivot.value}, line));
}

std::array<Value, 3> linalg_lu(const TensorLike& A, Flag pivot, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::linalg_lu.default"}, ArgumentList{A.operand, pivot.value}, line));
}

std::array<Value, 3> lu_unpack(const TensorLike& LU_data, const TensorLike& LU_pivots, Flag unpack_data, Flag unpack_pivots, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::lu_unpack.default"}, ArgumentList{LU_data.operand, LU_pivots.operand, unpack_data.value, unpack_pivots.value}, line));
}

Value linalg_lu_solve(const TensorLike& LU, const TensorLike& pivots, const TensorLike& B, Flag left, Flag adjoint, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_lu_solve.default"}, ArgumentList{LU.operand, pivots.operand, B.operand, left.value, adjoint.value}, line)[0];
}

Value lu_solve(const TensorLike& self, const TensorLike& LU_data, const TensorLike& LU_pivots, Location line) {
  return binding::call_typed(nullptr, {"aten::lu_solve.default"}, ArgumentList{self.operand, LU_data.operand, LU_pivots.operand}, line)[0];
}

Value linalg_solve_triangular(const TensorLike& self, const TensorLike& B, Flag upper, Flag left, Flag unitriangular, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_solve_triangular.default"}, ArgumentList{self.operand, B.operand, upper.value, left.value, unitriangular.value}, line)[0];
}

std::array<Value, 2> triangular_solve(const TensorLike& self, const TensorLike& A, Flag upper, Flag transpose, Flag unitriangular, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::triangular_solve.default"}, ArgumentList{self.operand, A.operand, upper.value, transpose.value, unitriangular.value}, line));
}

Value linalg_solve(const TensorLike& A, const TensorLike& B, Flag left, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_solve.default"}, ArgumentList{A.operand, B.operand, left.value}, line)[0];
}

std::array<Value, 2> linalg_solve_ex(const TensorLike& A, const TensorLike& B, Flag left, Flag check_errors, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::linalg_solve_ex.default"}, ArgumentList{A.operand, B.operand, left.value, check_errors.value}, line));
}

std::array<Value, 4> _linalg_solve_ex(const TensorLike& A, const TensorLike& B, Flag left, Flag check_errors, Location line) {
  return binding::several<4>(binding::call_typed(nullptr, {"aten::_linalg_solve_ex.default"}, ArgumentList{A.operand, B.operand, left.value, check_errors.value}, line));
}

Value linalg_inv(const TensorLike& A, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_inv.default"}, ArgumentList{A.operand}, line)[0];
}

Value inverse(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::inverse.default"}, ArgumentList{self.operand}, line)[0];
}

std::array<Value, 2> linalg_inv_ex(const TensorLike& A, Flag check_errors, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::linalg_inv_ex.default"}, ArgumentList{A.operand, check_errors.value}, line));
}

Value linalg_tensorinv(const TensorLike& self, std::int64_t ind, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_tensorinv.default"}, ArgumentList{self.operand, ind}, line)[0];
}

Value linalg_tensorsolve(const TensorLike& self, const TensorLike& other, const Optional<Sizes>& dims, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_tensorsolve.default"}, ArgumentList{self.operand, other.operand, dims.value}, line)[0];
}

void _linalg_check_errors(const TensorLike& info, Text api_name, Flag is_matrix, Location line) {
  binding::call_typed(nullptr, {"aten::_linalg_check_errors.default"}, ArgumentList{info.operand, api_name.value, is_matrix.value}, line);
}

Value linalg_cholesky(const TensorLike& self, Flag upper, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_cholesky.default"}, ArgumentList{self.operand, upper.value}, line)[0];
}

Value cholesky(const TensorLike& self, Flag upper, Location line) {
  return binding::call_typed(nullptr, {"aten::cholesky.default"}, ArgumentList{self.operand, upper.value}, line)[0];
}

std::array<Value, 2> linalg_cholesky_ex(const TensorLike& self, Flag upper, Flag check_errors, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::linalg_cholesky_ex.default"}, ArgumentList{self.operand, upper.value, check_errors.value}, line));
}

Value cholesky_solve(const TensorLike& self, const TensorLike& input2, Flag upper, Location line) {
  return binding::call_typed(nullptr, {"aten::cholesky_solve.default"}, ArgumentList{self.operand, input2.operand, upper.value}, line)[0];
}

Value _cholesky_solve_helper(const TensorLike& self, const TensorLike& A, Flag upper, Location line) {
  return binding::call_typed(nullptr, {"aten::_cholesky_solve_helper.default"}, ArgumentList{self.operand, A.operand, upper.value}, line)[0];
}

Value cholesky_inverse(const TensorLike& self, Flag upper, Location line) {
  return binding::call_typed(nullptr, {"aten::cholesky_inverse.default"}, ArgumentList{self.operand, upper.value}, line)[0];
}

std::array<Value, 2> linalg_ldl_factor(const TensorLike& self, Flag hermitian, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::linalg_ldl_factor.default"}, ArgumentList{self.operand, hermitian.value}, line));
}

std::array<Value, 3> linalg_ldl_factor_ex(const TensorLike& self, Flag hermitian, Flag check_errors, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::linalg_ldl_factor_ex.default"}, ArgumentList{self.operand, hermitian.value, check_errors.value}, line));
}

Value linalg_ldl_solve(const TensorLike& LD, const TensorLike& pivots, const TensorLike& B, Flag hermitian, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_ldl_solve.default"}, ArgumentList{LD.operand, pivots.operand, B.operand, hermitian.value}, line)[0];
}

std::array<Value, 2> linalg_qr(const TensorLike& A, Text mode, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::linalg_qr.default"}, ArgumentList{A.operand, mode.value}, line));
}

std::array<Value, 2> qr(const TensorLike& self, Flag some, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::qr.default"}, ArgumentList{self.operand, some.value}, line));
}

std::array<Value, 2> geqrf(const TensorLike& self, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::geqrf.default"}, ArgumentList{self.operand}, line));
}

Value linalg_householder_product(const TensorLike& input, const TensorLike& tau, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_householder_product.default"}, ArgumentList{input.operand, tau.operand}, line)[0];
}

Value orgqr(const TensorLike& self, const TensorLike& input2, Location line) {
  return binding::call_typed(nullptr, {"aten::orgqr.default"}, ArgumentList{self.operand, input2.operand}, line)[0];
}

Value ormqr(const TensorLike& self, const TensorLike& input2, const TensorLike& input3, Flag left, Flag transpose, Location line) {
  return binding::call_typed(nullptr, {"aten::ormqr.default"}, ArgumentList{self.operand, input2.operand, input3.operand, left.value, transpose.value}, line)[0];
}

Value linalg_svdvals(const TensorLike& A, const Optional<std::string_view>& driver, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_svdvals.default"}, ArgumentList{A.operand, driver.value}, line)[0];
}

std::array<Value, 3> linalg_svd(const TensorLike& A, Flag full_matrices, const Optional<std::string_view>& driver, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::linalg_svd.default"}, ArgumentList{A.operand, full_matrices.value, driver.value}, line));
}

std::array<Value, 3> _linalg_svd(const TensorLike& A, Flag full_matrices, Flag compute_uv, const Optional<std::string_view>& driver, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::_linalg_svd.default"}, ArgumentList{A.operand, full_matrices.value, compute_uv.value, driver.value}, line));
}

std::array<Value, 3> svd(const TensorLike& self, Flag some, Flag compute_uv, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::svd.default"}, ArgumentList{self.operand, some.value, compute_uv.value}, line));
}

std::array<Value, 2> linalg_eigh(const TensorLike& self, Text UPLO, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::linalg_eigh.default"}, ArgumentList{self.operand, UPLO.value}, line));
}

Value linalg_eigvalsh(const TensorLike& self, Text UPLO, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_eigvalsh.default"}, ArgumentList{self.operand, UPLO.value}, line)[0];
}

std::array<Value, 2> _linalg_eigh(const TensorLike& A, Text UPLO, Flag compute_v, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::_linalg_eigh.default"}, ArgumentList{A.operand, UPLO.value, compute_v.value}, line));
}

Value linalg_matrix_sqrth(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_matrix_sqrth.default"}, ArgumentList{self.operand}, line)[0];
}

std::array<Value, 2> linalg_polar(const TensorLike& A, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::linalg_polar.default"}, ArgumentList{A.operand}, line));
}

Value linalg_matrix_rank(const TensorLike& self, const Optional<double>& atol, const Optional<double>& rtol, Flag hermitian, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_matrix_rank.atol_rtol_float"}, ArgumentList{self.operand, atol.value, rtol.value, hermitian.value}, line)[0];
}

Value linalg_matrix_rank(const TensorLike& input, const Operand& atol, const Operand& rtol, Flag hermitian, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_matrix_rank.atol_rtol_tensor"}, ArgumentList{input.operand, atol, rtol, hermitian.value}, line)[0];
}

Value linalg_matrix_rank(const TensorLike& self, double tol, Flag hermitian, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_matrix_rank.default"}, ArgumentList{self.operand, tol, hermitian.value}, line)[0];
}

Value linalg_matrix_rank(const TensorLike& input, const TensorLike& tol, Flag hermitian, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_matrix_rank.tol_tensor"}, ArgumentList{input.operand, tol.operand, hermitian.value}, line)[0];
}

Value linalg_pinv(const TensorLike& self, const Optional<double>& atol, const Optional<double>& rtol, Flag hermitian, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_pinv.atol_rtol_float"}, ArgumentList{self.operand, atol.value, rtol.value, hermitian.value}, line)[0];
}

Value linalg_pinv(const TensorLike& self, const Operand& atol, const Operand& rtol, Flag hermitian, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_pinv.atol_rtol_tensor"}, ArgumentList{self.operand, atol, rtol, hermitian.value}, line)[0];
}

Value linalg_pinv(const TensorLike& self, double rcond, Flag hermitian, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_pinv.default"}, ArgumentList{self.operand, rcond, hermitian.value}, line)[0];
}

Value linalg_pinv(const TensorLike& self, const TensorLike& rcond, Flag hermitian, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_pinv.rcond_tensor"}, ArgumentList{self.operand, rcond.operand, hermitian.value}, line)[0];
}

Value pinverse(const TensorLike& self, double rcond, Location line) {
  return binding::call_typed(nullptr, {"aten::pinverse.default"}, ArgumentList{self.operand, rcond}, line)[0];
}

std::array<Value, 4> linalg_lstsq(const TensorLike& self, const TensorLike& b, const Optional<double>& rcond, const Optional<std::string_view>& driver, Location line) {
  return binding::several<4>(binding::call_typed(nullptr, {"aten::linalg_lstsq.default"}, ArgumentList{self.operand, b.operand, rcond.value, driver.value}, line));
}

std::array<Value, 2> linalg_eig(const TensorLike& self, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::linalg_eig.default"}, ArgumentList{self.operand}, line));
}

Value linalg_eigvals(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_eigvals.default"}, ArgumentList{self.operand}, line)[0];
}

Value _linalg_eigvals(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_linalg_eigvals.default"}, ArgumentList{self.operand}, line)[0];
}

Value linalg_matrix_power(const TensorLike& self, std::int64_t n, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_matrix_power.default"}, ArgumentList{self.operand, n}, line)[0];
}

Value matrix_power(const TensorLike& self, std::int64_t n, Location line) {
  return binding::call_typed(nullptr, {"aten::matrix_power.default"}, ArgumentList{self.operand, n}, line)[0];
}

Value linalg_matrix_exp(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_matrix_exp.default"}, ArgumentList{self.operand}, line)[0];
}

Value matrix_exp(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::matrix_exp.default"}, ArgumentList{self.operand}, line)[0];
}

Value linalg_vander(const TensorLike& x, const Optional<Dim>& N, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_vander.default"}, ArgumentList{x.operand, N.value}, line)[0];
}

Value vander(const TensorLike& x, const Optional<std::int64_t>& N, Flag increasing, Location line) {
  return binding::call_typed(nullptr, {"aten::vander.default"}, ArgumentList{x.operand, N.value, increasing.value}, line)[0];
}

Value linalg_matrix_norm(const TensorLike& self, const Operand& ord, const Sizes& dim, Flag keepdim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_matrix_norm.default"}, ArgumentList{self.operand, ord, dim, keepdim.value, dtype}, line)[0];
}

Value linalg_matrix_norm(const TensorLike& self, Text ord, const Sizes& dim, Flag keepdim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_matrix_norm.str_ord"}, ArgumentList{self.operand, ord.value, dim, keepdim.value, dtype}, line)[0];
}

Value linalg_norm(const TensorLike& self, const Operand& ord, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_norm.default"}, ArgumentList{self.operand, ord, dim.value, keepdim.value, dtype}, line)[0];
}

Value linalg_norm(const TensorLike& self, Text ord, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_norm.ord_str"}, ArgumentList{self.operand, ord.value, dim.value, keepdim.value, dtype}, line)[0];
}

Value nuclear_norm(const TensorLike& self, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::nuclear_norm.default"}, ArgumentList{self.operand, keepdim.value}, line)[0];
}

Value nuclear_norm(const TensorLike& self, const Sizes& dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::nuclear_norm.dim"}, ArgumentList{self.operand, dim, keepdim.value}, line)[0];
}

Value linalg_cond(const TensorLike& self, const Operand& p, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_cond.default"}, ArgumentList{self.operand, p}, line)[0];
}

Value linalg_cond(const TensorLike& self, Text p, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_cond.p_str"}, ArgumentList{self.operand, p.value}, line)[0];
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

std::array<Value, 3> svd(const TensorLike& A, Flag full_matrices, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"prims::svd.default"}, ArgumentList{A.operand, full_matrices.value}, line));
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
