#pragma once

// What a body declares of its inputs was relied on in tracing it, so each call must meet it.

#include "function/replay.hpp"

namespace onnxwright::detail {

/// Turns a call's operands into values for the body's inputs. Throws if one contradicts what the
/// body declares; where only a run can tell, adds a node that fails a run that does.
Arguments bind_arguments(State& state, const Store& body, const Operands& operands);

/// What the body's declared symbols stand for, given these values.
Substitution bind_symbols(const State& state, const Store& body, std::span<const ValueId> values);

/// Whether `bind_arguments` would do more with that many operands than type their literals.
bool has_preconditions(const Store& body, std::size_t argument_count);

}  // namespace onnxwright::detail
