#pragma once

// Rebuilding ONNX's messages through the builder, node for node.

#include <onnxwright/model.hpp>

#include "load/tensor_reader.hpp"
#include "load/traversal.hpp"

namespace onnxwright::detail {

/// A function's domain, name and overload.
using OwnedFunctionName = std::tuple<std::string, std::string, std::string>;

OwnedFunctionName function_name(const onnx::FunctionProto& message);
OwnedFunctionName callee_name(const onnx::NodeProto& message);

Model import_model(const onnx::ModelProto& message, ExternalReader external,
                   const LoadOptions& options);

Function import_function(const onnx::FunctionProto& message, const std::vector<Function>& callees,
                         ExternalReader external);

}  // namespace onnxwright::detail
