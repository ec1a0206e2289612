// Operators that work element by element: their broadcast shape, and their effect on sizes that
// travel as elements.

#include <absl/strings/ascii.h>

#include "dim/cases.hpp"
#include "infer/dtype_names.hpp"
#include "infer/elements.hpp"
#include "infer/node_reading.hpp"
#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

using algebra::choose;
using algebra::is_equal;
using algebra::is_less;

using Combine = Dim (*)(const Dim&, const Dim&);

std::optional<Shape> broadcast_inputs(const Inference& node) {
  if (!node.shape(0)) return std::nullopt;
  Shape shape = *node.shape(0);
  for (std::size_t i = 1; i < node.input_count(); ++i) {
    if (!node.shape(i)) return std::nullopt;
    shape = broadcast_shapes(std::move(shape), *node.shape(i));
  }
  return shape;
}

void broadcast(Inference& node) {
  if (auto shape = broadcast_inputs(node)) node.set_shape(0, std::move(*shape));
}

template <Combine Function>
void folding(Inference& node) {
  broadcast(node);
  compute_elements(node, 0, [&](const Index& index) {
    Dim result = broadcast_element(node, 0, index);
    for (std::size_t input = 1; input < node.input_count(); ++input) {
      result = Function(result, broadcast_element(node, input, index));
    }
    return result;
  });
}

