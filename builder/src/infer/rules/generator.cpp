// Operators that turn sizes into elements, or elements into sizes.

#include <algorithm>

#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

void constant(Inference& node) {
  if (node.attribute("value_int")) node.set_elements(0, {node.int_attribute("value_int")});
  if (node.attribute("value_ints")) {
    const Sizes numbers = node.ints_attribute("value_ints");
    node.set_elements(0, {numbers.begin(), numbers.end()});
  }
}

void shape(Inference& node) {
  if (!node.shape(0)) return;
  const Shape& sizes = *node.shape(0);
  const std::int64_t rank = std::ssize(sizes);
  const auto position = [&](std::int64_t axis) {
    return std::clamp<std::int64_t>(axis < 0 ? axis + rank : axis, 0, rank);
  };
  const std::int64_t start = position(node.int_attribute("start"));
  const std::int64_t end = std::max(start, position(node.int_attribute("end", rank)));
  node.set_shape(0, {end - start});
  node.set_elements(0, {sizes.begin() + start, sizes.begin() + end});
}

void size(Inference& node) {
  if (node.shape(0)) node.set_elements(0, {product(*node.shape(0))});
}

void constant_of_shape(Inference& node) {
  if (node.elements(0)) node.set_shape(0, *node.elements(0));
}

void expand(Inference& node) {
  if (!node.shape(0) || !node.elements(1)) return;
  node.set_shape(0, broadcast_shapes(*node.shape(0), *node.elements(1)));
}

void range(Inference& node) {
  if (!node.elements(0) || !node.elements(1) || !node.elements(2)) return;
  const Dim distance = node.elements(1)->at(0) - node.elements(0)->at(0);
  const Dim step = node.elements(2)->at(0);
  if (step == 0) throw Error("the step is 0");
  node.set_shape(0, {max(ceil_divide(distance, step), 0)});
}

constexpr Rule rules[] = {
    {"Constant", constant}, {"ConstantOfShape", constant_of_shape},
    {"Expand", expand},     {"Range", range},
    {"Shape", shape},       {"Size", size},
};

}  // namespace

std::span<const Rule> generator_rules() { return rules; }

}  // namespace onnxwright::detail
