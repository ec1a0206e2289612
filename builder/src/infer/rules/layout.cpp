// Operators that rearrange, join or split tensors.

#include <algorithm>

#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

void keep_elements(Inference& node) {
  if (node.elements(0)) node.set_elements(0, *node.elements(0));
}

/// The size that a target entry gives where 0 means "as in the input", whose size there is
/// `copied`.
Dim size_unless_copied(const Dim& target, const Dim& copied) {
  if (target == 0) return copied;
  if (provably_different(target, 0) || target == copied) return target;
  return Dim::unknown();
}

void reshape(Inference& node) {
  if (!node.elements(1)) return;
  const Shape* input = node.shape(0);
  const bool zero_copies = node.int_attribute("allowzero") == 0;
  Shape shape = *node.elements(1);
  std::optional<std::size_t> open_axis;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    if (shape[i] == -1) {
      open_axis = i;
      shape[i] = 1;
    } else if (!provably_at_most(0, shape[i])) {
      shape[i] = Dim::unknown();  // it may be -1 in a run
    } else if (zero_copies && (!input || i < input->size())) {
      shape[i] = size_unless_copied(shape[i], input ? (*input)[i] : Dim::unknown());
    }
  }
  const Dim count = input ? product(*input) : Dim::unknown();
  if (open_axis) {
    const Dim rest = product(shape);
    shape[*open_axis] = rest == 0 ? Dim::unknown() : count / rest;
  }
  if (provably_different(count, product(shape))) {
    throw Error(to_string(count) + " elements do not fill the shape " +
                to_string(*node.elements(1)));
  }
  node.set_shape(0, std::move(shape));
  keep_elements(node);
}

void concat(Inference& node) {
  if (!node.shape(0)) return;
  Shape shape = *node.shape(0);
  const std::size_t axis = normalize_axis(node.int_attribute("axis"), shape.size());
  for (std::size_t input = 1; input < node.input_count(); ++input) {
    if (!node.shape(input)) return;
    for (std::size_t i = 0; i < shape.size(); ++i) {
      const Dim& size = node.shape(input)->at(i);
      if (i == axis) shape[i] = shape[i] + size;
      if (i != axis && size.is_constant()) shape[i] = size;
    }
  }
  node.set_shape(0, shape);

  if (axis != 0 || !product(shape).is_constant()) return;
  if (product(shape).constant() > Inference::max_elements) return;
  if (node.output(0).dtype() != DType::Int64 && !node.elements(0)) return;
  std::vector<Dim> elements;
  for (std::size_t input = 0; input < node.input_count(); ++input) {
    const Dim count = product(*node.shape(input));
    if (!count.is_constant()) return;
    const std::vector<Dim> part =
        node.elements(input) ? *node.elements(input) : Shape(count.constant(), Dim::unknown());
    elements.insert(elements.end(), part.begin(), part.end());
  }
  node.set_elements(0, std::move(elements));
}

void split(Inference& node) {
  if (!node.shape(0)) return;
  Shape shape = *node.shape(0);
  const std::size_t axis = normalize_axis(node.int_attribute("axis"), shape.size());
  const Dim total = shape[axis];
  const std::size_t count = node.output_count();

  // Without sizes the parts are equal, but for a shorter last one.
  std::vector<Dim> parts(count, ceil_divide(total, count));
  parts.back() = total - parts.front() * (count - 1);
  if (node.has_input(1)) {
    parts = node.elements(1) ? *node.elements(1) : Shape(count, Dim::unknown());
  } else if (const Sizes sizes = node.ints_attribute("split"); !sizes.empty()) {
    parts.assign(sizes.begin(), sizes.end());
  }
  if (parts.size() != count) {
    throw Error(std::to_string(parts.size()) + " sizes for " + std::to_string(count) + " outputs");
  }
  for (std::size_t i = 0; i < count; ++i) {
    shape[axis] = parts[i];
    node.set_shape(i, shape);
  }
}

constexpr Rule rules[] = {
    {"Concat", concat, nullptr, 4}, {"Reshape", reshape, nullptr, 5}, {"Split", split, nullptr, 2},
    {"Squeeze", keep_elements},     {"Unsqueeze", keep_elements},
};

}  // namespace

std::span<const Rule> layout_rules() { return rules; }

}  // namespace onnxwright::detail
