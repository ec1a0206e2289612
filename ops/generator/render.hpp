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

}  // namespace onnxwright::generator
