// Operators that turn sizes into elements, or elements into sizes.

#include <algorithm>
#include <cmath>

#include "infer/elements.hpp"
#include "infer/node_reading.hpp"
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

template <std::size_t Input>
void check_shape_input(Inference& node) {
  check_list_length(node, Input);
}

void constant_of_shape(Inference& node) {
  if (const auto sizes = list_of(node, 0)) node.set_shape(0, *sizes);
  compute_elements(node, 0, [&](const Index&) {
    return Dim(node.attribute("value")->as<Tensor>().at(0).to_integer());
  });
}

void expand(Inference& node) {
  const auto target = list_of(node, 1);
  if (!node.shape(0) || !target) return;
  node.set_shape(0, broadcast_shapes(*node.shape(0), *target));
  compute_elements(node, 0, [&](const Index& index) { return broadcast_element(node, 0, index); });
}

std::optional<double> only_number(const Inference& node, std::size_t input) {
  const std::optional<Tensor> tensor = node.constant(input);
  if (!tensor || tensor->element_count() != 1) return std::nullopt;
  return tensor->at(0).to_double();
}

/// The whole part of a count, if it is one that a tensor could have.
Dim count_from(double number) {
  return std::abs(number) < 0x1p53 ? Dim(static_cast<std::int64_t>(number)) : Dim::unknown();
}

/// The length of a range over a dtype whose elements are not followed. Runtimes differ in the
/// precision that they work it out in, so it is known only if that makes no difference.
Dim constant_range_length(const Inference& node) {
  const auto start = only_number(node, 0);
  const auto limit = only_number(node, 1);
  const auto step = only_number(node, 2);
  if (step == 0.0) throw Error("the step is 0");
  if (!start || !limit || !step) return Dim::unknown();
  const DType dtype = node.input(0).dtype();
  const auto rounded = [&](double number) {
    if (!is_floating(dtype)) return number;
    return Tensor(std::vector{number}).cast(dtype).at(0).to_double();
  };
  const double length = std::ceil((*limit - *start) / *step);
  const double narrow = rounded(*limit - *start) / *step;
  const bool is_certain = std::ceil(narrow) == length && std::ceil(rounded(narrow)) == length;
  return is_certain ? max(count_from(length), 0) : Dim::unknown();
}

void range(Inference& node) {
  const DType dtype = node.input(0).dtype();
  if (dtype != DType::Int64 && dtype != DType::Int32) {
    return node.set_shape(0, {constant_range_length(node)});
  }
  const Dim start = only_element(node, 0);
  const Dim step = only_element(node, 2);
  if (step == 0) throw Error("the step is 0");
  node.set_shape(0, {max(ceil_divide(only_element(node, 1) - start, step), 0)});
  compute_elements(node, 0, [&](const Index& index) { return start + index[0] * step; });
}

/// libonnx reads the depth of a tensor that may have no elements.
void check_depth(Inference& node) { only_element(node, 1); }

void one_hot(Inference& node) {
  if (!node.shape(0)) return;
  const std::optional<double> number = only_number(node, 1);
  Shape shape = *node.shape(0);
  shape.insert(shape.begin() + normalize_axis(node.int_attribute("axis"), shape.size() + 1),
               number ? count_from(*number) : only_element(node, 1));
  node.set_shape(0, std::move(shape));
}

constexpr Rule rules[] = {
    {"Constant", constant},
    {"ConstantOfShape", constant_of_shape, check_shape_input<0>},
    {"Expand", expand, check_shape_input<1>},
    {"OneHot", one_hot, check_depth},
    {"Range", range},
    {"Shape", shape},
    {"Size", size},
};

}  // namespace

std::span<const Rule> generator_rules() { return rules; }

}  // namespace onnxwright::detail
