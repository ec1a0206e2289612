// Singular values, Hermitian eigenvalues, and what is computed from them.

#include "families/linalg/algorithms.hpp"
#include "families/linalg/spectra.hpp"

namespace onnxwright::lowering {
namespace linalg {
namespace {

/// The signs of singular vectors and eigenvectors are an accident of the algorithm. Up to this size
/// LAPACK uses QR iteration, and so we do. Beyond it, where LAPACK divides and conquers, and
/// wherever no sign shows, Jacobi's method needs far fewer steps.
constexpr int largest_for_qr_iteration = 25;

Matrices listed(const Svd& parts) { return {parts.u, {parts.s}, parts.v}; }

Matrices listed(const Eigenpairs& pairs) { return {{pairs.values}, pairs.vectors}; }

Svd signed_svd(Value self, bool full) {
  const Matrix a = matrices(self);
  const Matrices parts = if_at_most(
      self.builder(), min(a.height(), a.width()), largest_for_qr_iteration,
      [&] { return listed(svd_by_qr_iteration(a, full, limits_of(self.dtype()))); },
      [&] { return listed(svd_by_jacobi(a, full)); });
  return {parts[0], parts[1].real, parts[2]};
}

Value svdvals(Value self) { return as_tensor({singular_values(matrices(self))}, self, {-2}); }

std::array<Value, 3> linalg_svd(Value self, bool full_matrices) {
  const auto [u, s, v] = signed_svd(self, full_matrices);
  return {as_tensor(u, self), as_tensor({s}, self, {-2}), as_tensor(adjoint(v), self)};
}

std::array<Value, 3> svd(Value self, bool some, bool compute_uv) {
  const Matrix a = matrices(self);
  const Svd result = compute_uv ? signed_svd(self, !some)
                                : Svd{zeros(a, a.height(), a.height()), singular_values(a),
                                      zeros(a, a.width(), a.width())};
  return {as_tensor(result.u, self), as_tensor({result.s}, self, {-2}), as_tensor(result.v, self)};
}

bool is_upper(std::string_view triangle) {
  if (triangle == "U" || triangle == "u") return true;
  if (triangle == "L" || triangle == "l") return false;
  throw Error("'UPLO' must be L or U, not " + std::string(triangle));
}

Matrix hermitian_matrices(Value self, std::string_view triangle) {
  const Matrix a = square_matrices(self);
  return mirrored(is_upper(triangle) ? adjoint(a) : a);
}

std::array<Value, 2> eigh(Value self, std::string_view triangle) {
  const Matrix a = hermitian_matrices(self, triangle);
  const Matrices parts = if_at_most(
      self.builder(), a.width(), largest_for_qr_iteration,
      [&] {
        return listed(eigenpairs_by_qr_iteration(a, is_upper(triangle), limits_of(self.dtype())));
      },
      [&] { return listed(eigenpairs_by_jacobi(a)); });
  return {as_tensor(parts[0], self, {-2}), as_tensor(parts[1], self)};
}

Value eigvalsh(Value self, std::string_view triangle) {
  return as_tensor({eigenpairs_by_jacobi(hermitian_matrices(self, triangle)).values}, self, {-2});
}

/// The Hermitian matrix that has these eigenvectors, and this row of eigenvalues.
Matrix with_spectrum(const Matrix& vectors, Value values) {
  return times(vectors * values, adjoint(vectors));
}

Value matrix_sqrth(Value self) {
  const auto [values, vectors] = eigenpairs_by_jacobi(hermitian_matrices(self, "L"));
  // Rounding may take an eigenvalue of 0 below it.
  return as_tensor(with_spectrum(vectors, sqrt(max(values, 0))), self);
}

std::array<Value, 2> polar_decomposition(Value self) {
  const Matrix a = matrices(self);
  if (provably_less(a.height(), a.width())) throw Error("A cannot have more columns than rows");
  const auto [u, s, v] = svd_by_jacobi(a, false);
  return {as_tensor(times(u, adjoint(v)), self), as_tensor(with_spectrum(v, s), self)};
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
  const Svd parts =
      svd_by_jacobi(hermitian ? hermitian_matrices(self, "L") : matrices(self), false);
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

  const Svd parts = svd_by_jacobi(a, false);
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

Matrix upright(const Matrix& a) {
  const Dim height = max(a.height(), a.width());
  const Dim width = min(a.height(), a.width());
  return if_at_most(
      a.real.builder(), a.width(), a.height(), [&] { return Matrices{restated(a, height, width)}; },
      [&] { return Matrices{restated(adjoint(a), height, width)}; })[0];
}

Svd from_upright(const Matrix& a, const Svd& parts, bool full) {
  const auto as_vectors = [&](const Matrix& u, const Matrix& v) {
    return Matrices{restated(u, a.height(), full ? a.height() : parts.s.size(-1)),
                    restated(v, a.width(), full ? a.width() : parts.s.size(-1))};
  };
  const Matrices vectors = if_at_most(
      a.real.builder(), a.width(), a.height(), [&] { return as_vectors(parts.u, parts.v); },
      [&] { return as_vectors(parts.v, parts.u); });
  return {vectors[0], parts.s, vectors[1]};
}

Value order_of(Value values, bool descending) {
  if (is_empty(values)) return cast(values, DType::Int64);
  return sorting_order(values, values.rank() - 1, descending);
}

Eigenpairs ascending(const Eigenpairs& pairs) {
  const Value order = order_of(pairs.values, false);
  return {columns_at({pairs.values}, order).real, columns_at(pairs.vectors, order)};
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
  add(table, "aten::linalg_eigvalsh(Tensor self, str UPLO=\"L\") -> Tensor", eigvalsh);
  add(table,
      "aten::_linalg_eigh(Tensor A, str UPLO=\"L\", bool compute_v=True) -> (Tensor eigenvalues, "
      "Tensor eigenvectors)",
      [](Value a, std::string_view triangle, bool compute_v) {
        return compute_v ? eigh(a, triangle) : std::array{eigvalsh(a, triangle), no_elements(a)};
      });
  add(table, "aten::linalg_matrix_sqrth(Tensor self) -> Tensor", matrix_sqrth);
  add(table, "aten::linalg_polar(Tensor A) -> (Tensor U, Tensor H)", polar_decomposition);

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
