#pragma once

#include <span>

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// The values that a node's operands stand for, `no_id` where absent. Each literal takes the dtype
/// that the operator's schema and the other operands call for.
ValueIds resolve_operands(State& state, const Operator& op,
                          std::span<const Operand* const> operands);

}  // namespace onnxwright::detail
