#pragma once

// The symbols of one root builder: making them up, and knowing where each can be read.

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// A name that no symbol of this builder has.
std::string fresh_symbol_name(State& state);
Dim fresh_size(State& state);

/// A tensor type with a fresh symbol for each unknown size. Other types stay as they are: the
/// elements of a sequence need not share a size.
Type with_fresh_sizes(State& state, const Type& type);

/// Keeps fresh symbols from taking the names in a user's type. Throws on a negative size.
void declare_symbols(State& state, const Type& type);
void declare_symbols(State& state, const Dim& size);

/// Records that a value's symbolic sizes, and a scalar's element, can be read from it.
void add_sources(State& state, ValueId value);

/// Where the size can be read at the insertion point, if `sources` knows.
std::optional<Source> find_source(const State& state, const ContentMap<Dim, Source>& sources,
                                  const Dim& size);

/// Whether each symbol of the size comes from a value in scope.
bool is_visible(const State& state, const Dim& size);

/// `type` without the sizes that depend on a symbol from a closed subgraph.
Type visible_part(const State& state, const Type& type);

/// While it lives, the symbols that a body's inputs were declared with stand for their actual
/// sizes.
class SymbolResolution {
 public:
  explicit SymbolResolution(State& state) : state_(state) {}
  SymbolResolution(const SymbolResolution&) = delete;
  SymbolResolution& operator=(const SymbolResolution&) = delete;
  ~SymbolResolution();

  void add(const Type& declared, const Type& actual);

 private:
  State& state_;
  absl::InlinedVector<std::pair<Dim, Dim>, 4> earlier_;  // each symbol, and what it stood for
};

}  // namespace onnxwright::detail
