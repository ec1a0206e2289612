// Householder reflections, with LAPACK's signs.

#include "families/linalg/algorithms.hpp"

namespace onnxwright::lowering {
namespace linalg {
namespace {

/// The `v` that is stored in `entries` below row `k`.
Matrix reflection_vector(const Matrix& entries, Value k) {
  const Value rows = row_numbers(entries);
  const Value is_stored = rows > k;
  return where(is_stored, entries, rows == k);
}

/// Reflects the rows of `a` from `first` on, so that its column `k` ends there. Gives the result,
/// and the `vectors` and `taus` with this reflection in place.
Matrices clear_column(const Matrix& a, Value k, Value first, const Reflections& so_far) {
  const auto [v, tau, length] = reflection_of(column(a, k), first);
  return {reflected_once(a, v, conjugate(tau)),
          where(column_numbers(so_far.vectors) == first, v, so_far.vectors),
          where(row_numbers(so_far.taus) == first, tau, so_far.taus)};
}

std::array<Value, 2> geqrf(Value self) {
  const Reflections q = factor_qr(matrices(self));
  return {as_tensor(q.vectors, self), as_tensor(q.taus, self, {-1})};
}

std::array<Value, 2> qr(Value self, std::string_view mode) {
  if (mode != "reduced" && mode != "complete" && mode != "r") {
    throw Error("'mode' must be reduced, complete or r, not " + std::string(mode));
  }
  const Matrix a = matrices(self);
  const Reflections q = factor_qr(a);
  const Dim inner = mode == "complete" ? a.height() : q.taus.height();
  return {mode == "r" ? no_elements(self) : as_tensor(leading_columns(q, inner), self),
          as_tensor(upper_triangle(top_left(q.vectors, inner, a.width())), self)};
}

Reflections stored_reflections(Value vectors, Value taus) {
  require_one_dtype(vectors, taus);
  const Reflections q{matrices(vectors), column_vectors(taus)};
  if (provably_less(q.vectors.width(), q.taus.height())) {
    throw Error("there are more factors in tau than vectors");
  }
  return q;
}

Value householder_product(Value vectors, Value taus) {
  const Reflections q = stored_reflections(vectors, taus);
  if (provably_less(q.vectors.height(), q.vectors.width())) {
    throw Error("the matrices must have at least as many rows as columns");
  }
  return as_tensor(leading_columns(q, q.vectors.width()), vectors);
}

Value ormqr(Value vectors, Value taus, Value other, bool left, bool transpose) {
  require_one_dtype(vectors, other);
  const Reflections q = stored_reflections(vectors, taus);
  if (left) return as_tensor(reflected(matrices(other), q, transpose), other);
  return as_tensor(adjoint(reflected(adjoint(matrices(other)), q, !transpose)), other);
}

}  // namespace

Reflection reflection_of(const Matrix& x, Value k) {
  const Value rows = row_numbers(x);
  const Matrix head = column_sums(where(rows == k, x, 0));
  const Value norm = column_lengths(where(rows >= k, x, 0));
  Value excess = column_sums({where(rows > k, pivot_weight(x), 0)}).real;
  if (x.is_complex()) excess += abs(head.imag);
  // A column that is as it should be is left alone. Any other changes sign, so nothing cancels.
  const Value reflects = excess != 0;
  const Value is_negative = head.real < 0;
  const Value length = where(reflects, where(is_negative, norm, -norm), head.real);
  const Matrix gap = head - Matrix{length};
  return {reflection_vector(x / where(reflects, gap, 1), k), where(reflects, gap / -length, 0),
          length};
}

Matrix reflected_once(const Matrix& a, const Matrix& v, const Matrix& tau) {
  const Matrix overlaps = column_sums(conjugate(v) * a);
  return a - v * (tau * overlaps);
}

Matrix reflected_on_right(const Matrix& a, const Matrix& v, const Matrix& tau) {
  return adjoint(reflected_once(adjoint(a), v, conjugate(tau)));
}

Reflections factor_qr(const Matrix& a) {
  const Dim steps = min(a.height(), a.width());
  const Matrix no_taus = zeros(a, steps, 1);
  const Value rows = row_numbers(a);
  const Value columns = column_numbers(a);
  const Matrices last = iterate(steps, {a, no_taus}, [&](Value k, const Matrices& state) {
    const auto [v, tau, length] = reflection_of(column(state[0], k), k);
    const Matrix stored = where(rows > k, v, length);
    const Matrix rest = reflected_once(state[0], v, conjugate(tau));
    const Matrix changed = where(columns == k, stored, rest);
    const Value is_active = rows >= k;
    return Matrices{where(is_active & (columns >= k), changed, state[0]),
                    where(row_numbers(no_taus) == k, tau, state[1])};
  });
  return {last[0], last[1]};
}

Matrix reflected(const Matrix& c, const Reflections& q, bool by_adjoint) {
  const Dim count = q.taus.height();
  return iterate(count, c, [&](Value i, const Matrix& so_far) {
    const Value k = by_adjoint ? i : count - 1 - i;
    const Matrix tau = row(q.taus, k);
    const Matrix v = reflection_vector(column(q.vectors, k), k);
    return reflected_once(so_far, v, by_adjoint ? conjugate(tau) : tau);
  });
}

Bidiagonal bidiagonalize(const Matrix& a) {
  const Dim n = a.width();
  const Matrix no_taus = zeros(a, n, 1);
  const Matrices last = iterate(
      n, {a, zeros(a, a.height(), n), no_taus, zeros(a, n, n), no_taus},
      [&](Value k, const Matrices& state) {
        const Matrices left = clear_column(state[0], k, k, {state[1], state[2]});
        const Matrices right = clear_column(adjoint(left[0]), k, k + 1, {state[3], state[4]});
        return Matrices{adjoint(right[0]), left[1], left[2], right[1], right[2]};
      });
  return {{last[1], last[2]}, top_left(last[0], n, n).real, {last[3], last[4]}};
}

Hessenberg hessenberg_form(const Matrix& a) {
  const Dim n = a.width();
  const Matrices last = iterate(
      max(n - 1, 0), {a, zeros(a, n, n), zeros(a, n, 1)}, [&](Value k, const Matrices& state) {
        const Value first = k + 1;
        Matrices next = clear_column(state[0], k, first, {state[1], state[2]});
        const Matrix v = column(next[1], first);
        next[0] = reflected_on_right(next[0], v, row(next[2], first));
        return next;
      });
  return {{last[1], last[2]}, last[0]};
}

Matrix leading_columns(const Reflections& q, const Dim& count) {
  return reflected(identity(q.vectors, q.vectors.height(), count), q);
}

}  // namespace linalg

void define_qr(Table& table) {
  using namespace linalg;
  add(table, "aten::linalg_qr(Tensor A, str mode=\"reduced\") -> (Tensor Q, Tensor R)", qr);
  add(table, "aten::qr(Tensor self, bool some=True) -> (Tensor Q, Tensor R)",
      [](Value self, bool some) { return qr(self, some ? "reduced" : "complete"); });
  add(table, "aten::geqrf(Tensor self) -> (Tensor a, Tensor tau)", geqrf);
  add(table, "aten::linalg_householder_product(Tensor input, Tensor tau) -> Tensor",
      householder_product)
      .also("aten::orgqr(Tensor self, Tensor input2) -> Tensor");
  add(table,
      "aten::ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool "
      "transpose=False) -> Tensor",
      ormqr);
}

}  // namespace onnxwright::lowering
