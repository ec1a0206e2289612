#pragma once

#include "infer/task.hpp"
#include "tracing/state.hpp"

namespace onnxwright::detail {

/// Adds a node that calls `function`, and takes the function and its callees into the builder.
NodeId add_call(State& state, const Store& function, const Operands& operands,
                const Attributes& attributes, std::size_t output_count);

/// Adds the nodes of a function or model instead, and returns its outputs.
ValueIds add_body(State& state, const Store& body, const Operands& operands,
                  const Attributes& attributes);

/// Takes a function into the builder for good, called or not.
void include_function(State& state, const Store& function);

/// Infers a call by building the body on the side, on inputs like the arguments.
void infer_call(State& state, InferenceTask& task);

}  // namespace onnxwright::detail
