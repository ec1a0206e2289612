// Every comparison comes down to "this polynomial is never negative". Where the bounds of its
// terms do not show that, one atom at a time gives way to something that bounds it.

#include <algorithm>

#include "dim/polynomial.hpp"

namespace onnxwright {
namespace algebra {
namespace {

constexpr int max_proof_steps = 64;

// A polynomial's terms may overflow where the expressions compared do not, so here a bound that
// has saturated is no bound.
bool is_finite(std::int64_t bound) { return bound > -highest && bound < highest; }

bool bounds_are_nonnegative(const Polynomial& polynomial) {
  if (polynomial.is_unknown()) return false;
  Interval total{0, 0};
  for (const Term& term : polynomial.terms()) {
    Interval bounds{term.coefficient, term.coefficient};
    for (const Dim& factor : term.factors) bounds = bounds * summary(factor).bounds;
    total = total + bounds;
    if (bounds.lower <= -highest || total.lower <= -highest) return false;
  }
  return total.lower >= 0;
}

// The polynomial `cofactor * atom + rest`.
struct Occurrence {
  enum class Slope : std::uint8_t { Rising, Falling, Either };

  Dim atom;
  Polynomial cofactor;
  Polynomial rest;
  Slope slope = Slope::Either;

  Occurrence(const Polynomial& polynomial, Dim chosen) : atom(std::move(chosen)) {
    Polynomial::Division division = polynomial.divide(atom);
    cofactor = std::move(division.whole);
    rest = std::move(division.rest);
    if (bounds_are_nonnegative(cofactor)) {
      slope = Slope::Rising;
    } else if (bounds_are_nonnegative(-cofactor)) {
      slope = Slope::Falling;
    }
  }

  Polynomial with(const Polynomial& value) const { return cofactor * value + rest; }

  // Whether the atom is a min or max of which no single argument bounds the polynomial below.
  bool needs_every_case() const {
    return is_extremum(atom) &&
           slope != (atom.kind() == Kind::Max ? Slope::Rising : Slope::Falling);
  }
};

class Prover {
 public:
  bool is_nonnegative(const Polynomial& polynomial) {
    if (bounds_are_nonnegative(polynomial)) return true;
    if (steps_left_ == 0) return false;
    --steps_left_;

    // Splitting into cases loses least, so it goes first. Then outer atoms go before inner ones,
    // which they may expose and cancel.
    std::optional<Occurrence> outermost;
    for (const Dim& atom : polynomial.compound_atoms()) {
      Occurrence occurrence(polynomial, atom);
      if (occurrence.needs_every_case()) return holds_in_every_case(occurrence);
      if (occurrence.slope == Occurrence::Slope::Either) continue;
      if (!outermost || summary(atom).nesting > summary(outermost->atom).nesting) {
        outermost = std::move(occurrence);
      }
    }
    return outermost && (holds_by_operands(*outermost) || holds_by_interval(*outermost));
  }

 private:
  bool holds_in_every_case(const Occurrence& at) {
    const std::span<const Dim> cases = at.atom.operands();
    return std::all_of(cases.begin(), cases.end(),
                       [&](const Dim& value) { return is_nonnegative(at.with(value)); });
  }

  bool holds_by_interval(const Occurrence& at) {
    const Interval bounds = summary(at.atom).bounds;
    const std::int64_t worst = at.slope == Occurrence::Slope::Rising ? bounds.lower : bounds.upper;
    return is_finite(worst) && is_nonnegative(at.with(worst));
  }

  bool holds_by_operands(const Occurrence& at) {
    const std::span<const Dim> operands = at.atom.operands();
    if (is_extremum(at.atom)) {
      return std::any_of(operands.begin(), operands.end(),
                         [&](const Dim& value) { return is_nonnegative(at.with(value)); });
    }
    const Polynomial a = operands[0];
    const Polynomial b = operands[1];
    // A divisor that is never negative is positive, since it is not zero.
    if (summary(operands[1]).bounds.lower < 0) return false;
    const bool falling = at.slope == Occurrence::Slope::Falling;

    if (at.atom.kind() == Kind::Remainder) {
      if (falling && is_nonnegative(at.with(b - 1))) return true;
    } else {
      // b*(a//b) lies between a - b + 1 and a.
      const Polynomial multiple = falling ? a : a - b + 1;
      if (operands[1].is_constant()) {
        // An integer is not negative if b times it is above -b.
        return is_nonnegative(at.cofactor * multiple + b * at.rest + b - 1);
      }
      const std::optional<Polynomial> count = at.cofactor.divide_exactly(b);
      if (count && is_nonnegative(*count * multiple + at.rest)) return true;
    }
    // Neither quotient nor remainder exceeds a dividend that is not negative.
    return falling && is_nonnegative(a) && is_nonnegative(at.with(a));
  }

  int steps_left_ = max_proof_steps;
};

}  // namespace
}  // namespace algebra

using algebra::Polynomial;
using algebra::Prover;
using algebra::summary;

namespace {

/// Whether no proof can do better than the bounds: nothing cancels, and no atom can give way.
bool bounds_decide(const Dim& a, const Dim& b) {
  if (a.is_constant() || b.is_constant()) return summary(a.is_constant() ? b : a).nesting == 0;
  return a.kind() == Dim::Kind::Symbol && b.kind() == Dim::Kind::Symbol && a != b;
}

}  // namespace

bool provably_at_most(const Dim& a, const Dim& b) {
  if (a.is_unknown() || b.is_unknown()) return false;
  if (summary(a).bounds.upper <= summary(b).bounds.lower) return true;
  if (summary(a).bounds.lower > summary(b).bounds.upper || bounds_decide(a, b)) return false;
  return Prover().is_nonnegative(Polynomial(b) - a);
}

bool provably_less(const Dim& a, const Dim& b) {
  if (summary(a).bounds.upper < summary(b).bounds.lower) return true;
  if (summary(a).bounds.lower >= summary(b).bounds.upper || bounds_decide(a, b)) return false;
  return Prover().is_nonnegative(Polynomial(b) - a - 1);
}

bool provably_different(const Dim& a, const Dim& b) {
  if (a.same_form(b)) return false;
  if (provably_less(a, b) || provably_less(b, a)) return true;
  if (a.operands().empty() && b.operands().empty()) return false;
  // 2*n - 3 is never zero, because 2 does not divide 3.
  const Polynomial difference = Polynomial(a) - b;
  const std::int64_t stride = difference.without_constant().content().coefficient;
  return stride != 0 && difference.constant_term() % stride != 0;
}

}  // namespace onnxwright
