#include "tracing/add_node.hpp"

#include <absl/strings/str_cat.h>

#include "infer/infer_node.hpp"
#include "tracing/auto_cast.hpp"
#include "tracing/equivalent_forms.hpp"
#include "tracing/names.hpp"
#include "tracing/node_checks.hpp"
#include "tracing/operators.hpp"

namespace onnxwright::detail {

namespace {

constexpr std::size_t max_operands_shown = 12;

std::string describe(const State& state, const Operand& operand) {
  try {
    return operand.value() ? state.describe(state.id_of(*operand.value())) : to_string(operand);
  } catch (const Error&) {
    return "not a value of this builder";
  }
}

/// A line for each operand that was given.
std::string describe_operands(const State& state, const NodeRequest& request) {
  std::string lines;
  for (std::size_t i = 0; i < request.operands.size(); ++i) {
    if (i == max_operands_shown) return lines + "\n  ...";
    if (request.operands[i]->is_absent()) continue;
    const Formal* formal = request.op.input(i);
    absl::StrAppend(&lines, "\n  ", formal ? formal->name : absl::StrCat("operand ", i), ": ",
                    describe(state, *request.operands[i]));
  }
  return lines;
}

NodeId append(State& state, const Operator& op, const AttributeSet* attributes,
              std::span<const ValueId> inputs, std::size_t output_count) {
  Store& store = state.store;
  const NodeId id = store.nodes.size();
  store.nodes.push_back({.op = &op,
                         .attributes = attributes,
                         .detail = nullptr,
                         .location = state.location,
                         .first_input = static_cast<std::uint32_t>(store.node_inputs.size()),
                         .input_count = static_cast<std::uint32_t>(inputs.size()),
                         .first_output = static_cast<ValueId>(store.values.size()),
                         .output_count = static_cast<std::uint32_t>(output_count),
                         .graph = state.graph,
                         .scope = state.scope,
                         .may_never_run = state.foreign && state.graph != root_graph,
                         .casts_literal = false});
  for (const ValueId input : inputs) store.node_inputs.push_back(input);
  for (std::size_t i = 0; i < output_count; ++i) {
    state.add_value(Role::Result, state.graph, nullptr, id);
  }
  store.graphs[state.graph].nodes.push_back(id);
  return id;
}

void skip_output(State& state, NodeId id, std::size_t position) {
  const NodeRecord& node = state.store.nodes[id];
  const Formal* formal = node.op->output(position);
  if (formal && formal->arity != Arity::Optional) {
    throw Error(
        absl::StrCat(node.op->schema.name, ": the output ", formal->name, " cannot be skipped"));
  }
  state.store.values[node.first_output + position].role = Role::Skipped;
}

}  // namespace

absl::InlinedVector<const Operand*, 8> addresses_of(std::span<const Operand> operands) {
  absl::InlinedVector<const Operand*, 8> addresses;
  for (const Operand& operand : operands) addresses.push_back(&operand);
  return addresses;
}

absl::InlinedVector<AttributeArgument, 8> arguments_of(const Attributes& attributes) {
  absl::InlinedVector<AttributeArgument, 8> arguments;
  for (const auto& [name, value] : attributes) arguments.push_back({name, &value});
  return arguments;
}

NodeId add_node(State& state, const NodeRequest& request) {
  const Operator& op = request.op;
  try {
    std::span<const Operand* const> operands = request.operands;
    // A loaded node keeps its empty inputs, since ONNX Runtime's optimizer goes by their number.
    const auto is_kept = [&] {
      return state.foreign && (op.is_open() || op.input(operands.size() - 1));
    };
    while (operands.size() > op.min_inputs && operands.back()->is_absent() && !is_kept()) {
      operands = operands.first(operands.size() - 1);
    }
    check_arity(state, op, operands);
    if (const auto equivalent = add_equivalent_form(state, request)) return *equivalent;
    const AttributeSet* attributes = conform_attributes(state, op, request.attributes);
    const ValueIds inputs = resolve_operands(state, op, operands);
    const std::size_t output_count = request.output_count > 0
                                         ? request.output_count
                                         : implied_output_count(state, op, *attributes, inputs);
    check_output_count(op, output_count);
    const NodeId node = append(state, op, attributes, inputs, output_count);
    infer_node(state, node);
    return node;
  } catch (const Error& error) {
    state.rethrow_located(error, op.schema.name + ": ", describe_operands(state, request));
  }
}

NodeId add_node(State& state, const Operator& op, const Operands& operands,
                const Attributes& attributes, std::size_t output_count) {
  return add_node(state, {op, addresses_of(operands), arguments_of(attributes), output_count});
}

NodeId add_node(State& state, const Operator& op, const ValueIds& inputs,
                const Attributes& attributes, std::size_t output_count) {
  absl::InlinedVector<Operand, 8> operands;
  for (const ValueId input : inputs) operands.emplace_back(state.handle_or_none(input));
  return add_node(state, {op, addresses_of(operands), arguments_of(attributes), output_count});
}

Value apply(State& state, std::string_view op, const Operands& operands,
            const Attributes& attributes) {
  const NodeId node = add_node(state, find_operator(state, "", op), operands, attributes);
  return state.handle(state.store.nodes[node].first_output);
}

void name_outputs(State& state, NodeId node, const std::vector<std::string>& names) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i].empty()) {
      skip_output(state, node, i);
    } else {
      fix_name(state, state.store.nodes[node].first_output + i, names[i]);
    }
  }
}

State& owner_of(std::string_view function, std::span<const Operand* const> operands) {
  for (const Operand* operand : operands) {
    if (State* owner = Access::owner(operand->first_value())) return *owner;
  }
  std::string message = absl::StrCat(
      function,
      ": no operand is a value, so there is no builder; pass one through builder.value()");
  if (!operands.empty()) absl::StrAppend(&message, "\n  at ", source_line(operands[0]->location()));
  throw Error(message);
}

Results emit(const TypedCall& call) {
  absl::InlinedVector<const Operand*, 8> operands(call.operands);
  if (call.variadic) {
    for (const Operand& operand : *call.variadic) operands.push_back(&operand);
  }
  State& state = call.builder ? Access::state(*call.builder) : owner_of(call.type, operands);
  return state.transact(operands.empty() ? call.where : operands[0]->location(), [&] {
    const Operator& op = find_operator(state, call.domain, call.type);
    const std::size_t count = call.all_outputs ? op.schema.outputs.size() : 0;
    const NodeId id = add_node(state, {op, operands, call.attributes, count});
    const NodeRecord& node = state.store.nodes[id];
    return Results(state.handle(node.first_output), node.output_count);
  });
}

Value Results::operator[](std::size_t position) const {
  if (position >= count_) return {};
  return Access::make<Value>(Access::owner(first_), Access::id(first_) + position,
                             Access::epoch(first_));
}

Values Results::all() const {
  Values values(count_);
  for (std::size_t i = 0; i < count_; ++i) values[i] = (*this)[i];
  return values;
}

}  // namespace onnxwright::detail
