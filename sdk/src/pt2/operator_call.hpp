#pragma once

#include "pt2/frame.hpp"

namespace onnxwright::pt2 {

/// A node's arguments as a table of lowerings takes them.
struct Call {
  /// Reads each of the node's inputs with `read`.
  Call(const Node& node, Callback<aten::Argument(const Term&)> read);

  /// The argument of a parameter, whether it came by position or by name; null if it is omitted.
  aten::Argument* find(std::string_view parameter);

  std::string name;
  aten::Arguments arguments;
  aten::Keywords keywords;
  /// The node's input for each argument, and then for each keyword.
  std::vector<const Input*> inputs;
  /// The tensor that has taken the place of the first argument, if one has.
  std::optional<TensorId> viewed;
};

/// Lowers a node, carries out its writes, and binds its results as views or as new tensors.
void call_operator(Frame& frame, const Node& node);

}  // namespace onnxwright::pt2
