#pragma once

// A schema's type variables: what they allow, and what they tell of the outputs.

#include "infer/task.hpp"

namespace onnxwright::detail {

/// Throws unless each typed input and output is allowed, and those of one variable agree.
void check_constraints(const InferenceTask& task);

/// Gives each output that lacks a dtype the one that the schema and the inputs imply.
void complete_output_types(InferenceTask& task);

}  // namespace onnxwright::detail
