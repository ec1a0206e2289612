#pragma once

#include <string>
#include <string_view>

#include <onnx/onnx_pb.h>

namespace onnxwright::detail {

/// Inference reads smaller tensors, which are not worth mapping either.
inline constexpr std::size_t min_mapped_size = 4096;

/// Parses a model file but for the data of its large tensors, each of which becomes external data
/// at its own place in the file, under the name `location`.
void parse_model(std::string_view file, const std::string& location, onnx::ModelProto& model);

}  // namespace onnxwright::detail
