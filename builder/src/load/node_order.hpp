#pragma once

#include <vector>

#include "load/traversal.hpp"

namespace onnxwright::detail {

/// The positions of `nodes` in an order in which they can run, which is their own if that is one.
/// `is_defined` tells the names that have a value before any of them runs. Throws for a cycle.
std::vector<int> running_order(const Repeated<onnx::NodeProto>& nodes,
                               Callback<bool(std::string_view)> is_defined);

}  // namespace onnxwright::detail
