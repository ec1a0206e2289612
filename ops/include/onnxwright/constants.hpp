#pragma once

#include <onnxwright/operand.hpp>

namespace onnxwright {

/// A number, list, tensor or `Dim` as a value of the dtype of `like`, in its own shape. It must fit
/// that dtype; if `like` is untyped, each call of the function checks that.
Value constant_like(Value like, const Operand& literal);

/// Whether `value.constant()` can read the value back.
bool is_constant(Value value, Location where = Location::current());

}  // namespace onnxwright
