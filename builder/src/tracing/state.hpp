#pragma once

// What a root builder keeps while it builds: the store, the insertion point, and the tables that
// the other files of this folder each look after.

#include <functional>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <absl/container/inlined_vector.h>

#include <onnxwright/transaction.hpp>
#include <onnxwright/weight.hpp>

#include "graph/store.hpp"

namespace onnxwright::detail {

/// Hashes and compares keys by their own `hash` and by form.
struct ByContent {
  using is_transparent = void;

  std::size_t operator()(const auto& key) const { return absl::HashOf(key.hash()); }
  std::size_t operator()(auto* key) const { return (*this)(*key); }
  std::size_t operator()(const Shape& key) const;

  bool operator()(const Dim& a, const Dim& b) const { return a.same_form(b); }
  bool operator()(const auto& a, const auto& b) const { return a == b; }
  bool operator()(auto* a, auto* b) const { return *a == *b; }
};

/// Finds interned facts without hashing them again when the table grows.
struct ByDigest {
  std::size_t operator()(const Facts* facts) const { return absl::HashOf(facts->digest); }
};

template <class Key, class Mapped>
using ContentMap = absl::flat_hash_map<Key, Mapped, ByContent, ByContent>;
template <class Key>
using ContentSet = absl::flat_hash_set<Key, ByContent, ByContent>;

using Substitution = ContentMap<Dim, Dim>;
using FactsList = absl::InlinedVector<const Facts*, 5>;
using ValueIds = absl::InlinedVector<ValueId, 8>;

/// Where a size can be read in a run.
struct Source {
  static constexpr int scalar = -1;

  ValueId value;
  int axis;  // or `scalar`, for the value itself
};

struct InferenceKey {
  bool operator==(const InferenceKey&) const = default;
  std::size_t hash() const;

  const Operator* op;
  const AttributeSet* attributes;
  std::uint32_t output_count;
  FactsList inputs;  // null where absent
};

struct Inferred {
  absl::InlinedVector<const Facts*, 2> outputs;
  std::vector<Dim> born;  // symbols in `outputs` that each node replaces with its own
  bool read_contents = false;
  bool needs_sources = false;
};

/// A key that a growing table need not read again.
struct HashedTensor {
  explicit HashedTensor(const Tensor& tensor) : digest(tensor.hash()), tensor(tensor) {}
  bool operator==(const HashedTensor&) const = default;
  std::size_t hash() const { return digest; }

  std::size_t digest;
  Tensor tensor;
};

struct UsedWeight {
  Weight weight;
  ValueId value;
};

enum class Purpose : std::uint8_t {
  Model,
  Function,
  Trial,  ///< a function's body, built on the side to learn what a call returns
};

struct State : std::enable_shared_from_this<State> {
  static constexpr const char* undone_value =
      "a value was made by a call that failed and was undone";

  State(std::string name, Purpose purpose, const BuilderOptions& options);
  ~State();

  /// A root builder over new state.
  static GraphBuilder make(std::string name, Purpose purpose, const BuilderOptions& options);

  /// Throws an `Error` that ends with the scope and the user's line.
  [[noreturn]] void fail(const std::string& message) const;

  /// From a handler of `Error`: rethrows one that already has its line, else fails with it.
  [[noreturn]] void rethrow_located(const Error& error, const std::string& before = {},
                                    const std::string& after = {}) const;

  /// Runs one public call: whole or not at all, and with the user's line in any error. `work` takes
  /// nothing, or the transaction.
  template <class Work>
  auto transact(Location where, const Work& work) {
    const Transaction transaction(*this, where);
    try {
      if constexpr (std::invocable<Work>) {
        return work();
      } else {
        return work(transaction);
      }
    } catch (const Error& error) {
      rethrow_located(error);
    }
  }

  /// Sets an entry of one of the tables, in a way that a rollback undoes.
  template <class Table>
  void remember(Table& table, const Table::key_type& key, Table::mapped_type mapped) {
    const auto [entry, added] = table.try_emplace(key, mapped);
    if (added) {
      undo.emplace_back([&table, key] { table.erase(key); });
    } else {
      undo.emplace_back([&table, key, old = entry->second] { table.find(key)->second = old; });
      entry->second = std::move(mapped);
    }
  }

  /// A value's record to change, in a way that a rollback undoes. It then has a `detail`, whose
  /// name only `names.cpp` changes.
  ValueRecord& edit(ValueId id);
  void set_facts(ValueId id, const Facts* changed);

