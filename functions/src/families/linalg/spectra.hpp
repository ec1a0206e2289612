#pragma once

// Singular value and Hermitian eigenvalue decompositions, each by two methods.

#include "families/linalg/matrix.hpp"

namespace onnxwright::lowering::linalg {

/// `A = U diag(S) V^H`, where S is a row that descends.
struct Svd {
  Matrix u;
  Value s;
  Matrix v;
};

/// A row of values, and a column for each.
struct Eigenpairs {
  Value values;
  Matrix vectors;
};

/// The S alone.
Value singular_values(const Matrix& a);
/// With `full`, U and V are square.
Svd svd_by_jacobi(const Matrix& a, bool full);
Eigenpairs eigenpairs_by_jacobi(const Matrix& a);

/// These take the steps that LAPACK takes in the given precision, and so find its signs. `upper`
/// names the triangle that it would read.
Svd svd_by_qr_iteration(const Matrix& a, bool full, const FloatLimits& precision);
Eigenpairs eigenpairs_by_qr_iteration(const Matrix& a, bool upper, const FloatLimits& precision);
/// Their inner parts, for real matrices of which only the band is read. If `is_lower` is positive,
/// the transpose of `upper` is decomposed.
Svd svd_of_bidiagonal(Value upper, const Dim& is_lower, const FloatLimits& precision);
Eigenpairs eigenpairs_of_tridiagonal(Value symmetric, const FloatLimits& precision);

/// `a`, or its adjoint if it is wider than tall.
Matrix upright(const Matrix& a);
/// The decomposition of `a`, from that of `upright(a)`.
Svd from_upright(const Matrix& a, const Svd& parts, bool full);
/// The positions that sort a row.
Value order_of(Value values, bool descending);
Eigenpairs ascending(const Eigenpairs& pairs);

// Parts of QR iteration

/// A value takes two or three.
inline constexpr int most_sweeps_per_value = 30;
/// In a matrix whose greatest entry is about 1, so little changes no result.
inline constexpr double negligible = 1e-18;

/// A vector in the plane of two neighbouring axes.
struct Direction {
  Value f;
  Value g;
};

/// The rotation whose column `k` points along `sign * towards`, in the plane of `k` and `k + 1`.
/// It is the identity where it is not `active`.
Value rotation(const Matrix& like, Value k, const Direction& towards, Value sign, Value active);
/// The greatest of the batch's counts.
Dim most(Value counts);

}  // namespace onnxwright::lowering::linalg
