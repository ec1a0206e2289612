#pragma once

#include "infer/task.hpp"
#include "tracing/state.hpp"

namespace onnxwright::detail {

/// Works out the facts of a node's outputs from those of its inputs. Throws if they do not suit it.
void infer_node(State& state, NodeId id);

/// Adds what the user states of a value's type to what was inferred. Throws on a contradiction.
void state_type(State& state, ValueId value, const Type& stated);

/// Infers a closed subgraph again, for inputs of which `inputs` is known. Returns what is known
/// of its outputs from outside, where the sizes born in it are unknown.
std::vector<Facts> retype(State& state, GraphId id, std::vector<Facts> inputs);

/// Infers `If`, `Loop`, `Scan` or `SequenceMap`; leaves any other operator's outputs unknown.
void infer_control_flow(State& state, InferenceTask& task);

}  // namespace onnxwright::detail
