#include "infer/constraints.hpp"

#include <algorithm>

namespace onnxwright::detail {

namespace {

constexpr std::size_t max_types_shown = 16;

Type without_shapes(const Type& type) {
  if (type.has_element()) return type.with_element(without_shapes(type.element()));
  return type.kind() == Type::Kind::SparseTensor ? Type::sparse(type.dtype()) : type.dtype();
}

std::string describe(const Type& type) {
  return type.is_tensor() ? to_string(type.dtype()) : to_string(without_shapes(type));
}

std::string describe(const TypeVariable& variable) {
  if (variable.allowed.size() > max_types_shown) return "";
  std::string text = "; it takes ";
  for (const Type& type : variable.allowed) {
    if (&type != variable.allowed.data()) text += &type == &variable.allowed.back() ? " or " : ", ";
    text += describe(type);
  }
  return text;
}

/// Whether the two are one type to a constraint, which says nothing of shapes.
bool are_alike(const Type& a, const Type& b) {
  return a.kind() == b.kind() && a.dtype() == b.dtype() &&
         (!a.has_element() || are_alike(a.element(), b.element()));
}

[[noreturn]] void refuse(const Formal& formal, const Type& type, const TypeVariable& variable) {
  throw Error(formal.name + " cannot be " + describe(type) + " in this opset" + describe(variable));
}

[[noreturn]] void refuse_pair(const Formal& first, const Type& first_type, const Formal& second,
                              const Type& second_type) {
  const std::string both =
      &first == &second ? "all " + first.name : first.name + " and " + second.name;
  throw Error(both + " must have one type, got " + describe(first_type) + " and " +
              describe(second_type));
}

}  // namespace

Constraints::Constraints(InferenceTask& task)
    : task_(task), bindings_(task.op.schema.type_variables.size()) {
  for (std::size_t i = 0; i < task.inputs.size(); ++i) {
    if (task.inputs[i]) bind(task.op.input(i), task.op.input_variable(i), task.inputs[i]->type);
  }
}

void Constraints::complete_outputs() const {
  for (std::size_t i = 0; i < task_.outputs.size(); ++i) {
    Type& type = task_.outputs[i].type;
    const Type* bound = type.is_typed() ? nullptr : type_of_output(i);
    if (!bound || !bound->is_typed()) continue;
    type =
        type.has_shape() ? without_shapes(*bound).with_shape(type.shape()) : without_shapes(*bound);
  }
}

void Constraints::check_outputs() {
  for (std::size_t i = 0; i < task_.outputs.size(); ++i) {
    bind(task_.op.output(i), task_.op.output_variable(i), task_.outputs[i].type);
  }
}

void Constraints::bind(const Formal* formal, int index, const Type& type) {
  if (index == Operator::no_variable || !type.is_typed()) return;
  const TypeVariable& variable = task_.op.schema.type_variables[index];
  const auto is_this = [&](const Type& allowed) { return are_alike(allowed, type); };
  if (type.is_tensor()
          ? !task_.op.allows(index, type.dtype())
          : !variable.allowed.empty() && std::ranges::none_of(variable.allowed, is_this)) {
    refuse(*formal, type, variable);
  }
  if (formal->arity == Arity::Heterogeneous) return;
  Binding& binding = bindings_[index];
  if (!binding.formal) {
    binding = {formal, &type};
  } else if (!are_alike(*binding.type, type)) {
    refuse_pair(*binding.formal, *binding.type, *formal, type);
  }
}

/// The type that the schema and the inputs give an output, whatever its shape; else null.
const Type* Constraints::type_of_output(std::size_t position) const {
  const Operator& op = task_.op;
  const int index = op.output_variable(position);
  if (index == Operator::no_variable || op.output(position)->arity == Arity::Heterogeneous) {
    return nullptr;
  }
  const std::vector<Type>& allowed = op.schema.type_variables[index].allowed;
  return allowed.size() == 1 ? allowed.data() : bindings_[index].type;
}

}  // namespace onnxwright::detail
