// Powers, exponentials and norms of matrices.

#include <cmath>

#include "families/linalg/algorithms.hpp"
#include "families/linalg/spectra.hpp"

namespace onnxwright::lowering {
namespace linalg {
namespace {

Value matrix_power(Value self, std::int64_t n) {
  const Shape shape = torch_shape(self);
  if (shape.size() < 2 || provably_different(shape.back(), shape[shape.size() - 2])) {
    throw Error("the matrices must be square");
  }
  Matrix square = n < 0 ? inverse(square_matrices(self)) : split(self);
  if (n == 0) return as_tensor(identity(square, square.height(), square.width()), self);
  std::optional<Matrix> power;
  for (; n != 0; n /= 2) {
    if (n % 2 != 0) power = power ? times(*power, square) : square;
    if (n / 2 != 0) square = times(square, square);
  }
  return as_tensor(power.value_or(square), self);
}

/// `exp(A) = exp(A / 2^s)^(2^s)`, with `s` such that the norm is at most 1.
Value matrix_exp(Value self) {
  // 1/19! is below the precision of float64.
  constexpr int degree = 18;
  const Matrix a = square_matrices(self);
  if (is_empty(a.real)) return self;
  if (a.width() == 1) return aten::call(self.builder(), "aten::exp", {self})[0];
  const Value norm = greatest(column_sums({magnitude(a)}).real, {-1});
  const Value is_finite = norm < infinity;
  const Value halvings = where(is_finite, max(ceil(log2(norm)), 0), 0);
  const Matrix small = where(is_finite, a * pow(0.5, halvings), not_a_number);

  const Matrix one = identity(a, a.width(), a.width());
  const Matrix series = iterate(degree, one, [&](Value i, const Matrix& tail) {
    const Matrix product = times(small, tail);
    return one + product / (degree - i);
  });
  const Matrices last = iterate_while(
      {series, {halvings}},
      [](const Matrices& state) { return any_over(flattened(state[1].real > 0), {0}); },
      [](const Matrices& state) {
        const Matrix square = times(state[0], state[0]);
        return Matrices{where(state[1].real > 0, square, state[0]), {state[1].real - 1}};
      });
  return as_tensor(last[0], self);
}

/// The powers of each element from 0 to `count` - 1, or else to one less than there are elements.
Value vander(Value self, const std::optional<Dim>& count, bool increasing) {
  const Matrix x = each_part(split(self), [](Value part) {
    return unsqueezed(at_least_1d(cast(part, sum_dtype(part.dtype(), DType::Unknown))), {-1});
  });
  const Dim width = count.value_or(x.height());
  const Value ones = filled(self.builder(), x.shape_for(x.height(), width), 1, x.real.dtype());
  const Value columns = positions_along(ones, -1);
  const Value exponents = increasing ? columns : width - 1 - columns;
  const auto multiply = [&](Value k, const Matrix& so_far) {
    const Matrix next = so_far * x;
    return where(exponents > k, next, so_far);
  };
  return as_tensor(iterate(max(width - 1, 0), of_kind(x, ones), multiply), x.real);
}

// Norms

Value vector_norm(Value self, const Operand& order, const std::optional<Sizes>& dim, bool keepdim,
                  DType dtype) {
  return aten::call(self.builder(), "aten::linalg_vector_norm",
                    {self, order, dim ? Operand(*dim) : Operand(none), keepdim},
                    {{"dtype", dtype}})[0];
}

/// Applies `norm`, which gives a 1 by 1 matrix, to the matrices that lie along two axes.
Value over_matrices(Value self, const Sizes& dim, bool keepdim, DType dtype,
                    Callback<Value(const Matrix&)> norm) {
  if (dtype != DType::Unknown) {
    if (is_complex(dtype) != holds_complex(self))
      throw Error("'dtype' must be complex if the tensor is, and only then");
    self = converted(self, dtype);
  }
  const Matrix given = matrices(self);
  const Sizes axes = wrap_axes(dim, given.real.rank());
  if (axes.size() != 2) throw Error("a matrix norm needs two axes");
  Sizes order = other_axes(axes, given.real.rank());
  order.insert(order.end(), axes.begin(), axes.end());
  const Matrix a = each_part(given, [&](Value part) { return permuted(part, order); });
  const Value norms = as_tensor({norm(a)}, self, {-2, -1});
  return keepdim ? unsqueezed(norms, axes) : norms;
}

/// The greatest of a row for a positive order, and the least for a negative one.
Value extreme(Value sizes, double order) {
  if (order > 0) return greatest(sizes, {-1});
  if (sizes.size(-1) == 0) throw Error("an empty matrix has no norm of a negative order");
  return min_over(sizes, {sizes.rank() - 1}, true);
}

Value norm_of_order(const Matrix& a, double order) {
  const double size = std::abs(order);
  if (size == 2) return extreme(singular_values(a), order);
  if (size != 1 && size != infinity)
    throw Error("a matrix norm's order must be 1, 2 or infinity, or their negative");
  return extreme(column_sums({magnitude(size == 1 ? a : transposed(a))}).real, order);
}

Value norm_named(const Matrix& a, std::string_view name) {
  if (name == "fro") return column_lengths(transposed({column_lengths(a)}));
  if (name == "nuc") return row_sums(singular_values(a));
  throw Error("a matrix norm's name must be fro or nuc, not " + std::string(name));
}

Value matrix_norm(Value self, double order, const Sizes& dim, bool keepdim, DType dtype) {
  return over_matrices(self, dim, keepdim, dtype,
                       [&](const Matrix& a) { return norm_of_order(a, order); });
}

Value named_matrix_norm(Value self, std::string_view name, const Sizes& dim, bool keepdim,
                        DType dtype) {
  if (name == "fro" && dim.size() == 2) return vector_norm(self, 2, dim, keepdim, dtype);
  return over_matrices(self, dim, keepdim, dtype,
                       [&](const Matrix& a) { return norm_named(a, name); });
}

/// The axes of `linalg.norm` when it has an order.
Sizes norm_axes(Value self, const std::optional<Sizes>& dim) {
  const Sizes axes = dim.value_or(axis_range(0, std::ssize(torch_shape(self))));
  if (axes.size() != 1 && axes.size() != 2)
    throw Error("a norm of a given order needs one or two axes");
  return axes;
}

Value norm(Value self, std::optional<double> order, const std::optional<Sizes>& dim, bool keepdim,
           DType dtype) {
  if (order) {
    const Sizes axes = norm_axes(self, dim);
    if (axes.size() == 2) return matrix_norm(self, *order, axes, keepdim, dtype);
  }
  return vector_norm(self, order.value_or(2), dim, keepdim, dtype);
}

Value condition_by_inverse(Value self, Callback<Value(const Matrix&)> norm) {
  const Matrix a = square_matrices(self);
  if (is_empty(a.real)) return as_tensor(zeros({a.real}, 1, 1), self, {-2, -1});
  const Value own = norm(a);
  const Value number = own * norm(inverse(a));
  return as_tensor({where(isnan(number), infinity, number)}, self, {-2, -1});
}

Value condition_number(Value self, std::optional<double> p) {
  const double order = p.value_or(2);
  if (std::abs(order) != 2) {
    return condition_by_inverse(self, [&](const Matrix& a) { return norm_of_order(a, order); });
  }
  const Matrix s{singular_values(matrices(self))};
  if (is_empty(s.real)) return as_tensor(zeros(s, 1, 1), self, {-2, -1});
  const Value own = extreme(s.real, order);
  return as_tensor({own / extreme(s.real, -order)}, self, {-2, -1});
}

}  // namespace
}  // namespace linalg

void define_matrix_functions(Table& table) {
  using namespace linalg;
  add(table, "aten::linalg_matrix_power(Tensor self, int n) -> Tensor", matrix_power)
      .also("aten::matrix_power");
  add(table, "aten::linalg_matrix_exp(Tensor self) -> Tensor", matrix_exp).also("aten::matrix_exp");
  add(table, "aten::linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor",
      [](Value x, const std::optional<Dim>& count) {
        if (count && provably_less(*count, 2)) throw Error("N must be greater than 1");
        return vander(x, count, true);
      });
  add(table, "aten::vander(Tensor x, int? N=None, bool increasing=False) -> Tensor", vander);

  add(table,
      "aten::linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2, -1], bool keepdim=False, "
      "*, ScalarType? dtype=None) -> Tensor",
      matrix_norm);
  add(table,
      "aten::linalg_matrix_norm.str_ord(Tensor self, str ord=\"fro\", int[] dim=[-2, -1], bool "
      "keepdim=False, *, ScalarType? dtype=None) -> Tensor",
      named_matrix_norm);
  add(table,
      "aten::linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, "
      "ScalarType? dtype=None) -> Tensor",
      norm);
  add(table,
      "aten::linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, "
      "ScalarType? dtype=None) -> Tensor",
      [](Value self, std::string_view name, const std::optional<Sizes>& dim, bool keepdim,
         DType dtype) {
        return named_matrix_norm(self, name, norm_axes(self, dim), keepdim, dtype);
      });
  add(table, "aten::nuclear_norm(Tensor self, bool keepdim=False) -> Tensor",
      [](Value self, bool keepdim) {
        return named_matrix_norm(self, "nuc", norm_axes(self, {}), keepdim, DType::Unknown);
      });
  add(table, "aten::nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor",
      [](Value self, const Sizes& dim, bool keepdim) {
        return named_matrix_norm(self, "nuc", dim, keepdim, DType::Unknown);
      });
  add(table, "aten::linalg_cond(Tensor self, Scalar? p=None) -> Tensor", condition_number);
  add(table, "aten::linalg_cond.p_str(Tensor self, str p) -> Tensor",
      [](Value self, std::string_view name) {
        return condition_by_inverse(self, [&](const Matrix& a) { return norm_named(a, name); });
      });
}

}  // namespace onnxwright::lowering
