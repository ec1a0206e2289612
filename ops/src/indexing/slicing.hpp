#pragma once

#include <cstdint>
#include <vector>

#include <onnxwright/index.hpp>

namespace onnxwright::detail {

struct AxisSlice {
  std::int64_t axis;
  Slice slice;
};

/// Slices distinct axes as Python does. The rank of `x` may be unknown.
Value slice_axes(Value x, const std::vector<AxisSlice>& slices);

}  // namespace onnxwright::detail
