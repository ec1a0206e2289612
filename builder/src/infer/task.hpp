#pragma once

#include <span>
#include <vector>

#include <absl/container/inlined_vector.h>

#include "graph/store.hpp"

namespace onnxwright::detail {

/// What stands behind an `Inference`: one node's question, and the answer so far.
struct InferenceTask {
  using Outputs = absl::InlinedVector<Facts, 1>;

  /// An input's facts for a reader of its contents, or null. The answer then depends on them.
  const Facts* contents_of(std::size_t input) {
    read_contents = true;
    return input < inputs.size() ? inputs[input] : nullptr;
  }

  const Operator& op;
  const AttributeSet& attributes;
  std::span<const Facts* const> inputs;  // null where absent
  Outputs outputs;
  std::vector<Dim> born{};
  bool read_contents = false;
};

}  // namespace onnxwright::detail
