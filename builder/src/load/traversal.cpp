#include "load/traversal.hpp"

#include <algorithm>

namespace onnxwright::detail {

namespace {

using Nodes = Repeated<onnx::NodeProto>;

void for_each_graph_under(Nodes& nodes, Callback<void(onnx::GraphProto&)> visit) {
  const auto descend = [&](onnx::GraphProto& graph) {
    visit(graph);
    for_each_graph_under(*graph.mutable_node(), visit);
  };
  for (onnx::NodeProto& node : nodes) {
    for (onnx::AttributeProto& attribute : *node.mutable_attribute()) {
      if (attribute.has_g()) descend(*attribute.mutable_g());
      for (onnx::GraphProto& graph : *attribute.mutable_graphs()) descend(graph);
    }
  }
}

}  // namespace

void for_each_subgraph(const onnx::NodeProto& node, Callback<void(const onnx::GraphProto&)> visit) {
  for (const onnx::AttributeProto& attribute : node.attribute()) {
    if (attribute.has_g()) visit(attribute.g());
    std::ranges::for_each(attribute.graphs(), visit);
  }
}

void for_each_node(const Nodes& nodes, Callback<void(const onnx::NodeProto&)> visit) {
  for (const onnx::NodeProto& node : nodes) {
    visit(node);
    for_each_subgraph(node,
                      [&](const onnx::GraphProto& graph) { for_each_node(graph.node(), visit); });
  }
}

void for_each_graph(onnx::ModelProto& model, Callback<void(onnx::GraphProto&)> visit) {
  visit(*model.mutable_graph());
  for_each_graph_under(*model.mutable_graph()->mutable_node(), visit);
  for (auto& function : *model.mutable_functions())
    for_each_graph_under(*function.mutable_node(), visit);
}

void for_each_attribute(onnx::ModelProto& model, Callback<void(onnx::AttributeProto&)> visit) {
  const auto visit_nodes = [&](Nodes& nodes) {
    for (onnx::NodeProto& node : nodes) std::ranges::for_each(*node.mutable_attribute(), visit);
  };
  for_each_graph(model, [&](onnx::GraphProto& graph) { visit_nodes(*graph.mutable_node()); });
  for (auto& function : *model.mutable_functions()) {
    std::ranges::for_each(*function.mutable_attribute_proto(), visit);
    visit_nodes(*function.mutable_node());
  }
}

void for_each_tensor(onnx::ModelProto& model, Callback<void(onnx::TensorProto&)> visit) {
  for_each_graph(model, [&](onnx::GraphProto& graph) {
    std::ranges::for_each(*graph.mutable_initializer(), visit);
  });
  for_each_attribute(model, [&](onnx::AttributeProto& attribute) {
    if (attribute.has_t()) visit(*attribute.mutable_t());
    std::ranges::for_each(*attribute.mutable_tensors(), visit);
  });
}

}  // namespace onnxwright::detail
