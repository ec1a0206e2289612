#include "dim/polynomial.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace onnxwright::algebra {
namespace {

// Each term and each factor is at least one node of the finished expression.
constexpr std::size_t max_count = max_size;

std::uint64_t magnitude(std::int64_t number) {
  const auto bits = static_cast<std::uint64_t>(number);
  return number < 0 ? -bits : bits;
}

Term read_term(const Dim& dim) {
  if (dim.is_constant()) return {dim.constant()};
  if (dim.kind() != Kind::Product) return {1, {dim}};
  const std::span<const Dim> operands = dim.operands();
  if (!operands[0].is_constant()) return {1, {operands.begin(), operands.end()}};
  return {operands[0].constant(), {operands.begin() + 1, operands.end()}};
}

std::optional<Term> multiply_terms(const Term& a, const Term& b) {
  Term product;
  const std::size_t degree = a.factors.size() + b.factors.size();
  if (degree > max_count) return std::nullopt;
  if (__builtin_mul_overflow(a.coefficient, b.coefficient, &product.coefficient)) {
    return std::nullopt;
  }
  product.factors.resize(degree);
  std::merge(a.factors.begin(), a.factors.end(), b.factors.begin(), b.factors.end(),
             product.factors.begin(), precedes);
  return product;
}

std::optional<Term> divide_terms(const Term& a, const Term& b) {
  const bool overflows = a.coefficient == lowest && b.coefficient == -1;
  if (overflows || a.coefficient % b.coefficient != 0 ||
      !std::includes(a.factors.begin(), a.factors.end(), b.factors.begin(), b.factors.end(),
                     precedes)) {
    return std::nullopt;
  }
  Term quotient{a.coefficient / b.coefficient};
  std::set_difference(a.factors.begin(), a.factors.end(), b.factors.begin(), b.factors.end(),
                      std::back_inserter(quotient.factors), precedes);
  return quotient;
}

}  // namespace

Dim Term::to_dim() const {
  if (factors.empty() || coefficient == 0) return coefficient;
  if (coefficient == 1 && factors.size() == 1) return factors[0];
  std::vector<Dim> operands;
  operands.reserve(factors.size() + 1);
  if (coefficient != 1) operands.emplace_back(coefficient);
  for (const Dim& factor : factors) operands.push_back(factor);
  return make_operation(Kind::Product, std::move(operands));
}

std::strong_ordering compare_factors(const Term& a, const Term& b) {
  if (a.factors.size() != b.factors.size()) return b.factors.size() <=> a.factors.size();
  return std::lexicographical_compare_three_way(a.factors.begin(), a.factors.end(),
                                                b.factors.begin(), b.factors.end(), compare);
}

Term common_factor(const Term& a, const Term& b) {
  const std::uint64_t divisor = std::gcd(magnitude(a.coefficient), magnitude(b.coefficient));
  // 2^63 is no coefficient, but its half divides as well.
  Term common{static_cast<std::int64_t>(divisor == magnitude(lowest) ? divisor / 2 : divisor)};
  std::set_intersection(a.factors.begin(), a.factors.end(), b.factors.begin(), b.factors.end(),
                        std::back_inserter(common.factors), precedes);
  return common;
}

Polynomial::Polynomial(Term term) {
  if (term.coefficient != 0) terms_.push_back(std::move(term));
}

Polynomial::Polynomial(const Dim& dim) : unknown_(dim.is_unknown()) {
  if (unknown_ || dim == 0) return;
  const auto terms = dim.kind() == Kind::Sum ? dim.operands() : std::span(&dim, 1);
  terms_.reserve(terms.size());
  for (const Dim& term : terms) terms_.push_back(read_term(term));
}

Polynomial Polynomial::unknown() {
  Polynomial result;
  result.unknown_ = true;
  return result;
}

std::int64_t Polynomial::constant_term() const {
  return !terms_.empty() && terms_.back().factors.empty() ? terms_.back().coefficient : 0;
}

