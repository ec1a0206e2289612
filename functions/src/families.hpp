#pragma once

#include <onnxwright/aten/table.hpp>

namespace onnxwright::lowering {

/// Adds every built-in lowering.
void define_all(aten::Table& table);

}  // namespace onnxwright::lowering
