#include "finish/finish.hpp"

#include <algorithm>

#include <absl/cleanup/cleanup.h>

#include "finish/simplify.hpp"
#include "tracing/add_node.hpp"
#include "tracing/names.hpp"
#include "tracing/weights.hpp"

namespace onnxwright::detail {

namespace {

/// Keeps only the functions and domains that the remaining nodes use.
void collect_dependencies(Store& store, bool keep_domains) {
  if (store.functions.empty() && store.opsets.size() == 1) return;
  absl::flat_hash_set<const Operator*> operators;
  store.for_each_node(root_graph, [&](const NodeRecord& node) { operators.insert(node.op); });
  for (const Function& function : store.included)
    operators.insert(&*Access::store(function).call_operator);

  absl::flat_hash_set<std::string_view> domains{""};
  absl::flat_hash_set<FunctionName> called;
  for (const Operator* op : operators) {
    domains.insert(op->schema.domain);
    if (!op->function) continue;
    called.insert(name_of(*op->function->signature));
    for (const Function& inner : op->function->functions) called.insert(name_of(inner.signature()));
    for (const auto& import : op->function->opsets) domains.insert(import.first);
  }
  std::erase_if(store.functions, [&](const Function& function) {
    return !called.contains(name_of(function.signature()));
  });
  if (keep_domains) return;
  std::erase_if(store.opsets, [&](const auto& import) { return !domains.contains(import.first); });
}

void seal(State& state) {
  collect_dependencies(state.store, state.verbatim);
  avoid_given_names(state);
  state.finished = true;
}

}  // namespace

Model finish_model(State& state, const FinishOptions& options) {
  if (!state.verbatim) {
    if (state.store.root().outputs.empty() && state.store.included.empty()) {
      throw Error("a model needs an output");
    }
    fill_weights(state);
    if (!state.store.has_opaque_references) simplify(state);
  }
  state.store.keep_overloads = options.keep_overloads;
  seal(state);
  return Access::make<Model>(state.shared_store);
}

void finish_body(State& state) {
  fill_weights(state);
  if (!state.verbatim) simplify(state);
  lift_initializers(state);
  seal(state);
}

void lift_initializers(State& state) {
  Store& store = state.store;
  GraphRecord& root = store.graphs[root_graph];
  state.undo.emplace_back([&root, nodes = root.nodes, initializers = root.initializers] {
    root.nodes = nodes;
    root.initializers = initializers;
  });
  const absl::Cleanup restore = [&, graph = std::exchange(state.graph, root_graph),
                                 scope = std::exchange(state.scope, root_scope)] {
    state.graph = graph;
    state.scope = scope;
  };

  const std::size_t count = root.initializers.size();
  for (const ValueId id : std::exchange(root.initializers, {})) {
    apply(state, "Constant", {}, {{"value", *store.tensor_of(id)}});
    // The node produces the old value in place of its own, so that handles stay valid.
    store.nodes.back().first_output = id;
    ValueRecord& value = state.edit(id);
    value.role = Role::Result;
    value.producer = store.nodes.size() - 1;
  }
  std::ranges::rotate(root.nodes, root.nodes.end() - count);
}

}  // namespace onnxwright::detail
