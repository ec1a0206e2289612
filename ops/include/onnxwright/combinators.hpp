#pragma once

// Loops that stack what a lambda returns. Unlike that of `index_map`, the lambda may do anything.
// It takes separate values or `Values`, is traced once, and returns one value or literal of
// numbers or bools, of one shape at every step. A result's shape is the bounds, which may be 0, and
// then that shape.

#include <cstdint>
#include <optional>
#include <vector>

#include <onnxwright/index_expressions.hpp>

namespace onnxwright {

/// An argument of `map` or `outer_map`, whose rank must be known. A plain value goes along axis 0.
struct Mapped {
  /// Implicit; `along` and `all_axes` spell the other choices.
  Mapped(Value value, std::optional<std::int64_t> axis = 0) : value(value), axis(axis) {}

  /// The tensor whose slices or elements the lambda receives.
  Value value;
  /// Nothing for all axes.
  std::optional<std::int64_t> axis;
};

/// Hands the lambda each slice of `x` along an axis, whose size is the bound.
inline Mapped along(Value x, std::int64_t axis) { return {x, axis}; }

/// Hands the lambda each element of `x`, whose shape is the bounds.
inline Mapped all_axes(Value x) { return {x, std::nullopt}; }

namespace detail {
Value map(const std::vector<Mapped>& arguments, PackedBody body, Location where);
Value outer_map(const std::vector<Mapped>& arguments, PackedBody body, Location where);
Value index_scan(GraphBuilder& builder, const Shape& bounds, PackedBody element,
                 Callback<Value(Value, Value)> combine, Callback<Value(Value)> emit,
                 const Operand& start, Location where);
}  // namespace detail

/// `body(a[i], b[i], ...)` for each `i`. The arguments' bounds must be equal.
template <class Body>
Value map(const std::vector<Mapped>& arguments, const Body& body,
          Location where = Location::current()) {
  return detail::map(arguments, detail::packed(detail::ignoring_builder(body)), where);
}

/// `body(a[i], b[j], ...)` for each `i`, `j` and so on. The bounds are each argument's in turn.
template <class Body>
Value outer_map(const std::vector<Mapped>& arguments, const Body& body,
                Location where = Location::current()) {
  return detail::outer_map(arguments, detail::packed(detail::ignoring_builder(body)), where);
}

/// For each index within `bounds`, in row-major order, runs `state = combine(state, element(i, j,
/// ...))` and stacks `emit(state)`. Without a `start`, the first state is the first element. A
/// literal `start` promotes with the elements' dtype.
template <class Element>
Value index_scan(GraphBuilder& builder, const Shape& bounds, const Element& element,
                 Callback<Value(Value, Value)> combine, Callback<Value(Value)> emit,
                 const Operand& start = none, Location where = Location::current()) {
  return detail::index_scan(builder, bounds, detail::packed(detail::ignoring_builder(element)),
                            combine, emit, start, where);
}

}  // namespace onnxwright
