#pragma once

// Writing into a tensor of any real dtype. Axes are counted from the front, and `updates` have the
// tensor's dtype.

#include <cstdint>

#include <onnxwright/value.hpp>

namespace onnxwright::lowering {

/// How an update joins the element that it lands on. `Max` and `Min` propagate NaN.
enum class Combine : std::uint8_t { Replace, Add, Multiply, Max, Min };

/// The converse of `gathered`: `updates` have the shape of `indices`.
Value with_elements(Value x, std::int64_t axis, Value indices, Value updates,
                    Combine combine = Combine::Replace);

/// The converse of `taken`: `updates` broadcast to the shape of what that would give.
Value with_slices(Value x, std::int64_t axis, Value indices, Value updates,
                  Combine combine = Combine::Replace);

/// For each of `length` places, the number of its run, given where the runs end.
Value run_numbers(Value ends, const Dim& length);

}  // namespace onnxwright::lowering
