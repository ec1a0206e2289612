#pragma once

// Following a sequence's length and the shapes of its tensors.

#include "infer/task.hpp"

namespace onnxwright::detail {

/// What is known of a sequence beyond its type. It travels as the `elements` of the sequence's
/// facts, where symbols are renamed as in any others: the length, then each tensor's rank and
/// sizes.
struct SequenceContents {
  static SequenceContents of(const Facts& facts);

  /// The facts of a sequence of `type` with these contents, the type narrowed to what they share.
  Facts with_type(const Type& type) const;

  Dim length = Dim::unknown();
  std::optional<std::vector<Shape>> shapes{};
};

/// Refines what libonnx has inferred, if the operator makes or reads a sequence.
void refine_sequences(InferenceTask& task);

}  // namespace onnxwright::detail
