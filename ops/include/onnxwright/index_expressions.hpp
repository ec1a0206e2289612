#pragma once

// Tensors written as formulas of their indices.

#include <onnxwright/callback.hpp>
#include <onnxwright/operand.hpp>
#include <onnxwright/signature.hpp>

namespace onnxwright {

/// `base + stride * i` for each `i` in [0, count), in the dtype that `base` and `stride` promote
/// to. A `count` that is negative in a run is 0. The first form needs a value among its operands.
Value ramp(const Operand& base, const Operand& stride, const Dim& count);
Value ramp(GraphBuilder& builder, const Operand& base, const Operand& stride, const Dim& count);

/// `x` stretched to exactly `shape`, as by `numpy.broadcast_to`. Its rank must be known.
Value broadcast(Value x, const Shape& shape, Location where = Location::current());

/// The int64 row-major offset of `indices`, one for each axis of `shape`. They broadcast, must
/// include a value, and are not checked against the sizes.
Value flatten_index(const Shape& shape, const Operands& indices);

/// The elements of `x` at integer `indices`, one for each axis, which broadcast. As in `index`, a
/// negative one counts from the end, and one out of range is an error or fails the run.
Value load(Value x, const Operands& indices, Location where = Location::current());

namespace detail {

/// `body`, which takes separate values or `Values`, as a body that takes a builder first.
template <class Body>
auto ignoring_builder(const Body& body) {
  return [&body](GraphBuilder&, const auto&... values) -> decltype(body(values...)) {
    return body(values...);
  };
}

Value index_map(GraphBuilder& builder, const Shape& bounds, PackedBody element, Location where);

}  // namespace detail

/// The tensor of shape `bounds` that holds `element(i, j, ...)`, computed without a loop. The
/// lambda takes an int64 value for each bound, or `Values`, and is called once, with ramps that
/// broadcast. So it must treat them as scalars: it may apply elementwise operators and `load`, and
/// mix in scalars however they are computed. Anything else throws.
template <class Element>
Value index_map(GraphBuilder& builder, const Shape& bounds, const Element& element,
                Location where = Location::current()) {
  return detail::index_map(builder, bounds, detail::packed(detail::ignoring_builder(element)),
                           where);
}

}  // namespace onnxwright
