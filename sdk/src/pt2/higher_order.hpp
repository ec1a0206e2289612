#pragma once

// The nodes that take graphs.

#include "pt2/frame.hpp"

namespace onnxwright::pt2 {

/// Whether the node is one that `run_higher_order` serves.
bool is_higher_order(const Node& node);

void run_higher_order(Frame& frame, const Node& node);

}  // namespace onnxwright::pt2
