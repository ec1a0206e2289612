#pragma once

// What changes between opsets.

#include <onnxwright/model.hpp>

#include "graph/operator.hpp"

namespace onnxwright::detail {

/// From this opset on, nodes carry over to later ones as they are, but for `changes_meaning`.
inline constexpr int first_modern_opset = 18;

/// Whether a node that is valid for both versions of an operator computes something else in each.
bool changes_meaning(std::string_view op, int from, int to);

/// Throws if `changes_meaning`.
void check_same_meaning(const Operator& from, const Operator& to);

/// The model in a form whose nodes can be replayed at `opset`: itself, or converted.
Model composable(const Model& model, int opset);

}  // namespace onnxwright::detail
