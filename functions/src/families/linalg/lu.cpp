// Gaussian elimination, and the determinants, solutions and inverses that come of it.

#include "families/linalg/algorithms.hpp"

namespace onnxwright::lowering {
namespace linalg {
namespace {

struct Lu {
  /// U, with L below the diagonal.
  Matrix factors;
  /// The row, from 0, that each step exchanged with its own. A column.
  Value swaps;
};

Lu factor_lu(const Matrix& a, bool pivots = true) {
  const Dim steps = min(a.height(), a.width());
  const Value rows = row_numbers(a);
  const Value columns = column_numbers(a);
  const Value step_numbers = unsqueezed(positions(rows.builder(), steps), {1});
  const Value no_swaps = broadcast(step_numbers, a.shape_for(steps, 1));
  const Matrices last = iterate(steps, {a, {no_swaps}}, [&](Value k, const Matrices& state) {
    Matrix factors = state[0];
    Value swaps = state[1].real;
    if (pivots) {
      const Value weights = pivot_weight(column(factors, k));
      const Value best = position_of_max(where(rows >= k, weights, -1), a.real.rank() - 2, true);
      factors = rows_at(factors, exchanged(rows, k, best));
      swaps = where(step_numbers == k, best, swaps);
    }
    const Matrix pivot_row = row(factors, k);
    const Matrix pivot = column(pivot_row, k);
    // Below a pivot of zero there is nothing to eliminate.
    const Matrix divisor = where(is_nonzero(pivot), pivot, 1);
    const Matrix multipliers = column(factors, k) / divisor;
    const Matrix reduced = factors - multipliers * pivot_row;
    const Matrix below = where(columns == k, multipliers, reduced);
    const Value is_below = rows > k;
    return Matrices{where(is_below & (columns >= k), below, factors), {swaps}};
  });
  return {last[0], last[1].real};
}

Value pivots_of(const Lu& lu) { return cast(squeezed(lu.swaps, {-1}) + 1, DType::Int32); }

Value swaps_of(Value pivots) { return unsqueezed(cast(pivots, DType::Int64) - 1, {-1}); }

Value info_of(const Lu& lu) { return first_failure(!is_nonzero(diagonal(lu.factors))); }

Matrix swap_rows(const Matrix& b, Value swaps, bool backward) {
  const Matrix steps{swaps};
  const Value rows = row_numbers(b);
  const Matrix unmoved{broadcast(rows, steps.shape_for(b.height(), 1))};
  const Matrix order = iterate(steps.height(), unmoved, [&](Value i, const Matrix& so_far) {
    const Value k = backward ? steps.height() - 1 - i : i;
    return rows_at(so_far, exchanged(rows, k, row(steps, k).real));
  });
  return rows_at(batched_with(b, steps), order.real);
}

/// Solves `A X = B`, or `A^H X = B`.
Matrix solve_lu(const Lu& lu, const Matrix& b, bool of_adjoint = false) {
  if (of_adjoint) {
    const Matrix factors = adjoint(lu.factors);
    const Matrix halfway = solve_triangular(factors, b, {});
    return without_swaps(solve_triangular(factors, halfway, {.upper = true, .unit = true}),
                         lu.swaps);
  }
  const Matrix halfway = solve_triangular(lu.factors, with_swaps(b, lu.swaps), {.unit = true});
  return solve_triangular(lu.factors, halfway, {.upper = true});
}

std::array<Value, 3> lu_factor(Value a, bool pivot, bool /*check_errors*/) {
  const Lu lu = factor_lu(matrices(a), pivot);
  return {as_tensor(lu.factors, a), pivots_of(lu), info_of(lu)};
}

std::array<Value, 3> unpack(const Lu& lu, Value like, bool wants_data, bool wants_pivots) {
  const Matrix& a = lu.factors;
  const Dim steps = min(a.height(), a.width());
  const Value nothing = no_elements(like);
  std::array results{nothing, nothing, nothing};
  if (wants_pivots) {
    results[0] = as_tensor(without_swaps(identity(a, a.height(), a.height()), lu.swaps), like);
  }
  if (wants_data) {
    const Matrix left = top_left(a, a.height(), steps);
    const Value rows = row_numbers(left);
    const Value columns = column_numbers(left);
    const Value is_stored = rows > columns;
    results[1] = as_tensor(where(is_stored, left, rows == columns), like);
    results[2] = as_tensor(upper_triangle(top_left(a, steps, a.width())), like);
  }
  return results;
}

Value lu_solve(Value factors, Value pivots, Value b, bool left, bool of_adjoint) {
  require_one_dtype(factors, b);
  const Lu lu{square_matrices(factors), swaps_of(pivots)};
  if (left) return as_tensor(solve_lu(lu, matrices(b), of_adjoint), b);
  return as_tensor(adjoint(solve_lu(lu, adjoint(matrices(b)), !of_adjoint)), b);
}

// Determinants

/// The product of a row of numbers, negated for each exchange of two rows.
Matrix signed_product(const Lu& lu, const Matrix& terms) {
  const Value is_kept = swapped(lu.swaps == row_numbers(lu.factors), -2, -1);
  const Matrix factors = where(is_kept, terms, terms * -1);
  return iterate(factors.width(), identity(factors, 1, 1),
                 [&](Value k, const Matrix& so_far) { return so_far * column(factors, k); });
}

Value det_of(const Lu& lu, Value like) {
  return as_tensor(signed_product(lu, diagonal(lu.factors)), like, {-2, -1});
}

Value det(Value a) {
  const Matrix square = square_matrices(a);
  // ONNX Runtime's Det takes only float32 at every opset.
  if (a.dtype() == DType::Float32 && !square.is_complex() && !is_empty(a)) return op::Det(a);
  return det_of(factor_lu(square), a);
}

std::array<Value, 2> slogdet_of(const Lu& lu, Value like) {
  const Matrix pivots = diagonal(lu.factors);
  const Value sizes = magnitude(pivots);
  const Matrix directions = pivots.is_complex()
                                ? pivots / where(sizes == 0, 1, sizes)
                                : Matrix{where(isnan(sizes), 0, op::Sign(pivots.real))};
  return {as_tensor(signed_product(lu, directions), like, {-2, -1}),
          as_tensor({row_sums(log(sizes))}, like, {-2, -1})};
}

std::array<Value, 2> slogdet(Value a) { return slogdet_of(factor_lu(square_matrices(a)), a); }

Value logdet(Value a) {
  const auto [sign, logarithm] = slogdet(a);
  if (!holds_complex(a)) return where(sign < 0, not_a_number, logarithm);
  const Complex direction = parts_of(sign);
  return from_parts({logarithm, atan2(direction.imag, direction.real)});
}

/// What PyTorch's private determinants factor: the transpose of a contiguous real matrix.
Lu factor_for_det(Value a) {
  const Matrix square = square_matrices(a);
  return factor_lu(square.is_complex() ? square : transposed(square));
}

// Systems and inverses

Value solve_triangular_system(Value a, Value b, bool upper, bool left, bool unitriangular) {
  require_one_dtype(a, b);
  const Matrix square = square_matrices(a);
  if (left) return as_tensor(solve_triangular(square, matrices(b), {upper, unitriangular}), b);
  const Matrix flipped = transposed(square);
  return as_tensor(
      transposed(solve_triangular(flipped, transposed(matrices(b)), {!upper, unitriangular})), b);
}

std::array<Value, 2> triangular_solve(Value b, Value a, bool upper, bool transpose,
                                      bool unitriangular) {
  require_one_dtype(a, b);
  const Matrix square = square_matrices(a);
  const Matrix known = matrices(b);
  const Matrix x = solve_triangular(transpose ? transposed(square) : square, known,
                                    {upper != transpose, unitriangular});
  return {as_tensor(x, b), as_tensor(batched_with(square, known), a)};
}

/// The solution, the factors, the pivots and the info.
std::array<Value, 4> solve_system(Value a, Value b, bool left, bool /*check_errors*/) {
  require_one_dtype(a, b);
  const Lu lu = factor_lu(square_matrices(a));
  Value x;
  if (holds_vectors(b, lu.factors)) {
    if (!left) throw Error("with left=False, B must be a matrix");
    x = as_tensor(solve_lu(lu, column_vectors(b)), b, {-1});
  } else {
    const Matrix known = matrices(b);
    x = as_tensor(left ? solve_lu(lu, known) : adjoint(solve_lu(lu, adjoint(known), true)), b);
  }
  return {x, as_tensor(lu.factors, a), pivots_of(lu), info_of(lu)};
}

std::array<Value, 2> inverse_and_info(Value a, bool /*check_errors*/) {
  const Lu lu = factor_lu(square_matrices(a));
  const Dim size = lu.factors.width();
  return {as_tensor(solve_lu(lu, identity(lu.factors, size, size)), a), info_of(lu)};
}

Value reshaped(Value x, const Shape& shape) {
  return as_tensor(each_part(split(x), [&](Value part) { return reshape(part, shape); }), x);
}

Value tensorinv(Value self, std::int64_t ind) {
  const Value layout = real_part(self);
  if (ind <= 0 || ind > layout.rank()) throw Error("'ind' must be from 1 to the tensor's rank");
  const Shape front = sizes_between(layout, 0, ind);
  const Shape back = sizes_between(layout, ind, layout.rank());
  const Matrix square = square_matrices(reshaped(self, {product(front), product(back)}));
  return reshaped(as_tensor(inverse(square), self), joined(back, front));
}

Value tensorsolve(Value self, Value other, const std::optional<Sizes>& dims) {
  const std::int64_t rank = std::ssize(torch_shape(self));
  const Sizes last = wrap_axes(dims.value_or(Sizes()), rank);
  Sizes order = other_axes(last, rank);
  order.insert(order.end(), last.begin(), last.end());
  const Matrix a = each_part(split(self), [&](Value part) { return permuted(part, order); });
  const Shape shape = sizes_between(a.real, std::min(std::ssize(torch_shape(other)), rank), rank);
  const Dim size = product(shape);
  const Value square = reshaped(as_tensor(a, self), {size, size});
  return reshaped(solve_system(square, reshaped(other, {size}), true, false)[0], shape);
}

}  // namespace

Matrix solve_triangular(const Matrix& a, const Matrix& b, Triangle triangle) {
  if (provably_different(a.width(), b.height())) {
    throw Error("a system of " + to_string(a.width()) + " equations has a right-hand side of " +
                to_string(b.height()));
  }
  const Value rows = row_numbers(b);
  return iterate(a.width(), batched_with(b, a), [&](Value i, const Matrix& x) {
    const Value k = triangle.upper ? a.width() - 1 - i : i;
    const Matrix coefficients = column(a, k);
    Matrix solved = row(x, k);
    if (!triangle.unit) solved = solved / row(coefficients, k);
    const Matrix reduced = x - coefficients * solved;
    const Matrix rest = where(triangle.upper ? rows < k : rows > k, reduced, x);
    return where(rows == k, solved, rest);
  });
}

Matrix solve(const Matrix& a, const Matrix& b) { return solve_lu(factor_lu(a), b); }

Matrix inverse(const Matrix& a) { return solve(a, identity(a, a.width(), a.width())); }

bool holds_vectors(Value b, const Matrix& a) {
  const Shape shape = torch_shape(b);
  return shape.size() == 1 || shape == joined(a.batch(), {a.height()});
}

Matrix with_swaps(const Matrix& b, Value swaps) { return swap_rows(b, swaps, false); }

Matrix without_swaps(const Matrix& b, Value swaps) { return swap_rows(b, swaps, true); }

}  // namespace linalg

void define_lu(Table& table) {
  using namespace linalg;
  add(table, "aten::linalg_det(Tensor A) -> Tensor", det).also("aten::det(Tensor self) -> Tensor");
  add(table, "aten::_linalg_det(Tensor A) -> (Tensor result, Tensor LU, Tensor pivots)",
      [](Value a) {
        const Lu lu = factor_for_det(a);
        return std::array{det(a), as_tensor(lu.factors, a), pivots_of(lu)};
      });
  add(table, "aten::linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)", slogdet)
      .also("aten::slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)");
  add(table,
      "aten::_linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet, Tensor LU, Tensor "
      "pivots)",
      [](Value a) {
        const Lu lu = factor_for_det(a);
        const auto [sign, logarithm] = slogdet_of(lu, a);
        return std::array{sign, logarithm, as_tensor(lu.factors, a), pivots_of(lu)};
      });
  add(table, "aten::logdet(Tensor self) -> Tensor", logdet);

  add(table,
      "aten::linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor "
      "LU, Tensor pivots, Tensor info)",
      lu_factor)
      .also(
          "aten::_lu_with_info(Tensor self, bool pivot=True, bool check_errors=True) -> (Tensor "
          "LU, Tensor pivots, Tensor info)");
  add(table, "aten::linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)",
      [](Value a, bool pivot) {
        const auto [factors, pivots, info] = lu_factor(a, pivot, true);
        return std::array{factors, pivots};
      });
  add(table, "aten::linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)",
      [](Value a, bool pivot) { return unpack(factor_lu(matrices(a), pivot), a, true, pivot); });
  add(table,
      "aten::lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool "
      "unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)",
      [](Value factors, Value pivots, bool wants_data, bool wants_pivots) {
        return unpack({matrices(factors), swaps_of(pivots)}, factors, wants_data, wants_pivots);
      });
  add(table,
      "aten::linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool "
      "adjoint=False) -> Tensor",
      lu_solve);
  add(table, "aten::lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor",
      [](Value b, Value factors, Value pivots) {
        return lu_solve(factors, pivots, b, true, false);
      });

  add(table,
      "aten::linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool "
      "unitriangular=False) -> Tensor",
      solve_triangular_system);
  add(table,
      "aten::triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool "
      "unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)",
      triangular_solve);
  add(table, "aten::linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor",
      [](Value a, Value b, bool left) { return solve_system(a, b, left, true)[0]; });
  add(table,
      "aten::linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> "
      "(Tensor result, Tensor info)",
      [](Value a, Value b, bool left, bool check_errors) {
        const auto [x, factors, pivots, info] = solve_system(a, b, left, check_errors);
        return std::array{x, info};
      });
  add(table,
      "aten::_linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> "
      "(Tensor result, Tensor LU, Tensor pivots, Tensor info)",
      solve_system);
  add(table, "aten::linalg_inv(Tensor A) -> Tensor", [](Value a) {
    return inverse_and_info(a, true)[0];
  }).also("aten::inverse(Tensor self) -> Tensor");
  add(table,
      "aten::linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)",
      inverse_and_info);
  add(table, "aten::linalg_tensorinv(Tensor self, int ind=2) -> Tensor", tensorinv);
  add(table, "aten::linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor",
      tensorsolve);
  // ONNX has no way to raise an error.
  table.add("aten::_linalg_check_errors(Tensor info, str api_name, *, bool is_matrix) -> ()",
            [](Value, std::string_view, bool) {});
}

}  // namespace onnxwright::lowering
