#pragma once

// What the layers are written with.

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {

/// Runs `compute` on `x` in the dtype of `weight`, if there is one, and returns the dtype of `x`.
/// It is one operator to the builder, in the module's scope.
Value run_layer(const Module& module, Value x, const Weight* weight, Location where,
                Callback<Value(Value)> compute);

/// The parameter, or `none`.
Operand operand_of(const std::optional<Parameter>& parameter);

}  // namespace onnxwright::nn
