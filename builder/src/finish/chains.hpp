#pragma once

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// Makes a node that ends a chain of transposes, of reshapings, or of the steps that repeat an
/// axis, read the chain's input. The node may become another operator, and its result stays the
/// same.
void shorten_chain(State& state, NodeRecord& node);

}  // namespace onnxwright::detail
