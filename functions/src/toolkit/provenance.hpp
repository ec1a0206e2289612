#pragma once

// Looking back at how an operand was computed, so that a lowering can take a shorter way.

#include <onnxwright/producer.hpp>

namespace onnxwright::lowering {

/// The node that computes `x`, if it is this operator of `ai.onnx`.
std::optional<Producer> producer_if(Value x, std::string_view op_type);

/// The elements of an integer constant; nothing if it is absent or only a run knows them.
std::optional<Sizes> known_integers(Value x);

/// Whether a tensor of bools is true throughout, in every run. False proves nothing.
bool provably_all_true(Value x);

}  // namespace onnxwright::lowering
