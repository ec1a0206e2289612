#pragma once

// The inputs and outputs of graphs. Those of the root keep their names; those of a subgraph get
// others where theirs are taken.

#include "tracing/state.hpp"

namespace onnxwright::detail {

ValueId add_input(State& state, GraphId graph, const Parameter& declared);

/// Adds an output to the graph being traced. With no declared name, the value keeps its own.
ValueId add_output(State& state, const Parameter& declared, const Operand& operand);

/// The value, if it is a result in the graph being traced that is free to take `name`; else an
/// `Identity` of it.
ValueId nameable(State& state, ValueId id, const std::string& name);

/// Gives the graph being traced its declared inputs, runs `body`, and takes its outputs.
void trace_body(State& state, const Transaction& transaction, const std::vector<Parameter>& inputs,
                const std::vector<Parameter>& outputs, PackedBody body);

/// Runs `fill` with the insertion point in a new subgraph, and closes that.
Subgraph with_subgraph(State& state, std::string name, Callback<void()> fill);

/// Makes the value itself the current graph's next output, under the name that it has.
void append_output(State& state, ValueId id);

}  // namespace onnxwright::detail
