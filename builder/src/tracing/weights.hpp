#pragma once

// Initializers that stand for `Weight`s, and get their data late.

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// The weight's initializer, added on first use.
ValueId use_weight(State& state, const Weight& weight);

/// Gives each such initializer its data. Throws, naming all that have none.
void fill_weights(State& state);

/// Makes them inputs instead.
std::vector<Weight> lift_weights(State& state);

}  // namespace onnxwright::detail
