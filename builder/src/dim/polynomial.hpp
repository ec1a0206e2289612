#pragma once

#include "dim/expression.hpp"

namespace onnxwright::algebra {

/// A coefficient times atoms: symbols, quotients, remainders, minima and maxima.
struct Term {
  std::int64_t coefficient = 1;
  std::vector<Dim> factors{};  ///< Sorted, and repeated for powers.

  Dim to_dim() const;
};

/// Orders terms by their factors: higher degrees first, then alphabetically. Multiplication
/// keeps this order, which long division relies on.
std::strong_ordering compare_factors(const Term& a, const Term& b);

/// The greatest term that divides both. Its coefficient is positive.
Term common_factor(const Term& a, const Term& b);

/// A sum of terms, the working form of a `Dim`. Arithmetic never throws: a result that overflows
/// or grows too large is unknown, and so is all that is computed from it.
class Polynomial {
 public:
  Polynomial() = default;
  Polynomial(std::int64_t constant) : Polynomial(Term{constant}) {}
  Polynomial(Term term);
  Polynomial(const Dim& dim);
  static Polynomial unknown();

  bool is_unknown() const { return unknown_; }
  bool is_zero() const { return !unknown_ && terms_.empty(); }

  /// In the order of `compare_factors`, none of them zero. Empty when unknown.
  const std::vector<Term>& terms() const { return terms_; }

  std::int64_t constant_term() const;
  Polynomial without_constant() const;

  /// The greatest term that divides every term, with a positive coefficient; 0 for zero.
  Term content() const;

  /// The distinct atoms other than symbols, sorted.
  std::vector<Dim> compound_atoms() const;

  /// The same terms as a `Dim`. See `simplest` for the canonical one.
  Dim to_dim() const;

  friend Polynomial operator+(Polynomial a, Polynomial b);
  friend Polynomial operator*(const Polynomial& a, const Polynomial& b);

  /// `whole * divisor + rest`
  struct Division;

  /// Long division, until the divisor's first term divides no term of the rest. If that
  /// overflows, all is left in the rest.
  Division divide(const Polynomial& divisor) const;

  /// The quotient, if long division leaves nothing.
  std::optional<Polynomial> divide_exactly(const Polynomial& divisor) const;

 private:
  std::vector<Term> terms_;
  bool unknown_ = false;
};

struct Polynomial::Division {
  Polynomial whole;
  Polynomial rest;
};

Polynomial operator+(Polynomial a, Polynomial b);
Polynomial operator*(const Polynomial& a, const Polynomial& b);
Polynomial operator-(const Polynomial& a);
Polynomial operator-(Polynomial a, const Polynomial& b);

}  // namespace onnxwright::algebra
