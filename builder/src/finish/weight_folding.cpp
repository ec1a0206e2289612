#include "finish/weight_folding.hpp"

#include <algorithm>

#include <absl/strings/str_cat.h>

#include <onnxwright/schema.hpp>

#include "finish/idle_nodes.hpp"
#include "tensor/conversion.hpp"
#include "tracing/names.hpp"

namespace onnxwright::detail {

namespace {

// Enough for the gates of a recurrent layer.
constexpr std::int64_t max_reordered_parts = 8;
// A cast that widens a larger weight would cost more in the file than it saves.
constexpr std::int64_t max_widened_elements = 1024;

struct Folded {
  Tensor tensor;
  std::string_view suffix;  // for the name
};

std::optional<Folded> converted(const Tensor& weight, DType dtype) {
  if (!is_ordinary_float(weight.dtype()) || !is_ordinary_float(dtype)) return std::nullopt;
  const bool widens = bit_width(dtype) > bit_width(weight.dtype());
  if (widens && weight.element_count() > max_widened_elements) return std::nullopt;
  return Folded{weight.cast(dtype), short_name(dtype)};
}

std::optional<Folded> reordered(const Tensor& weight, std::int64_t axis, const Facts& indices) {
  const std::int64_t length = weight.shape()[axis];
  const std::optional<Tensor> order = indices.contents();
  if (!order || order->shape() != Sizes{length} || length > max_reordered_parts) {
    return std::nullopt;
  }
  std::vector<Tensor> parts;
  for (std::int64_t i = 0; i < length; ++i) {
    const std::int64_t position = order->at(i).to_integer();
    if (position < 0 || position >= length) return std::nullopt;
    parts.push_back(weight.slice(axis, position, position + 1));
  }
  return Folded{Tensor::concat(parts, axis), "reordered"};
}

class WeightFolder {
 public:
  explicit WeightFolder(State& state)
      : state_(state), store_(state.store), use_counts_(store_.values.size()) {
    store_.for_each_node(root_graph, [&](const NodeRecord& node) {
      for (const ValueId input : store_.inputs_of(node)) {
        if (input != no_id) ++use_counts_[input];
      }
    });
  }

  bool visit(GraphId graph) {
    bool has_folded = false;
    std::vector<NodeId>& nodes = store_.graphs[graph].nodes;
    for (NodeId& entry : nodes) {
      const NodeRecord& node = store_.nodes[entry];
      for (const GraphId subgraph : node.attributes->subgraphs) has_folded |= visit(subgraph);
      if (const std::optional<Folded> folded = fold(node)) {
        replace(node, *folded);
        entry = no_id;
      }
    }
    return std::erase(nodes, no_id) > 0 || has_folded;
  }

 private:
  /// The contents of an initializer that has one use and no description to lose; else null.
  const Tensor* spare_weight(ValueId id) const {
    if (id == no_id || use_counts_[id] != 1) return nullptr;
    const ValueRecord& value = store_.values[id];
    if (value.role != Role::Initializer || value.is_output) return nullptr;
    if (!value.detail->notes.doc.empty() || !value.detail->notes.metadata.empty()) return nullptr;
    const Tensor* weight = store_.tensor_of(id);
    return weight && weight->element_count() > 0 && weight->dtype() != DType::String ? weight
                                                                                     : nullptr;
  }

  std::optional<Folded> joined(std::span<const ValueId> inputs, std::int64_t axis) const {
    std::vector<Tensor> parts;
    for (const ValueId input : inputs) {
      const Tensor* part = spare_weight(input);
      if (!part) return std::nullopt;
      parts.push_back(*part);
    }
    return Folded{Tensor::concat(parts, axis), "joined"};
  }

  std::optional<Folded> fold(const NodeRecord& node) const {
    const std::span<const ValueId> inputs = store_.inputs_of(node);
    const Tensor* weight = inputs.empty() ? nullptr : spare_weight(inputs[0]);
    if (!weight || node.detail || node.may_never_run || node.output_count != 1) return std::nullopt;
    const ValueRecord& result = store_.values[node.first_output];
    const Type& type = result.facts->type;
    if (result.detail || result.is_output || !type.is_tensor() || !type.has_shape() ||
        !std::ranges::all_of(type.shape(), &Dim::is_constant) || node.attributes->has_reference()) {
      return std::nullopt;
    }

    const Operator& op = *node.op;
    if (op.is("Cast") || op.is("CastLike")) return converted(*weight, type.dtype());
    if (op.is("Transpose")) {
      return Folded{weight->transpose(permutation_of(store_, node).value_or(Sizes())),
                    "transposed"};
    }
    if (only_reshapes(op)) {
      Sizes sizes;
      for (const Dim& size : type.shape()) sizes.push_back(size.constant());
      return Folded{weight->reshape(sizes), "reshaped"};
    }
    if (!op.is("Concat") && !op.is("Gather")) return std::nullopt;
    const AttributeValue* given = node.attributes->find("axis");
    const std::int64_t axis =
        normalize_axis(given ? given->as<std::int64_t>() : 0, weight->shape().size());
    return op.is("Concat") ? joined(inputs, axis)
                           : reordered(*weight, axis, *store_.values[inputs[1]].facts);
  }

  /// Turns the node's result into an initializer, so that its uses need not change.
  void replace(const NodeRecord& node, const Folded& folded) {
    const ValueId id = node.first_output;
    const std::string& name = store_.values[store_.inputs_of(node)[0]].detail->name;
    suggest_name(state_, id, absl::StrCat(name, "_", folded.suffix));
    ValueRecord& value = store_.values[id];
    value.role = Role::Initializer;
    value.producer = no_id;
    value.graph = root_graph;
    value.detail->tensor = folded.tensor;
    store_.graphs[root_graph].initializers.push_back(id);
  }

  State& state_;
  Store& store_;
  std::vector<std::uint32_t> use_counts_;
};

}  // namespace

bool fold_weights(State& state) {
  return !state.store.root().initializers.empty() && WeightFolder(state).visit(root_graph);
}

}  // namespace onnxwright::detail
