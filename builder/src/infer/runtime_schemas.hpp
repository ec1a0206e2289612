#pragma once

#include <vector>

#include <onnxwright/schema.hpp>

namespace onnxwright::detail {

inline constexpr const char* runtime_domain = "com.microsoft";

/// The operators of ONNX Runtime's own that its optimizers and exporters commonly write. Each rule
/// states whole types, so that it also serves without the rest of its schema.
std::vector<OperatorSchema> runtime_schemas();

}  // namespace onnxwright::detail
