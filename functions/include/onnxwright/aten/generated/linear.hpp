// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::linalg_det(Tensor A) -> Tensor`
Value linalg_det(const TensorLike& A, Location line = Location::current());

/// `aten::det(Tensor self) -> Tensor`
Value det(const TensorLike& self, Location line = Location::current());

/// `aten::_linalg_det(Tensor A) -> (Tensor result, Tensor LU, Tensor pivots)`
std::array<Value, 3> _linalg_det(const TensorLike& A, Location line = Location::current());

/// `aten::linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)`
std::array<Value, 2> linalg_slogdet(const TensorLike& A, Location line = Location::current());

/// `aten::slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)`
std::array<Value, 2> slogdet(const TensorLike& self, Location line = Location::current());

/// `aten::_linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet, Tensor LU, Tensor pivots)`
std::array<Value, 4> _linalg_slogdet(const TensorLike& A, Location line = Location::current());

/// `aten::logdet(Tensor self) -> Tensor`
Value logdet(const TensorLike& self, Location line = Location::current());

/// `aten::linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)`
std::array<Value, 3> linalg_lu_factor_ex(const TensorLike& A, Flag pivot = true, Flag check_errors = false, Location line = Location::current());

/// `aten::_lu_with_info(Tensor self, bool pivot=True, bool check_errors=True) -> (Tensor LU, Tensor pivots, Tensor info)`
std::array<Value, 3> _lu_with_info(const TensorLike& self, Flag pivot = true, Flag check_errors = true, Location line = Location::current());

/// `aten::linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)`
std::array<Value, 2> linalg_lu_factor(const TensorLike& A, Flag pivot = true, Location line = Location::current());

/// `aten::linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)`
std::array<Value, 3> linalg_lu(const TensorLike& A, Flag pivot = true, Location line = Location::current());

/// `aten::lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)`
std::array<Value, 3> lu_unpack(const TensorLike& LU_data, const TensorLike& LU_pivots, Flag unpack_data = true, Flag unpack_pivots = true, Location line = Location::current());

/// `aten::linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor`
Value linalg_lu_solve(const TensorLike& LU, const TensorLike& pivots, const TensorLike& B, Flag left = true, Flag adjoint = false, Location line = Location::current());

/// `aten::lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor`
Value lu_solve(const TensorLike& self, const TensorLike& LU_data, const TensorLike& LU_pivots, Location line = Location::current());

/// `aten::linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor`
Value linalg_solve_triangular(const TensorLike& self, const TensorLike& B, Flag upper, Flag left = true, Flag unitriangular = false, Location line = Location::current());

/// `aten::triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)`
std::array<Value, 2> triangular_solve(const TensorLike& self, const TensorLike& A, Flag upper = true, Flag transpose = false, Flag unitriangular = false, Location line = Location::current());

/// `aten::linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor`
Value linalg_solve(const TensorLike& A, const TensorLike& B, Flag left = true, Location line = Location::current());

/// `aten::linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)`
std::array<Value, 2> linalg_solve_ex(const TensorLike& A, const TensorLike& B, Flag left = true, Flag check_errors = false, Location line = Location::current());

/// `aten::_linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor LU, Tensor pivots, Tensor info)`
std::array<Value, 4> _linalg_solve_ex(const TensorLike& A, const TensorLike& B, Flag left = true, Flag check_errors = false, Location line = Location::current());

/// `aten::linalg_inv(Tensor A) -> Tensor`
Value linalg_inv(const TensorLike& A, Location line = Location::current());

/// `aten::inverse(Tensor self) -> Tensor`
Value inverse(const TensorLike& self, Location line = Location::current());

/// `aten::linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)`
std::array<Value, 2> linalg_inv_ex(const TensorLike& A, Flag check_errors = false, Location line = Location::current());

/// `aten::linalg_tensorinv(Tensor self, int ind=2) -> Tensor`
Value linalg_tensorinv(const TensorLike& self, std::int64_t ind = 2, Location line = Location::current());

/// `aten::linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor`
Value linalg_tensorsolve(const TensorLike& self, const TensorLike& other, const Optional<Sizes>& dims = none, Location line = Location::current());

/// `aten::_linalg_check_errors(Tensor info, str api_name, *, bool is_matrix) -> ()`
void _linalg_check_errors(const TensorLike& info, Text api_name, Flag is_matrix, Location line = Location::current());

/// `aten::linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor`
Value linalg_cholesky(const TensorLike& self, Flag upper = false, Location line = Location::current());

