// Operators that work element by element: their broadcast shape, and their effect on sizes that
// travel as elements.

#include <algorithm>

#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

using Combine = Dim (*)(const Dim&, const Dim&);

std::optional<Shape> broadcast_inputs(const Inference& node) {
  Shape shape;
  for (std::size_t i = 0; i < node.input_count(); ++i) {
    if (!node.shape(i)) return std::nullopt;
    shape = broadcast_shapes(shape, *node.shape(i));
  }
  return shape;
}

void check_broadcast(Inference& node) { broadcast_inputs(node); }

void broadcast(Inference& node) {
  if (auto shape = broadcast_inputs(node)) node.set_shape(0, std::move(*shape));
}

/// Folds the inputs' elements, where each input has one element or as many as the result.
void combine_elements(Inference& node, Combine combine) {
  if (!node.elements(0)) return;
  std::vector<Dim> result = *node.elements(0);
  for (std::size_t input = 1; input < node.input_count(); ++input) {
    const std::vector<Dim>* other = node.elements(input);
    if (!other) return;
    if (result.size() == 1) result.resize(other->size(), Dim(result[0]));
    if (other->size() != 1 && other->size() != result.size()) return;
    for (std::size_t i = 0; i < result.size(); ++i) {
      try {
        result[i] = combine(result[i], (*other)[other->size() == 1 ? 0 : i]);
      } catch (const Error&) {
        result[i] = Dim::unknown();  // overflow and division by zero are for the run to meet
      }
    }
  }
  if (product(node.output(0).shape()) == result.size()) node.set_elements(0, std::move(result));
}

template <Combine Function>
void arithmetic(Inference& node) {
  broadcast(node);
  combine_elements(node, Function);
}

// ONNX's Div rounds toward zero, and Dim's rounds down.
Dim divide_toward_zero(const Dim& a, const Dim& b) {
  if (provably_at_most(0, a) && provably_at_most(0, b)) return a / b;
  if (a % b == 0) return a / b;
  if (provably_less(b, 0)) return -divide_toward_zero(a, -b);
  if (!provably_at_most(0, b)) return Dim::unknown();
  return max(a, 0) / b - max(-a, 0) / b;
}

Dim remainder_toward_zero(const Dim& a, const Dim& b) { return a - divide_toward_zero(a, b) * b; }

void mod(Inference& node) {
  broadcast(node);
  const Combine floored = operator%;
  combine_elements(node, node.int_attribute("fmod") != 0 ? remainder_toward_zero : floored);
}

void negate(Inference& node) {
  if (!node.elements(0)) return;
  std::vector<Dim> elements = *node.elements(0);
  for (Dim& element : elements) element = element == INT64_MIN ? Dim::unknown() : -element;
  node.set_elements(0, std::move(elements));
}

void cast(Inference& node) {
  if (!node.elements(0)) return;
  std::vector<Dim> elements = *node.elements(0);
  if (node.output(0).dtype() == DType::Bool) {
    for (Dim& element : elements) {
      element = element == 0 ? 0 : provably_different(element, 0) ? 1 : Dim::unknown();
    }
  }
  node.set_elements(0, std::move(elements));
}

void identity(Inference& node) {
  if (node.elements(0)) node.set_elements(0, *node.elements(0));
}

// Before opset 7, and 8 for the variadic ones, operators did not broadcast by NumPy's rule.
constexpr Rule rules[] = {
    {"Add", arithmetic<(operator+)>, check_broadcast, 7},
    {"Sub", arithmetic<(operator-)>, check_broadcast, 7},
    {"Mul", arithmetic<(operator*)>, check_broadcast, 7},
    {"Div", arithmetic<divide_toward_zero>, check_broadcast, 7},
    {"Mod", mod, check_broadcast},
    {"Min", arithmetic<min>, check_broadcast, 8},
    {"Max", arithmetic<max>, check_broadcast, 8},
    {"Neg", negate},
    {"Cast", cast},
    {"CastLike", cast},
    {"Identity", identity},
    {"Pow", broadcast, check_broadcast, 7},
    {"Sum", broadcast, check_broadcast, 8},
    {"Mean", broadcast, check_broadcast, 8},
    {"And", broadcast, check_broadcast, 7},
    {"Or", broadcast, check_broadcast, 7},
    {"Xor", broadcast, check_broadcast, 7},
    {"Equal", broadcast, check_broadcast, 7},
    {"Less", broadcast, check_broadcast, 7},
    {"LessOrEqual", broadcast, check_broadcast},
    {"Greater", broadcast, check_broadcast, 7},
    {"GreaterOrEqual", broadcast, check_broadcast},
    {"Where", broadcast, check_broadcast},
    {"BitShift", broadcast, check_broadcast},
    {"BitwiseAnd", broadcast, check_broadcast},
    {"BitwiseOr", broadcast, check_broadcast},
    {"BitwiseXor", broadcast, check_broadcast},
    {"StringConcat", broadcast, check_broadcast},
};

}  // namespace

std::span<const Rule> elementwise_rules() { return rules; }

}  // namespace onnxwright::detail
