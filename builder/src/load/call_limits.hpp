#pragma once

#include <onnx/onnx_pb.h>

namespace onnxwright::detail {

/// Throws if a function calls itself, or if calls nest so deep or fan out so far that following
/// them, as inference, inlining and ONNX's checker all do, would not end in reason.
void check_calls(const onnx::ModelProto& model);

}  // namespace onnxwright::detail
