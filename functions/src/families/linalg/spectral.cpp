// Singular values and Hermitian eigenvalues by one-sided Jacobi iteration, and their uses.

#include "families/linalg/algorithms.hpp"

namespace onnxwright::lowering {
namespace linalg {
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

/// The greatest entry, by which to divide so that no square overflows.
Value scale_of(const Matrix& a) {
  const Value largest = greatest(pivot_weight(a), {-2, -1});
  return where(largest == 0, 1, largest);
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

/// One of two matrices, by whether `a` is at least as tall as wide. That one has the given size.
Matrix if_tall(const Matrix& a, const Matrix& yes, const Matrix& no, const Dim& height,
               const Dim& width) {
  if (provably_at_most(a.width(), a.height())) return yes;
  if (provably_less(a.height(), a.width())) return no;
  const Value is_tall = a.real.builder().value(a.height()) >= a.width();
  const auto choose = [&](Value first, Value second) {
    const Value chosen = cond(
        is_tall, [&]() -> Operand { return flattened(first); },
        [&]() -> Operand { return flattened(second); });
    return reshape(chosen, a.shape_for(height, width));
  };
  return {choose(yes.real, no.real), a.is_complex() ? choose(yes.imag, no.imag) : Value()};
}

Matrix upright(const Matrix& a) {
  return if_tall(a, a, adjoint(a), max(a.height(), a.width()), min(a.height(), a.width()));
}

Value order_of(Value values, bool descending) {
  if (is_empty(values)) return cast(values, DType::Int64);
  return sorting_order(values, values.rank() - 1, descending);
}

/// `A = U diag(S) V^H`, where S is a row.
struct Svd {
  Matrix u;
  Value s;
  Matrix v;
};

Svd decompose(const Matrix& a, bool full) {
  const Matrix tall = upright(a);
  const auto [columns, rotation] = orthogonalize(tall, true);
  const Value lengths = column_lengths(columns);
  const Value order = order_of(lengths, true);
  // Unlike dividing by the lengths, QR gives orthonormal vectors where the rank falls short too.
  const Reflections q = factor_qr(columns_at(columns, order));
  const Matrix left = leading_columns(q, full ? tall.height() : tall.width());
  const Matrix sorted = columns_at(rotation, order);
  const Matrix right = where(diagonal(q.vectors).real >= 0, sorted, sorted * -1);
  return {if_tall(a, left, right, a.height(), full ? a.height() : tall.width()),
          columns_at({lengths}, order).real,
          if_tall(a, right, left, a.width(), full ? a.width() : tall.width())};
}

Value svdvals(Value self) { return as_tensor({singular_values(matrices(self))}, self, {-2}); }

std::array<Value, 3> linalg_svd(Value self, bool full_matrices) {
  const auto [u, s, v] = decompose(matrices(self), full_matrices);
  return {as_tensor(u, self), as_tensor({s}, self, {-2}), as_tensor(adjoint(v), self)};
}

std::array<Value, 3> svd(Value self, bool some, bool compute_uv) {
  const Matrix a = matrices(self);
  const Svd result = compute_uv ? decompose(a, !some)
                                : Svd{zeros(a, a.height(), a.height()), singular_values(a),
                                      zeros(a, a.width(), a.width())};
  return {as_tensor(result.u, self), as_tensor({result.s}, self, {-2}), as_tensor(result.v, self)};
}

Matrix hermitian_matrices(Value self, std::string_view triangle) {
  const Matrix a = square_matrices(self);
  if (triangle == "L" || triangle == "l") return mirrored(a);
  if (triangle == "U" || triangle == "u") return mirrored(adjoint(a));
  throw Error("'UPLO' must be L or U, not " + std::string(triangle));
}

std::array<Value, 2> eigh(Value self, std::string_view triangle) {
  const Matrix a = hermitian_matrices(self, triangle);
  // Shifted until it is positive definite, a matrix has its eigenvectors for singular vectors.
  const Value shift = greatest(column_sums({pivot_weight(a)}).real, {-1}) * 2;
  const Matrix vectors =
      orthogonalize(a + identity(a, a.width(), a.width()) * shift, true).rotation;
  const Matrix images = times(a, vectors);
  const Matrix values{column_sums(conjugate(vectors) * images).real};
  const Value order = order_of(values.real, false);
  return {as_tensor(columns_at(values, order), self, {-2}),
          as_tensor(columns_at(vectors, order), self)};
}

// Ranks and least squares

/// Which singular values count: those above both `atol` and `rtol` times the greatest. A tolerance
/// is None, a number, or a tensor with an element for each matrix.
Value significant(Value s, Value self, const Operand& atol, const Operand& rtol) {
  const auto read = [&](const Operand& tolerance) {
    if (has_complex(tolerance)) throw Error("a tolerance cannot be complex");
    return unsqueezed(as_dtype_of(s, tolerance), {-2, -1});
  };
  const Value absolute = read(atol.is_absent() ? 0 : atol);
  const Matrix a = split(self);
  const Value rounding =
      as_dtype_of(s, max(a.height(), a.width())) * limits_of(self.dtype()).epsilon;
  const Value relative = rtol.is_absent() ? where(absolute > 0, 0, rounding) : read(rtol);
  return s > max(absolute, relative * greatest(s, {-1}));
}

Value count_of(Value counts) {
  return sum_over(cast(counts, DType::Int64), {counts.rank() - 2, counts.rank() - 1});
}

Matrix pseudoinverse(const Svd& parts, Value counts) {
  const Matrix scaled = where(counts, parts.v / parts.s, 0);
  return times(scaled, adjoint(parts.u));
}

Value matrix_rank(Value self, const Operand& atol, const Operand& rtol, bool hermitian) {
  const Value s = singular_values(hermitian ? hermitian_matrices(self, "L") : matrices(self));
  return count_of(significant(s, self, atol, rtol));
}

Value pinv(Value self, const Operand& atol, const Operand& rtol, bool hermitian) {
  const Svd parts = decompose(hermitian ? hermitian_matrices(self, "L") : matrices(self), false);
  return as_tensor(pseudoinverse(parts, significant(parts.s, self, atol, rtol)), self);
}

/// The squared errors that `lstsq` reports for tall matrices, if all have full rank. No value where
/// only a run knows their number of axes.
Value reported_residuals(const Matrix& a, Value errors, OptionalValue ranks) {
  if (provably_at_most(a.height(), a.width())) return no_elements(errors);
  if (!ranks && provably_less(a.width(), a.height())) return errors;
  if (errors.rank() > 1) return {};
  Value reports = errors.builder().value(a.height()) > a.width();
  if (ranks) reports &= *ranks == a.width();
  return op::Compress(errors, broadcast(reports, errors.shape()), {.axis = 0});
}

std::array<Value, 4> lstsq(Value self, Value other, const Operand& rcond,
                           std::optional<std::string_view> named_driver) {
  const std::string_view driver = named_driver.value_or("gelsy");
  const bool uses_svd = driver == "gelsd" || driver == "gelss";
  const bool finds_rank = uses_svd || driver == "gelsy";
  if (!finds_rank && driver != "gels") throw Error("'driver' must be gels, gelsy, gelsd or gelss");
  require_one_dtype(self, other);
  const Matrix given = matrices(self);
  const bool of_vectors = holds_vectors(other, given);
  const Matrix b = of_vectors ? column_vectors(other) : matrices(other);
  const Matrix a = batched_with(given, b);

  const Svd parts = decompose(a, false);
  // LAPACK reads a negative rcond as the unit roundoff.
  const bool is_negative = known_number(rcond).value_or(0).to_double() < 0;
  const Operand cutoff = is_negative ? Operand(limits_of(self.dtype()).epsilon / 2) : rcond;
  const Value counts = significant(parts.s, self, none, finds_rank ? cutoff : 0);
  const Matrix x = times(pseudoinverse(parts, counts), b);
  const Value errors = as_tensor(column_sums({squared_magnitude(times(a, x) - b)}), self, {-2});
  const Value ranks = count_of(counts);
  return {as_tensor(x, self, of_vectors ? Sizes{-1} : Sizes()),
          driver == "gelsy"
              ? no_elements(errors)
              : reported_residuals(a, errors, uses_svd ? OptionalValue(ranks) : std::nullopt),
          finds_rank ? ranks : no_elements(ranks),
          uses_svd ? as_tensor({parts.s}, self, {-2}) : no_elements(errors)};
}

}  // namespace

Value singular_values(const Matrix& a) {
  const Value lengths = column_lengths(orthogonalize(upright(a), false).columns);
  return columns_at({lengths}, order_of(lengths, true)).real;
}

}  // namespace linalg

void define_spectral(Table& table) {
  using namespace linalg;
  // It chooses among cuSOLVER's methods.
  using Driver = std::optional<std::string_view>;
  add(table, "aten::linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor",
      [](Value a, Driver) { return svdvals(a); });
  add(table,
      "aten::linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, "
      "Tensor S, Tensor Vh)",
      [](Value a, bool full_matrices, Driver) { return linalg_svd(a, full_matrices); });
  add(table,
      "aten::_linalg_svd(Tensor A, bool full_matrices=False, bool compute_uv=True, *, str? "
      "driver=None) -> (Tensor U, Tensor S, Tensor Vh)",
      [](Value a, bool full_matrices, bool compute_uv, Driver) {
        return compute_uv ? linalg_svd(a, full_matrices)
                          : std::array{no_elements(a), svdvals(a), no_elements(a)};
      });
  add(table, "prims::svd(Tensor A, *, bool full_matrices) -> (Tensor U, Tensor S, Tensor Vh)",
      linalg_svd);
  add(table,
      "aten::svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor "
      "V)",
      svd);

  add(table,
      "aten::linalg_eigh(Tensor self, str UPLO=\"L\") -> (Tensor eigenvalues, Tensor eigenvectors)",
      eigh);
  add(table, "aten::linalg_eigvalsh(Tensor self, str UPLO=\"L\") -> Tensor",
      [](Value self, std::string_view triangle) { return eigh(self, triangle)[0]; });
  add(table,
      "aten::_linalg_eigh(Tensor A, str UPLO=\"L\", bool compute_v=True) -> (Tensor eigenvalues, "
      "Tensor eigenvectors)",
      [](Value a, std::string_view triangle, bool compute_v) {
        const auto [values, vectors] = eigh(a, triangle);
        return std::array{values, compute_v ? vectors : no_elements(a)};
      });

  add(table,
      "aten::linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? "
      "rtol=None, bool hermitian=False) -> Tensor",
      matrix_rank)
      .also(
          "aten::linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? "
          "rtol=None, bool hermitian=False) -> Tensor");
  add(table, "aten::linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor",
      [](Value self, const Operand& tol, bool hermitian) {
        return matrix_rank(self, tol, 0, hermitian);
      })
      .also(
          "aten::linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> "
          "Tensor");
  add(table,
      "aten::linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool "
      "hermitian=False) -> Tensor",
      pinv)
      .also(
          "aten::linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? "
          "rtol=None, bool hermitian=False) -> Tensor");
  add(table, "aten::linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor",
      [](Value self, const Operand& rcond, bool hermitian) {
        return pinv(self, 0, rcond, hermitian);
      })
      .also(
          "aten::linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> "
          "Tensor");
  add(table, "aten::pinverse(Tensor self, float rcond=1.0000000000000001e-15) -> Tensor",
      [](Value self, const Operand& rcond) { return pinv(self, 0, rcond, false); });
  add(table,
      "aten::linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> "
      "(Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)",
      lstsq);
}

}  // namespace onnxwright::lowering
