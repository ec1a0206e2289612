#pragma once

// libonnx's inference of a whole model. Some of its rules crash on a malformed node, and it reaches
// nodes that ours passes over, so each rule runs behind the checks that we make for our own use.

#include <onnx/onnx_pb.h>

namespace onnxwright::detail {

/// Adds libonnx's types to the model. Throws for a node that fails our checks, and if `is_strict`,
/// as in ONNX's full check, for one that fails libonnx's.
void infer_with_libonnx(onnx::ModelProto& model, bool is_strict);

}  // namespace onnxwright::detail
