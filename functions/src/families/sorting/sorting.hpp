#pragma once

// Finding elements by their order, and counting them.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

/// Whether an element goes before or after those equal to it.
enum class Side : std::uint8_t { Left, Right };

/// Where each element belongs along the last axis of `sorted`, as int64s: `torch.searchsorted`.
/// `sorted` is a vector, or has the leading sizes of `elements`. Both have one dtype.
Value insertion_points(Value sorted, Value elements, Side side);

/// The total of the `weights` that fall into each of `count` bins along `axis`. `weights`
/// broadcasts to the int64 `bins`, and has a dtype of at least 32 bits.
Value bin_totals(Value bins, Value weights, const Dim& count, std::int64_t axis = 0);

/// The one element at `position` along an axis, and that position, as a reduction gives them.
/// `position` has the shape of `at_least_1d(x)`, but for a size of 1 at the axis.
std::pair<Value, Value> picked(Value x, std::int64_t axis, Value position, bool keepdim);

}  // namespace onnxwright::lowering
