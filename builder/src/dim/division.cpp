// Quotients and remainders. Every rule may assume that the divisor is not zero.

#include "dim/simplify.hpp"

namespace onnxwright::algebra {
namespace {

// Respelling can undo a rule's work, so the rules get a fixed number of turns.
constexpr int max_rewrites = 16;

// A simpler division that stands for `a` by `b`:
//   a // b == whole + dividend // divisor
//   a % b == scale * (dividend % divisor) + offset
struct Reduction {
  Polynomial dividend;
  Polynomial divisor;
  Polynomial whole = 0;
  Polynomial scale = 1;
  std::int64_t offset = 0;
};

bool is_one(const Term& term) { return term.coefficient == 1 && term.factors.empty(); }

bool leads_with_minus(const Polynomial& polynomial) {
  return polynomial.terms()[0].coefficient < 0;
}

std::optional<Reduction> cancel(const Polynomial& a, const Polynomial& b,
                                const Polynomial& factor) {
  const std::optional<Polynomial> dividend = a.divide_exactly(factor);
  const std::optional<Polynomial> divisor = b.divide_exactly(factor);
  if (!dividend || !divisor) return std::nullopt;
  return Reduction{.dividend = *dividend, .divisor = *divisor, .scale = factor};
}

// 6*a*n by 4*b*n is 3*a by 2*b, and k*(p + s) by 2*(p + s) is k by 2.
std::optional<Reduction> cancel_common_factor(const Polynomial& a, const Polynomial& b) {
  if (leads_with_minus(b)) return cancel(a, b, -1);
  const Term content = b.content();
  const Term common = common_factor(a.content(), content);
  if (!is_one(common)) return cancel(a, b, common);
  if (b.terms().size() == 1) return std::nullopt;
  return cancel(a, b, b.divide(content).whole);
}

// 4*m + n by 2 is n by 2.
std::optional<Reduction> take_out_multiples(const Polynomial& a, const Polynomial& b) {
  const auto [whole, rest] = a.divide(b);
  if (rest.terms().size() >= a.terms().size()) return std::nullopt;
  return Reduction{.dividend = rest, .divisor = b, .whole = whole};
}

// Brings the constant into [0, divisor), and drops what of it cannot carry: 2*n + 7 by 4 is
// n + 1 by 2.
std::optional<Reduction> reduce_constant(const Polynomial& a, std::int64_t divisor) {
  if (divisor < 0 || is_huge(divisor)) return std::nullopt;
  const Polynomial variable = a.without_constant();
  const std::int64_t scale = common_factor(variable.content(), {divisor}).coefficient;
  const std::int64_t whole = floor_quotient(a.constant_term(), divisor);
  const std::int64_t rest = floor_remainder(a.constant_term(), divisor);
  if (whole == 0 && scale == 1) return std::nullopt;
  return Reduction{.dividend = variable.divide(scale).whole + rest / scale,
                   .divisor = divisor / scale,
                   .whole = whole,
                   .scale = scale,
                   .offset = rest % scale};
}

std::optional<Reduction> reduce(const Dim& a, const Dim& b) {
  const Polynomial dividend = a;
  const Polynomial divisor = b;
  if (auto reduction = cancel_common_factor(dividend, divisor)) return reduction;
  if (auto reduction = take_out_multiples(dividend, divisor)) return reduction;
  return b.is_constant() ? reduce_constant(dividend, b.constant()) : std::nullopt;
}

// The quotient, where it is one number for all values of the symbols.
std::optional<std::int64_t> fixed_quotient(const Dim& a, const Dim& b) {
  const Interval bounds = summary(a).bounds / summary(b).bounds;
  if (bounds.lower == bounds.upper) return bounds.lower;
  if (provably_at_most(0, a) && provably_less(a, b)) return 0;
  return std::nullopt;
}

// For a positive divisor, dividing `-1 - a` mirrors dividing `a`. Choosing the one that leads
// with a plus gives the usual ways of rounding up a single form.
std::optional<Dim> mirrored(const Dim& a, const Dim& b) {
  if (summary(b).bounds.lower < 0 || !leads_with_minus(a)) return std::nullopt;
  return simplest(-1 - Polynomial(a));
}

// (x//j + c)//b is (x + c*j)//(j*b) for a positive b.
std::optional<Reduction> merge_inner_quotient(const Dim& a, const Dim& b) {
  const Polynomial dividend = a;
  const Dim inner = dividend.without_constant().to_dim();
  if (inner.kind() != Kind::Quotient || summary(b).bounds.lower < 0) return std::nullopt;
  const Polynomial inner_divisor = inner.operands()[1];
  return Reduction{.dividend = inner.operands()[0] + dividend.constant_term() * inner_divisor,
                   .divisor = inner_divisor * b};
}

// Modulo b, x%m is as good as x when b divides m.
std::optional<Reduction> drop_inner_remainder(const Dim& a, const Dim& b) {
  const Polynomial dividend = a;
  for (const Dim& atom : dividend.compound_atoms()) {
    if (atom.kind() != Kind::Remainder || !Polynomial(atom.operands()[1]).divide_exactly(b)) {
      continue;
    }
    const auto [cofactor, rest] = dividend.divide(atom);
    return Reduction{.dividend = cofactor * atom.operands()[0] + rest, .divisor = b};
  }
  return std::nullopt;
}

Polynomial divide(Kind kind, const Dim& a, const Dim& b, int rewrites_left) {
  const bool wants_quotient = kind == Kind::Quotient;
  if (a.is_unknown() || b.is_unknown() || b == 0 || (a == lowest && b == -1)) {
    return Polynomial::unknown();
  }
  if (a.is_constant() && b.is_constant()) {
    return (wants_quotient ? floor_quotient : floor_remainder)(a.constant(), b.constant());
  }
  if (const auto whole = fixed_quotient(a, b)) {
    return wants_quotient ? Polynomial(*whole) : a - Polynomial(*whole) * b;
  }
  if (rewrites_left == 0) return make_operation(kind, {a, b});

  std::optional<Reduction> step = reduce(a, b);
  if (!step) step = wants_quotient ? merge_inner_quotient(a, b) : drop_inner_remainder(a, b);
  if (step) {
    const Polynomial inner =
        divide(kind, simplest(step->dividend), simplest(step->divisor), rewrites_left - 1);
    return wants_quotient ? step->whole + inner : step->scale * inner + step->offset;
  }
  if (const std::optional<Dim> mirror = mirrored(a, b)) {
    const Polynomial inner = divide(kind, *mirror, b, rewrites_left - 1);
    return wants_quotient ? -1 - inner : b - inner - 1;
  }
  return make_operation(kind, {a, b});
}

}  // namespace

Polynomial quotient_of(const Dim& a, const Dim& b) {
  return divide(Kind::Quotient, a, b, max_rewrites);
}

Polynomial remainder_of(const Dim& a, const Dim& b) {
  return divide(Kind::Remainder, a, b, max_rewrites);
}

}  // namespace onnxwright::algebra
