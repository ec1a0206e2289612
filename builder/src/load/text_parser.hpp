#pragma once

#include <string_view>

#include <onnx/onnx_pb.h>

namespace onnxwright::detail {

/// Reads ONNX's text format through libonnx's parser.
void parse_text(std::string_view text, onnx::ModelProto& message);

}  // namespace onnxwright::detail
