// Minima and maxima: flattened, sorted, and without arguments that never decide the result.

#include <algorithm>

#include "dim/simplify.hpp"

namespace onnxwright::algebra {
namespace {

// Respelling the arguments can give them a new common offset, so only so many are taken out.
constexpr int max_offsets = 4;

std::vector<Dim> extrema_in(const Polynomial& polynomial) {
  std::vector<Dim> atoms = polynomial.compound_atoms();
  std::erase_if(atoms, [](const Dim& atom) { return !is_extremum(atom); });
  return atoms;
}

// Sees through sums and signs: to a max, `n - min(a, b)` brings `n - a` and `n - b`.
void flatten(Kind kind, const Dim& argument, std::vector<Dim>& flat) {
  const Polynomial polynomial = argument;
  if (const std::vector<Dim> extrema = extrema_in(polynomial); extrema.size() == 1) {
    const Dim& inner = extrema[0];
    const auto [cofactor, rest] = polynomial.divide(inner);
    const Dim scale = cofactor.to_dim();
    if (scale.is_constant() && scale != 0 &&
        inner.kind() == (scale.constant() > 0 ? kind : opposite(kind))) {
      for (const Dim& choice : inner.operands()) {
        flatten(kind, simplest(cofactor * choice + rest), flat);
      }
      return;
    }
  }
  flat.push_back(argument);
}

// Empty when an argument is unknown or too many remain.
std::vector<Dim> deciding_arguments(Kind kind, std::span<const Dim> arguments) {
  std::vector<Dim> flat;
  for (const Dim& argument : arguments) flatten(kind, argument, flat);
  sort_distinct(flat);

  const auto dominates = [kind](const Dim& a, const Dim& b) {
    return kind == Kind::Min ? provably_at_most(a, b) : provably_at_most(b, a);
  };
  std::vector<Dim> kept;
  for (const Dim& next : flat) {
    if (next.is_unknown()) return {};
    if (std::any_of(kept.begin(), kept.end(), [&](const Dim& k) { return dominates(k, next); })) {
      continue;
    }
    std::erase_if(kept, [&](const Dim& earlier) { return dominates(next, earlier); });
    kept.push_back(next);
    if (kept.size() > max_extremum_arguments) return {};
  }
  return kept;
}

Polynomial extremum(Kind kind, std::span<const Dim> arguments, int offsets_left) {
  std::vector<Dim> kept = deciding_arguments(kind, arguments);
  if (kept.empty()) return Polynomial::unknown();
  if (kept.size() == 1) return kept[0];

  // Pairs that differ by an offset share one atom. A clamp at zero is a spelling of its own.
  if (kept.size() == 2 && kept[0] != 0 && offsets_left > 0) {
    if (const auto offset = common_offset(kept[0], kept[1]); offset && !offset->is_zero()) {
      const Dim moved[] = {simplest(kept[0] - *offset), simplest(kept[1] - *offset)};
      Polynomial result = *offset + extremum(kind, moved, offsets_left - 1);
      if (!result.is_unknown()) return result;
    }
  }
  return make_operation(kind, std::move(kept));
}

}  // namespace

std::optional<Polynomial> common_offset(const Dim& a, const Dim& b) {
  if (!extrema_in(a).empty() || !extrema_in(b).empty()) return std::nullopt;
  const Polynomial difference = Polynomial(a) - b;
  if (difference.is_unknown() || is_huge(difference.constant_term())) return std::nullopt;
  Polynomial offset = b;
  for (const Term& term : difference.terms()) {
    if (term.coefficient < 0) offset = std::move(offset) + term;
  }
  return offset;
}

Polynomial extremum_of(Kind kind, std::span<const Dim> arguments) {
  return extremum(kind, arguments, max_offsets);
}

}  // namespace onnxwright::algebra
