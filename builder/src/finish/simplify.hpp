#pragma once

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// Folds constants and weights, shortens chains, bypasses idle nodes, merges repeated ones, and
/// drops what no output needs. It cannot be rolled back.
void simplify(State& state);

}  // namespace onnxwright::detail
