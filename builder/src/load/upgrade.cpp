#include "load/upgrade.hpp"

#include <algorithm>
#include <set>

#include "graph/spelling.hpp"
#include "io/encoding.hpp"
#include "io/ir_version.hpp"
#include "io/messages.hpp"
#include "load/guarded_inference.hpp"
#include "load/import.hpp"

// Declared here because its header defines every adapter, which takes long to compile.
namespace onnx::version_conversion {
ModelProto ConvertVersion(const ModelProto& mp_in, int target_version);
}

namespace onnxwright::detail {

namespace {

void add_attribute(onnx::NodeProto& node, const Attribute& attribute) {
  write_attribute(attribute, *node.add_attribute());
}

bool is_standard(const onnx::NodeProto& node, std::string_view op) {
  return node.domain().empty() && node.op_type() == op;
}

/// Before opset 13, Hardmax took all the axes from `axis` on as one. In a matrix both meanings
/// agree.
void flatten_hardmax(onnx::GraphProto& graph) {
  auto nodes = std::move(*graph.mutable_node());
  graph.clear_node();
  const auto add = [&](const char* op, std::initializer_list<std::string> inputs,
                       const std::string& output) {
    onnx::NodeProto* node = graph.add_node();
    node->set_op_type(op);
    node->mutable_input()->Assign(inputs.begin(), inputs.end());
    node->add_output(output);
    return node;
  };
  for (onnx::NodeProto& node : nodes) {
    if (!is_standard(node, "Hardmax")) {
      *graph.add_node() = std::move(node);
      continue;
    }
    const std::string step = node.output(0) + "/Hardmax_";
    add("Shape", {node.input(0)}, step + "shape");
    *add("Flatten", {node.input(0)}, step + "rows")->mutable_attribute() = node.attribute();
    add("Hardmax", {step + "rows"}, step + "marks")->set_name(node.name());
    add("Reshape", {step + "marks", step + "shape"}, node.output(0));
  }
}

/// The outputs of the nearest Resizes of opset 10 that shrink. ONNX Runtime rounds their
/// coordinates up, and those of all others down; later opsets round one way for all axes.
std::set<std::string> shrinking_resizes(const Store& store) {
  std::set<std::string> outputs;
  store.for_each_node(root_graph, [&](const NodeRecord& node) {
    const AttributeValue* mode = node.attributes->find("mode");
    if (!node.op->is("Resize") || (mode && *mode != AttributeValue("nearest"))) return;
    const Tensor* scales = store.tensor_of(store.inputs_of(node)[1]);
    if (!scales) throw Error("a nearest Resize whose scales are not constant has no later form");
    const auto factors = scales->data<float>();
    if (std::ranges::none_of(factors, [](float factor) { return factor < 1; })) return;
    if (std::ranges::any_of(factors, [](float factor) { return factor > 1; })) {
      throw Error("a nearest Resize that both shrinks and enlarges has no later form");
    }
    outputs.insert(Spelling::of_value(store, node.first_output).str());
  });
  return outputs;
}

/// Before opset 11, Resize and Upsample did not sample at the centres of pixels.
void restore_old_sampling(onnx::GraphProto& graph, const std::set<std::string>& shrinking) {
  for (onnx::NodeProto& node : *graph.mutable_node()) {
    if (!is_standard(node, "Resize")) continue;
    add_attribute(node, {"coordinate_transformation_mode", "asymmetric"});
    add_attribute(node, {"nearest_mode", shrinking.contains(node.output(0)) ? "ceil" : "floor"});
  }
}

/// libonnx's converter, with what it misses put right.
void convert(onnx::ModelProto& message, const Store& source, int opset) {
  const auto crosses = [&](int version) { return source.opset() < version && version <= opset; };
  source.for_each_node(root_graph, [&](const NodeRecord& node) {
    if (crosses(9) && node.op->is("Scan"))
      throw Error("the batched Scan of opset 8 has no later form");
  });
  // The converter begins with libonnx's inference, unguarded.
  onnx::ModelProto trial = message;
  infer_with_libonnx(trial, false);
  if (crosses(13)) for_each_graph(message, [](onnx::GraphProto& graph) { flatten_hardmax(graph); });
  message = onnx::version_conversion::ConvertVersion(message, opset);
  message.set_ir_version(
      std::max(static_cast<int>(message.ir_version()), ir_version_for(Opsets{{"", opset}})));
  if (!crosses(11)) return;
  const std::set<std::string> shrinking = shrinking_resizes(source);
  for_each_graph(message, [&](onnx::GraphProto& graph) { restore_old_sampling(graph, shrinking); });
}

}  // namespace

Model upgrade(const Model& model, int opset) {
  const Store& store = Access::store(model);
  Encoding encoding(store, ExternalData{.file_name = "#"});
  onnx::ModelProto message;
  encoding.parse_into(message);
  try {
    convert(message, store, opset);
  } catch (const std::exception& error) {
    throw Error("the model '" + model.name() + "' cannot be converted from opset " +
                std::to_string(model.opset()) + " to " + std::to_string(opset) + ": " +
                error.what());
  }
  std::vector<const OperatorSchema*> operators;
  operators.reserve(store.custom_operators.size());
  for (const auto& op : store.custom_operators) operators.push_back(&op->schema);
  const auto weight_at = [&](const DataReference& reference, DType, const Sizes&) {
    return encoding.external().tensors.at(reference.offset);
  };
  return import_model(message, weight_at, {operators});
}

}  // namespace onnxwright::detail
