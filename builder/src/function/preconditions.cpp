#include "function/preconditions.hpp"

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "infer/type_merge.hpp"
#include "tracing/add_node.hpp"
#include "tracing/auto_cast.hpp"
#include "tracing/literals.hpp"

namespace onnxwright::detail {

namespace {

/// The operand with its default or its declared dtype applied.
Operand as_declared(State& state, const Store& body, ValueId input, const Operand& operand) {
  const ValueRecord& declared = body.values[input];
  if (operand.is_absent()) {
    if (declared.detail->tensor) return state.handle(constant(state, *declared.detail->tensor));
    if (!body.signature) throw Error("it is missing");
    return none;
  }
  if (declared.role == Role::Skipped) throw Error("the function was traced without it");
  const Type& type = declared.facts->type;
  if (operand.value() || (!type.is_typed() && body.call_operator)) return operand;
  return state.handle(
      materialize(state, operand, {type.is_tensor() ? type.dtype() : DType::Unknown}));
}

ValueId enforce(State& state, ValueId value, const Type& declared, const Substitution& sizes) {
  const Type& actual = state.store.type_of(value);
  if (declared.kind() == Type::Kind::Unknown) return value;
  const Type expected =
      declared.with_sizes([&](const Dim& size) { return substitute_all(size, sizes); });
  const auto refuse = [&](std::string_view remedy) {
    throw Error(absl::StrCat("expected ", to_string(declared),
                             expected == declared ? "" : ", here " + to_string(expected), ", got ",
                             state.describe(value), remedy));
  };
  if (!compatible(actual, expected)) refuse("");
  if (declared.is_tensor() && actual.is_typed() &&
      declared.holds_complex() != actual.holds_complex()) {
    refuse("");
  }
  if (!declared.is_tensor() || !declared.has_shape()) return value;
  if (!actual.has_shape()) {
    // A function's own call checks this one again, with more known.
    if (state.purpose == Purpose::Model) refuse("; state its shape first");
    return value;
  }
  for (int axis = 0; axis < std::ssize(expected.shape()); ++axis) {
    const Dim& size = expected.shape()[axis];
    if (size.is_unknown() || size == actual.shape()[axis]) continue;
    // A trial cannot add to the function that it tries.
    if (state.purpose == Purpose::Trial) refuse(", which may differ");
    // Splitting an axis into one part fails unless the part is the whole.
    value = state.id_of(apply(state, "Split", {state.handle(value), {size}}, {{"axis", axis}}));
  }
  return value;
}

}  // namespace

bool has_preconditions(const Store& body, std::size_t argument_count) {
  const auto is_declared = [&](ValueId input) {
    const ValueRecord& value = body.values[input];
    return value.role == Role::Skipped || value.facts->type.kind() != Type::Kind::Unknown ||
           value.detail->tensor;
  };
  const std::vector<ValueId>& inputs = body.root().inputs;
  return argument_count > inputs.size() || std::ranges::any_of(inputs, is_declared);
}

Substitution bind_symbols(const State& state, const Store& body, std::span<const ValueId> values) {
  Substitution sizes;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] == no_id) continue;
    const Type& declared = body.type_of(body.root().inputs[i]);
    const Type& actual = state.store.type_of(values[i]);
    if (!declared.has_shape() || !actual.has_shape()) continue;
    for (std::size_t axis = 0; axis < std::min(declared.shape().size(), actual.shape().size());
         ++axis) {
      const Dim& symbol = declared.shape()[axis];
      if (symbol.kind() == Dim::Kind::Symbol) sizes.try_emplace(symbol, actual.shape()[axis]);
    }
  }
  return sizes;
}

Arguments bind_arguments(State& state, const Store& body, const Operands& operands) {
  const std::vector<ValueId>& inputs = body.root().inputs;
  if (operands.size() > inputs.size()) {
    throw Error(
        absl::StrCat("too many arguments: it takes ", inputs.size(), ", got ", operands.size()));
  }
  const auto for_each_input = [&](const auto& work) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      try {
        work(i);
      } catch (const Error& error) {
        throw Error(
            absl::StrCat("input '", body.values[inputs[i]].detail->name, "': ", error.what()));
      }
    }
  };
  absl::InlinedVector<Operand, 8> given;
  for_each_input([&](std::size_t i) {
    static const Operand absent = none;
    given.push_back(
        as_declared(state, body, inputs[i], i < operands.size() ? operands[i] : absent));
  });

  // A model has no operator, and needs none: its arguments are values by now.
  static const Operator no_operator(OperatorSchema{});
  Arguments arguments;
  arguments.values = resolve_operands(state, body.call_operator ? *body.call_operator : no_operator,
                                      addresses_of(given));
  arguments.sizes = bind_symbols(state, body, arguments.values);
  for_each_input([&](std::size_t i) {
    ValueId& value = arguments.values[i];
    if (value != no_id) value = enforce(state, value, body.type_of(inputs[i]), arguments.sizes);
  });
  return arguments;
}

}  // namespace onnxwright::detail
