#pragma once

#include <onnxwright/value.hpp>

namespace onnxwright {

/// The value as `dtype`, with no node if it is already. Fractions round toward zero to an integer,
/// and integers wrap to a narrower one.
Value cast(Value value, DType dtype, Location where = Location::current());

/// The same bits as a `dtype` of the same width. Needs opset 26, except between integers.
Value bit_cast(Value value, DType dtype, Location where = Location::current());

}  // namespace onnxwright