Polynomial Polynomial::without_constant() const {
  Polynomial result = *this;
  if (constant_term() != 0) result.terms_.pop_back();
  return result;
}

Term Polynomial::content() const {
  Term common = terms_.empty() ? Term{0} : terms_[0];
  for (const Term& term : terms_) common = common_factor(common, term);
  return common;
}

std::vector<Dim> Polynomial::compound_atoms() const {
  std::vector<Dim> atoms;
  for (const Term& term : terms_) {
    for (const Dim& factor : term.factors) {
      if (factor.kind() != Kind::Symbol) atoms.push_back(factor);
    }
  }
  sort_distinct(atoms);
  return atoms;
}

Dim Polynomial::to_dim() const {
  if (unknown_) return Dim::unknown();
  if (terms_.empty()) return 0;
  if (terms_.size() == 1) return terms_[0].to_dim();
  std::vector<Dim> operands;
  operands.reserve(terms_.size());
  for (const Term& term : terms_) operands.push_back(term.to_dim());
  return make_operation(Kind::Sum, std::move(operands));
}

Polynomial::Division Polynomial::divide(const Polynomial& divisor) const {
  Division result{.whole = 0, .rest = *this};
  if (divisor.terms_.empty()) return result;
  // A step cancels the term at `position` and changes only later ones.
  for (std::size_t position = 0; position < result.rest.terms_.size();) {
    if (const auto step = divide_terms(result.rest.terms_[position], divisor.terms_[0])) {
      result.whole = std::move(result.whole) + *step;
      result.rest = std::move(result.rest) - *step * divisor;
      if (result.whole.unknown_ || result.rest.unknown_) return {.whole = 0, .rest = *this};
    } else {
      ++position;
    }
  }
  return result;
}

std::optional<Polynomial> Polynomial::divide_exactly(const Polynomial& divisor) const {
  Division division = divide(divisor);
  if (!division.rest.is_zero()) return std::nullopt;
  return std::move(division.whole);
}

Polynomial operator+(Polynomial a, Polynomial b) {
  if (a.unknown_ || b.unknown_) return Polynomial::unknown();
  if (a.terms_.empty()) return b;
  Polynomial sum;
  sum.terms_.reserve(a.terms_.size() + b.terms_.size());
  auto next = a.terms_.begin();
  const auto end = a.terms_.end();
  for (Term& term : b.terms_) {
    while (next != end && compare_factors(*next, term) < 0)
      sum.terms_.push_back(std::move(*next++));
    if (next != end && next->factors == term.factors) {
      if (__builtin_add_overflow(next->coefficient, term.coefficient, &term.coefficient)) {
        return Polynomial::unknown();
      }
      ++next;
    }
    if (term.coefficient != 0) sum.terms_.push_back(std::move(term));
  }
  std::move(next, end, std::back_inserter(sum.terms_));
  if (sum.terms_.size() > max_count) return Polynomial::unknown();
  return sum;
}

Polynomial operator*(const Polynomial& a, const Polynomial& b) {
  if (a.unknown_ || b.unknown_) return Polynomial::unknown();
  if (a.terms_.size() > b.terms_.size()) return b * a;
  Polynomial product;
  for (const Term& multiplier : a.terms_) {
    Polynomial row;
    row.terms_.reserve(b.terms_.size());
    for (const Term& term : b.terms_) {
      std::optional<Term> multiple = multiply_terms(multiplier, term);
      if (!multiple) return Polynomial::unknown();
      row.terms_.push_back(std::move(*multiple));
    }
    product = std::move(product) + std::move(row);
    if (product.unknown_) break;
  }
  return product;
}

Polynomial operator-(const Polynomial& a) { return -1 * a; }

Polynomial operator-(Polynomial a, const Polynomial& b) { return std::move(a) + -b; }

}  // namespace onnxwright::algebra
