#include "tracing/boundary.hpp"

#include <algorithm>

#include <absl/cleanup/cleanup.h>
#include <absl/strings/str_cat.h>

#include "infer/infer_node.hpp"
#include "infer/runtime_schemas.hpp"
#include "tracing/add_node.hpp"
#include "tracing/literals.hpp"
#include "tracing/names.hpp"
#include "tracing/symbols.hpp"

namespace onnxwright::detail {

namespace {

// Protobuf parses messages 100 deep, and each subgraph takes three levels.
constexpr std::size_t max_subgraph_depth = 30;

void name_boundary(State& state, GraphId graph, ValueId value, const std::string& name) {
  if (graph == root_graph) {
    fix_name(state, value, name);
  } else if (name_of(state, value) != name) {
    suggest_name(state, value, name);
  }
}

/// ONNX's checker wants a dtype and a rank for each of a model's inputs and outputs.
void check_complete(const State& state, std::string_view side, ValueId id) {
  const ValueRecord& value = state.store.values[id];
  const Type& type = value.facts->type;
  if (state.purpose != Purpose::Model || value.graph != root_graph || state.verbatim) return;
  if (type.is_typed() && (type.has_element() || type.has_shape())) return;
  throw Error(absl::StrCat(side, " '", name_of(state, id), "' is ", to_string(type),
                           ", but a model must state its dtype and shape; declare its type"));
}

/// libonnx loses a function's result type at a custom operator, and its checker then rejects what
/// the caller does with it. A `Cast`, which runtimes drop, shows it the dtype.
ValueId with_evident_dtype(State& state, ValueId id) {
  const Store& store = state.store;
  const ValueRecord& value = store.values[id];
  const Type& type = value.facts->type;
  const bool has_custom = !store.custom_operators.empty() || store.opsets.contains(runtime_domain);
  if (state.purpose != Purpose::Function || !has_custom || state.verbatim) return id;
  if (!type.is_tensor() || !type.is_typed() || value.role != Role::Result) return id;
  if (store.nodes[value.producer].op->is("Cast")) return id;
  return state.id_of(apply(state, "Cast", {state.handle(id)}, {{"to", type.dtype()}}));
}

void state_output_type(State& state, ValueId value, const Type& declared) {
  try {
    state_type(state, value, declared);
  } catch (const Error& error) {
    throw Error(absl::StrCat("output '", name_of(state, value), "': ", error.what()));
  }
  check_complete(state, "output", value);
}

}  // namespace

void check_parameter_count(std::size_t taken, std::size_t declared) {
  if (taken == declared) return;
  throw Error(
      absl::StrCat("the body takes ", taken, " values, but ", declared, " inputs are declared"));
}

ValueId add_input(State& state, GraphId graph, const Parameter& declared) {
  if (declared.name.empty()) throw Error("an input needs a name");
  if (declared.is_absent && (graph != root_graph || state.purpose == Purpose::Model)) {
    throw Error("only a function's input can be absent");
  }
  declare_symbols(state, declared.type);
  const Type type = with_fresh_sizes(state, declared.type);
  const ValueId id = state.add_value(declared.is_absent ? Role::Skipped : Role::Input, graph,
                                     state.intern(Facts{.type = type}));
  state.store.graphs[graph].inputs.push_back(id);
  state.edit(id).detail->stated = type;
  if (graph == root_graph) {
    fix_name(state, id, declared.name);
  } else {
    suggest_name(state, id, declared.name);
  }
  check_complete(state, "input", id);
  add_sources(state, id);
  return id;
}

ValueId nameable(State& state, ValueId id, const std::string& name) {
  const ValueRecord& value = state.store.values[id];
  const bool keeps_name = value.is_named() && value.detail->name_is_fixed && !name.empty() &&
                          value.detail->name != name;
  // A lifted constant is shared by all who ask for its contents.
  const bool is_shared = value.detail && value.detail->tensor;
  if (value.role == Role::Result && value.graph == state.graph && !value.is_output && !keeps_name &&
      !is_shared) {
    return id;
  }
  return state.id_of(apply(state, "Identity", {state.handle(id)}));
}

void append_output(State& state, ValueId id) {
  state.edit(id).is_output = true;
  auto& outputs = state.store.graphs[state.graph].outputs;
  outputs.push_back(id);
  state.undo.emplace_back([&outputs] { outputs.pop_back(); });
}

ValueId add_output(State& state, const Parameter& declared, const Operand& operand) {
  const DType dtype = declared.type.is_tensor() ? declared.type.dtype() : DType::Unknown;
  const ValueId given = with_evident_dtype(state, materialize(state, operand, {dtype}));
  const bool is_as_loaded = state.verbatim && state.store.values[given].graph == state.graph &&
                            (declared.name.empty() || name_of(state, given) == declared.name);
  const ValueId id = is_as_loaded ? given : nameable(state, given, declared.name);
  append_output(state, id);
  if (!declared.name.empty()) name_boundary(state, state.graph, id, declared.name);
  state_output_type(state, id, declared.type);
  return id;
}

void trace_body(State& state, const Transaction& transaction, const std::vector<Parameter>& inputs,
                const std::vector<Parameter>& outputs, PackedBody body) {
  const GraphRecord& graph = state.store.graphs[state.graph];
  for (const Parameter& input : inputs) add_input(state, state.graph, input);
  const Operands returned =
      transaction.call_back(body, transaction.builder(), state.handles(graph.inputs));

  if (!returned.empty() && !graph.outputs.empty()) {
    throw Error(absl::StrCat("the body of '", graph.name, "' both returns and appends outputs"));
  }
  const std::size_t count = returned.size() + graph.outputs.size();
  if (count == 0 || (!outputs.empty() && count != outputs.size())) {
    throw Error(
        absl::StrCat("the body of '", graph.name, "' gives ", count, " outputs, but ",
                     outputs.empty() ? "needs one" : absl::StrCat("declares ", outputs.size())));
  }
  for (std::size_t i = 0; i < count; ++i) {
    const Parameter declared = outputs.empty() ? Parameter("") : outputs[i];
    if (returned.empty()) {
      state_output_type(state, graph.outputs[i], declared.type);
    } else {
      add_output(state, declared, returned[i]);
    }
  }
}

Subgraph with_subgraph(State& state, std::string name, Callback<void()> fill) {
  if (name.empty()) throw Error("a graph needs a name");
  if (state.builders.size() > max_subgraph_depth) {
    throw Error(absl::StrCat("subgraphs nest at most ", max_subgraph_depth, " deep"));
  }
  const GraphId id = state.store.graphs.size();
  GraphRecord& graph = state.store.graphs.emplace_back(
      GraphRecord{.name = std::move(name), .parent = state.graph, .epoch = state.epoch});
  GraphBuilder builder = Access::builder(state.shared_from_this(), id);
  state.graph = id;
  const absl::Cleanup close = [&] {
    graph.is_open = false;
    state.graph = graph.parent;
  };
  fill();
  return Access::make<Subgraph>(&state, id, graph.epoch);
}

}  // namespace onnxwright::detail
