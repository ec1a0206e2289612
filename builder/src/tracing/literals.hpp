#pragma once

// Turning an operand that is not yet a value into one, of a dtype that has been chosen for it.

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// The dtype for a literal or, if that is not known, the value whose dtype it must take in a run.
struct LiteralTarget {
  DType dtype = DType::Unknown;
  ValueId like = no_id;
};

/// With no target, the operand takes its `natural_dtype`.
ValueId materialize(State& state, const Operand& operand, LiteralTarget target = {});

/// The dtype that holds an operand's literals without loss: float64, int64, uint64, bool or string.
DType widest_dtype(const Operand& operand);

/// The dtype of its tensor or its first typed value, else as `widest_dtype` but with float32.
DType natural_dtype(const State& state, const Operand& operand);

/// Whether `dtype` holds every number in the operand.
bool fits(const Operand& operand, DType dtype);

/// Throws unless `dtype`, if known, holds every element of a literal.
void check_fits(const Tensor& literal, DType dtype);

/// The root graph's one initializer with these contents. A new one is named `name`, or after them.
ValueId constant(State& state, const Tensor& tensor, const std::string& name = {});
ValueId scalar_constant(State& state, Scalar number, DType dtype);

/// An unnamed initializer. Only a loaded subgraph has its own.
ValueId add_initializer(State& state, Tensor tensor, GraphId graph = root_graph);

/// The value as `dtype`, with no node if it is already.
ValueId cast(State& state, ValueId value, DType dtype);

}  // namespace onnxwright::detail
