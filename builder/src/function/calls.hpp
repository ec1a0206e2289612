#pragma once

#include "infer/task.hpp"
#include "tracing/state.hpp"

namespace onnxwright::detail {

/// Adds a node that calls `function`, and takes the function and its callees into the builder.
NodeId add_call(State& state, const Store& function, const Operands& operands,
                const Attributes& attributes);

/// Infers a call by building the body on the side, on inputs like the arguments.
void infer_call(const State& state, InferenceTask& task);

}  // namespace onnxwright::detail
