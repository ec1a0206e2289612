#pragma once

// Reading an image between its elements.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

enum class Filter : std::uint8_t {
  Linear,
  Cubic,      ///< with a = -0.75, as in OpenCV
  KeysCubic,  ///< with a = -0.5, as in Pillow
  Lanczos,
};

/// The distance from which a filter is 0.
std::int64_t radius_of(Filter filter);
/// The weight of an element at a signed distance of at most the radius.
Value weight_at(Filter filter, Value distance);

/// The elements along one axis that make up each of some points, as [taps, points...]. Both are
/// floating-point.
struct Taps {
  Value positions;
  Value weights;
};

/// The elements around each coordinate, whether or not the axis has them.
Taps taps_around(Value coordinates, Filter filter);

/// The weighted sums, as [points..., channels], of `images`, [batch, channels, axes...], which are
/// zero outside. `batch` holds each point's image, and broadcasts against the points.
Value sampled(Value images, Value batch, const std::vector<Taps>& axes);

}  // namespace onnxwright::lowering
