// One-sided Jacobi iteration, which rotates all the columns of a matrix in each step.

#include <cmath>

#include "families/linalg/algorithms.hpp"
#include "families/linalg/spectra.hpp"

namespace onnxwright::lowering::linalg {
namespace {

/// Convergence is quadratic, and takes about ten sweeps.
constexpr int most_sweeps = 60;

/// `A V`, whose columns are orthogonal, and the unitary V.
struct Orthogonalized {
  Matrix columns;
  Matrix rotation;
};

/// Rotates each column with the one that `mates` pairs it with, so that the two are orthogonal.
/// The state is `A V`, V, and a row that marks the columns that have turned.
Matrices rotate_pairs(const Matrices& state, Value mates) {
  const Matrix& a = state[0];
  const double epsilon = limits_of(a.real.dtype()).epsilon;
  const Value own = column_sums({squared_magnitude(a)}).real;
  const Value other = taken(own, -1, mates);
  const Matrix sums = column_sums(conjugate(a) * column(a, mates));
  // Both columns of a pair must find the same angle, however their sums were rounded.
  const Matrix overlap = (sums + conjugate(column(sums, mates))) * 0.5;
  const Value size = sqrt(squared_magnitude(overlap));

  const Value columns = column_numbers(a);
  const Value noise = sqrt(as_dtype_of(own, a.height())) * epsilon;
  const Value is_oblique = size > noise * max(sqrt(own * other), std::pow(epsilon, 3));
  const Value turns = is_oblique & (columns != mates);
  const Value gap = (other - own) * 0.5;
  const Value is_first = columns < mates;
  const Value is_ahead = gap > 0;
  const Value is_shorter = is_ahead | (is_first & (gap == 0));
  const Value radius = sqrt(gap * gap + squared_magnitude(overlap));
  const Value run = gap + where(is_shorter, radius, -radius);
  const Matrix tangent = where(turns, conjugate(overlap) / run, 0);
  const Value cosine = rsqrt(squared_magnitude(tangent) + 1);
  const auto rotated = [&](const Matrix& x) { return (x - column(x, mates) * tangent) * cosine; };
  return {rotated(a), rotated(state[1]), {state[2].real | turns}};
}

Orthogonalized orthogonalize(const Matrix& a, bool wants_rotation) {
  GraphBuilder& builder = a.real.builder();
  const Dim n = a.width();
  const Matrix unturned = identity(a, wants_rotation ? n : 0, n);
  if (is_empty(a.real)) return {a, unturned};
  const Value scale = scale_of(a);
  const Value columns = column_numbers(a);
  const Matrix unmarked{filled(builder, a.shape_for(1, n), false, DType::Bool)};
  const Matrices last = iterate_while(
      {a / scale, unturned, {builder.value(most_sweeps, DType::Int64)}},
      [](const Matrices& state) { return state[2].real > 0; },
      [&](const Matrices& state) {
        // Round r pairs the columns whose numbers sum to r modulo n, so a sweep meets every pair.
        Matrices next =
            iterate(n, {state[0], state[1], unmarked}, [&](Value r, const Matrices& so_far) {
              return rotate_pairs(so_far, (r + n - columns) % max(n, 1));
            });
        const Value has_turned = any_over(next[2].real, axis_range(0, a.real.rank()));
        next[2].real = where(has_turned, state[2].real - 1, 0);
        return next;
      });
  return {last[0] * scale, last[1]};
}

}  // namespace

Value singular_values(const Matrix& a) {
  const Value lengths = column_lengths(orthogonalize(upright(a), false).columns);
  return columns_at({lengths}, order_of(lengths, true)).real;
}

Svd svd_by_jacobi(const Matrix& a, bool full) {
  const Matrix tall = upright(a);
  const auto [columns, rotation] = orthogonalize(tall, true);
  const Value lengths = column_lengths(columns);
  const Value order = order_of(lengths, true);
  // Unlike dividing by the lengths, QR gives orthonormal vectors where the rank falls short too.
  const Reflections q = factor_qr(columns_at(columns, order));
  const Matrix left = leading_columns(q, full ? tall.height() : tall.width());
  const Matrix right = columns_at(rotation, order);
  const Value signs = sign_of(diagonal(q.vectors).real);
  return from_upright(a, {left, columns_at({lengths}, order).real, right * signs}, full);
}

Eigenpairs eigenpairs_by_jacobi(const Matrix& a) {
  // Shifted until it is positive definite, a matrix has its eigenvectors for singular vectors.
  const Value shift = greatest(column_sums({pivot_weight(a)}).real, {-1}) * 2;
  const Matrix vectors =
      orthogonalize(a + identity(a, a.width(), a.width()) * shift, true).rotation;
  const Matrix images = times(a, vectors);
  return ascending({column_sums(conjugate(vectors) * images).real, vectors});
}

}  // namespace onnxwright::lowering::linalg
