#pragma once

#include <map>
#include <string>
#include <vector>

#include <onnxwright/aten/table.hpp>

namespace onnxwright::generator {

/// Texts by their path below the project's folder.
using Files = std::map<std::string, std::string>;

/// A header and a source file of typed operators for each family, and a header that has them all.
Files render_typed_operators(const std::vector<aten::Overload>& overloads);

}  // namespace onnxwright::generator
