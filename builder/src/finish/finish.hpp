#pragma once

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// Checks that the root graph is a whole model, simplifies it, and ends the builder.
Model finish_model(State& state, const FinishOptions& options);

/// Simplifies a function's body, lifts its initializers, and ends the builder.
void finish_body(State& state);

/// Turns the root's initializers into its leading `Constant` nodes.
void lift_initializers(State& state);

}  // namespace onnxwright::detail
