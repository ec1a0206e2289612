#pragma once

// The factorizations and solvers that the files of this family share. Each is a loop of steps that
// work on the whole batch at once.

#include "families/linalg/matrix.hpp"

namespace onnxwright::lowering::linalg {

/// Which entries of a matrix are read. A unit triangle's diagonal is taken to be ones.
struct Triangle {
  bool upper = false;
  bool unit = false;
};

/// The X of `A X = B`. Batches broadcast.
Matrix solve_triangular(const Matrix& a, const Matrix& b, Triangle triangle);
Matrix solve(const Matrix& a, const Matrix& b);
Matrix inverse(const Matrix& a);
/// Whether PyTorch reads the right-hand side `b` of a system as a batch of vectors.
bool holds_vectors(Value b, const Matrix& a);

/// `b` after each row k in turn has changed places with row `swaps[k]`, and the reverse of that.
/// `swaps` is a column.
Matrix with_swaps(const Matrix& b, Value swaps);
Matrix without_swaps(const Matrix& b, Value swaps);

/// A product of reflections `I - tau v v^H`, as LAPACK stores it: each `v` is 1 on the diagonal,
/// and has the rest below. `taus` is a column.
struct Reflections {
  Matrix vectors;
  Matrix taus;
};

/// LAPACK's `geqrf`: Q, with R in the upper triangle of its `vectors`.
Reflections factor_qr(const Matrix& a);
/// The first columns of the product.
Matrix leading_columns(const Reflections& q, const Dim& count);
/// `Q C`, or `Q^H C`.
Matrix reflected(const Matrix& c, const Reflections& q, bool by_adjoint = false);

/// `A = Q B P^H`, where B is real and has entries only on and just above its diagonal. The rest of
/// `band` is rounding error.
struct Bidiagonal {
  Reflections q;
  Value band;
  Reflections p;
};

/// LAPACK's `gebrd`, of matrices that are at least as tall as wide.
Bidiagonal bidiagonalize(const Matrix& a);

/// `A = Q H Q^H`, where H has only rounding error below its real subdiagonal. If A is Hermitian, H
/// is real and tridiagonal.
struct Hessenberg {
  Reflections q;
  Matrix h;
};

/// LAPACK's `gehrd`, and its `hetrd` on a lower triangle.
Hessenberg hessenberg_form(const Matrix& a);

/// The reflection `I - tau v v^H` whose adjoint takes a column to the real `length` at one row, and
/// to zeros below it.
struct Reflection {
  Matrix v;
  Matrix tau;
  Value length;
};

/// LAPACK's `larfg`, on the entries of the column `x` from row `k` on, if there are any.
Reflection reflection_of(const Matrix& x, Value k);
/// `(I - tau v v^H) A`.
Matrix reflected_once(const Matrix& a, const Matrix& v, const Matrix& tau);
/// `A (I - tau v v^H)`.
Matrix reflected_on_right(const Matrix& a, const Matrix& v, const Matrix& tau);

}  // namespace onnxwright::lowering::linalg
