// The gamma function's relatives: its logarithm's derivatives, Hurwitz's zeta, and its incomplete
// forms.

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "families/special/approximation.hpp"

namespace onnxwright::lowering {
namespace {

using std::numbers::pi;

Value mvlgamma(Value self, std::int64_t p) {
  if (p < 1) throw Error("p must be at least 1");
  return in_formula(self, [&](Value x) {
    const Value halves = as_dtype_of(x, positions(x.builder(), p)) / 2;
    const Value sum = sum_over(lgamma(unsqueezed(x, {-1}) - halves), {x.rank()});
    return sum + static_cast<double>(p * (p - 1)) / 4 * std::log(pi);
  });
}

/// Euler and Maclaurin's formula sums a series: its first terms one by one, and the rest as an
/// integral, with corrections that are weighted by the Bernoulli numbers B(2), B(4) and so on.
constexpr int direct_terms = 10;
constexpr std::array bernoulli{1.0 / 6,  -1.0 / 30,     1.0 / 42, -1.0 / 30,
                               5.0 / 66, -691.0 / 2730, 7.0 / 6,  -3617.0 / 510};

Value digamma_of_positive(Value x) {
  std::vector<double> corrections{0};
  for (std::size_t k = 0; k < bernoulli.size(); ++k) {
    corrections.push_back(bernoulli[k] / (2.0 * k + 2));
  }
  const Value end = x + direct_terms;
  const Value reciprocal = 1 / end;
  Value sum = power_series(reciprocal * reciprocal, corrections);
  sum += reciprocal / 2;
  for (int k = direct_terms - 1; k > 0; --k) sum += 1 / (x + k);
  sum += 1 / x;
  return log(end) - sum;
}

Value digamma(Value x) {
  const Value is_negative = x < 0;
  const Value direct = digamma_of_positive(where(is_negative, 1 - x, x));
  const Value offset = x - round(x);
  const Value reflected = direct - pi / tan(offset * pi);
  return where(is_negative, where(offset == 0, not_a_number, reflected), direct);
}

/// The sum of (q + k)^-s over every k from 0, for s above 1 and a positive q.
Value zeta_of_positive(Value s, Value q) {
  const Value exponent = -s;
  const Value end = q + direct_terms;
  const Value square = end * end;
  // The corrections in Horner's form, each a rising factorial of s over a factorial.
  Operand corrections = bernoulli.back();
  for (int k = bernoulli.size() - 1; k > 0; --k) {
    const Value odd = s + (2 * k - 1);
    const Value ratio = odd * (odd + 1) / ((2 * k + 1) * (2 * k + 2));
    corrections = corrections * ratio / square + bernoulli[k - 1];
  }
  const Value excess = s - 1;
  const Value beyond_integral = (corrections * s / end + 1) / end / 2;
  const Value factor = 1 / excess + beyond_integral;
  const Value power = pow(end, -excess);
  const Value rest = power * factor;
  // For a huge s the corrections overflow, long after the rest has ceased to matter.
  Value sum = where(power == 0, 0, rest);
  for (int k = direct_terms - 1; k > 0; --k) sum += pow(q + k, exponent);
  return sum + pow(q, exponent);
}

Value zeta(Value s, Value q) {
  // For a negative q, the terms with a negative base are those of one sum less those of another.
  const Value is_negative = q < 0;
  const Value fraction = q - floor(q);
  const Values starts{where(is_negative, fraction, q), ceil(q) - q, 1 - q};
  const Value exponents = unsqueezed(s, {-1});
  const Value sums = zeta_of_positive(exponents, stacked(starts, -1));
  const Values parts{taken(sums, -1, 0), taken(sums, -1, 1), taken(sums, -1, 2)};
  const Value sign = pow(-1, s);  // NaN unless s is whole
  const Value both_ways = parts[0] + sign * parts[1];
  const Value crossing = both_ways - sign * parts[2];
  Value result = where(is_negative, crossing, parts[0]);

  // PyTorch does not take the limit of 0 at an infinite argument.
  const Value vanishes = result == 0;
  result = where(vanishes & (s + q == infinity), not_a_number, result);
  const Value is_whole = q == floor(q);
  result = where(is_whole & (q <= 0), infinity, result);
  result = where(s < 1, not_a_number, result);
  return where(s == 1, infinity, result);
}

Value trigamma(Value real) {
  const Value x = cast(real, DType::Float64);
  const Value is_reflected = x < 0.5;
  const Value start = where(is_reflected, 1 - x, x);
  const Value direct = zeta_of_positive(as_dtype_of(x, 2), start);
  // PyTorch rounds this angle to the dtype, which shows near the poles and leaves them finite.
  const Value pole = pi / sin(cast(real * pi, DType::Float64));
  return as_dtype_of(real, where(is_reflected, pole * pole - direct, direct));
}

Value polygamma(std::int64_t n, Value self) {
  if (n < 0) throw Error("n must not be negative");
  if (n == 0) return in_float64<digamma>(self);
  if (n == 1) return in_formula(self, &trigamma);
  const double factor = (n % 2 == 0 ? -1 : 1) * std::tgamma(static_cast<double>(n) + 1);
  return in_formula(self, [&](Value real) {
    const Value x = cast(real, DType::Float64);
    return as_dtype_of(real, zeta(as_dtype_of(x, n + 1), x) * factor);
  });
}

/// x^a exp(-x) / gamma(a): the gamma distribution's density with respect to log(x).
Value density(Value a, Value x) {
  const Value log_power = a * log(x) - x;
  const Value plain = log_power - lgamma(a);
  // For a large a those terms nearly cancel, so Stirling's series cancels them beforehand.
  const Value excess = (x - a) / a;
  const Value exponent = a * (log1p(excess) - excess);
  const Value stirling = (bernoulli[0] / 2 + bernoulli[1] / 12 / (a * a)) / a;
  const Value cancelled = exponent + log(a / (2 * pi)) / 2 - stirling;
  return exp(where(a > 500, cancelled, plain));
}

/// Below this x, the lower tail comes from its series.
constexpr double series_end = 2;

/// The lower tail over the density: the sum of x^k / (a (a + 1) ... (a + k)).
Value tail_by_series(Value a, Value x) {
  constexpr int terms = 23;
  Value sum = x / (a + terms) + 1;
  for (int k = terms - 1; k > 0; --k) sum = x / (a + k) * sum + 1;
  return sum / a;
}

/// The tail that leads away from the peak at `a`, over the density: the integral of
/// exp(a u - x (e^u - 1)) from u = 0 on. It is taken by the trapezoid rule in t, where u is the
/// integrand's width times exp(t - exp(-t)). Unlike a continued fraction, that is as quick and as
/// accurate for every `a`.
Value tail_by_quadrature(Value a, Value x) {
  constexpr double first = -3.6;
  constexpr double step = 0.1;
  constexpr int points = 76;
  const Value gap = x - a;
  const Value distance = abs(gap);
  const Value width = 1 / (distance + sqrt(x));
  const Value backward = -width;
  const Value unit = where(gap < 0, backward, width);
  const Value sum = for_loop(points, filled_like(gap, 0), [&](Value point, Value so_far) {
    const Value t = cast(point, DType::Float64) * step + first;
    const Value squeeze = exp(-t);
    const Value stretch = exp(t - squeeze);
    const Value u = unit * stretch;
    const Value bend = x * (expm1(u) - u);
    const Value height = exp(-(gap * u + bend));
    return so_far + height * ((1 + squeeze) * stretch);
  });
  return sum * width * step;
}

enum class Tail : bool { Lower, Upper };

/// The share of gamma(a)'s integral that lies below or above x.
template <Tail Side>
Value incomplete_gamma(Value a, Value x) {
  const Value is_near_zero = x < series_end;
  const Value by_series = tail_by_series(a, x);
  const Value ratio = where(is_near_zero, by_series, tail_by_quadrature(a, x));
  const Value tail = ratio * density(a, x);
  const Value rest = 1 - tail;
  const Value is_lower = is_near_zero | (x < a);
  constexpr bool lower = Side == Tail::Lower;
  Value share = where(is_lower, lower ? tail : rest, lower ? rest : tail);

  const Value is_positive = x > 0;
  const Value is_past_all = (a == 0) & is_positive;
  share = where(is_past_all | (x == infinity), lower ? 1 : 0, share);
  const Value is_at_zero = x == 0;
  const Value is_before_all = is_at_zero | (a == infinity);
  share = where(is_before_all, lower ? 0 : 1, share);
  const Value is_both = is_before_all & (x == a);
  return where(is_both | (min(a, x, NaNs::Ignore) < 0), not_a_number, share);
}

}  // namespace

void define_gamma_functions(Table& table) {
  table.add("aten::lgamma(Tensor self) -> Tensor", [](Value self) { return lgamma(self); })
      .also("aten::special_gammaln")
      .also("prims::lgamma");
  table.add("aten::mvlgamma(Tensor self, int p) -> Tensor", mvlgamma)
      .also("aten::special_multigammaln");
  table.add("aten::digamma(Tensor self) -> Tensor", in_float64<digamma>)
      .also("aten::special_digamma")
      .also("aten::special_psi")
      .also("prims::digamma");
  table.add("aten::polygamma(int n, Tensor self) -> Tensor", polygamma)
      .also("aten::special_polygamma");
  table.add("aten::polygamma_(Tensor(a!) self, int n) -> Tensor(a!)",
            [](Value self, std::int64_t n) { return polygamma(n, self); });
  table.add("aten::special_zeta(Tensor self, Tensor other) -> Tensor", pair_in_float64<zeta>)
      .also("prims::zeta")
      .also("aten::special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor")
      .also("aten::special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor");
  table
      .add("aten::igamma(Tensor self, Tensor other) -> Tensor",
           pair_in_float64<incomplete_gamma<Tail::Lower>>)
      .also("aten::special_gammainc")
      .also("prims::igamma");
  table
      .add("aten::igammac(Tensor self, Tensor other) -> Tensor",
           pair_in_float64<incomplete_gamma<Tail::Upper>>)
      .also("aten::special_gammaincc")
      .also("prims::igammac");
}

}  // namespace onnxwright::lowering
