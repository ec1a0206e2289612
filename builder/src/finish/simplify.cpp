#include "finish/simplify.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "finish/chains.hpp"
#include "finish/idle_nodes.hpp"
#include "finish/weight_folding.hpp"
#include "tracing/literals.hpp"

namespace onnxwright::detail {

namespace {

std::span<const ValueRecord> outputs_of(const Store& store, const NodeRecord& node) {
  return {store.values.data() + node.first_output, node.output_count};
}

/// Whether the user would miss the value if another took its place.
bool is_pinned(const ValueRecord& value) {
  return value.is_output || (value.detail && value.detail->name_is_fixed);
}

/// Hashes and compares nodes by what they compute.
struct SameWork {
  std::size_t operator()(NodeId id) const {
    const NodeRecord& node = store->nodes[id];
    return absl::HashOf(node.op, node.attributes, absl::MakeConstSpan(store->inputs_of(node)));
  }
  bool operator()(NodeId first, NodeId second) const {
    const NodeRecord& a = store->nodes[first];
    const NodeRecord& b = store->nodes[second];
    return a.op == b.op && a.attributes == b.attributes && a.output_count == b.output_count &&
           std::ranges::equal(store->inputs_of(a), store->inputs_of(b));
  }

  const Store* store;
};

/// Points each use of a value at an earlier value, or a constant, that is sure to equal it.
class Merger {
 public:
  explicit Merger(State& state)
      : state_(state),
        store_(state.store),
        replacements_(store_.values.size()),
        seen_(0, SameWork{&store_}, SameWork{&store_}) {
    seen_.reserve(store_.nodes.size());
    std::iota(replacements_.begin(), replacements_.end(), 0);
  }

  void visit(GraphId graph) {
    std::vector<NodeId> seen_here;
    for (const NodeId id : store_.graphs[graph].nodes) {
      NodeRecord& node = store_.nodes[id];
      for (ValueId& input :
           std::span(store_.node_inputs).subspan(node.first_input, node.input_count)) {
        if (input != no_id) input = replacements_[input];
      }
      for (const GraphId subgraph : node.attributes->subgraphs) visit(subgraph);
      if (!is_pure(node) || fold(node)) continue;
      shorten_chain(state_, node);
      if (bypass(node)) continue;

      const auto [earlier, is_first] = seen_.insert(id);
      if (is_first && graph != root_graph) seen_here.push_back(id);
      if (is_first || !is_replaceable(node)) continue;
      for (std::uint32_t i = 0; i < node.output_count; ++i) {
        replacements_[node.first_output + i] = store_.nodes[*earlier].first_output + i;
      }
    }
    // What a subgraph computes is out of scope for all that follows it.
    for (const NodeId id : seen_here) seen_.erase(id);
  }

 private:
  bool is_pure(const NodeRecord& node) const {
    const auto is_skipped = [](const ValueRecord& value) { return value.role == Role::Skipped; };
    return node.op->schema.deterministic && node.attributes->subgraphs.empty() &&
           std::ranges::none_of(outputs_of(store_, node), is_skipped);
  }

  bool is_replaceable(const NodeRecord& node) const {
    return !node.detail && std::ranges::none_of(outputs_of(store_, node), is_pinned);
  }

  bool fold(const NodeRecord& node) {
    const Facts& facts = *store_.values[node.first_output].facts;
    if (!facts.has_contents() || node.output_count > 1 || node.op->is("Constant")) return false;
    // What comes of a weight is left to `fold_weights`, which keeps track of its name and its ties.
    const auto is_literal = [&](ValueId input) {
      if (input == no_id) return true;
      const Tensor* tensor = store_.tensor_of(input);
      return tensor && (tensor->shape().empty() || !is_pinned(store_.values[input]));
    };
    if (!facts.elements && !std::ranges::all_of(store_.inputs_of(node), is_literal)) return false;
    const std::optional<Tensor> contents = is_replaceable(node) ? facts.contents() : std::nullopt;
    if (contents) replacements_[node.first_output] = constant(state_, *contents);
    return contents.has_value();
  }

  bool bypass(const NodeRecord& node) {
    // A value's detail may state a type, which a later call of a function is held to.
    if (!is_replaceable(node) || store_.values[node.first_output].detail) return false;
    const ValueId input = passed_input(store_, node);
    if (input != no_id) replacements_[node.first_output] = input;
    return input != no_id;
  }

  State& state_;
  Store& store_;
  std::vector<ValueId> replacements_;
  absl::flat_hash_set<NodeId, SameWork, SameWork> seen_;
};

/// Whether leaving out an unused output leaves the node valid and its other outputs unchanged.
bool can_skip(const Operator& op, std::size_t position) {
  if (!op.standard || op.output(position)->arity != Arity::Optional) return false;
  const bool is_cache = op.is("Attention") && position < 3;
  return !is_cache && !op.is("BatchNormalization");
}

/// Goes backwards, so that each node's uses are known by the time it is reached.
void drop_unused(Store& store, GraphId id, std::vector<bool>& used) {
  GraphRecord& graph = store.graphs[id];
  for (const ValueId output : graph.outputs) used[output] = true;
  for (NodeId& entry : std::views::reverse(graph.nodes)) {
    const NodeRecord& node = store.nodes[entry];
    const auto outputs = used.begin() + node.first_output;
    if (std::find(outputs, outputs + node.output_count, true) == outputs + node.output_count) {
      entry = no_id;
      continue;
    }
    for (std::uint32_t i = 0; i < node.output_count; ++i) {
      ValueRecord& output = store.values[node.first_output + i];
      if (!outputs[i] && !output.is_named() && can_skip(*node.op, i)) output.role = Role::Skipped;
    }
    for (const ValueId input : store.inputs_of(node)) {
      if (input != no_id) used[input] = true;
    }
    for (const GraphId subgraph : node.attributes->subgraphs) drop_unused(store, subgraph, used);
  }
  std::erase(graph.nodes, no_id);
  std::erase_if(graph.initializers, [&](ValueId initializer) { return !used[initializer]; });
}

void drop_unused(Store& store) {
  std::vector<bool> used(store.values.size());
  drop_unused(store, root_graph, used);
}

}  // namespace

void simplify(State& state) {
  Merger(state).visit(root_graph);
  drop_unused(state.store);
  // Only now is it known which weights have one use.
  if (fold_weights(state)) drop_unused(state.store);
}

}  // namespace onnxwright::detail
