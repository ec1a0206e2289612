#pragma once

// Batches of real or complex matrices, so that an algorithm is written once for both. Rows, columns
// and single entries are matrices too, and broadcast.

#include <vector>

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering::linalg {

struct Matrix {
  Value real;
  /// No value if the matrix is real; otherwise of the same shape.
  Value imag{};

  bool is_complex() const { return imag.has_value(); }
  Dim height() const { return real.size(-2); }
  Dim width() const { return real.size(-1); }
  Shape batch() const { return sizes_between(real, 0, real.rank() - 2); }
  /// The shape of a batch like this one, of matrices of another size.
  Shape shape_for(const Dim& height, const Dim& width) const {
    return joined(batch(), {height, width});
  }
};

using Matrices = std::vector<Matrix>;

/// Adds a lowering that takes real and complex tensors alike.
aten::Definition add(Table& table, std::string_view schema, aten::binding::Body body);

/// The parts of any tensor, in its own dtype and shape.
Matrix split(Value x);
/// A floating-point tensor of at least two axes, in float64, where the rounding
/// errors of many steps stay below those of a float32 result.
Matrix matrices(Value x);
Matrix square_matrices(Value x);
/// The vectors along the last axis, as matrices of one column.
Matrix column_vectors(Value x);
/// The result in the precision of `like`, and without the `dropped` axes.
Value as_tensor(const Matrix& a, Value like, const Sizes& dropped = {});
/// What PyTorch returns for a result that was not asked for.
Value no_elements(Value like);
/// Throws unless both are real or both complex, in one precision.
void require_one_dtype(Value a, Value b);

Matrix each_part(const Matrix& a, Callback<Value(Value)> change);
/// A real tensor as a matrix that is complex if `like` is.
Matrix of_kind(const Matrix& like, Value real);
Matrix zeros(const Matrix& like, const Dim& height, const Dim& width);
Matrix identity(const Matrix& like, const Dim& height, const Dim& width);

/// Element by element. An `Operand` is real.
Matrix operator+(const Matrix& a, const Matrix& b);
Matrix operator-(const Matrix& a, const Matrix& b);
Matrix operator*(const Matrix& a, const Matrix& b);
Matrix operator/(const Matrix& a, const Matrix& b);
Matrix operator*(const Matrix& a, const Operand& factor);
Matrix operator/(const Matrix& a, const Operand& divisor);
Matrix where(Value condition, const Matrix& yes, const Matrix& no);
Matrix where(Value condition, const Matrix& yes, const Operand& no);
Matrix conjugate(const Matrix& a);
Value magnitude(const Matrix& a);
Value squared_magnitude(const Matrix& a);
/// `|re| + |im|`, by which LAPACK chooses pivots.
Value pivot_weight(const Matrix& a);
Value is_nonzero(const Matrix& a);
/// -1 for a negative element, and 1 for any other.
Value sign_of(Value x);

Matrix times(const Matrix& a, const Matrix& b);
Matrix transposed(const Matrix& a);
Matrix adjoint(const Matrix& a);
/// The sum and the Euclidean length of each column, as a row. The length does not overflow.
Matrix column_sums(const Matrix& a);
Value column_lengths(const Matrix& a);
/// As a column.
Value row_sums(Value x);
/// The greatest of elements that are not negative, or 0 if there are none. The axes are kept.
Value greatest(Value x, const Sizes& axes);
/// By what to divide each matrix so that no square of an entry overflows.
Value scale_of(const Matrix& a);

/// Each entry's row and column, in shapes that broadcast against `a`.
Value row_numbers(const Matrix& a);
Value column_numbers(const Matrix& a);
/// `k` is an int64 vector of one element.
Matrix row(const Matrix& a, Value k);
Matrix column(const Matrix& a, Value k);
/// As a row.
Matrix diagonal(const Matrix& a);
/// `a`, stated to have the size that it is known to have in a run.
Matrix restated(const Matrix& a, const Dim& height, const Dim& width);
Matrix top_left(const Matrix& a, const Dim& height, const Dim& width);
Matrix lower_triangle(const Matrix& a);
Matrix upper_triangle(const Matrix& a);
/// The matrix that has this lower triangle, and equals its adjoint or else its transpose.
Matrix mirrored(const Matrix& lower, bool hermitian = true);
/// `a`, repeated until its batch has broadcast with that of `other`.
Matrix batched_with(const Matrix& a, const Matrix& other);

/// The rows that a column of positions names, and the columns that a row of them names.
Matrix rows_at(const Matrix& a, Value positions);
Matrix columns_at(const Matrix& a, Value positions);
/// `numbers` with `i` for `j` and `j` for `i`.
Value exchanged(Value numbers, Value i, Value j);
/// LAPACK's `info`: the int32 place, from 1, of the first true element of each row, or else 0.
Value first_failure(Value fails);

/// Runs `state = step(k, state)` for each `k` below `count`, given as a vector of one element. Each
/// matrix of the state keeps its shape, and stays real or complex.
Matrices iterate(const Dim& count, const Matrices& initial,
                 Callback<Matrices(Value, const Matrices&)> step);
Matrix iterate(const Dim& count, const Matrix& initial,
               Callback<Matrix(Value, const Matrix&)> step);
/// The same, until the bool `goes_on(state)` is false.
Matrices iterate_while(const Matrices& initial, Callback<Value(const Matrices&)> goes_on,
                       Callback<Matrices(const Matrices&)> step);
/// `yes()` if `a <= b`, else `no()`, which gives the same shapes. It branches only if it must.
Matrices if_at_most(GraphBuilder& builder, const Dim& a, const Dim& b, Callback<Matrices()> yes,
                    Callback<Matrices()> no);

}  // namespace onnxwright::lowering::linalg
