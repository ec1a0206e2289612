// The orthogonal polynomials, by their three-term recurrences. These run in the tensor's own dtype,
// so that they round and overflow as PyTorch's do.

#include <string>

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

/// The polynomial of degree `n`, rounded toward zero, of a family that starts with 1 and `linear`.
/// `next(k, p)` gives degree k + 1 from `p`, which holds degrees k and k - 1.
Value by_recurrence(Value n, Value linear, Callback<Value(Value, const Values&)> next) {
  // PyTorch takes a degree that no int64 holds for a negative one, whose polynomial is 0.
  const Value whole = trunc(n);
  const Value degree = where(n < 0x1p63, whole, -1);
  const Value highest = max_over(padded(flattened(max(degree, 1)), 0, 0, 1, 1), {0});
  const Value first = broadcast(linear, broadcast_shapes(linear.shape(), n.shape()));
  const Values start{first, filled_like(first, 1)};
  const Values last =
      for_loop(cast(highest, DType::Int64) - 1, start, [&](Value step, const Values& p) {
        const Value k = as_dtype_of(n, step + 1);
        const Value higher = next(k, p);
        return Values{where(k < degree, higher, p[0]), p[0]};
      });
  const Value constant = as_dtype_of(n, degree == 0);
  return reshape(where(degree < 1, constant, last[0]), first.shape());
}

/// The four kinds differ only in their linear polynomial, `Slope * x + Offset`.
template <int Slope, int Offset>
Value chebyshev(Value x, Value n) {
  const Value doubled = x + x;
  const Value sloped = Slope == 1 ? x : doubled;
  return by_recurrence(n, Offset == 0 ? sloped : sloped + Offset,
                       [&](Value, const Values& p) { return doubled * p[0] - p[1]; });
}

/// Moved from [-1, 1] to [0, 1].
template <int Slope, int Offset>
Value shifted_chebyshev(Value x, Value n) {
  return chebyshev<Slope, Offset>(x + x - 1, n);
}

/// With a `Scale` of 1 the probabilists' polynomials, and with 2 the physicists'.
template <int Scale>
Value hermite(Value x, Value n) {
  // Past this degree PyTorch gives NaN without trying.
  const int limit = x.dtype() == DType::Float64 ? 512 : 128;
  const Value is_past_limit = n >= limit + 1;
  const Value is_too_high = is_past_limit & (n < 0x1p63);
  const Value linear = x * Scale;
  const Value result =
      by_recurrence(where(is_too_high, 0, n), linear, [&](Value k, const Values& p) {
        const Value lower = k * Scale * p[1];
        return linear * p[0] - lower;
      });
  return where(is_too_high, not_a_number, result);
}

/// The step of Laguerre's and Legendre's recurrences, which differ in the factor of degree k.
Value normalized_step(Value factor, Value k, const Values& p) {
  const Value lower = k * p[1];
  const Value multiple = factor * p[0] - lower;
  return multiple / (k + 1);
}

Value laguerre(Value x, Value n) {
  const Value linear = 1 - x;
  return by_recurrence(
      n, linear, [&](Value k, const Values& p) { return normalized_step(k + k + linear, k, p); });
}

Value legendre(Value x, Value n) {
  return by_recurrence(
      n, x, [&](Value k, const Values& p) { return normalized_step((k + k + 1) * x, k, p); });
}

template <Value (*Polynomial)(Value, Value)>
void define_polynomial(Table& table, const std::string& name) {
  const std::string base = "aten::special_" + name;
  table
      .add(base + "(Tensor x, Tensor n) -> Tensor",
           [](const Operand& x, const Operand& n) { return in_formula(x, n, Polynomial); })
      .also(base + ".x_scalar(Scalar x, Tensor n) -> Tensor")
      .also(base + ".n_scalar(Tensor x, Scalar n) -> Tensor");
}

}  // namespace

void define_polynomials(Table& table) {
  define_polynomial<chebyshev<1, 0>>(table, "chebyshev_polynomial_t");
  define_polynomial<chebyshev<2, 0>>(table, "chebyshev_polynomial_u");
  define_polynomial<chebyshev<2, -1>>(table, "chebyshev_polynomial_v");
  define_polynomial<chebyshev<2, 1>>(table, "chebyshev_polynomial_w");
  define_polynomial<shifted_chebyshev<1, 0>>(table, "shifted_chebyshev_polynomial_t");
  define_polynomial<shifted_chebyshev<2, 0>>(table, "shifted_chebyshev_polynomial_u");
  define_polynomial<shifted_chebyshev<2, -1>>(table, "shifted_chebyshev_polynomial_v");
  define_polynomial<shifted_chebyshev<2, 1>>(table, "shifted_chebyshev_polynomial_w");
  define_polynomial<hermite<2>>(table, "hermite_polynomial_h");
  define_polynomial<hermite<1>>(table, "hermite_polynomial_he");
  define_polynomial<laguerre>(table, "laguerre_polynomial_l");
  define_polynomial<legendre>(table, "legendre_polynomial_p");
}

}  // namespace onnxwright::lowering
