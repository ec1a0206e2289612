#pragma once

#include <onnxwright/aten/table.hpp>

#include "pt2/program.hpp"

namespace onnxwright::pt2 {

/// Throws if the graph has operators that the table lacks, naming them all.
void check_operators(const Graph& graph, const aten::Table& table);

}  // namespace onnxwright::pt2
