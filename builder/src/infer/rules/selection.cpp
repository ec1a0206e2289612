// Operators that pick some of a tensor's elements.

#include <algorithm>

#include "dim/cases.hpp"
#include "infer/elements.hpp"
#include "infer/node_reading.hpp"
#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

using algebra::is_less;

// Bounds beyond this mean "to the end": no tensor is so long, and arithmetic on them overflows.
constexpr std::int64_t far = INT64_MAX / 4;

/// A bound of a slice as a position in [lowest, highest], on an axis of `size`.
Dim clamped_bound(const Dim& bound, const Dim& size, const Dim& lowest, const Dim& highest) {
  if (provably_at_most(far, bound)) return highest;
  if (provably_at_most(bound, -far)) return min(lowest, highest);
  if (is_less(bound, 0) == 0) return min(bound, highest);
  // Counting from the end makes no difference on an empty axis.
  const Dim from_end = provably_at_most(size - 1, bound) ? 0 : is_less(bound, 0);
  return min(max(bound + from_end * size, lowest), highest);
}

struct Stretch {
  Dim first;
  Dim count;
  Dim step = 1;
};

/// The exact `count` in fewer words, where the bounds turn out to need little or no clamping.
Dim shortened(const Dim& count, const Dim& size, const Dim& start, const Dim& end) {
  const Dim last = provably_at_most(far, end) ? size : end;
  const auto is_near = [](const Dim& bound) {
    return !bound.is_unknown() && !provably_at_most(far, bound) && !provably_at_most(bound, -far);
  };
  if (count.is_constant() || count.is_unknown() || !is_near(start) || !is_near(last)) return count;
  for (const Dim& guess : {last - start, max(last - start, 0)}) {
    // No run has a negative size.
    const auto holds = [](const Shape& at) { return at[0] == at[1] || provably_less(at[2], 0); };
    if (algebra::provable_by_cases({count, guess, size}, holds)) return guess;
  }
  return count;
}

Stretch sliced(const Dim& size, const Dim& start, const Dim& end, const Dim& step) {
  if (step == 0) throw Error("a step is 0");
  if (provably_at_most(0, step)) {
    const Dim first = clamped_bound(start, size, 0, size);
    const Dim distance = clamped_bound(end, size, 0, size) - first;
    const Dim length = shortened(max(distance, 0), size, start, end);
    return {first, ceil_divide(length, step.is_constant() ? min(step, far) : step), step};
  }
  // Going backwards, ONNX Runtime reads the largest integers as "to the start", and ONNX does not.
  if (!provably_at_most(step, 0) || end == INT32_MAX || end == INT64_MAX) {
    return {Dim::unknown(), Dim::unknown()};
  }
  const Dim first = clamped_bound(start, size, 0, size - 1);
  const Dim distance = first - clamped_bound(end, size, -1, size - 1);
  return {first, ceil_divide(max(distance, 0), -(step.is_constant() ? max(step, -far) : step)),
          step};
}

void slice(Inference& node) {
  if (!node.shape(0)) return;
  Shape shape = *node.shape(0);
  const auto starts = list_of(node, 1, "starts");
  const auto axes = starts || node.has_input(3)
                        ? axes_or_first(node, 3, shape.size(), starts ? starts->size() : 0)
                        : std::nullopt;
  if (!axes) return node.set_shape(0, Shape(shape.size(), Dim::unknown()));
  const auto entries = [&](std::size_t input, std::string_view name) {
    const Dim otherwise = node.has_input(input) ? Dim::unknown() : 1;
    std::vector<Dim> list = list_of(node, input, name).value_or(Shape(axes->size(), otherwise));
    if (list.size() != axes->size()) throw Error("starts, ends, axes and steps differ in length");
    return list;
  };
  const std::vector<Dim> bounds[] = {entries(1, "starts"), entries(2, "ends"), entries(4, "steps")};

  std::vector<Stretch> stretches(shape.size());
  for (std::size_t i = 0; i < axes->size(); ++i) {
    const std::size_t axis = (*axes)[i];
    stretches[axis] = sliced(shape[axis], bounds[0][i], bounds[1][i], bounds[2][i]);
    shape[axis] = stretches[axis].count;
  }
  node.set_shape(0, std::move(shape));
  compute_elements(node, 0, [&](Index index) {
    for (std::size_t axis = 0; axis < index.size(); ++axis) {
      index[axis] = (stretches[axis].first + index[axis] * stretches[axis].step).constant();
    }
    return element_at(node, 0, index);
  });
}

