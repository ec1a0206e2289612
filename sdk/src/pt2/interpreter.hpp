#pragma once

#include "pt2/frame.hpp"

namespace onnxwright::pt2 {

/// Adds the nodes of a graph at the builder's insertion point, and returns its outputs.
Objects run_graph(Conversion& conversion, const Graph& graph, const Objects& inputs);

/// `contents`, checked against the type that PyTorch recorded for the tensor `term`, and with the
/// sizes that it knew to be constant.
Value as_recorded(Frame& frame, const Term& term, Value contents);

/// The last line of Python that led to the node, or nothing.
std::string source_of(const Node& node);

}  // namespace onnxwright::pt2
