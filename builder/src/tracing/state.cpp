#include "tracing/state.hpp"

#include <atomic>
#include <typeinfo>

#include <absl/strings/str_cat.h>

#include "graph/hashing.hpp"
#include "infer/standard_operators.hpp"

namespace onnxwright::detail {

namespace {

/// An error that already ends with its scope and line.
class LocatedError : public Error {
 public:
  using Error::Error;
};

std::uint64_t next_builder_id() {
  static std::atomic<std::uint64_t> count = 0;
  return ++count;
}

}  // namespace

std::size_t ByContent::operator()(const Shape& key) const {
  std::size_t hash = key.size();
  for (const Dim& size : key) hash = combine_hashes(hash, size.hash());
  return absl::HashOf(hash);
}

std::size_t InferenceKey::hash() const {
  const auto address = [](const void* pointer) {
    return reinterpret_cast<std::uintptr_t>(pointer);
  };
  std::size_t hash = combine_hashes(address(op) + output_count, address(attributes));
  for (const Facts* input : inputs) hash = combine_hashes(hash, address(input));
  return hash;
}

Dim substitute(const Dim& dim, const Substitution& substitution) {
  return dim.substitute([&](const Dim& symbol) -> std::optional<Dim> {
    const auto found = substitution.find(symbol);
    if (found == substitution.end()) return std::nullopt;
    return found->second;
  });
}

Dim substitute_all(const Dim& dim, const Substitution& substitution) {
  return dim.substitute([&](const Dim& symbol) {
    const auto found = substitution.find(symbol);
    return found == substitution.end() ? Dim::unknown() : found->second;
  });
}

State::State(std::string name, Purpose purpose, const BuilderOptions& options)
    : shared_store(std::make_shared<Store>()),
      store(*shared_store),
      purpose(purpose),
      id(next_builder_id()) {
  check_version("", options.opset);
  store.opsets[""] = options.opset;
  store.detailed_metadata = options.detailed_metadata;
  store.graphs.push_back({.name = std::move(name)});
  store.scopes.emplace_back();
  // Enough for a small function, of which there may be many.
  constexpr std::size_t few = 14;
  store.nodes.reserve(few);
  store.values.reserve(2 * few);
  store.node_inputs.reserve(2 * few);
  store.graphs.front().nodes.reserve(few);
  undo.reserve(2 * few);
  facts.reserve(few);
  inferred.reserve(few);
  no_facts = intern(Facts());
  no_attributes = intern(AttributeSet());
}

State::~State() = default;

GraphBuilder State::make(std::string name, Purpose purpose, const BuilderOptions& options) {
  if (name.empty()) throw Error("a graph needs a name");
  return Access::builder(std::make_shared<State>(std::move(name), purpose, options), root_graph);
}

void State::fail(const std::string& message) const {
  if (location.line() == 0) throw LocatedError(message);
  const std::string_view path = store.scopes[scope].slashed;
  const std::string place =
      path.empty() ? "" : absl::StrCat("in ", path.substr(0, path.size() - 1), ", ");
  throw LocatedError(absl::StrCat(message, "\n  ", place, "at ", source_line(location)));
}

void State::rethrow_located(const Error& error, const std::string& before,
                            const std::string& after) const {
  if (typeid(error) != typeid(Error)) throw;
  fail(before + error.what() + after);
}

ValueRecord& State::edit(ValueId id) {
  ValueRecord& value = store.values[id];
  const ValueDetail& detail = store.detail_of(id);
  if (id >= first_new_value) return value;
  undo.emplace_back([this, id, role = value.role, producer = value.producer,
                     is_output = value.is_output, old = detail] {
    ValueRecord& changed = store.values[id];
    changed.role = role;
    changed.producer = producer;
    changed.is_output = is_output;
    changed.detail->tensor = old.tensor;
    changed.detail->stated = old.stated;
    changed.detail->notes = old.notes;
    changed.detail->denotations = old.denotations;
  });
  return value;
}

void State::set_facts(ValueId id, const Facts* changed) {
  const Facts* old = std::exchange(store.values[id].facts, changed);
  if (id >= first_new_value || old == changed) return;
  undo.emplace_back([this, id, old] { store.values[id].facts = old; });
}

const Facts* State::intern(Facts&& wanted) {
  wanted.digest = absl::HashOf(wanted.hash());
  if (const auto found = facts.find(&wanted); found != facts.end()) {
    return *found;
  }
  const Facts* plain = wanted.has_contents() ? intern(Facts{.type = wanted.type}) : nullptr;
  Facts& added = store.facts.emplace_back(std::move(wanted));
  added.plain = plain ? plain : &added;
  added.number = facts.size();
  facts.insert(&added);
  return &added;
}

const AttributeSet* State::intern(const AttributeSet& wanted) {
  const auto found = attribute_sets.find(&wanted);
  if (found != attribute_sets.end()) return *found;
  return *attribute_sets.insert(&store.attribute_sets.emplace_back(wanted)).first;
}

ValueId State::add_value(Role role, GraphId owner, const Facts* known, NodeId producer) {
  store.values.push_back({known, nullptr, producer, owner, epoch, role});
  return store.values.size() - 1;
}

Values State::handles(std::span<const ValueId> ids) {
  Values values;
  values.reserve(ids.size());
  for (const ValueId id : ids) values.push_back(handle_or_none(id));
  return values;
}

Values State::outputs_of(NodeId node) {
  Values values(store.nodes[node].output_count);
  ValueId id = store.nodes[node].first_output;
  for (Value& value : values) value = handle_or_none(id++);
  return values;
}

void State::refuse(Value value) const {
  if (!value.has_value()) throw Error("expected a value, got none");
  if (Access::owner(value) != this) {
    throw Error(purpose == Purpose::Function
                    ? "a function cannot capture a value of another builder; make it an input"
                    : "a value belongs to another builder");
  }
  if (!holds(value)) throw Error(undone_value);
  throw Error(absl::StrCat("a value of the closed subgraph '",
                           store.graphs[store.values[Access::id(value)].graph].name,
                           "' is used outside it; return it from the body instead"));
}

std::string State::describe(ValueId id) const {
  const ValueRecord& value = store.values[id];
  const std::string type = to_string(value.facts->type);
  return value.is_named() ? absl::StrCat(type, "  (", value.detail->name, ")") : type;
}

}  // namespace onnxwright::detail
