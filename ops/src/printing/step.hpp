#pragma once

// Recognising the few nodes that one C++ operator becomes.

#include <string>

#include <onnxwright/value.hpp>

namespace onnxwright::printing {

/// One operation, of one node or several.
struct Step {
  /// The operator's type, with a word for its variant if it has any: `Add`, `BitShift LEFT`.
  /// Empty if the value does not come from a standard operator that is fully known.
  std::string name;
  Values operands;
};

Step step_of(Value value);

/// What `value` is a cast of, or `value` itself.
Value uncast(Value value);

/// `Unknown` for an untyped value.
inline DType dtype_of(Value value) { return value.type().dtype(); }

}  // namespace onnxwright::printing
