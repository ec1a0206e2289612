#pragma once

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// Replaces each node that only rearranges or narrows initializers, and is their only use, with a
/// lazy initializer. Reads no weight. Returns whether there was any such node.
bool fold_weights(State& state);

}  // namespace onnxwright::detail
