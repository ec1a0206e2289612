#pragma once

#include <onnxwright/value.hpp>

namespace onnxwright::lowering {

/// Each element's bits, as the low bits of an int64. Every NaN gives the positive quiet one's.
Value bits_of(Value x);

}  // namespace onnxwright::lowering
