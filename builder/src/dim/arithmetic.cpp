// The operators, and substitution through them. Constants take a path that never allocates.

#include <algorithm>

#include <onnxwright/error.hpp>

#include "dim/simplify.hpp"

namespace onnxwright {
namespace {

using algebra::Kind;
using algebra::Polynomial;
using algebra::simplest;

bool are_constants(const Dim& a, const Dim& b) { return a.is_constant() && b.is_constant(); }

/// The cheapest proof: by the bounds alone.
bool always_at_most(const Dim& a, const Dim& b) {
  return !a.is_unknown() && !b.is_unknown() &&
         algebra::summary(a).bounds.upper <= algebra::summary(b).bounds.lower;
}

[[noreturn]] void fail(const Dim& a, const char* operation, const Dim& b, const char* problem) {
  throw Error("Dim: " + to_string(a) + " " + operation + " " + to_string(b) + " " + problem);
}

[[noreturn]] void fail_with_overflow(const Dim& a, const char* operation, const Dim& b) {
  fail(a, operation, b, "overflows 64 bits");
}

void check_divisor(const Dim& a, const char* operation, const Dim& b) {
  if (b == 0) fail(a, operation, b, "is a division by zero");
}

/// A product of numbers and symbols alone, as most shapes give, has nothing to simplify.
std::optional<Dim> plain_product(std::span<const Dim> factors) {
  algebra::Term term;
  for (const Dim& factor : factors) {
    for (const Dim& part : algebra::factors_of(factor)) {
      if (part.kind() == Kind::Symbol) {
        term.factors.push_back(part);
      } else if (!part.is_constant() ||
                 __builtin_mul_overflow(term.coefficient, part.constant(), &term.coefficient)) {
        return std::nullopt;
      }
    }
  }
  std::sort(term.factors.begin(), term.factors.end(), algebra::precedes);
  return term.to_dim();
}

Dim combine(Kind kind, const Dim& a, const Dim& b) {
  switch (kind) {
    case Kind::Sum: return a + b;
    case Kind::Product: return a * b;
    case Kind::Quotient: return a / b;
    case Kind::Remainder: return a % b;
    case Kind::Min: return min(a, b);
    default: return max(a, b);
  }
}

Dim combine(Kind kind, std::span<const Dim> operands) {
  const bool symbolic = !std::all_of(operands.begin(), operands.end(),
                                     [](const Dim& operand) { return operand.is_constant(); });
  // Long sums, minima and maxima are simplified once instead of once for each operand.
  if (symbolic && kind == Kind::Sum) {
    Polynomial sum;
    for (const Dim& term : operands) sum = std::move(sum) + term;
    return simplest(std::move(sum));
  }
  if (symbolic && (kind == Kind::Min || kind == Kind::Max)) {
    return simplest(algebra::extremum_of(kind, operands));
  }
  Dim result = operands[0];
  for (const Dim& operand : operands.subspan(1)) result = combine(kind, result, operand);
  return result;
}

// `symbols` is sorted and holds every symbol of `dim`; `values` runs beside it.
Dim replace(const Dim& dim, std::span<const Dim> symbols, std::span<const Dim> values) {
  if (dim.kind() == Kind::Symbol) {
    const auto found = std::lower_bound(symbols.begin(), symbols.end(), dim, algebra::precedes);
    return values[found - symbols.begin()];
  }
  std::vector<Dim> operands;
  operands.reserve(dim.operands().size());
  for (const Dim& operand : dim.operands()) operands.push_back(replace(operand, symbols, values));
  if (std::equal(operands.begin(), operands.end(), dim.operands().begin())) return dim;
  return combine(dim.kind(), operands);
}

}  // namespace

Dim operator+(const Dim& a, const Dim& b) {
  if (a == 0) return b;
  if (b == 0) return a;
  if (!are_constants(a, b)) return simplest(Polynomial(a) + b);
  std::int64_t sum = 0;
  if (__builtin_add_overflow(a.constant(), b.constant(), &sum)) fail_with_overflow(a, "+", b);
  return sum;
}

Dim operator-(const Dim& a, const Dim& b) {
  if (b == 0) return a;
  if (!are_constants(a, b)) return simplest(Polynomial(a) - b);
  std::int64_t rest = 0;
  if (__builtin_sub_overflow(a.constant(), b.constant(), &rest)) fail_with_overflow(a, "-", b);
  return rest;
}

Dim operator-(const Dim& a) { return 0 - a; }

Dim operator*(const Dim& a, const Dim& b) {
  if (a == 1) return b;
  if (b == 1) return a;
  if (!are_constants(a, b)) {
    const Dim factors[] = {a, b};
    if (auto plain = plain_product(factors)) return std::move(*plain);
    return simplest(Polynomial(a) * b);
  }
  std::int64_t result = 0;
  if (__builtin_mul_overflow(a.constant(), b.constant(), &result)) fail_with_overflow(a, "*", b);
  return result;
}

Dim operator/(const Dim& a, const Dim& b) {
  check_divisor(a, "//", b);
  if (b == 1) return a;
  if (!are_constants(a, b)) return simplest(algebra::quotient_of(a, b));
  if (a == algebra::lowest && b == -1) fail_with_overflow(a, "//", b);
  return algebra::floor_quotient(a.constant(), b.constant());
}

Dim operator%(const Dim& a, const Dim& b) {
  check_divisor(a, "%", b);
  if (!are_constants(a, b)) return simplest(algebra::remainder_of(a, b));
  return algebra::floor_remainder(a.constant(), b.constant());
}

Dim ceil_divide(const Dim& a, const Dim& b) {
  check_divisor(a, "//", b);
  if (!are_constants(a, b)) return -(-a / b);
  return a / b + (a % b == 0 ? 0 : 1);
}

Dim min(const Dim& a, const Dim& b) {
  if (are_constants(a, b)) return std::min(a.constant(), b.constant());
  if (always_at_most(a, b)) return a;
  if (always_at_most(b, a)) return b;
  const Dim arguments[] = {a, b};
  return combine(Kind::Min, arguments);
}

Dim max(const Dim& a, const Dim& b) {
  if (are_constants(a, b)) return std::max(a.constant(), b.constant());
  if (always_at_most(a, b)) return b;
  if (always_at_most(b, a)) return a;
  const Dim arguments[] = {a, b};
  return combine(Kind::Max, arguments);
}

Dim product(std::span<const Dim> factors) {
  if (auto plain = plain_product(factors)) return std::move(*plain);
  return combine(Kind::Product, factors);
}

Dim Dim::substitute(Callback<std::optional<Dim>(const Dim& symbol)> replacement) const {
  if (is_constant()) return *this;
  if (kind() == Kind::Symbol) return replacement(*this).value_or(*this);
  const std::vector<Dim> old_symbols = symbols();
  std::vector<Dim> values;
  values.reserve(old_symbols.size());
  for (const Dim& symbol : old_symbols) values.push_back(replacement(symbol).value_or(symbol));
  return replace(*this, old_symbols, values);
}

std::int64_t Dim::evaluate(Callback<std::int64_t(const std::string& name)> value_of) const {
  if (is_unknown()) throw Error("Dim: an unknown size has no value");
  return substitute([&](const Dim& symbol) { return Dim(value_of(symbol.name())); }).constant();
}

}  // namespace onnxwright
