#include "function/conversion.hpp"

#include <algorithm>

#include "graph/store.hpp"
#include "load/upgrade.hpp"

namespace onnxwright::detail {

namespace {

// Other changes add or remove operands or attributes, which the check against the schema catches.
constexpr std::pair<std::string_view, int> changes_of_meaning[] = {{"BatchNormalization", 14},
                                                                   {"DFT", 20},
                                                                   {"Dropout", 7},
                                                                   {"GridSample", 20},
                                                                   {"GroupNormalization", 21},
                                                                   {"Hardmax", 13},
                                                                   {"LogSoftmax", 13},
                                                                   {"PRelu", 7},
                                                                   {"Resize", 11},
                                                                   {"RoiAlign", 16},
                                                                   {"Scan", 9},
                                                                   {"Selu", 6},
                                                                   {"Softmax", 13},
                                                                   {"Tile", 6}};

bool holds_a_change(const Store& store, int opset) {
  bool found = false;
  store.for_each_node(root_graph, [&](const NodeRecord& node) {
    const OperatorSchema& schema = node.op->schema;
    found = found || (node.op->function ? holds_a_change(*node.op->function, opset)
                                        : schema.domain.empty() &&
                                              changes_meaning(schema.name, store.opset(), opset));
  });
  return found;
}

}  // namespace

bool changes_meaning(std::string_view op, int from, int to) {
  return std::ranges::any_of(changes_of_meaning, [&](const auto& change) {
    return change.first == op && (from < change.second) != (to < change.second);
  });
}

void check_same_meaning(const Operator& from, const Operator& to) {
  if (!changes_meaning(from.schema.name, from.version, to.version)) return;
  throw Error(from.schema.name + " changed its meaning between its versions " +
              std::to_string(from.version) + " and " + std::to_string(to.version));
}

Model composable(const Model& model, int opset) {
  if (model.opset() >= opset) return model;
  if (model.opset() >= first_modern_opset && !holds_a_change(Access::store(model), opset))
    return model;
  // libonnx's converter leaves function bodies as they are.
  return upgrade(model.functions().empty() ? model : model.with_functions_inlined(), opset);
}

}  // namespace onnxwright::detail
