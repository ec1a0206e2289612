#pragma once

#include <onnxwright/model.hpp>

namespace onnxwright::detail {

/// A model without functions, converted to a later opset by libonnx. Weights are not copied.
Model upgrade(const Model& model, int opset);

}  // namespace onnxwright::detail
