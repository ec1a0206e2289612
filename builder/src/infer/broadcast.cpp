#include <algorithm>

#include <onnxwright/schema.hpp>

#include "dim/cases.hpp"
#include "dim/simplify.hpp"

namespace onnxwright {

namespace {

using algebra::factors_of;

/// Whether each factor of `other` lies between two of `size`, which are all 1 where `size` is.
bool factors_enclose(const Dim& size, const Dim& other) {
  const std::span<const Dim> bounds = factors_of(size);
  const auto is_size = [](const Dim& bound) { return provably_at_most(0, bound); };
  const auto is_enclosed = [&](const Dim& factor) {
    const auto is_below = [&](const Dim& bound) { return provably_at_most(bound, factor); };
    const auto is_above = [&](const Dim& bound) { return provably_at_most(factor, bound); };
    return std::ranges::any_of(bounds, is_below) && std::ranges::any_of(bounds, is_above);
  };
  return std::ranges::all_of(bounds, is_size) &&
         std::ranges::all_of(factors_of(other), is_enclosed);
}

/// Whether `other` is 1 whenever `size` is, so that `size` is never the one that stretches.
bool never_stretches_to(const Dim& size, const Dim& other) {
  if (size.is_unknown()) return false;
  return factors_enclose(size, other) ||
         algebra::provable_by_cases({size, other}, [](const Shape& at) {
           return at[1] == 1 || at[0] == at[1] || provably_different(at[0], 1);
         });
}

/// A size as the largest of those that were broadcast to give it, and a factor that is 0 if one of
/// them is. Keeping the two apart gives one flat expression for any number of sizes.
struct Stretched {
  explicit Stretched(const Dim& size) : largest(size), filled(min(1, size)) {
    const std::span<const Dim> factors = factors_of(size);
    if (factors.size() != 2) return;
    for (const std::size_t i : {0, 1}) {
      if (factors[i].kind() != Dim::Kind::Max) continue;
      Dim expected = 1;
      for (const Dim& member : factors[i].operands()) expected = min(expected, member);
      if (expected != factors[1 - i]) continue;
      largest = factors[i];
      filled = expected;
    }
  }

  Dim largest;
  Dim filled;
};

/// The symbols that were broadcast to give a size, if it is nothing more than that; else none.
std::span<const Dim> broadcast_symbols(const Dim& size) {
  const auto is_size_symbol = [](const Dim& dim) {
    return dim.kind() == Dim::Kind::Symbol && provably_at_most(0, dim);
  };
  if (is_size_symbol(size)) return {&size, 1};
  const std::span<const Dim> factors = factors_of(size);
  if (factors.size() != 2 || factors[0].kind() != Dim::Kind::Min ||
      factors[1].kind() != Dim::Kind::Max) {
    return {};
  }
  const std::span<const Dim> filled = factors[0].operands();
  const std::span<const Dim> symbols = factors[1].operands();
  const bool matches = filled[0] == 1 && std::ranges::equal(filled.subspan(1), symbols);
  return matches && std::ranges::all_of(symbols, is_size_symbol) ? symbols : std::span<const Dim>();
}

/// Unrelated symbols meet in every loop's body. They need no proofs, as none bounds another.
std::optional<Dim> broadcast_unrelated(const Dim& a, const Dim& b) {
  const std::span<const Dim> first = broadcast_symbols(a);
  const std::span<const Dim> second = broadcast_symbols(b);
  if (first.empty() || second.empty()) return std::nullopt;
  Shape symbols;
  std::ranges::set_union(first, second, std::back_inserter(symbols), algebra::precedes);
  if (symbols.size() == first.size()) return a;
  if (symbols.size() == second.size()) return b;
  if (symbols.size() >= algebra::max_extremum_arguments) return std::nullopt;
  Dim largest = algebra::make_operation(Dim::Kind::Max, symbols);
  symbols.insert(symbols.begin(), 1);
  return algebra::make_operation(
      Dim::Kind::Product,
      {algebra::make_operation(Dim::Kind::Min, std::move(symbols)), std::move(largest)});
}

Dim broadcast_sizes(const Dim& a, const Dim& b) {
  if (a == b || b == 1) return a;
  if (a == 1) return b;
  if (auto size = broadcast_unrelated(a, b)) return std::move(*size);
  if (provably_different(a, b) && provably_different(a, 1) && provably_different(b, 1)) {
    throw Error("the sizes " + to_string(a) + " and " + to_string(b) + " do not broadcast");
  }
  if (a.is_constant() || b.is_constant()) return a.is_constant() ? a : b;
  // Where either would do, the shorter one is tried first.
  if (b.operands().size() < a.operands().size()) return broadcast_sizes(b, a);
  if (never_stretches_to(a, b)) return a;
  if (never_stretches_to(b, a)) return b;
  const Stretched first(a);
  const Stretched second(b);
  return max(first.largest, second.largest) * min(first.filled, second.filled);
}

}  // namespace

Shape broadcast_shapes(Shape a, const Shape& b) {
  if (a.size() < b.size()) return broadcast_shapes(b, a);
  const std::size_t offset = a.size() - b.size();
  for (std::size_t i = 0; i < b.size(); ++i) a[offset + i] = broadcast_sizes(a[offset + i], b[i]);
  return a;
}

}  // namespace onnxwright
