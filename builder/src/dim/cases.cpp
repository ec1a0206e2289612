#include "dim/cases.hpp"

#include <algorithm>

#include <onnxwright/error.hpp>

#include "dim/simplify.hpp"

namespace onnxwright::algebra {
namespace {

// Each symbol triples the cases.
constexpr std::size_t max_split_symbols = 5;

std::optional<Shape> in_case(Shape sizes, const Dim& symbol, const Dim& value) {
  const auto replacement = [&](const Dim& other) {
    return other == symbol ? std::optional(value) : std::nullopt;
  };
  try {
    for (Dim& size : sizes) size = size.substitute(replacement);
  } catch (const Error&) {
    return std::nullopt;
  }
  return sizes;
}

bool split(const Shape& sizes, std::span<const Dim> symbols, Callback<bool(const Shape&)> holds) {
  if (holds(sizes)) return true;
  if (symbols.empty()) return false;
  const Dim& symbol = symbols.front();
  return std::ranges::all_of(Shape{0, 1, symbol + 2}, [&](const Dim& value) {
    const std::optional<Shape> narrowed = in_case(sizes, symbol, value);
    return !narrowed || split(*narrowed, symbols.subspan(1), holds);
  });
}

bool always(bool (*relation)(const Dim&, const Dim&), const Dim& a, const Dim& b) {
  return provable_by_cases({a, b}, [&](const Shape& at) { return relation(at[0], at[1]); });
}

}  // namespace

bool is_huge_constant(const Dim& dim) { return dim.is_constant() && is_huge(dim.constant()); }

bool provable_by_cases(const Shape& sizes, Callback<bool(const Shape&)> holds) {
  std::vector<Dim> symbols;
  for (const Dim& size : sizes) {
    for (const Dim& symbol : size.symbols()) {
      const bool is_new = std::ranges::find(symbols, symbol) == symbols.end();
      if (is_new && provably_at_most(0, symbol)) symbols.push_back(symbol);
    }
  }
  symbols.resize(std::min(symbols.size(), max_split_symbols));
  return split(sizes, symbols, holds);
}

Dim is_less(const Dim& a, const Dim& b) {
  if (a.is_unknown() || b.is_unknown()) return Dim::unknown();
  if (provably_less(a, b)) return 1;
  if (provably_at_most(b, a) || always(provably_at_most, b, a)) return 0;
  if (is_huge_constant(a) || is_huge_constant(b)) return Dim::unknown();
  // Negating `a` first would overflow for the lowest number, which slices use.
  if (b == 0) return -max(min(a, 0), -1);
  return min(1, max(0, b - a));
}

Dim is_equal(const Dim& a, const Dim& b) {
  if (a.is_unknown() || b.is_unknown()) return Dim::unknown();
  if (a == b) return 1;
  return always(provably_different, a, b) ? 0 : 1 - is_less(a, b) - is_less(b, a);
}

Dim choose(const Dim& condition, const Dim& yes, const Dim& no) {
  if (condition == 1 || yes == no) return yes;
  if (condition == 0) return no;
  if (is_huge_constant(yes) || is_huge_constant(no)) return Dim::unknown();
  return no + condition * (yes - no);
}

}  // namespace onnxwright::algebra
