#pragma once

// The arguments that reductions have in common.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

/// A `dim` that is None, one axis or a list of them.
using Dims = const std::optional<Sizes>&;

/// The axes that `dim` names: all of them if it is None or empty. `self` may be complex.
inline Sizes axes_of(Value self, Dims dim) {
  return reduced_axes(dim.value_or(Sizes()), std::ssize(torch_shape(self)));
}

/// The shape of the result. `self` may be complex.
inline Shape reduced_shape(Value self, const Sizes& axes, bool keepdim) {
  Shape shape = torch_shape(self);
  if (!keepdim) return sizes_at(self, other_axes(axes, std::ssize(shape)));
  for (const std::int64_t axis : axes) shape[axis] = 1;
  return shape;
}

/// `self`, which may be complex, in the dtype in which it is summed or multiplied.
inline Value accumulated(Value self, DType dtype) {
  if (dtype == DType::Unknown && holds_complex(self)) return self;
  return converted(self, sum_dtype(self.dtype(), dtype));
}

/// `self`, which may be complex, as `dtype` if there is one. Integers and bools are refused.
inline Value inexact(Value self, DType dtype = DType::Unknown) {
  const Value x = dtype == DType::Unknown ? self : converted(self, dtype);
  if (is_floating(x.dtype())) return x;
  throw Error("expected a floating-point or complex dtype, got " + to_string(x.dtype()));
}

/// For a reduction that has no neutral element.
inline void require_elements(Value self, const Sizes& axes) {
  if (product(sizes_at(self, axes)) == 0) throw Error("an axis to reduce is empty");
}

}  // namespace onnxwright::lowering
