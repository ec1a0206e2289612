#pragma once

// Changes of shape that the shape and indexing families share.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

/// `broadcast`, for bfloat16 too.
inline Value stretched(Value x, const Shape& shape) {
  if (x.shape() == shape) return x;
  return widened("Expand", x, [&](Value wide) { return broadcast(wide, shape); });
}

/// `x` with leading axes of size 1, up to `rank`.
inline Value raised_to_rank(Value x, std::int64_t rank) {
  return unsqueezed(x, axis_range(0, rank - x.rank()));
}

/// The shape of `x` with `sizes` in place of the axes from `first` up to but without `end`.
inline Shape spliced_shape(Value x, std::int64_t first, std::int64_t end, const Shape& sizes) {
  return joined(joined(sizes_between(x, 0, first), sizes), sizes_between(x, end, x.rank()));
}

/// `x` with the axes from `first` up to but without `end` as one.
inline Value merged(Value x, std::int64_t first, std::int64_t end) {
  return reshape(x, spliced_shape(x, first, end, {product(sizes_between(x, first, end))}));
}

/// The corner of `x` that starts at the origin and has `shape`.
inline Value cropped(Value x, const Shape& shape) {
  for (std::int64_t axis = 0; axis < x.rank(); ++axis) {
    if (provably_less(x.size(axis), shape[axis])) {
      throw Error(to_string(x.type()) + " is smaller than " + to_string(shape));
    }
    x = narrowed(x, axis, 0, shape[axis]);
  }
  return x;
}

/// Undoes `permuted(x, order)`.
inline Value unpermuted(Value x, const Sizes& order) {
  Sizes inverse(order.size());
  for (std::int64_t i = 0; i < std::ssize(order); ++i) inverse[order[i]] = i;
  return permuted(x, inverse);
}

}  // namespace onnxwright::lowering
