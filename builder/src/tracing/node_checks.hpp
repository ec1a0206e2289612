#pragma once

// Holding a node against its schema, apart from types.

#include <span>

#include <onnxwright/emit.hpp>

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// Throws if there are too few or too many operands, or a required one is absent.
void check_arity(const State& state, const Operator& op, std::span<const Operand* const> operands);

/// The attributes that are set, converted to the schema's kinds. Throws for one that is unknown,
/// repeated, missing or of the wrong kind.
const AttributeSet* conform_attributes(State& state, const Operator& op,
                                       std::span<const AttributeArgument> attributes);

/// How many outputs a node has when its maker does not say.
std::size_t implied_output_count(const State& state, const Operator& op,
                                 const AttributeSet& attributes, std::span<const ValueId> inputs);

void check_output_count(const Operator& op, std::size_t count);

}  // namespace onnxwright::detail