/// `aten::cholesky(Tensor self, bool upper=False) -> Tensor`
Value cholesky(const TensorLike& self, Flag upper = false, Location line = Location::current());

/// `aten::linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)`
std::array<Value, 2> linalg_cholesky_ex(const TensorLike& self, Flag upper = false, Flag check_errors = false, Location line = Location::current());

/// `aten::cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor`
Value cholesky_solve(const TensorLike& self, const TensorLike& input2, Flag upper = false, Location line = Location::current());

/// `aten::_cholesky_solve_helper(Tensor self, Tensor A, bool upper) -> Tensor`
Value _cholesky_solve_helper(const TensorLike& self, const TensorLike& A, Flag upper, Location line = Location::current());

/// `aten::cholesky_inverse(Tensor self, bool upper=False) -> Tensor`
Value cholesky_inverse(const TensorLike& self, Flag upper = false, Location line = Location::current());

/// `aten::linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)`
std::array<Value, 2> linalg_ldl_factor(const TensorLike& self, Flag hermitian = false, Location line = Location::current());

/// `aten::linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor LD, Tensor pivots, Tensor info)`
std::array<Value, 3> linalg_ldl_factor_ex(const TensorLike& self, Flag hermitian = false, Flag check_errors = false, Location line = Location::current());

/// `aten::linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor`
Value linalg_ldl_solve(const TensorLike& LD, const TensorLike& pivots, const TensorLike& B, Flag hermitian = false, Location line = Location::current());

/// `aten::linalg_qr(Tensor A, str mode="reduced") -> (Tensor Q, Tensor R)`
std::array<Value, 2> linalg_qr(const TensorLike& A, Text mode = "reduced", Location line = Location::current());

/// `aten::qr(Tensor self, bool some=True) -> (Tensor Q, Tensor R)`
std::array<Value, 2> qr(const TensorLike& self, Flag some = true, Location line = Location::current());

/// `aten::geqrf(Tensor self) -> (Tensor a, Tensor tau)`
std::array<Value, 2> geqrf(const TensorLike& self, Location line = Location::current());

/// `aten::linalg_householder_product(Tensor input, Tensor tau) -> Tensor`
Value linalg_householder_product(const TensorLike& input, const TensorLike& tau, Location line = Location::current());

/// `aten::orgqr(Tensor self, Tensor input2) -> Tensor`
Value orgqr(const TensorLike& self, const TensorLike& input2, Location line = Location::current());

/// `aten::ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor`
Value ormqr(const TensorLike& self, const TensorLike& input2, const TensorLike& input3, Flag left = true, Flag transpose = false, Location line = Location::current());

/// `aten::linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor`
Value linalg_svdvals(const TensorLike& A, const Optional<std::string_view>& driver = none, Location line = Location::current());

/// `aten::linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)`
std::array<Value, 3> linalg_svd(const TensorLike& A, Flag full_matrices = true, const Optional<std::string_view>& driver = none, Location line = Location::current());

/// `aten::_linalg_svd(Tensor A, bool full_matrices=False, bool compute_uv=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)`
std::array<Value, 3> _linalg_svd(const TensorLike& A, Flag full_matrices = false, Flag compute_uv = true, const Optional<std::string_view>& driver = none, Location line = Location::current());

/// `aten::svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)`
std::array<Value, 3> svd(const TensorLike& self, Flag some = true, Flag compute_uv = true, Location line = Location::current());

/// `aten::linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)`
std::array<Value, 2> linalg_eigh(const TensorLike& self, Text UPLO = "L", Location line = Location::current());

/// `aten::linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor`
Value linalg_eigvalsh(const TensorLike& self, Text UPLO = "L", Location line = Location::current());

/// `aten::_linalg_eigh(Tensor A, str UPLO="L", bool compute_v=True) -> (Tensor eigenvalues, Tensor eigenvectors)`
std::array<Value, 2> _linalg_eigh(const TensorLike& A, Text UPLO = "L", Flag compute_v = true, Location line = Location::current());

/// `aten::linalg_matrix_sqrth(Tensor self) -> Tensor`
Value linalg_matrix_sqrth(const TensorLike& self, Location line = Location::current());

/// `aten::linalg_polar(Tensor A) -> (Tensor U, Tensor H)`
std::array<Value, 2> linalg_polar(const TensorLike& A, Location line = Location::current());

/// `aten::linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor`
Value linalg_matrix_rank(const TensorLike& self, const Optional<double>& atol = none, const Optional<double>& rtol = none, Flag hermitian = false, Location line = Location::current());

/// `aten::linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor`
Value linalg_matrix_rank(const TensorLike& input, const Operand& atol, const Operand& rtol = none, Flag hermitian = false, Location line = Location::current());

