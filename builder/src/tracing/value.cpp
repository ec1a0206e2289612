#include <absl/strings/str_cat.h>

#include <onnxwright/producer.hpp>

#include "tracing/names.hpp"
#include "tracing/state.hpp"

namespace onnxwright {

namespace {

using detail::State;
using detail::ValueId;

/// Questions change nothing, so only a failure needs a transaction, for its line.
[[noreturn]] void fail_to_answer(State& state, Location where, const Error& error) {
  const Transaction transaction(state, where);
  state.rethrow_located(error);
}

/// Says why a value cannot be asked anything.
[[noreturn]] void refuse(Value value, Location where) {
  State* state = detail::Access::owner(value);
  if (!state) throw Error("expected a value, got none\n  at " + detail::source_line(where));
  const Transaction transaction(*state, where);  // throws if the builder has finished
  state->fail(State::undone_value);
}

/// Answers a question about a value, with the asker's line in any error.
template <class Question>
decltype(auto) ask(Value value, Location where, const Question& question) {
  State* state = detail::Access::owner(value);
  if (!state || state->finished || !state->holds(value)) refuse(value, where);
  try {
    return question(*state, detail::Access::id(value));
  } catch (const Error& error) {
    fail_to_answer(*state, where, error);
  }
}

const Shape& shape_of(const State& state, ValueId id) {
  const Type& type = state.store.type_of(id);
  if (type.has_shape()) return type.shape();
  throw Error(
      absl::StrCat("the rank of ", name_of(state, id), " is not known: it is ", to_string(type)));
}

/// The values in use inside `graph` that come from a graph around it.
void collect_captures(const detail::Store& store, detail::GraphId graph,
                      std::vector<ValueId>& captures) {
  absl::flat_hash_set<detail::GraphId> inner{graph};
  store.for_each_node(graph, [&](const detail::NodeRecord& node) {
    inner.insert(node.attributes->subgraphs.begin(), node.attributes->subgraphs.end());
    for (const ValueId input : store.inputs_of(node)) {
      if (input != detail::no_id && !inner.contains(store.values[input].graph))
        captures.push_back(input);
    }
  });
}

}  // namespace

GraphBuilder& Value::builder(Location where) const {
  return *ask(*this, where, [](State& state, ValueId) { return state.builders.back(); });
}

std::string Value::name(Location where) const {
  return ask(*this, where, [](State& state, ValueId id) { return name_of(state, id); });
}

const Type& Value::type(Location where) const {
  return *ask(*this, where, [](State& state, ValueId id) { return &state.store.type_of(id); });
}

DType Value::dtype(Location where) const {
  return ask(*this, where, [](State& state, ValueId id) {
    const Type& type = state.store.type_of(id);
    if (!type.has_element() && type.is_typed()) return type.dtype();
    throw Error(absl::StrCat("the dtype of ", name_of(state, id), " is not known: it is ",
                             to_string(type)));
  });
}

const Shape& Value::shape(Location where) const {
  return *ask(*this, where, [](State& state, ValueId id) { return &shape_of(state, id); });
}

std::int64_t Value::rank(Location where) const { return std::ssize(shape(where)); }

Dim Value::size(std::int64_t axis, Location where) const {
  return ask(*this, where, [&](State& state, ValueId id) {
    const Shape& shape = shape_of(state, id);
    return shape[normalize_axis(axis, shape.size())];
  });
}

std::optional<Tensor> Value::constant(Location where) const {
  return ask(*this, where, [](State& state, ValueId id) {
    const Tensor* tensor = state.store.tensor_of(id);
    return tensor ? *tensor : state.store.values[id].facts->contents();
  });
}

std::optional<std::vector<Dim>> Value::elements(Location where) const {
  return ask(*this, where, [](State& state, ValueId id) {
    const detail::Facts& facts = *state.store.values[id].facts;
    return facts.type.is_tensor() ? facts.elements : std::nullopt;
  });
}

std::optional<Producer> producer_of(Value value, Location where) {
  return ask(value, where, [](State& state, ValueId id) -> std::optional<Producer> {
    const detail::Store& store = state.store;
    if (store.values[id].role != detail::Role::Result) return std::nullopt;
    const detail::NodeId producer = store.values[id].producer;
    const detail::NodeRecord& node = store.nodes[producer];
    std::vector<ValueId> captures;
    for (const detail::GraphId graph : node.attributes->subgraphs)
      collect_captures(store, graph, captures);
    return Producer{
        node.op->schema.domain,     node.op->schema.name,     state.handles(store.inputs_of(node)),
        state.outputs_of(producer), node.attributes->entries, state.handles(captures)};
  });
}

std::size_t ordinal(Value value) { return detail::Access::id(value); }

}  // namespace onnxwright
