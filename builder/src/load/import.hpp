#pragma once

// Rebuilding ONNX's messages through the builder, node for node.

#include <onnxwright/model.hpp>

#include "load/tensor_reader.hpp"

namespace onnxwright::detail {

Model import_model(const onnx::ModelProto& message, ExternalReader external,
                   const LoadOptions& options);

Function import_function(const onnx::FunctionProto& message, const std::vector<Function>& callees,
                         ExternalReader external);

}  // namespace onnxwright::detail
