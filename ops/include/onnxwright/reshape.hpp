#pragma once

#include <onnxwright/value.hpp>

namespace onnxwright {

/// The same elements in a shape of numbers and `Dim`s. One size may be -1, to be solved for; 0
/// means zero. The result's rank is always known, and no node is added if the shape is unchanged.
Value reshape(Value x, const Shape& shape, Location where = Location::current());

}  // namespace onnxwright
