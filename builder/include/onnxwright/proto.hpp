#pragma once

// The bridge to libonnx's messages. Programs that include it link `onnxwright::proto`.

#include <onnx/onnx_pb.h>

#include <onnxwright/function.hpp>
#include <onnxwright/model.hpp>

namespace onnxwright {

/// The model as a message, with a copy of its weights. Throws past 2 GB.
onnx::ModelProto to_proto(const Model& model);

/// The function as a message, without the functions that it calls.
onnx::FunctionProto to_proto(const Function& function);

/// As `Model::load`, with a copy of the weights. External data is sought in `folder`, if one is
/// given.
Model from_proto(const onnx::ModelProto& message, const std::string& folder = {},
                 const LoadOptions& options = {});

/// The types that the message gives its inputs become preconditions. `callees` are the functions
/// that it calls.
Function from_proto(const onnx::FunctionProto& message, const std::vector<Function>& callees = {});

}  // namespace onnxwright
