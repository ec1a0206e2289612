#pragma once

#include <onnxwright/dim.hpp>

namespace onnxwright::detail {

/// A size that equals `size` wherever that is defined, and never divides by zero. It serves for the
/// result of a body that may not have run: only running it shows that a divisor is not 0, and ONNX
/// Runtime dies of one that is.
Dim with_nonzero_divisors(const Dim& size);

}  // namespace onnxwright::detail
