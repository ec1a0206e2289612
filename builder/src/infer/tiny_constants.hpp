#pragma once

#include "infer/task.hpp"

namespace onnxwright::detail {

/// Works out a result from tiny floating-point constants, such as the scales of a `Resize`, where
/// every runtime must get the same bits. The outputs already have their types.
void follow_tiny_constants(InferenceTask& task);

}  // namespace onnxwright::detail
