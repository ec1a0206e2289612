#pragma once

#include <span>

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// What a body's inputs and declared symbols stand for at one call.
struct Arguments {
  ValueIds values;  // one for each input; `no_id` where absent
  Substitution sizes;
  bool keep_names = false;  // and descriptions: for a copy that takes the place of the original
};

/// Adds the nodes of a finished function or model at the insertion point, checking and inferring
/// each anew, and returns its outputs. References take their values from `attributes`, or stay
/// references if that is null.
ValueIds replay(State& state, const Store& body, Arguments arguments,
                const AttributeSet* attributes);

/// Gives the graph being traced inputs like those of `body`, to replay it on.
Arguments mirror_inputs(State& state, const Store& body);

/// Makes `results` the outputs of the graph being traced, named like those of `body`.
void mirror_outputs(State& state, const Store& body, std::span<const ValueId> results);

}  // namespace onnxwright::detail
