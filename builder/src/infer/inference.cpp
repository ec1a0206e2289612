#include <algorithm>

#include "infer/task.hpp"

namespace onnxwright {

int Inference::version() const { return task_.op.version; }

std::size_t Inference::input_count() const { return task_.inputs.size(); }

bool Inference::has_input(std::size_t input) const {
  return input < input_count() && task_.inputs[input] != nullptr;
}

const Type& Inference::input(std::size_t input) const {
  static const Type unknown;
  return has_input(input) ? task_.inputs[input]->type : unknown;
}

const Shape* Inference::shape(std::size_t input) const {
  const Type& type = this->input(input);
  return type.has_shape() ? &type.shape() : nullptr;
}

const std::vector<Dim>* Inference::elements(std::size_t input) const {
  if (!detail::Facts::follows_elements(this->input(input))) return nullptr;
  const auto& elements = task_.contents_of(input)->elements;
  return elements ? &*elements : nullptr;
}

std::optional<Sizes> Inference::integers(std::size_t input) const {
  const std::vector<Dim>* known = elements(input);
  if (!known || !std::ranges::all_of(*known, &Dim::is_constant)) return std::nullopt;
  Sizes numbers;
  for (const Dim& element : *known) numbers.push_back(element.constant());
  return numbers;
}

std::optional<Tensor> Inference::constant(std::size_t input) const {
  return has_input(input) ? task_.contents_of(input)->contents() : std::nullopt;
}

const AttributeValue* Inference::attribute(std::string_view name) const {
  if (const AttributeValue* given = task_.attributes.find(name)) return given;
  const FormalAttribute* formal = task_.op.attribute(name);
  return formal && formal->fallback.is_set() ? &formal->fallback : nullptr;
}

std::int64_t Inference::int_attribute(std::string_view name, std::int64_t fallback) const {
  const AttributeValue* value = attribute(name);
  return value ? value->as<std::int64_t>() : fallback;
}

Sizes Inference::ints_attribute(std::string_view name, Sizes fallback) const {
  const AttributeValue* value = attribute(name);
  if (!value) return fallback;
  if (value->kind() != AttributeKind::Ints && value->kind() != AttributeKind::Int) {
    throw Error("the attribute '" + std::string(name) + "' does not hold integers");
  }
  return {value->list<std::int64_t>().begin(), value->list<std::int64_t>().end()};
}

std::string Inference::string_attribute(std::string_view name) const {
  const AttributeValue* value = attribute(name);
  return value ? value->as<std::string>() : "";
}

std::size_t Inference::output_count() const { return task_.outputs.size(); }

const Type& Inference::output(std::size_t output) const {
  if (output >= output_count()) throw Error("the node has no output " + std::to_string(output));
  return task_.outputs[output].type;
}

void Inference::set_output(std::size_t output, Type type) {
  if (output >= output_count()) return;
  detail::Facts& facts = task_.outputs[output];
  facts.type = std::move(type);
  facts.elements.reset();
  facts.constant.reset();
}

void Inference::set_shape(std::size_t output, Shape shape) {
  if (output < output_count())
    set_output(output, this->output(output).with_shape(std::move(shape)));
}

void Inference::set_elements(std::size_t output, std::vector<Dim> elements) {
  if (output >= output_count() || !detail::Facts::follows_elements(this->output(output))) return;
  if (product(this->output(output).shape()) != elements.size()) {
    throw Error("the rule states " + std::to_string(elements.size()) + " elements for " +
                to_string(this->output(output)));
  }
  // A number that would wrap around in the dtype is not what a run computes.
  for (Dim& element : elements) {
    if (element.is_constant() && !Scalar(element.constant()).fits(this->output(output).dtype())) {
      element = Dim::unknown();
    }
  }
  if (elements.empty() || !std::ranges::all_of(elements, &Dim::is_unknown)) {
    task_.outputs[output].elements = std::move(elements);
  }
}

Dim Inference::fresh_size() {
  // A control character keeps it apart from every name that a model holds.
  return task_.born.emplace_back(Dim::size_symbol("\x01" + std::to_string(task_.born.size())));
}

std::size_t normalize_axis(std::int64_t axis, std::size_t rank) {
  const auto count = static_cast<std::int64_t>(rank);
  if (axis < -count || axis >= count) {
    throw Error("axis " + std::to_string(axis) + " is out of range for rank " +
                std::to_string(rank));
  }
  return axis < 0 ? axis + count : axis;
}

}  // namespace onnxwright
