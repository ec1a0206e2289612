#pragma once

#include <cstdint>
#include <vector>

#include <onnxwright/value.hpp>

namespace onnxwright::detail {

/// An array of integers for one axis, or a mask for as many axes as it has.
struct AxisArray {
  std::int64_t axis;
  Value array;
};

/// Throws if one of the integers provably lies outside [-size, size).
void check_in_range(Value positions, const Dim& size);

/// Takes `positions` along one axis; one out of range fails the run.
Value gather(Value x, Value positions, std::int64_t axis);

/// NumPy's advanced indexing, by arrays in the order of their axes. Their broadcast shape comes
/// first if `goes_first`; else it replaces their axes, which must be adjacent.
Value gather_arrays(Value x, const std::vector<AxisArray>& arrays, bool goes_first);

}  // namespace onnxwright::detail
