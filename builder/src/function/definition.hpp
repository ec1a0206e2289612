#pragma once

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// Makes a function whose inputs, nodes and outputs `fill` adds.
Function define_function(const FunctionSignature& signature, Location where,
                         Callback<void(State&, const Transaction&)> fill);

/// The function as `caller` needs it: at its opsets, since a model holds one version of each
/// domain, and without the calls that it inlines. Most often that is the function itself.
Function adapted(const Function& function, const State& caller);

}  // namespace onnxwright::detail
