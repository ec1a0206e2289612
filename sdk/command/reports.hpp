#pragma once

// What `onnxwright show` prints.

#include <ostream>

#include <onnxwright/model.hpp>

namespace onnxwright::command {

/// Keeps a line of a file's text from moving the cursor or recolouring the terminal.
std::string printable(std::string_view text);

/// The inputs, the outputs, and how many parameters and operators there are.
void print_summary(const Model& model, std::ostream& out);

/// A Graphviz picture, with a cluster for each scope and each subgraph.
void print_dot(const Model& model, std::ostream& out);

}  // namespace onnxwright::command
