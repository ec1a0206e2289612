#pragma once

#include <span>

#include <onnxwright/emit.hpp>

#include "tracing/state.hpp"

namespace onnxwright::detail {

struct NodeRequest {
  const Operator& op;
  std::span<const Operand* const> operands;
  std::span<const AttributeArgument> attributes{};
  /// 0 for as many as the schema, the attributes or the body imply.
  std::size_t output_count = 0;
};

/// The lists that users write, as a request takes them. Each points into its argument.
absl::InlinedVector<const Operand*, 8> addresses_of(std::span<const Operand> operands);
absl::InlinedVector<AttributeArgument, 8> arguments_of(const Attributes& attributes);

/// The one way into a graph: checks the request against the schema, types its literals, infers its
/// results and appends the node at the insertion point. The caller holds a transaction.
NodeId add_node(State& state, const NodeRequest& request);

/// The same, from the lists that users write.
NodeId add_node(State& state, const Operator& op, const Operands& operands,
                const Attributes& attributes, std::size_t output_count = 0);

/// The same, on values that the builder has at hand; `no_id` for an absent one.
NodeId add_node(State& state, const Operator& op, const ValueIds& inputs,
                const Attributes& attributes, std::size_t output_count);

/// Adds a node of `ai.onnx` and returns its first output.
Value apply(State& state, std::string_view op, const Operands& operands,
            const Attributes& attributes = {});

/// Gives the outputs of the node that was just added their names; an empty one skips the output.
void name_outputs(State& state, NodeId node, const std::vector<std::string>& names);

/// The builder of the first value among the operands. Throws, naming `function`, if there is none.
State& owner_of(std::string_view function, std::span<const Operand* const> operands);

}  // namespace onnxwright::detail
