#pragma once

// Computing a `Dim` in the graph: on first use, and again only once that has gone out of scope.

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// An int64 scalar that holds `size`.
ValueId size_scalar(State& state, const Dim& size);

/// An int64 vector that holds `sizes`.
ValueId size_list(State& state, const Shape& sizes);

/// The `Dim` that an integer scalar holds, making up a symbol for it if need be.
Dim read_size(State& state, ValueId scalar);

}  // namespace onnxwright::detail
