// Decomposing a matrix by way of its bidiagonal or tridiagonal form, along LAPACK's route.

#include "families/linalg/algorithms.hpp"
#include "families/linalg/spectra.hpp"

namespace onnxwright::lowering::linalg {
namespace {

/// The identity, with the square `corner` at its top left.
Matrix embedded(const Matrix& corner, const Dim& height, const Dim& width) {
  const Dim n = corner.width();
  const Matrix spread = each_part(corner, [&](Value part) {
    return padded(padded(part, -2, 0, height - n), -1, 0, width - n);
  });
  return where(column_numbers(spread) < n, spread, identity(corner, height, width));
}

/// The longer side from which MKL first reduces a matrix to a triangle by QR.
Dim length_for_triangle(const Matrix& a) {
  const Dim n = min(a.height(), a.width());
  if (a.is_complex()) return max(17 * n / 9, n + 1);
  const Dim if_tall = max(3 * n / 2, n + 1);
  const Dim is_wide = min(max(a.width() - a.height(), 0), 1);
  return if_tall + is_wide * (20 * n - if_tall);
}

}  // namespace

Svd svd_by_qr_iteration(const Matrix& a, bool full, const FloatLimits& precision) {
  if (is_empty(a.real)) return svd_by_jacobi(a, full);
  const Value scale = scale_of(a);
  const Matrix tall = upright(a / scale);
  const Dim m = tall.height();
  const Dim n = tall.width();
  const Dim count = full ? m : n;

  // Each of these margins is positive where its condition holds. A wide matrix must be turned back
  // before the iteration: its triangle if it has one, and otherwise its bidiagonal form.
  const Dim is_wide = a.width() - a.height();
  const Dim has_triangle = m + 1 - length_for_triangle(a);
  const Dim turns_triangle = min(is_wide, has_triangle);
  const Dim turns_band = min(is_wide, 1 - has_triangle);
  const auto replaced_if = [&](const Dim& margin, const Matrices& usual,
                               Callback<Matrices()> special) {
    return if_at_most(scale.builder(), margin, 0, [&] { return usual; }, special);
  };

  const Matrices reduced = replaced_if(has_triangle, {tall, tall, zeros(tall, n, 1)}, [&] {
    const Reflections q = factor_qr(tall);
    const Matrix r = upper_triangle(top_left(q.vectors, n, n));
    const Matrix core = replaced_if(is_wide, {r}, [&] { return Matrices{adjoint(r)}; })[0];
    return Matrices{embedded(core, m, n), q.vectors, q.taus};
  });
  const Bidiagonal form = bidiagonalize(reduced[0]);
  const Svd inner = svd_of_bidiagonal(form.band, turns_band, precision);

  Matrices sides =
      replaced_if(turns_band, {inner.u, inner.v}, [&] { return Matrices{inner.v, inner.u}; });
  sides = {reflected(embedded(of_kind(a, sides[0].real), m, count), form.q),
           reflected(of_kind(a, sides[1].real), form.p)};
  sides = replaced_if(turns_triangle, sides, [&] {
    return Matrices{embedded(sides[1], m, count), top_left(sides[0], n, n)};
  });
  sides = replaced_if(has_triangle, sides, [&] {
    return Matrices{reflected(sides[0], {reduced[1], reduced[2]}), sides[1]};
  });
  return from_upright(a, {sides[0], inner.s * scale, sides[1]}, full);
}

Eigenpairs eigenpairs_by_qr_iteration(const Matrix& a, bool upper, const FloatLimits& precision) {
  if (is_empty(a.real)) return eigenpairs_by_jacobi(a);
  // From the upper triangle, the reduction starts at the last column.
  const auto turned = [&](const Matrix& x, const Sizes& axes) {
    if (!upper) return x;
    return each_part(x, [&](Value part) { return reshape(flipped(part, axes), part.shape()); });
  };
  const Value scale = scale_of(a);
  const Hessenberg form = hessenberg_form(turned(a / scale, {-2, -1}));
  const Eigenpairs inner =
      eigenpairs_of_tridiagonal(turned({form.h.real}, {-2, -1}).real, precision);
  const Matrix vectors = reflected(of_kind(a, turned(inner.vectors, {-2}).real), form.q);
  return {inner.values * scale, turned(vectors, {-2})};
}

}  // namespace onnxwright::lowering::linalg
