// Factoring symmetric and Hermitian matrices: Cholesky's L L^H, and Bunch and Kaufman's L D L^T.

#include <cmath>

#include "families/linalg/algorithms.hpp"

namespace onnxwright::lowering {
namespace linalg {
namespace {

Matrix adjoint_if(bool condition, const Matrix& a) { return condition ? adjoint(a) : a; }

std::array<Value, 2> cholesky(Value self, bool upper, bool /*check_errors*/) {
  const Matrix a = adjoint_if(upper, square_matrices(self));
  const Value rows = row_numbers(a);
  const Value columns = column_numbers(a);
  const Matrix lower = lower_triangle(iterate(a.width(), a, [&](Value k, const Matrix& rest) {
    const Matrix entries = column(rest, k);
    const Value root = sqrt(row(entries, k).real);
    const Matrix scaled = entries / root;
    const Matrix factor = where(rows != k, scaled, root);
    const Matrix reduced = rest - factor * adjoint(factor);
    const Matrix others = where(columns > k, reduced, rest);
    return where(columns == k, factor, others);
  }));
  return {as_tensor(adjoint_if(upper, lower), self), first_failure(!(diagonal(lower).real > 0))};
}

Matrix solve_cholesky(const Matrix& factor, const Matrix& b, bool upper) {
  const Matrix halfway = solve_triangular(adjoint_if(upper, factor), b, {});
  return solve_triangular(adjoint_if(!upper, factor), halfway, {.upper = true});
}

Value cholesky_solve(Value b, Value factor, bool upper) {
  require_one_dtype(b, factor);
  const Matrix square = square_matrices(factor);
  return as_tensor(solve_cholesky(square, matrices(b), upper), b);
}

Value cholesky_inverse(Value self, bool upper) {
  const Matrix factor = square_matrices(self);
  return as_tensor(solve_cholesky(factor, identity(factor, factor.width(), factor.width()), upper),
                   self);
}

/// What a step of the L D L^T factorization eliminates, for each matrix.
struct Pivot {
  /// Whether it takes two columns at once.
  Value is_pair;
  /// The row and column to exchange with the last that it takes.
  Value position;
};

Pivot choose_pivot(const Matrix& a, Value k) {
  // This threshold gives the least bound on the growth of the entries.
  const double threshold = (1 + std::sqrt(17.0)) / 8;
  const Value rows = row_numbers(a);
  const Matrix weights{pivot_weight(a)};
  const Matrix own = column(weights, k);
  const Value own_diagonal = row(own, k).real;
  const Value below = where(rows > k, own.real, 0);
  const Value own_greatest = greatest(below, {-2});
  const Value rival = position_of_max(below, below.rank() - 2, true);

  const Matrix rivals = columns_at(weights, rival);
  const Value is_active = rows >= k;
  const Value rival_greatest = greatest(where(is_active & (rows != rival), rivals.real, 0), {-2});
  const Value bound = threshold * own_greatest;
  const Value is_small = own_diagonal < bound;
  const Value moves = is_small & (own_diagonal < bound * (own_greatest / rival_greatest));
  const Value rival_diagonal = rows_at(rivals, rival).real;
  return {moves & (rival_diagonal < threshold * rival_greatest), where(moves, rival, k)};
}

/// Eliminates the columns `k` and `last`, which are one or neighbours, and leaves L in their place.
Matrix eliminate(const Matrix& a, Value k, Value last, Value is_pair) {
  const Matrix first_column = column(a, k);
  const Matrix second_column = where(is_pair, columns_at(a, last), 0);
  // A single pivot p is treated as the block [[p, 0], [0, 1]].
  const Matrix p = row(first_column, k);
  const Matrix q = row(second_column, k);
  const Matrix r = where(is_pair, rows_at(first_column, last), 0);
  const Matrix s = where(is_pair, rows_at(second_column, last), 1);
  // Divided by its greatest entry, the block has a determinant that cannot overflow.
  const Matrix scale = where(is_pair, r, 1);
  const auto cross = [&](const Matrix& w, const Matrix& x, const Matrix& y, const Matrix& z) {
    const Matrix forward = w * (x / scale);
    return forward - y * (z / scale);
  };
  const Matrix determinant = cross(p, s, q, r);
  const Matrix divisor = where(is_nonzero(determinant), determinant, 1);
  const Matrix first = cross(first_column, s, second_column, r) / divisor;
  const Matrix second = cross(second_column, p, first_column, q) / divisor;

  const Value columns = column_numbers(a);
  Matrix below = a - first * row(a, k);
  below = below - second * rows_at(a, last);
  below = where(columns == last, second, below);
  below = where(columns == k, first, below);
  const Value is_below = row_numbers(a) > last;
  return where(is_below & (columns >= k), below, a);
}

/// LAPACK's `sytrf` and `hetrf`. A pair of columns has its pivot negated, and given twice.
std::array<Value, 3> ldl_factor(Value self, bool hermitian, bool /*check_errors*/) {
  const Matrix a = mirrored(square_matrices(self), hermitian);
  const Value rows = row_numbers(a);
  const Value columns = column_numbers(a);
  const Matrix unset{filled(rows.builder(), a.shape_for(a.width(), 1), 0, DType::Int64)};
  const Matrices result = iterate(a.width(), {a, unset}, [&](Value k, const Matrices& state) {
    const auto [is_pair, position] = choose_pivot(state[0], k);
    const Value last = k + cast(is_pair, DType::Int64);
    const Value order = exchanged(rows, last, position);
    // The columns of L that are done stay as they are.
    const Matrix moved_rows = rows_at(state[0], order);
    const Matrix moved =
        columns_at(where(columns >= k, moved_rows, state[0]), swapped(order, -2, -1));
    const Matrix reduced = eliminate(moved, k, last, is_pair);
    const Value number = position + 1;
    const Matrix pivot{where(is_pair, -number, number)};
    // The second column of a pair has been dealt with.
    const Value is_due = row(state[1], k).real == 0;
    const Value is_first = rows == k;
    const Value is_set = is_due & (is_first | (rows == last));
    return Matrices{where(is_due, reduced, state[0]), where(is_set, pivot, state[1])};
  });
  const Matrix factors = lower_triangle(mirrored(result[0], hermitian));
  const Value is_single = transposed(result[1]).real > 0;
  return {as_tensor(factors, self), cast(squeezed(result[1].real, {-1}), DType::Int32),
          first_failure(is_single & !is_nonzero(diagonal(factors)))};
}

Value ldl_solve(Value packed, Value pivots, Value b, bool hermitian) {
  require_one_dtype(packed, b);
  const Matrix factors = square_matrices(packed);
  const Value rows = row_numbers(factors);
  const Value columns = column_numbers(factors);
  const Value numbers = reshape(cast(pivots, DType::Int64), factors.shape_for(factors.width(), 1));
  const Value in_pair = cast(numbers < 0, DType::Int64);
  const Value opens_pair = running_sum(in_pair, -2) % 2;
  const Value closes_pair = in_pair - opens_pair;
  const Matrix block_starts{rows - closes_pair};
  const Value named_rows = abs(numbers) - 1;
  const Matrix swaps{where(opens_pair == 1, rows, named_rows)};

  const Value is_in_l = columns < block_starts.real;
  const Matrix d = mirrored(where(!is_in_l, factors, 0), hermitian);
  // With each exchange applied to the earlier columns too, P A P^T = L D L^T.
  const Matrix l =
      iterate(factors.width(), where(is_in_l, factors, 0), [&](Value k, const Matrix& so_far) {
        const Matrix moved = rows_at(so_far, exchanged(rows, k, row(swaps, k).real));
        return where(columns < row(block_starts, k).real, moved, so_far);
      });
  Matrix x = solve_triangular(l, with_swaps(matrices(b), swaps.real), {.unit = true});
  x = solve(d, x);
  x = solve_triangular(hermitian ? adjoint(l) : transposed(l), x, {.upper = true, .unit = true});
  return as_tensor(without_swaps(x, swaps.real), b);
}

}  // namespace
}  // namespace linalg

void define_symmetric_factorizations(Table& table) {
  using namespace linalg;
  add(table, "aten::linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor",
      [](Value self, bool upper) { return cholesky(self, upper, true)[0]; })
      .also("aten::cholesky(Tensor self, bool upper=False) -> Tensor");
  add(table,
      "aten::linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> "
      "(Tensor L, Tensor info)",
      cholesky);
  add(table, "aten::cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor",
      cholesky_solve)
      .also("aten::_cholesky_solve_helper(Tensor self, Tensor A, bool upper) -> Tensor");
  add(table, "aten::cholesky_inverse(Tensor self, bool upper=False) -> Tensor", cholesky_inverse);
  add(table,
      "aten::linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)",
      [](Value self, bool hermitian) {
        const auto [factors, pivots, info] = ldl_factor(self, hermitian, true);
        return std::array{factors, pivots};
      });
  add(table,
      "aten::linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) "
      "-> (Tensor LD, Tensor pivots, Tensor info)",
      ldl_factor);
  add(table,
      "aten::linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> "
      "Tensor",
      ldl_solve);
}

}  // namespace onnxwright::lowering
