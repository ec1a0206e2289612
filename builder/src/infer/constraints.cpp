#include "infer/constraints.hpp"

#include <algorithm>

namespace onnxwright::detail {

namespace {

constexpr std::size_t max_types_shown = 16;

Type without_shapes(const Type& type) {
  if (type.has_element()) return type.with_element(without_shapes(type.element()));
  return (type.has_shape() ? type.with_shape(std::nullopt) : type).with_complex(false);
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

struct Binding {
  const Formal* formal = nullptr;
  Type type;
};

/// What each type variable stands for.
class Bindings {
 public:
  explicit Bindings(const InferenceTask& task)
      : op_(task.op), bindings_(op_.schema.type_variables.size()) {
    for (std::size_t i = 0; i < task.inputs.size(); ++i) {
      if (task.inputs[i]) bind(op_.input(i), task.inputs[i]->type);
    }
  }

  void bind(const Formal* formal, const Type& shaped) {
    const int index = formal ? op_.variable_named(formal->type_variable) : Operator::no_variable;
    if (index == Operator::no_variable || !shaped.is_typed()) return;
    const TypeVariable& variable = op_.schema.type_variables[index];
    Type type = without_shapes(shaped);
    if (!variable.allowed.empty() && std::ranges::count(variable.allowed, type) == 0) {
      throw Error(formal->name + " cannot be " + describe(type) + " in this opset" +
                  describe(variable));
    }
    if (formal->arity == Arity::Heterogeneous) return;
    Binding& binding = bindings_[index];
    if (!binding.formal) {
      binding = {formal, std::move(type)};
    } else if (binding.type != type) {
      const std::string both = binding.formal == formal
                                   ? "all " + formal->name
                                   : binding.formal->name + " and " + formal->name;
      throw Error(both + " must have one type, got " + describe(binding.type) + " and " +
                  describe(type));
    }
  }

  Type type_of(const Formal* formal) const {
    const int index = formal ? op_.variable_named(formal->type_variable) : Operator::no_variable;
    if (index == Operator::no_variable || formal->arity == Arity::Heterogeneous) return {};
    const std::vector<Type>& allowed = op_.schema.type_variables[index].allowed;
    return allowed.size() == 1 ? allowed.front() : bindings_[index].type;
  }

 private:
  const Operator& op_;
  std::vector<Binding> bindings_;
};

}  // namespace

void check_constraints(const InferenceTask& task) {
  Bindings bindings(task);
  for (std::size_t i = 0; i < task.outputs.size(); ++i) {
    bindings.bind(task.op.output(i), task.outputs[i].type);
  }
}

void complete_output_types(InferenceTask& task) {
  const Bindings bindings(task);
  for (std::size_t i = 0; i < task.outputs.size(); ++i) {
    Type& type = task.outputs[i].type;
    if (type.is_typed()) continue;
    const Type bound = bindings.type_of(task.op.output(i));
    if (bound.is_typed()) type = type.has_shape() ? bound.with_shape(type.shape()) : bound;
  }
}

bool allows(const TypeVariable& variable, DType dtype) {
  return variable.allowed.empty() || std::ranges::any_of(variable.allowed, [&](const Type& type) {
           return type.is_tensor() && type.dtype() == dtype;
         });
}

}  // namespace onnxwright::detail