template <Dim (*Function)(const Dim&)>
void mapping(Inference& node) {
  keep_shape(node);
  compute_elements(node, 0, [&](const Index& at) { return Function(element_at(node, 0, at)); });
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

Dim power(const Dim& base, const Dim& exponent) {
  // Runtimes compute powers in float64, which holds the integers up to here.
  constexpr std::int64_t exact = std::int64_t{1} << 53;
  constexpr std::int64_t max_exponent = 16;
  if (!exponent.is_constant() || exponent.constant() < 0 || exponent.constant() > max_exponent) {
    return Dim::unknown();
  }
  const Dim result = product(Shape(exponent.constant(), base));
  return provably_less(exact, max(result, -result)) ? Dim::unknown() : result;
}

Dim is_greater(const Dim& a, const Dim& b) { return is_less(b, a); }
Dim is_at_most(const Dim& a, const Dim& b) { return 1 - is_less(b, a); }
Dim is_at_least(const Dim& a, const Dim& b) { return 1 - is_less(a, b); }
Dim both(const Dim& a, const Dim& b) { return a == 0 || b == 0 ? 0 : min(a, b); }
Dim either(const Dim& a, const Dim& b) { return a == 1 || b == 1 ? 1 : max(a, b); }
Dim just_one(const Dim& a, const Dim& b) { return max(a - b, b - a); }

Dim negated(const Dim& a) { return -a; }
Dim inverted(const Dim& a) { return 1 - a; }
Dim magnitude(const Dim& a) { return max(a, -a); }
Dim sign(const Dim& a) { return max(-1, min(1, a)); }
Dim rectified(const Dim& a) { return max(a, 0); }
Dim is_nonzero(const Dim& a) { return 1 - is_equal(a, 0); }

void mod(Inference& node) {
  if (is_floating(node.input(0).dtype()) && node.int_attribute("fmod") == 0) {
    throw Error("floating-point operands need fmod = 1");
  }
  if (node.int_attribute("fmod") != 0) return folding<remainder_toward_zero>(node);
  folding<(operator%)>(node);
}

void where(Inference& node) {
  broadcast(node);
  compute_elements(node, 0, [&](const Index& index) {
    return choose(broadcast_element(node, 0, index), broadcast_element(node, 1, index),
                  broadcast_element(node, 2, index));
  });
}

void clip(Inference& node) {
  keep_shape(node);
  compute_elements(node, 0, [&](const Index& index) {
    Dim element = element_at(node, 0, index);
    // Huge bounds guard arithmetic against overflow, which simplifying across them would undo.
    const auto is_guard = [&](std::size_t input) {
      return !element.is_constant() && algebra::is_huge_constant(only_element(node, input));
    };
    if (is_guard(1) || is_guard(2)) return Dim::unknown();
    if (node.has_input(1)) element = max(element, only_element(node, 1));
    return node.has_input(2) ? min(element, only_element(node, 2)) : element;
  });
}

void softmax(Inference& node) {
  if (node.shape(0)) normalize_axis(node.int_attribute("axis"), node.shape(0)->size());
  keep_shape(node);
}

void cast(Inference& node) {
  if (node.output(0).dtype() == DType::Bool) return mapping<is_nonzero>(node);
  keep_shape(node);
  keep_elements(node);
}

/// The first `Cast` spells its dtype as `TensorProto` does.
void cast_by_name(Inference& node) {
  const DType dtype = dtype_named(absl::AsciiStrToLower(node.string_attribute("to")));
  if (dtype != DType::Unknown) node.set_output(0, dtype);
  cast(node);
}

void optional_has_element(Inference& node) {
  const Type::Kind kind = node.input(0).kind();
  if (!node.has_input(0)) node.set_elements(0, {0});
  if (kind == Type::Kind::Tensor || kind == Type::Kind::Sequence) node.set_elements(0, {1});
}

constexpr Rule rules[] = {
    // Before opset 7, and 8 for the variadic ones, operators did not broadcast by NumPy's rule.
    standing_alone("Add", folding<(operator+)>, 7),
    standing_alone("Sub", folding<(operator-)>, 7),
    standing_alone("Mul", folding<(operator*)>, 7),
    standing_alone("Div", folding<divide_toward_zero>, 7),
    standing_alone("Pow", folding<power>, 7),
    standing_alone("Mod", mod),
    standing_alone("Min", folding<min>, 8),
    standing_alone("Max", folding<max>, 8),
    standing_alone("Sum", broadcast, 8),
    standing_alone("Mean", broadcast, 8),
    standing_alone("And", folding<both>, 7),
    standing_alone("Or", folding<either>, 7),
    standing_alone("Xor", folding<just_one>, 7),
    standing_alone("Equal", folding<is_equal>, 7),
    standing_alone("Less", folding<is_less>, 7),
    standing_alone("LessOrEqual", folding<is_at_most>),
    standing_alone("Greater", folding<is_greater>, 7),
    standing_alone("GreaterOrEqual", folding<is_at_least>),
    standing_alone("Where", where),
    standing_alone("BitShift", broadcast),
    standing_alone("BitwiseAnd", broadcast),
    standing_alone("BitwiseOr", broadcast),
    standing_alone("BitwiseXor", broadcast),
    standing_alone("StringConcat", broadcast),
    standing_alone("Abs", mapping<magnitude>),
    standing_alone("Neg", mapping<negated>),
    standing_alone("Not", mapping<inverted>),
    standing_alone("Relu", mapping<rectified>),
    standing_alone("Sign", mapping<sign>),
    standing_alone("Ceil", keep_shape),
    standing_alone("Cos", keep_shape),
    standing_alone("Elu", keep_shape),
    standing_alone("Erf", keep_shape),
    standing_alone("Exp", keep_shape),
    standing_alone("Floor", keep_shape),
    standing_alone("Gelu", keep_shape),
    standing_alone("HardSigmoid", keep_shape),
    standing_alone("HardSwish", keep_shape),
    standing_alone("LeakyRelu", keep_shape),
    standing_alone("Log", keep_shape),
    standing_alone("Reciprocal", keep_shape),
    standing_alone("Round", keep_shape),
    standing_alone("Selu", keep_shape),
    standing_alone("Sigmoid", keep_shape),
    standing_alone("Sin", keep_shape),
    standing_alone("Softplus", keep_shape),
    standing_alone("Sqrt", keep_shape),
    standing_alone("Tanh", keep_shape),
    standing_alone("LogSoftmax", softmax, 13),
    standing_alone("Softmax", softmax, 13),
    {"Clip", clip},
    {"Cast", cast_by_name},
    {"Cast", cast, nullptr, 6},
    standing_alone("CastLike", cast),
    {"Identity", keep_elements},
    {"OptionalHasElement", optional_has_element},

    // libonnx has no rule for the first versions of these.
    {"Add", keep_shape},
    {"And", keep_shape},
    {"Div", keep_shape},
    {"Equal", keep_shape},
    {"Greater", keep_shape},
    {"Less", keep_shape},
    {"Max", keep_shape},
    {"Mean", keep_shape},
    {"Min", keep_shape},
    {"Mul", keep_shape},
    {"Or", keep_shape},
    {"PRelu", keep_shape},
    {"Sub", keep_shape},
    {"Sum", keep_shape},
    {"Xor", keep_shape},
};

}  // namespace

std::span<const Rule> elementwise_rules() { return rules; }

}  // namespace onnxwright::detail
