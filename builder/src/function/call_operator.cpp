#include "function/call_operator.hpp"

#include <numeric>

#include <absl/container/inlined_vector.h>

namespace onnxwright::detail {

namespace {

/// Groups the values that some chain of nodes binds to one type.
class TypeClasses {
 public:
  explicit TypeClasses(const Store& body) : parents_(body.values.size()) {
    std::iota(parents_.begin(), parents_.end(), 0);
    absl::InlinedVector<ValueId, 8> bound;
    body.for_each_node(root_graph, [&](const NodeRecord& node) {
      bound.assign(node.op->schema.type_variables.size(), no_id);
      const auto bind = [&](const Formal* formal, int variable, ValueId value) {
        if (variable == Operator::no_variable || value == no_id) return;
        if (formal->arity == Arity::Heterogeneous) return;
        if (bound[variable] == no_id) bound[variable] = value;
        parents_[find(value)] = find(bound[variable]);
      };
      for (std::uint32_t i = 0; i < node.input_count; ++i)
        bind(node.op->input(i), node.op->input_variable(i), body.inputs_of(node)[i]);
      for (std::uint32_t i = 0; i < node.output_count; ++i)
        bind(node.op->output(i), node.op->output_variable(i), node.first_output + i);
    });
  }

  std::string name(ValueId value) { return "T" + std::to_string(find(value)); }

 private:
  ValueId find(ValueId value) {
    while (parents_[value] != value) value = parents_[value] = parents_[parents_[value]];
    return value;
  }

  std::vector<ValueId> parents_;
};

}  // namespace

Operator make_call_operator(const Store& body) {
  const FunctionSignature& signature = *body.signature;
  OperatorSchema schema{.domain = signature.domain, .name = signature.name, .deterministic = true};
  TypeClasses classes(body);
  schema.inputs.reserve(signature.inputs.size());
  schema.type_variables.reserve(signature.inputs.size());
  for (std::size_t i = 0; i < signature.inputs.size(); ++i) {
    schema.inputs.push_back(
        {signature.inputs[i].name, classes.name(body.root().inputs[i]), Arity::Optional});
  }
  for (std::size_t i = 0; i < signature.outputs.size(); ++i) {
    schema.outputs.push_back(
        {signature.outputs[i].name, classes.name(body.root().outputs[i]), Arity::Optional});
  }
  for (const auto& [name, kind, fallback] : signature.attributes) {
    schema.attributes.push_back({name, kind, fallback});
  }
  body.for_each_node(root_graph, [&](const NodeRecord& node) {
    schema.deterministic = schema.deterministic && node.op->schema.deterministic;
  });
  Operator op(std::move(schema));
  op.function = &body;
  return op;
}

}  // namespace onnxwright::detail
