#include "tracing/symbols.hpp"

#include <algorithm>
#include <ranges>

#include <absl/strings/str_cat.h>

#include "infer/type_merge.hpp"

namespace onnxwright::detail {

namespace {

void add_source(State& state, ContentMap<Dim, Source>& sources, const Dim& size, Source source) {
  if (!find_source(state, sources, size)) state.remember(sources, size, source);
}

}  // namespace

std::string fresh_symbol_name(State& state) {
  while (true) {
    std::string name = absl::StrCat(fresh_symbol_prefix, state.symbol_count++);
    if (!state.declared_symbols.contains(name)) return name;
  }
}

Dim fresh_size(State& state) { return Dim::size_symbol(fresh_symbol_name(state)); }

Type with_fresh_sizes(State& state, const Type& type) {
  if (!type.is_tensor()) return type;
  return type.with_sizes(
      [&](const Dim& size) { return size.is_unknown() ? fresh_size(state) : size; });
}

void declare_symbols(State& state, const Dim& size) {
  for (const Dim& operand : size.operands()) declare_symbols(state, operand);
  if (size.kind() == Dim::Kind::Symbol && size.name().starts_with(fresh_symbol_prefix)) {
    state.remember(state.declared_symbols, size.name(), true);
  }
}

void declare_symbols(State& state, const Type& type) {
  type.with_sizes([&](const Dim& size) {
    if (provably_less(size, 0)) {
      throw Error("a size cannot be negative, as in " + to_string(type) +
                  "; give it a name if it varies");
    }
    declare_symbols(state, size);
    return size;
  });
}

void add_sources(State& state, ValueId value) {
  const auto add = [&](const Dim& size, int axis) {
    if (size.is_constant() || size.is_unknown()) return;
    add_source(state, state.sources, size, {value, axis});
    if (size.kind() == Dim::Kind::Symbol) return;
    for (const Dim& symbol : size.symbols()) {
      add_source(state, state.compound_sources, symbol, {value, axis});
    }
  };
  const Facts& facts = *state.store.values[value].facts;
  if (!facts.type.is_tensor() || !facts.type.has_shape()) return;
  const Shape& shape = facts.type.shape();
  for (int axis = 0; axis < std::ssize(shape); ++axis) add(shape[axis], axis);
  if (shape.empty() && facts.elements) add(facts.elements->front(), Source::scalar);
}

std::optional<Source> find_source(const State& state, const ContentMap<Dim, Source>& sources,
                                  const Dim& size) {
  const auto found = sources.find(size);
  if (found == sources.end() || !state.in_scope(found->second.value)) return std::nullopt;
  return found->second;
}

bool is_visible(const State& state, const Dim& size) {
  if (size.kind() == Dim::Kind::Symbol) {
    return find_source(state, state.sources, size) ||
           find_source(state, state.compound_sources, size);
  }
  return !size.is_unknown() && std::ranges::all_of(size.operands(), [&](const Dim& operand) {
    return is_visible(state, operand);
  });
}

Type visible_part(const State& state, const Type& type) {
  return type.with_sizes(
      [&](const Dim& size) { return is_visible(state, size) ? size : Dim::unknown(); });
}

SymbolResolution::~SymbolResolution() {
  for (const auto& [symbol, meaning] : std::views::reverse(earlier_)) {
    state_.resolved_symbols.find(symbol)->second = meaning;
  }
}

void SymbolResolution::add(const Type& declared, const Type& actual) {
  if (!declared.has_shape()) return;
  for (std::size_t i = 0; i < declared.shape().size(); ++i) {
    const Dim& size = declared.shape()[i];
    if (size.kind() != Dim::Kind::Symbol || is_visible(state_, size)) continue;
    Dim& meaning = state_.resolved_symbols.try_emplace(size, size).first->second;
    earlier_.emplace_back(size, std::exchange(meaning, actual.shape()[i]));
  }
}

}  // namespace onnxwright::detail
