#include "graph/operator.hpp"

#include <algorithm>

namespace onnxwright::detail {

namespace {

bool repeats(const Formal& formal) {
  return formal.arity == Arity::Variadic || formal.arity == Arity::Heterogeneous;
}

const Formal* formal_at(const std::vector<Formal>& formals, std::size_t position) {
  if (position < formals.size()) return &formals[position];
  return !formals.empty() && repeats(formals.back()) ? &formals.back() : nullptr;
}

std::size_t required_count(const std::vector<Formal>& formals) {
  std::size_t count = formals.size();
  while (count > 0 && formals[count - 1].arity != Arity::Single) --count;
  return count;
}

}  // namespace

Operator::Operator(OperatorSchema definition) : schema(std::move(definition)) {
  for (const Formal& formal : schema.inputs) {
    if (!formal.type_variable.empty() && variable_named(formal.type_variable) == no_variable) {
      schema.type_variables.push_back({formal.type_variable});
    }
    input_variables.push_back(variable_named(formal.type_variable));
  }
  min_inputs = required_count(schema.inputs);
  min_outputs = std::max<std::size_t>(1, required_count(schema.outputs));
  has_required_attributes = std::ranges::any_of(schema.attributes, &FormalAttribute::required);
}

const Formal* Operator::input(std::size_t position) const {
  return formal_at(schema.inputs, position);
}

const Formal* Operator::output(std::size_t position) const {
  return formal_at(schema.outputs, position);
}

int Operator::input_variable(std::size_t position) const {
  const Formal* formal = input(position);
  return formal ? input_variables[formal - schema.inputs.data()] : no_variable;
}

int Operator::variable_named(std::string_view name) const {
  const auto& variables = schema.type_variables;
  const auto found = std::ranges::find(variables, name, &TypeVariable::name);
  return found == variables.end() ? no_variable : static_cast<int>(found - variables.begin());
}

const FormalAttribute* Operator::attribute(std::string_view name) const {
  const auto found = std::ranges::find(schema.attributes, name, &FormalAttribute::name);
  return found == schema.attributes.end() ? nullptr : &*found;
}

}  // namespace onnxwright::detail
