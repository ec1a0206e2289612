#pragma once

// `op::` has each operator of `ai.onnx`, and `op::ml` each of `ai.onnx.ml`, with ONNX's own
// meaning:
//
//     Value y = op::Conv(x, weight, {.pads = {1, 1, 1, 1}, .strides = {2, 2}});
//     auto [values, indices] = op::TopK(y, {5});
//
// - Operands come in the schema's order; `none` skips an optional one.
// - Attributes come last, by name, in alphabetical order.
// - An operator with optional outputs gives only its first; `op::full::` gives them all.
// - An operator that may have no operands takes the builder first.

#include <onnxwright/generated/op.hpp>  // IWYU pragma: export
