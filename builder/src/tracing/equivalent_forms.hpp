#pragma once

#include <optional>

#include "tracing/add_node.hpp"

namespace onnxwright::detail {

/// Where libonnx misreads the requested node, so that ONNX's checker would refuse its true shape,
/// adds a form that means the same and returns the node with its outputs. Else adds nothing.
std::optional<NodeId> add_equivalent_form(State& state, const NodeRequest& request);

}  // namespace onnxwright::detail
