// Atoms are not independent: `n - min(1, n)` is `max(0, n - 1)`, and `n - n%4` is `4*(n//4)`.
// Trading each atom for its relatives while the whole gets shorter brings such forms together.

#include <algorithm>

#include "dim/simplify.hpp"

namespace onnxwright::algebra {
namespace {

// Making a relative simplifies its operands in turn, so the work multiplies with each level.
constexpr int max_respelled_nesting = 2;

// The identity `multiple * atom == value`.
struct Spelling {
  Polynomial value;
  Polynomial multiple = 1;
};

// An offset moves freely in and out of a min or max, and min(a, b) + max(a, b) is a + b.
std::vector<Spelling> extremum_spellings(Kind kind, const Dim& a, const Dim& b) {
  std::vector<Spelling> spellings;
  const std::optional<Polynomial> common = common_offset(a, b);
  if (!common) return spellings;
  for (const Polynomial& offset : {*common, Polynomial(a), Polynomial(b)}) {
    const Dim moved[] = {simplest(a - offset), simplest(b - offset)};
    if (!offset.is_zero()) spellings.push_back({offset + extremum_of(kind, moved)});
    spellings.push_back({a - offset + b - extremum_of(opposite(kind), moved)});
  }
  return spellings;
}

std::vector<Spelling> spellings_of(const Dim& atom) {
  if (summary(atom).nesting > max_respelled_nesting || atom.operands().size() != 2) return {};
  const Dim& a = atom.operands()[0];
  const Dim& b = atom.operands()[1];
  if (is_extremum(atom)) return extremum_spellings(atom.kind(), a, b);
  if (atom.kind() == Kind::Remainder) return {{a - b * quotient_of(a, b)}};
  std::vector<Spelling> spellings{{.value = a - remainder_of(a, b), .multiple = b}};
  // The lower and the upper half make the whole.
  if (b == 2) spellings.push_back({a - quotient_of(a + 1, 2)});
  return spellings;
}

int weight(const Polynomial& polynomial) {
  int total = 0;
  for (const Term& term : polynomial.terms()) {
    if (term.factors.empty() || (term.coefficient != 1 && term.coefficient != -1)) ++total;
    for (const Dim& factor : term.factors) total += summary(factor).weight;
  }
  return total;
}

// A strict order, so respelling ends. It ignores signs, so `x` and `-x` are spelled alike.
bool is_simpler(const Polynomial& a, const Polynomial& b) {
  if (a.is_unknown()) return false;
  if (const int gain = weight(b) - weight(a); gain != 0) return gain > 0;
  const std::vector<Term>& x = a.terms();
  const std::vector<Term>& y = b.terms();
  if (x.size() != y.size()) return x.size() < y.size();
  // Later atoms win a tie, for `max(0, n - 1)` rather than `-min(0, 1 - n)`.
  return std::lexicographical_compare_three_way(x.begin(), x.end(), y.begin(), y.end(),
                                                compare_factors) > 0;
}

// Respells one occurrence of the atom in each term, if that helps.
bool respell(Polynomial& polynomial, const Dim& atom) {
  // A quotient or remainder gains only by cancelling against another symbolic term.
  const std::size_t constant_count = polynomial.constant_term() == 0 ? 0 : 1;
  if (polynomial.terms().size() == 1 + constant_count && !is_extremum(atom)) return false;
  const auto [cofactor, rest] = polynomial.divide(atom);
  for (const Spelling& spelling : spellings_of(atom)) {
    const std::optional<Polynomial> count = cofactor.divide_exactly(spelling.multiple);
    if (!count) continue;
    Polynomial candidate = *count * spelling.value + rest;
    if (is_simpler(candidate, polynomial)) {
      polynomial = std::move(candidate);
      return true;
    }
  }
  return false;
}

}  // namespace

Dim simplest(Polynomial polynomial) {
  for (bool changed = true; changed;) {
    changed = false;
    for (const Dim& atom : polynomial.compound_atoms()) changed |= respell(polynomial, atom);
  }
  return polynomial.to_dim();
}

}  // namespace onnxwright::algebra
