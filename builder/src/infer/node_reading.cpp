#include "infer/node_reading.hpp"

namespace onnxwright::detail {

Shape shape_of_rank(const Inference& node, std::size_t input, std::size_t rank) {
  const Shape* shape = node.shape(input);
  if (shape && shape->size() != rank) {
    throw Error("operand " + std::to_string(input) + " must have rank " + std::to_string(rank) +
                ", got " + to_string(*shape));
  }
  return shape ? *shape : Shape(rank, Dim::unknown());
}

std::optional<Shape> listed_sizes(const Inference& node, std::size_t input) {
  const Dim count = shape_of_rank(node, input, 1)[0];
  if (node.elements(input)) return *node.elements(input);
  if (!count.is_constant() || count.constant() > Inference::max_elements) return std::nullopt;
  return Shape(count.constant(), Dim::unknown());
}

Dim only_element(const Inference& node, std::size_t input) {
  if (node.shape(input) && provably_different(product(*node.shape(input)), 1)) {
    throw Error("operand " + std::to_string(input) + " must hold one number, got " +
                to_string(node.input(input)));
  }
  return node.elements(input) ? node.elements(input)->front() : Dim::unknown();
}

std::int64_t entry_count(const Inference& node, std::string_view attribute) {
  const AttributeValue* value = node.attribute(attribute);
  if (!value) return 0;
  return std::ssize(value->list<std::int64_t>()) + std::ssize(value->list<double>()) +
         std::ssize(value->list<std::string>());
}

std::int64_t positive_attribute(const Inference& node, std::string_view name) {
  const std::int64_t number = node.int_attribute(name, 1);
  if (number < 1) {
    throw Error(std::string(name) + " must be at least 1, got " + std::to_string(number));
  }
  return number;
}

Dim same_size(const Dim& a, const Dim& b, std::string_view what) {
  if (provably_different(a, b)) {
    throw Error("the " + std::string(what) + " differ, " + to_string(a) + " and " + to_string(b));
  }
  return a.is_unknown() || b.is_constant() ? b : a;
}

Shape undisputed(const Inference& node, Shape shape) {
  const Type& standard = node.output(0);
  if (!standard.has_shape() || standard.shape().size() != shape.size()) return shape;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    if (provably_different(shape[i], standard.shape()[i])) shape[i] = Dim::unknown();
  }
  return shape;
}

void keep_shape(Inference& node) {
  if (node.shape(0)) node.set_shape(0, *node.shape(0));
}

}  // namespace onnxwright::detail
