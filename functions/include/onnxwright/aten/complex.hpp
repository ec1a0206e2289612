#pragma once

// A complex tensor is a real one with a last axis of 2, whose type says `holds_complex()`. Declare
// an input as `Type(DType::Float32, {"n", 2}).with_complex(true)`.

#include <onnxwright/operand.hpp>

namespace onnxwright::aten {

/// A complex tensor taken apart. The parts have one dtype, and broadcast.
struct Complex {
  /// Real tensors, without the last axis of 2.
  Value real;
  Value imag;
};

/// The parts of a complex tensor. A real tensor's imaginary part is zero.
Complex parts_of(Value tensor, Location where = Location::current());
/// The complex tensor with these parts.
Value from_parts(const Complex& parts, Location where = Location::current());

/// A complex number, to pass as a `Scalar` argument.
Tensor complex_number(double real, double imag);

}  // namespace onnxwright::aten
