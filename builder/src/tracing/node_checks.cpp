#include "tracing/node_checks.hpp"

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "infer/standard_operators.hpp"
#include "tracing/choices.hpp"

namespace onnxwright::detail {

namespace {

constexpr std::size_t max_outputs = 1 << 20;

std::string advice(const State& state, const Operator& op, Callback<bool(const Operator&)> offers) {
  if (!op.standard) return "";
  const OperatorSchema& schema = op.schema;
  return version_advice(schema.domain, schema.name, state.store.opsets.at(schema.domain), offers);
}

void check_reference(const State& state, const AttributeReference& reference) {
  if (state.purpose == Purpose::Trial) return;
  const auto& signature = state.store.signature;
  const auto declares = [&](const AttributeParameter& parameter) {
    return parameter.name == reference.name && parameter.kind == reference.kind;
  };
  if (!signature || std::ranges::none_of(signature->attributes, declares)) {
    throw Error(absl::StrCat("'", reference.name, "' is not an attribute of this function"));
  }
}

GraphId attach(State& state, const Subgraph& subgraph) {
  auto& graphs = state.store.graphs;
  const GraphId id = Access::id(subgraph);
  if (Access::owner(subgraph) != &state || id >= graphs.size() ||
      graphs[id].epoch != Access::epoch(subgraph)) {
    throw Error("the subgraph belongs to another builder, or to a call that failed");
  }
  if (graphs[id].is_attached) throw Error("the subgraph already belongs to a node; trace it again");
  if (!graphs[graphs[id].parent].is_open) {
    throw Error("the subgraph was traced inside a graph that is now closed");
  }
  graphs[id].is_attached = true;
  state.undo.emplace_back([&graphs, id] { graphs[id].is_attached = false; });
  return id;
}

/// Numbers as a float32 or int64 tensor. `ConstantOfShape` wants its one number in a vector.
Tensor as_tensor(const Operator& op, const AttributeValue& value) {
  const auto floats = value.list<double>();
  const auto integers = value.list<std::int64_t>();
  const Tensor list = floats.empty() ? Tensor(Sizes(integers.begin(), integers.end()))
                                     : Tensor(std::vector<float>(floats.begin(), floats.end()));
  const bool is_single = value.kind() == AttributeKind::Float || value.kind() == AttributeKind::Int;
  return is_single && !op.is("ConstantOfShape") ? list.reshape({}) : list;
}

AttributeValue conform(const State& state, const Operator& op, const AttributeArgument& argument) {
  const AttributeValue& value = *argument.value;
  if (value.reference()) check_reference(state, *value.reference());
  if (op.is_open()) return value.converted_to(value.kind());
  if (const FormalAttribute* formal = op.attribute(argument.name)) {
    if (formal->kind == AttributeKind::Tensor &&
        !(value.list<double>().empty() && value.list<std::int64_t>().empty())) {
      return as_tensor(op, value.converted_to(value.kind()));
    }
    if (op.standard && !state.foreign && formal->kind == AttributeKind::String) {
      for (const std::string& given : value.list<std::string>())
        check_choice(op, formal->name, given);
    }
    // A loaded function does not say the kind of an attribute that its body never uses.
    return formal->kind == AttributeKind::Unset ? value : value.converted_to(formal->kind);
  }
  const auto has_it = [&](const Operator& other) {
    return other.attribute(argument.name) != nullptr;
  };
  throw Error("there is no such attribute" + advice(state, op, has_it));
}

std::size_t split_count(const State& state, const AttributeSet& attributes,
                        std::span<const ValueId> inputs) {
  if (const AttributeValue* count = attributes.find("num_outputs"); count && !count->reference()) {
    return std::max<std::int64_t>(count->as<std::int64_t>(), 0);
  }
  if (const AttributeValue* sizes = attributes.find("split"); sizes && !sizes->reference()) {
    return sizes->list<std::int64_t>().size();
  }
  if (inputs.size() > 1 && inputs[1] != no_id) {
    const Type& sizes = state.store.type_of(inputs[1]);
    if (sizes.has_shape() && sizes.shape().size() == 1 && sizes.shape()[0].is_constant()) {
      return sizes.shape()[0].constant();
    }
  }
  throw Error("the number of outputs is not known; give sizes or num_outputs");
}

}  // namespace

void check_arity(const State& state, const Operator& op, std::span<const Operand* const> operands) {
  if (op.is_open()) return;
  const std::size_t count = operands.size();
  if (count > 0 && !op.input(count - 1)) {
    const auto takes_them = [&](const Operator& other) {
      return other.input(count - 1) != nullptr;
    };
    throw Error(absl::StrCat("too many operands: it takes ", op.schema.inputs.size(), ", got ",
                             count, advice(state, op, takes_them)));
  }
  for (std::size_t i = 0; i < std::max(count, op.min_inputs); ++i) {
    if ((i >= count || operands[i]->is_absent()) && op.input(i)->arity != Arity::Optional) {
      throw Error(absl::StrCat("the operand ", op.input(i)->name, " is missing"));
    }
  }
}

const AttributeSet* conform_attributes(State& state, const Operator& op,
                                       std::span<const AttributeArgument> attributes) {
  AttributeSet& set = state.draft_attributes;
  set.entries.clear();
  set.subgraphs.clear();
  for (const AttributeArgument& argument : attributes) {
    if (!argument.value->is_set()) continue;
    try {
      if (argument.name.empty()) throw Error("it needs a name");
      if (set.find(argument.name)) throw Error("it is given twice");
      set.entries.push_back({std::string(argument.name), conform(state, op, argument)});
      for (const Subgraph& subgraph : argument.value->list<Subgraph>()) {
        set.subgraphs.push_back(attach(state, subgraph));
      }
    } catch (const Error& error) {
      throw Error(absl::StrCat("attribute '", argument.name, "': ", error.what()));
    }
  }
  if (op.has_required_attributes) {
    for (const FormalAttribute& formal : op.schema.attributes) {
      if (formal.required && !set.find(formal.name)) {
        throw Error(absl::StrCat("the attribute '", formal.name, "' is missing"));
      }
    }
  }
  if (set.entries.empty()) return state.no_attributes;
  std::ranges::sort(set.entries, {}, &Attribute::name);
  return state.intern(set);
}

std::size_t implied_output_count(const State& state, const Operator& op,
                                 const AttributeSet& attributes, std::span<const ValueId> inputs) {
  if (op.is_open()) return 1;
  if (op.schema.outputs.size() == 1 && op.schema.outputs[0].arity == Arity::Single) return 1;
  if (op.is("Split")) return split_count(state, attributes, inputs);
  if (op.standard && !attributes.subgraphs.empty()) {
    const std::size_t returned = state.store.graphs[attributes.subgraphs[0]].outputs.size();
    return op.is("Loop") && returned > 0 ? returned - 1 : returned;
  }
  const AttributeValue* training = attributes.find("training_mode");
  const bool trains = op.is("BatchNormalization") && training && *training != AttributeValue(0);
  const bool all_optional = op.schema.outputs[0].arity == Arity::Optional;
  return trains || all_optional ? op.schema.outputs.size() : op.min_outputs;
}

void check_output_count(const Operator& op, std::size_t count) {
  if (count < op.min_outputs || count > max_outputs || (!op.is_open() && !op.output(count - 1))) {
    throw Error(absl::StrCat("it cannot have ", count, " outputs"));
  }
}

}  // namespace onnxwright::detail
