#pragma once

// Models as other producers write them, from ONNX's text format.

#include <string>

#include <onnxwright/model.hpp>

namespace onnxwright::testing {

/// Loads a graph, and any functions after it, at an opset of `ai.onnx`. The domains `local` and
/// `com.microsoft` are imported too.
Model model_from_text(int opset, const std::string& text, int ir_version = 10);

}  // namespace onnxwright::testing
