#pragma once

#include "function/pattern.hpp"

namespace onnxwright::aten::outlining {

/// A lowering as a function. Its outputs are the results that are present, and then the new
/// contents of the arguments that are written but not returned.
struct Outline {
  /// What a call's `outputs` amount to.
  Outcome outcome(const Values& outputs) const;

  Function function;
  std::vector<bool> has_result;
  /// Without their contents.
  std::vector<Write> writes;
  /// Whether it has nodes to spare a caller, and gives only tensors.
  bool is_worth_calling;
};

/// The most general function that does what the lowering does. Throws if there is none.
Outline outline(const Pattern& pattern, int opset, Location where);

}  // namespace onnxwright::aten::outlining
