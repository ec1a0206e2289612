#pragma once

#include "graph/operator.hpp"

namespace onnxwright::detail {

/// Throws if a standard operator's string attribute names none of its choices. libonnx's schemas
/// give these only in prose, and a runtime may take a misspelt one for the default.
void check_choice(const Operator& op, std::string_view attribute, const std::string& given);

}  // namespace onnxwright::detail
