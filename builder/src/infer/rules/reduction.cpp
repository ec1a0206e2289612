// Operators that reduce axes.

#include "infer/elements.hpp"
#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

/// For each axis, whether it is reduced; nothing if only a run can tell.
std::optional<std::vector<bool>> reduced_axes(const Inference& node, std::size_t rank) {
  const auto axes = list_of(node, 1, "axes");
  if (!axes && node.has_input(1)) return std::nullopt;
  if (!axes || axes->empty()) {
    return std::vector<bool>(rank, node.int_attribute("noop_with_empty_axes") == 0);
  }
  std::vector<bool> reduced(rank);
  for (const Dim& axis : *axes) {
    if (!axis.is_constant()) return std::nullopt;
    reduced[normalize_axis(axis.constant(), rank)] = true;
  }
  return reduced;
}

std::optional<Shape> reduced_shape(const Inference& node) {
  const bool keeps_axes = node.int_attribute("keepdims") != 0;
  if (!node.shape(0)) {
    const bool reduces_all = !node.has_input(1) && node.ints_attribute("axes").empty() &&
                             node.int_attribute("noop_with_empty_axes") == 0;
    return reduces_all && !keeps_axes ? std::optional(Shape()) : std::nullopt;
  }
  const Shape& input = *node.shape(0);
  const auto reduced = reduced_axes(node, input.size());
  if (!reduced && !keeps_axes) {
    // A longer list may name an axis twice.
    const auto axes = list_of(node, 1);
    if (!axes || axes->size() != 1 || input.empty()) return std::nullopt;
    return Shape(input.size() - 1, Dim::unknown());
  }
  Shape shape;
  for (std::size_t axis = 0; axis < input.size(); ++axis) {
    if (!reduced) {
      shape.push_back(input[axis] == 1 ? 1 : Dim::unknown());
    } else if (!(*reduced)[axis]) {
      shape.push_back(input[axis]);
    } else if (keeps_axes) {
      shape.emplace_back(1);
    }
  }
  return shape;
}

void reduce(Inference& node) { node.set_output(0, node.output(0).with_shape(reduced_shape(node))); }

/// A reduction that sizes pass through, as in the product of a shape.
template <Dim (*Combine)(const Dim&, const Dim&)>
void reduce_elements(Inference& node) {
  reduce(node);
  if (!node.elements(0) || node.elements(0)->empty()) return;
  const Shape& input = *node.shape(0);
  const auto reduced = reduced_axes(node, input.size());
  if (!reduced) return;
  const bool keeps_axes = node.int_attribute("keepdims") != 0;
  compute_elements(node, 0, [&](const Index& index) {
    std::optional<Dim> result;
    for_each_index(input, [&](const Index& source) {
      Index destination;
      for (std::size_t axis = 0; axis < source.size(); ++axis) {
        if (!(*reduced)[axis] || keeps_axes)
          destination.push_back((*reduced)[axis] ? 0 : source[axis]);
      }
      if (destination != index) return;
      const Dim element = element_at(node, 0, source);
      result = result ? Combine(*result, element) : element;
    });
    return *result;
  });
}

constexpr Rule rules[] = {
    {"ReduceL1", reduce, nullptr, 1, has_plain_lists},
    {"ReduceL2", reduce, nullptr, 1, has_plain_lists},
    {"ReduceLogSum", reduce, nullptr, 1, has_plain_lists},
    {"ReduceLogSumExp", reduce, nullptr, 1, has_plain_lists},
    {"ReduceMax", reduce_elements<max>, nullptr, 1, has_plain_lists},
    {"ReduceMean", reduce, nullptr, 1, has_plain_lists},
    {"ReduceMin", reduce_elements<min>, nullptr, 1, has_plain_lists},
    {"ReduceProd", reduce_elements<(operator*)>, nullptr, 1, has_plain_lists},
    {"ReduceSum", reduce_elements<(operator+)>, nullptr, 1, has_plain_lists},
    {"ReduceSumSquare", reduce, nullptr, 1, has_plain_lists},
};

}  // namespace

std::span<const Rule> reduction_rules() { return rules; }

}  // namespace onnxwright::detail
