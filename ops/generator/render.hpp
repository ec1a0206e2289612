#pragma once

#include <string>
#include <vector>

#include "catalog.hpp"

namespace onnxwright::generator {

struct GeneratedCode {
  std::string header;
  std::string source;
};

GeneratedCode render(const std::vector<OperatorEntry>& catalog);

/// The builder's list of the libonnx functions that each make one schema.
std::string render_schema_makers();

}  // namespace onnxwright::generator
