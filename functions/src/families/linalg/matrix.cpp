#include "families/linalg/matrix.hpp"

#include <algorithm>

#include "families/adding.hpp"

namespace onnxwright::lowering::linalg {

// The overloads for matrices would hide those for `Complex`.
using lowering::magnitude;
using lowering::squared_magnitude;
using lowering::where;
// NOLINTBEGIN(misc-unused-using-decls): the check overlooks operators
using lowering::operator+;
using lowering::operator-;
using lowering::operator*;
using lowering::operator/;
// NOLINTEND(misc-unused-using-decls)

namespace {

Complex as_complex(const Matrix& a) {
  return {a.real, a.is_complex() ? a.imag : filled_like(a.real, 0)};
}

Matrix as_matrix(const Complex& z) { return {z.real, z.imag}; }

Values packed(const Matrices& state) {
  Values parts;
  for (const Matrix& a : state) {
    parts.push_back(a.real);
    if (a.is_complex()) parts.push_back(a.imag);
  }
  return parts;
}

/// The reverse of `packed`. It restates the sizes, which a loop leaves open.
Matrices unpacked(const Values& parts, const Matrices& like) {
  Matrices state;
  std::size_t next = 0;
  for (const Matrix& a : like) {
    state.push_back(each_part(a, [&](Value part) { return reshape(parts[next++], part.shape()); }));
  }
  return state;
}

Matrix gathered_along(const Matrix& a, std::int64_t axis, Value positions) {
  const Value indices = broadcast(positions, shape_with(a.real, axis, positions.size(axis)));
  return each_part(a, [&](Value part) { return gathered(part, axis, indices); });
}

}  // namespace

aten::Definition add(Table& table, std::string_view schema, aten::binding::Body body) {
  return add_for_any_dtype(table, schema, body);
}

Matrix split(Value x) { return holds_complex(x) ? as_matrix(parts_of(x)) : Matrix{x}; }

Matrix matrices(Value x) {
  if (!is_floating(x.dtype())) throw Error("it needs floating-point or complex numbers");
  if (torch_shape(x).size() < 2) throw Error("a matrix needs at least 2 axes");
  return each_part(split(x), [](Value part) { return cast(part, DType::Float64); });
}

Matrix square_matrices(Value x) {
  const Matrix a = matrices(x);
  if (provably_different(a.height(), a.width())) throw Error("the matrices must be square");
  const Dim size = a.height().is_constant() ? a.height() : a.width();
  return restated(a, size, size);
}

Matrix column_vectors(Value x) {
  const Matrix columns = each_part(split(x), [](Value part) { return unsqueezed(part, {-1}); });
  return matrices(as_tensor(columns, x));
}

Value as_tensor(const Matrix& a, Value like, const Sizes& dropped) {
  const Matrix result = each_part(a, [&](Value part) {
    const Value narrow = cast(squeezed(part, dropped), like.dtype());
    // ONNX Runtime's optimizer mistakes an empty constant for a 0 to add, or a 1 to multiply by.
    return is_empty(narrow) ? filled_like(narrow, 0) : narrow;
  });
  return result.is_complex() ? from_parts(as_complex(result)) : result.real;
}

Value no_elements(Value like) {
  return converted_like(filled(like.builder(), {0}, 0, like.dtype()), like);
}

void require_one_dtype(Value a, Value b) {
  if (a.dtype() != b.dtype() || holds_complex(a) != holds_complex(b)) {
    throw Error("the tensors must have one dtype");
  }
}

Matrix each_part(const Matrix& a, Callback<Value(Value)> change) {
  return {change(a.real), a.is_complex() ? change(a.imag) : Value()};
}

Matrix of_kind(const Matrix& like, Value real) {
  return like.is_complex() ? as_matrix(as_complex({real})) : Matrix{real};
}

Matrix zeros(const Matrix& like, const Dim& height, const Dim& width) {
  return of_kind(like,
                 filled(like.real.builder(), like.shape_for(height, width), 0, like.real.dtype()));
}

Matrix identity(const Matrix& like, const Dim& height, const Dim& width) {
  GraphBuilder& builder = like.real.builder();
  const Value rows = unsqueezed(positions(builder, height), {1});
  const Value ones = cast(rows == positions(builder, width), like.real.dtype());
  return of_kind(like, broadcast(ones, like.shape_for(height, width)));
}

Matrix operator+(const Matrix& a, const Matrix& b) {
  if (!a.is_complex() && !b.is_complex()) return {a.real + b.real};
  return as_matrix(as_complex(a) + as_complex(b));
}

Matrix operator-(const Matrix& a, const Matrix& b) {
  if (!a.is_complex() && !b.is_complex()) return {a.real - b.real};
  return as_matrix(as_complex(a) - as_complex(b));
}

Matrix operator*(const Matrix& a, const Matrix& b) {
  if (!b.is_complex()) return a * b.real;
  return a.is_complex() ? as_matrix(as_complex(a) * as_complex(b)) : b * a.real;
}

Matrix operator/(const Matrix& a, const Matrix& b) {
  return b.is_complex() ? as_matrix(as_complex(a) / as_complex(b)) : a / b.real;
}

Matrix operator*(const Matrix& a, const Operand& factor) {
  return each_part(a, [&](Value part) { return part * factor; });
}

Matrix operator/(const Matrix& a, const Operand& divisor) {
  return each_part(a, [&](Value part) { return part / divisor; });
}

Matrix where(Value condition, const Matrix& yes, const Matrix& no) {
  if (!yes.is_complex() && !no.is_complex()) return {where(condition, yes.real, no.real)};
  return as_matrix(where(condition, as_complex(yes), as_complex(no)));
}

Matrix where(Value condition, const Matrix& yes, const Operand& no) {
  return where(condition, yes, Matrix{as_dtype_of(yes.real, no)});
}

Matrix conjugate(const Matrix& a) { return a.is_complex() ? Matrix{a.real, -a.imag} : a; }

Value magnitude(const Matrix& a) { return a.is_complex() ? magnitude(as_complex(a)) : abs(a.real); }

Value squared_magnitude(const Matrix& a) {
  return a.is_complex() ? squared_magnitude(as_complex(a)) : a.real * a.real;
}

Value pivot_weight(const Matrix& a) {
  const Value weight = abs(a.real);
  return a.is_complex() ? weight + abs(a.imag) : weight;
}

Value is_nonzero(const Matrix& a) { return pivot_weight(a) != 0; }

Value sign_of(Value x) { return 1 - cast(x < 0, x.dtype()) * 2; }

Matrix times(const Matrix& a, const Matrix& b) {
  if (!b.is_complex())
    return each_part(a, [&](Value part) { return matrix_product(part, b.real); });
  return as_matrix(matrix_product(as_complex(a), as_complex(b)));
}

Matrix transposed(const Matrix& a) {
  return each_part(a, [](Value part) { return swapped(part, -2, -1); });
}

Matrix adjoint(const Matrix& a) { return conjugate(transposed(a)); }

Matrix column_sums(const Matrix& a) {
  return each_part(a, [](Value part) { return sum_over(part, {part.rank() - 2}, true); });
}

Value column_lengths(const Matrix& a) {
  const Value largest = greatest(pivot_weight(a), {-2});
  const Value scale = where(largest == 0, 1, largest);
  return scale * sqrt(column_sums({squared_magnitude(a / scale)}).real);
}

Value row_sums(Value x) { return sum_over(x, {x.rank() - 1}, true); }

Value greatest(Value x, const Sizes& axes) {
  for (const std::int64_t axis : axes) {
    if (!provably_less(0, x.size(axis))) x = padded(x, axis, 0, 1);
  }
  return max_over(x, wrap_axes(axes, x.rank()), true);
}

Value scale_of(const Matrix& a) {
  const Value largest = greatest(pivot_weight(a), {-2, -1});
  return where(largest == 0, 1, largest);
}

Value row_numbers(const Matrix& a) { return positions_along(a.real, -2); }

Value column_numbers(const Matrix& a) { return positions_along(a.real, -1); }

Matrix row(const Matrix& a, Value k) {
  return each_part(a, [&](Value part) { return taken(part, -2, k); });
}

Matrix column(const Matrix& a, Value k) {
  return each_part(a, [&](Value part) { return taken(part, -1, k); });
}

Matrix diagonal(const Matrix& a) {
  const Dim length = min(a.height(), a.width());
  const Value indices = broadcast(positions(a.real.builder(), length), a.shape_for(1, length));
  if (length == 0) return zeros(a, 1, 0);
  return each_part(a, [&](Value part) { return gathered(part, -2, indices); });
}

Matrix restated(const Matrix& a, const Dim& height, const Dim& width) {
  return each_part(a, [&](Value part) { return reshape(part, a.shape_for(height, width)); });
}

Matrix top_left(const Matrix& a, const Dim& height, const Dim& width) {
  return each_part(
      a, [&](Value part) { return narrowed(narrowed(part, -2, 0, height), -1, 0, width); });
}

Matrix lower_triangle(const Matrix& a) {
  return each_part(a, [](Value part) { return op::Trilu(part, {.upper = 0}); });
}

Matrix upper_triangle(const Matrix& a) {
  return each_part(a, [](Value part) { return op::Trilu(part); });
}

Matrix mirrored(const Matrix& lower, bool hermitian) {
  const Value rows = row_numbers(lower);
  const Value columns = column_numbers(lower);
  const Matrix whole =
      where(rows >= columns, lower, hermitian ? adjoint(lower) : transposed(lower));
  return hermitian && lower.is_complex() ? where(rows != columns, whole, whole.real) : whole;
}

Matrix batched_with(const Matrix& a, const Matrix& other) {
  const Shape shape = joined(broadcast_shapes(a.batch(), other.batch()), {a.height(), a.width()});
  return each_part(a, [&](Value part) { return broadcast(part, shape); });
}

Matrix rows_at(const Matrix& a, Value positions) { return gathered_along(a, -2, positions); }

Matrix columns_at(const Matrix& a, Value positions) { return gathered_along(a, -1, positions); }

Value exchanged(Value numbers, Value i, Value j) {
  const Value rest = where(numbers == j, i, numbers);
  return where(numbers == i, j, rest);
}

Value first_failure(Value fails) {
  const Value is_before = running_sum(cast(fails, DType::Int64), -1) == 0;
  const Value passed =
      sum_over(cast(is_before, DType::Int64), {fails.rank() - 2, fails.rank() - 1});
  const Value all_pass = passed == fails.size(-1);
  return cast(where(all_pass, 0, passed + 1), DType::Int32);
}

Matrices iterate(const Dim& count, const Matrices& initial,
                 Callback<Matrices(Value, const Matrices&)> step) {
  if (count == 0 || std::ranges::all_of(packed(initial), is_empty)) return initial;
  const Values last = for_loop(count, packed(initial), [&](Value k, const Values& parts) {
    const Matrices state = unpacked(parts, initial);
    return packed(step(unsqueezed(k, {0}), state));
  });
  return unpacked(last, initial);
}

Matrix iterate(const Dim& count, const Matrix& initial,
               Callback<Matrix(Value, const Matrix&)> step) {
  return iterate(count, Matrices{initial},
                 [&](Value k, const Matrices& state) { return Matrices{step(k, state[0])}; })[0];
}

Matrices iterate_while(const Matrices& initial, Callback<Value(const Matrices&)> goes_on,
                       Callback<Matrices(const Matrices&)> step) {
  const Values last = while_loop(
      packed(initial), [&](const Values& parts) { return goes_on(unpacked(parts, initial)); },
      [&](const Values& parts) { return packed(step(unpacked(parts, initial))); });
  return unpacked(last, initial);
}

Matrices if_at_most(GraphBuilder& builder, const Dim& a, const Dim& b, Callback<Matrices()> yes,
                    Callback<Matrices()> no) {
  if (provably_at_most(a, b)) return yes();
  if (provably_less(b, a)) return no();
  // A branch's values end with it, so their types are noted there.
  std::vector<std::pair<Shape, bool>> forms;
  const Values parts = cond(
      builder.value(a) <= b,
      [&] {
        const Matrices results = yes();
        for (const Matrix& result : results)
          forms.emplace_back(result.real.shape(), result.is_complex());
        return packed(results);
      },
      [&] { return packed(no()); });
  Matrices results;
  auto next = parts.begin();
  for (const auto& [shape, is_complex] : forms) {
    results.push_back({reshape(*next++, shape), is_complex ? reshape(*next++, shape) : Value()});
  }
  return results;
}

}  // namespace onnxwright::lowering::linalg