/// `aten::linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor`
Value linalg_matrix_rank(const TensorLike& self, double tol, Flag hermitian = false, Location line = Location::current());

/// `aten::linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor`
Value linalg_matrix_rank(const TensorLike& input, const TensorLike& tol, Flag hermitian = false, Location line = Location::current());

/// `aten::linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor`
Value linalg_pinv(const TensorLike& self, const Optional<double>& atol = none, const Optional<double>& rtol = none, Flag hermitian = false, Location line = Location::current());

/// `aten::linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor`
Value linalg_pinv(const TensorLike& self, const Operand& atol, const Operand& rtol = none, Flag hermitian = false, Location line = Location::current());

/// `aten::linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor`
Value linalg_pinv(const TensorLike& self, double rcond, Flag hermitian = false, Location line = Location::current());

/// `aten::linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor`
Value linalg_pinv(const TensorLike& self, const TensorLike& rcond, Flag hermitian = false, Location line = Location::current());

/// `aten::pinverse(Tensor self, float rcond=1.0000000000000001e-15) -> Tensor`
Value pinverse(const TensorLike& self, double rcond = 1e-15, Location line = Location::current());

/// `aten::linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)`
std::array<Value, 4> linalg_lstsq(const TensorLike& self, const TensorLike& b, const Optional<double>& rcond = none, const Optional<std::string_view>& driver = none, Location line = Location::current());

/// `aten::linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)`
std::array<Value, 2> linalg_eig(const TensorLike& self, Location line = Location::current());

/// `aten::linalg_eigvals(Tensor self) -> Tensor`
Value linalg_eigvals(const TensorLike& self, Location line = Location::current());

/// `aten::_linalg_eigvals(Tensor self) -> Tensor`
Value _linalg_eigvals(const TensorLike& self, Location line = Location::current());

/// `aten::linalg_matrix_power(Tensor self, int n) -> Tensor`
Value linalg_matrix_power(const TensorLike& self, std::int64_t n, Location line = Location::current());

/// `aten::matrix_power(Tensor self, int n) -> Tensor`
Value matrix_power(const TensorLike& self, std::int64_t n, Location line = Location::current());

/// `aten::linalg_matrix_exp(Tensor self) -> Tensor`
Value linalg_matrix_exp(const TensorLike& self, Location line = Location::current());

/// `aten::matrix_exp(Tensor self) -> Tensor`
Value matrix_exp(const TensorLike& self, Location line = Location::current());

/// `aten::linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor`
Value linalg_vander(const TensorLike& x, const Optional<Dim>& N = none, Location line = Location::current());

/// `aten::vander(Tensor x, int? N=None, bool increasing=False) -> Tensor`
Value vander(const TensorLike& x, const Optional<std::int64_t>& N = none, Flag increasing = false, Location line = Location::current());

/// `aten::linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2, -1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
Value linalg_matrix_norm(const TensorLike& self, const Operand& ord, const Sizes& dim = {-2, -1}, Flag keepdim = false, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::linalg_matrix_norm.str_ord(Tensor self, str ord="fro", int[] dim=[-2, -1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
Value linalg_matrix_norm(const TensorLike& self, Text ord = "fro", const Sizes& dim = {-2, -1}, Flag keepdim = false, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
Value linalg_norm(const TensorLike& self, const Operand& ord = none, const Optional<Sizes>& dim = none, Flag keepdim = false, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
Value linalg_norm(const TensorLike& self, Text ord, const Optional<Sizes>& dim = none, Flag keepdim = false, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::nuclear_norm(Tensor self, bool keepdim=False) -> Tensor`
Value nuclear_norm(const TensorLike& self, Flag keepdim = false, Location line = Location::current());

/// `aten::nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor`
Value nuclear_norm(const TensorLike& self, const Sizes& dim, Flag keepdim = false, Location line = Location::current());

/// `aten::linalg_cond(Tensor self, Scalar? p=None) -> Tensor`
Value linalg_cond(const TensorLike& self, const Operand& p = none, Location line = Location::current());

/// `aten::linalg_cond.p_str(Tensor self, str p) -> Tensor`
Value linalg_cond(const TensorLike& self, Text p, Location line = Location::current());

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

/// `prims::svd(Tensor A, *, bool full_matrices) -> (Tensor U, Tensor S, Tensor Vh)`
std::array<Value, 3> svd(const TensorLike& A, Flag full_matrices, Location line = Location::current());

}  // namespace onnxwright::aten::prims

// NOLINTEND
