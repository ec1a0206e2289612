#pragma once

// Making tensors and moving their elements, of any real dtype. Axes may be negative. None of these
// adds a node that would change nothing.

#include <onnxwright/graph_builder.hpp>

namespace onnxwright::lowering {

/// A tensor that holds one number, size or scalar value everywhere.
Value filled(GraphBuilder& builder, const Shape& shape, const Operand& element, DType dtype);
Value filled_like(Value like, const Operand& element);
/// The int64s from 0 to `count` - 1.
Value positions(GraphBuilder& builder, const Dim& count);
/// Each element's position along `axis`, in a shape that broadcasts against `x`.
Value positions_along(Value x, std::int64_t axis);
/// A vector laid along `axis`, so that it broadcasts against a tensor of `rank`.
Value along_axis(Value vector, std::int64_t axis, std::int64_t rank);

/// All the elements, as a vector.
Value flattened(Value x);
/// `x`, with one axis if it has none.
Value at_least_1d(Value x);
Value unsqueezed(Value x, const Sizes& axes);
Value squeezed(Value x, const Sizes& axes);
Value permuted(Value x, const Sizes& order);
Value swapped(Value x, std::int64_t a, std::int64_t b);
/// `x` with the axis `from` at the position `to`.
Value moved(Value x, std::int64_t from, std::int64_t to);
Value flipped(Value x, const Sizes& axes);

/// `length` positions from `start`, which must all lie inside the axis.
Value narrowed(Value x, std::int64_t axis, const Dim& start, const Dim& length);
/// The slices at integer `indices`, which replace the axis: ONNX's `Gather`.
Value taken(Value x, std::int64_t axis, const Operand& indices);
/// The elements at int64 `indices` along `axis`, in the shape of `indices`: `torch.gather`.
Value gathered(Value x, std::int64_t axis, Value indices);
/// Parts of one dtype and rank, end to end.
Value concatenated(const Values& parts, std::int64_t axis);
Value stacked(const Values& parts, std::int64_t axis);
/// `x` with `before` and `after` copies of `element` on the ends of an axis. Neither is negative.
Value padded(Value x, std::int64_t axis, const Dim& before, const Dim& after,
             const Operand& element = 0);

}  // namespace onnxwright::lowering
