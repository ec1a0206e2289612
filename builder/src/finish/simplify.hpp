#pragma once

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// Replaces known sizes with constants, merges repeated nodes, and drops what no output needs. It
/// cannot be rolled back.
void simplify(State& state);

}  // namespace onnxwright::detail
