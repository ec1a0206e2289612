#include "infer/constraints.hpp"

#include <algorithm>

#include <absl/container/inlined_vector.h>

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

struct Binding {
  const Formal* formal = nullptr;
  const Type* type = nullptr;
};

/// What each type variable stands for. It points into the task.
class Bindings {
 public:
  explicit Bindings(const InferenceTask& task)
      : op_(task.op), bindings_(op_.schema.type_variables.size()) {
    for (std::size_t i = 0; i < task.inputs.size(); ++i) {
      if (task.inputs[i]) bind(op_.input(i), op_.input_variable(i), task.inputs[i]->type);
    }
  }

  void bind(const Formal* formal, int index, const Type& type) {
    if (index == Operator::no_variable || !type.is_typed()) return;
    const TypeVariable& variable = op_.schema.type_variables[index];
    const auto is_this = [&](const Type& allowed) { return are_alike(allowed, type); };
    if (type.is_tensor()
            ? !op_.allows(index, type.dtype())
            : !variable.allowed.empty() && std::ranges::none_of(variable.allowed, is_this)) {
      throw Error(formal->name + " cannot be " + describe(type) + " in this opset" +
                  describe(variable));
    }
    if (formal->arity == Arity::Heterogeneous) return;
    Binding& binding = bindings_[index];
    if (!binding.formal) {
      binding = {formal, &type};
    } else if (!are_alike(*binding.type, type)) {
      const std::string both = binding.formal == formal
                                   ? "all " + formal->name
                                   : binding.formal->name + " and " + formal->name;
      throw Error(both + " must have one type, got " + describe(*binding.type) + " and " +
                  describe(type));
    }
  }

  /// The type that the schema and the inputs give an output, whatever its shape; else null.
  const Type* type_of_output(std::size_t position) const {
    const int index = op_.output_variable(position);
    if (index == Operator::no_variable || op_.output(position)->arity == Arity::Heterogeneous) {
      return nullptr;
    }
    const std::vector<Type>& allowed = op_.schema.type_variables[index].allowed;
    return allowed.size() == 1 ? allowed.data() : bindings_[index].type;
  }

 private:
  const Operator& op_;
  absl::InlinedVector<Binding, 4> bindings_;
};

}  // namespace

void check_constraints(const InferenceTask& task) {
  Bindings bindings(task);
  for (std::size_t i = 0; i < task.outputs.size(); ++i) {
    bindings.bind(task.op.output(i), task.op.output_variable(i), task.outputs[i].type);
  }
}

void complete_output_types(InferenceTask& task) {
  const auto is_typed = [](const Facts& output) { return output.type.is_typed(); };
  if (std::ranges::all_of(task.outputs, is_typed)) return;
  const Bindings bindings(task);
  for (std::size_t i = 0; i < task.outputs.size(); ++i) {
    Type& type = task.outputs[i].type;
    const Type* bound = type.is_typed() ? nullptr : bindings.type_of_output(i);
    if (!bound || !bound->is_typed()) continue;
    type =
        type.has_shape() ? without_shapes(*bound).with_shape(type.shape()) : without_shapes(*bound);
  }
}

}  // namespace onnxwright::detail
