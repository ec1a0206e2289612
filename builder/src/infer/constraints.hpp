#pragma once

// A schema's type variables: what they allow, and what they tell of the outputs.

#include "infer/task.hpp"

namespace onnxwright::detail {

/// Throws unless each typed input and output is allowed, and those of one variable agree.
void check_constraints(const InferenceTask& task);

/// Gives each output that lacks a dtype that of its type variable, if an input or the schema tells.
void complete_output_types(InferenceTask& task);

/// Whether the variable allows a tensor of `dtype`.
bool allows(const TypeVariable& variable, DType dtype);

}  // namespace onnxwright::detail