/// The position on an axis of the data that an element of the indices names. Throws if unknown.
std::int64_t gathered_position(const Inference& node, const Index& at, std::size_t axis) {
  const std::int64_t position = element_at(node, 1, at).constant();
  return position < 0 ? position + (*node.shape(0))[axis].constant() : position;
}

void gather(Inference& node) {
  if (!node.elements(0) || !node.elements(1)) return;
  const std::size_t axis = normalize_axis(node.int_attribute("axis"), node.shape(0)->size());
  compute_elements(node, 0, [&](Index index) {
    const auto first = index.begin() + axis;
    const auto last = first + node.shape(1)->size();
    const std::int64_t position = gathered_position(node, {first, last}, axis);
    index.insert(index.erase(first, last), position);
    return element_at(node, 0, index);
  });
}

void gather_elements(Inference& node) {
  if (!node.elements(0) || !node.elements(1)) return;
  if (node.shape(0)->size() != node.shape(1)->size()) throw Error("the inputs differ in rank");
  const std::size_t axis = normalize_axis(node.int_attribute("axis"), node.shape(0)->size());
  compute_elements(node, 0, [&](Index index) {
    index[axis] = gathered_position(node, index, axis);
    return element_at(node, 0, index);
  });
}

/// libonnx indexes the data's shape with these numbers unchecked.
void check_gather_nd(Inference& node) {
  const std::int64_t batch_axes = node.int_attribute("batch_dims");
  const auto leaves_an_axis = [&](const Shape* shape) {
    return !shape || batch_axes < std::ssize(*shape);
  };
  if (batch_axes < 0 || !leaves_an_axis(node.shape(0)) || !leaves_an_axis(node.shape(1))) {
    throw Error("batch_dims must be from 0 to less than the rank of each input");
  }
}

void top_k(Inference& node) {
  if (!node.shape(0)) return;
  Shape shape = *node.shape(0);
  shape[normalize_axis(node.int_attribute("axis"), shape.size())] =
      node.has_input(1) ? only_element(node, 1) : node.int_attribute("k");
  node.set_shape(0, shape);
  node.set_shape(1, shape);
}

/// What `Compress` and `Unique` choose along: an axis, or else the flattened input.
struct Choice {
  static std::optional<Choice> of(const Inference& node) {
    const Shape* input = node.shape(0);
    if (!node.attribute("axis")) return Choice{{input ? product(*input) : Dim::unknown()}, 0};
    if (!input) return std::nullopt;
    return Choice{*input, normalize_axis(node.int_attribute("axis"), input->size())};
  }

  Shape keeping(const Dim& count) const {
    Shape kept = shape;
    kept[axis] = count;
    return kept;
  }

  Shape shape;
  std::size_t axis;
};

void compress(Inference& node) {
  const std::optional<Choice> choice = Choice::of(node);
  if (!choice) return;
  const std::vector<Dim>* condition = node.elements(1);
  Dim count = condition ? 0 : Dim::unknown();
  for (std::size_t i = 0; condition && i < condition->size(); ++i) {
    // Entries past the end of the axis choose nothing.
    count = count + (*condition)[i] * is_less(i, choice->shape[choice->axis]);
  }
  node.set_shape(0, choice->keeping(count));
}

void unique(Inference& node) {
  const std::optional<Choice> choice = Choice::of(node);
  const Dim count = node.fresh_size();
  if (choice) node.set_shape(0, choice->keeping(count));
  node.set_shape(1, {count});
  node.set_shape(2, {choice ? choice->shape[choice->axis] : Dim::unknown()});
  node.set_shape(3, {count});
}

void non_zero(Inference& node) {
  // For a scalar, ONNX gives no rows and ONNX Runtime gives one.
  const bool has_axes = node.shape(0) && !node.shape(0)->empty();
  Dim count = Dim::unknown();
  const std::optional<Sizes> numbers = node.integers(0);
  if (numbers) count = std::ssize(*numbers) - std::ranges::count(*numbers, 0);
  node.set_shape(0, {has_axes ? node.shape(0)->size() : Dim::unknown(), count});
}

constexpr Rule rules[] = {
    {"Compress", compress},
    {"Gather", gather},
    {"GatherElements", gather_elements},
    {"GatherND", nullptr, check_gather_nd},
    {"NonZero", non_zero},
    {"Slice", slice},
    {"Slice", slice, nullptr, 11, has_plain_lists},
    {"TopK", top_k},
    {"Unique", unique},
};

}  // namespace

std::span<const Rule> selection_rules() { return rules; }

}  // namespace onnxwright::detail
