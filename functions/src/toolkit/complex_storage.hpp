#pragma once

// Complex tensors as they are passed around: real ones with a last axis of 2, marked in their type.

#include <utility>

#include <onnxwright/aten/complex.hpp>

namespace onnxwright::lowering {

using aten::Complex;
using aten::from_parts;
using aten::parts_of;

bool holds_complex(Value x);
/// Whether the operand is, or lists, a complex tensor or number.
bool has_complex(const Operand& operand);
/// The shape that PyTorch gives the tensor: without the last axis if it is complex.
Shape torch_shape(Value x);
/// float32 for complex64 and float64 for complex128; any other dtype is itself.
DType part_dtype(DType dtype);

/// The same numbers without the mark, and with it.
Value view_as_real(Value x);
Value view_as_complex(Value x);

/// Of a complex or a real tensor.
Value real_part(Value x);
Value imaginary_part(Value x);
/// Of a number, real or made by `aten::complex_number`.
std::pair<Scalar, Scalar> parts_of_number(const Operand& number);

/// A real tensor changed by `change`, or a complex one whose parts are. Unlike a lowering's
/// `on_parts`, this leaves a real one real beside a complex argument.
Value on_each_part(Value x, Callback<Value(Value)> change);

/// `x.to(dtype)`, where either may be complex.
Value converted(Value x, DType dtype);
/// `x.to(like.dtype)`.
Value converted_like(Value x, Value like);

}  // namespace onnxwright::lowering
