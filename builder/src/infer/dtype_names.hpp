#pragma once

#include <string_view>

#include <onnxwright/dtype.hpp>

namespace onnxwright::detail {

/// The dtype that ONNX's schemas spell so, as in `float` or `int8`; else `Unknown`.
inline DType dtype_named(std::string_view name) {
  if (name == "float") return DType::Float32;
  if (name == "double") return DType::Float64;
  for (int code = 1; code <= static_cast<int>(DType::Int2); ++code) {
    if (to_string(dtype_from_code(code)) == name) return dtype_from_code(code);
  }
  return DType::Unknown;
}

}  // namespace onnxwright::detail
