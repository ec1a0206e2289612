#include "graph/operator.hpp"

#include <algorithm>

namespace onnxwright::detail {

namespace {

std::uint64_t tensor_dtypes_of(const TypeVariable& variable) {
  std::uint64_t bits = variable.allowed.empty() ? UINT64_MAX : 0;
  for (const Type& type : variable.allowed) {
    if (type.is_tensor()) bits |= std::uint64_t{1} << static_cast<int>(type.dtype());
  }
  return bits;
}

std::size_t required_count(const std::vector<Formal>& formals) {
  std::size_t count = formals.size();
  while (count > 0 && formals[count - 1].arity != Arity::Single) --count;
  return count;
}

}  // namespace

Operator::Operator(OperatorSchema definition) : schema(std::move(definition)) {
  variables_.reserve(schema.inputs.size() + schema.outputs.size());
  for (const Formal& formal : schema.inputs) {
    if (!formal.type_variable.empty() && variable_named(formal.type_variable) == no_variable) {
      schema.type_variables.push_back({formal.type_variable});
    }
    variables_.push_back(variable_named(formal.type_variable));
  }
  for (const Formal& formal : schema.outputs) {
    variables_.push_back(variable_named(formal.type_variable));
  }
  tensor_dtypes_.reserve(schema.type_variables.size());
  for (const TypeVariable& variable : schema.type_variables) {
    tensor_dtypes_.push_back(tensor_dtypes_of(variable));
  }
  min_inputs = required_count(schema.inputs);
  min_outputs = std::max<std::size_t>(1, required_count(schema.outputs));
  has_required_attributes = std::ranges::any_of(schema.attributes, &FormalAttribute::required);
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
