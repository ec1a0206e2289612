#pragma once

#include <istream>
#include <string>
#include <vector>

#include <onnxwright/aten/table.hpp>

namespace onnxwright::generator {

/// The page that lists the lowerings, and the cases of tests/parity/exceptions.tsv.
std::string render_coverage(const std::vector<aten::Overload>& overloads, std::istream& exceptions);

}  // namespace onnxwright::generator