  const Facts* intern(Facts&& wanted);
  const Facts* intern(const Facts& wanted) { return intern(Facts(wanted)); }
  const AttributeSet* intern(const AttributeSet& wanted);

  ValueId add_value(Role role, GraphId owner, const Facts* known, NodeId producer = no_id);

  Value handle(ValueId id) { return Access::make<Value>(this, id, store.values[id].epoch); }
  Value handle_or_none(ValueId id) {
    return id == no_id || store.values[id].role == Role::Skipped ? Value() : handle(id);
  }
  Values handles(std::span<const ValueId> ids);
  Values outputs_of(NodeId node);

  /// Whether a node at the insertion point may use the value.
  bool in_scope(ValueId id) const {
    const GraphId owner = store.values[id].graph;
    return owner == root_graph || store.graphs[owner].is_open;
  }

  /// Whether it is a living value of this builder.
  bool holds(Value value) const {
    const ValueId index = Access::id(value);
    return Access::owner(value) == this && index < store.values.size() &&
           store.values[index].epoch == Access::epoch(value);
  }

  /// The id behind a handle. Throws unless `holds`.
  ValueId id_of(Value value) const {
    if (!holds(value)) refuse(value);
    return Access::id(value);
  }

  /// The same, and throws unless it is in scope.
  ValueId use(Value value) const {
    const ValueId index = id_of(value);
    if (!in_scope(index)) refuse(value);
    return index;
  }

  /// Says why `use` does not take the value.
  [[noreturn]] void refuse(Value value) const;

  /// The end of an error's line about a value: its type, and its name if it was given one.
  std::string describe(ValueId id) const;

  const std::shared_ptr<Store> shared_store;
  Store& store;
  const Purpose purpose;
  const std::uint64_t id;
  bool finished = false;

  // Copying a model
  bool verbatim = false;  // nodes go in as they are: none is added, rewritten or dropped
  bool foreign = false;   // the nodes being added come from a file
  std::function<bool(const Store&)> inlines;  // the functions whose calls a replay expands

  // The insertion point
  GraphId graph = root_graph;
  ScopeId scope = root_scope;
  std::vector<GraphBuilder*> builders;  // the root's, then one for each subgraph being traced

  // Transactions
  Location location;
  bool located = false;
  int depth = 0;
  std::size_t first_new_value = 0;  // any rollback removes it and all after it
  std::uint32_t epoch = 0;
  std::vector<std::move_only_function<void()>> undo;

  // Interning and inference, which a rollback need not touch
  absl::flat_hash_set<const Facts*, ByDigest, ByContent> facts;
  ContentSet<const AttributeSet*> attribute_sets;
  const Facts* no_facts;
  const AttributeSet* no_attributes;
  AttributeSet draft_attributes;  // kept for its capacity
  ContentMap<InferenceKey, Inferred> inferred;
  std::unique_ptr<GraphBuilder> trial;  // infers calls, and keeps what it learns between them

  // Operators and functions
  absl::flat_hash_map<std::pair<std::string, std::string>, const Operator*> other_operators;
  absl::flat_hash_map<FunctionName, std::size_t> functions;  // places in `Store::functions`
  absl::flat_hash_map<const Store*, const Store*> callees;   // as given, and as called

  // Names
  absl::flat_hash_map<std::string_view, ValueId> value_names;  // views of the values' details
  absl::flat_hash_map<std::string, NodeId> node_names;

  // Constants
  ContentMap<HashedTensor, ValueId> constants;
  absl::flat_hash_map<std::tuple<DType, Scalar::Kind, std::uint64_t>, ValueId> scalar_constants;
  std::vector<UsedWeight> weights;                           // in the order of their values
  absl::flat_hash_map<std::string, ValueId> lifted_weights;  // by the names that they gave up

  // Sizes
  std::size_t symbol_count = 0;
  absl::flat_hash_map<std::string, bool> declared_symbols;
  ContentMap<Dim, Source> sources;
  ContentMap<Dim, Source> compound_sources;  // by symbol: an axis whose size is an expression in it
  ContentMap<Dim, ValueId> size_scalars;
  ContentMap<Shape, ValueId> size_lists;

  // Inferring a body again
  int retyping = 0;
  Substitution resolved_symbols;  // what the symbols that its inputs declared have turned out to be
};

/// `dim` with each symbol that `substitution` holds replaced.
Dim substitute(const Dim& dim, const Substitution& substitution);

/// The same, but unknown if `substitution` lacks one of its symbols.
Dim substitute_all(const Dim& dim, const Substitution& substitution);

}  // namespace onnxwright::detail
