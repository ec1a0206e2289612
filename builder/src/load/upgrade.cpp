#include "load/upgrade.hpp"

#include <algorithm>

#include "graph/store.hpp"
#include "io/encoding.hpp"
#include "io/messages.hpp"
#include "load/import.hpp"

// Declared here because its header defines every adapter, which takes long to compile.
namespace onnx::version_conversion {
ModelProto ConvertVersion(const ModelProto& mp_in, int target_version);
}

namespace onnxwright::detail {

Model upgrade(const Model& model, int opset) {
  const Store& store = Access::store(model);
  Encoding encoding(store, ExternalData{.file_name = "#"});
  onnx::ModelProto message;
  encoding.parse_into(message);
  try {
    message = onnx::version_conversion::ConvertVersion(message, opset);
  } catch (const std::exception& error) {
    throw Error("the model '" + model.name() + "' cannot be converted from opset " +
                std::to_string(model.opset()) + " to " + std::to_string(opset) + ": " +
                error.what());
  }
  std::vector<const OperatorSchema*> operators;
  for (const auto& op : store.custom_operators) operators.push_back(&op->schema);
  const auto weight_at = [&](const DataReference& reference, DType, const Sizes&) {
    return encoding.external().tensors.at(reference.offset);
  };
  return import_model(message, weight_at, {operators});
}

}  // namespace onnxwright::detail
