#pragma once

#include <onnxwright/value.hpp>

namespace onnxwright::detail {

/// Throws unless `result`, computed from ramps that broadcast, holds at each place what the same
/// nodes would give for the scalar `indices` of that place, and that is a scalar.
void check_elementwise(Value result, const Values& indices);

}  // namespace onnxwright::detail
