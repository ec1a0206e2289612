// Operators that pick some of a tensor's elements.

#include <algorithm>
#include <numeric>

#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

// Bounds beyond this mean "to the end": no tensor is so long, and arithmetic on them overflows.
constexpr std::int64_t far = INT64_MAX / 4;

/// A bound of a slice as a position in [lowest, highest], on an axis of `size`.
Dim clamped_bound(const Dim& bound, const Dim& size, const Dim& lowest, const Dim& highest) {
  if (provably_at_most(far, bound)) return highest;
  if (provably_at_most(bound, -far)) return min(lowest, highest);
  if (provably_at_most(0, bound)) return min(bound, highest);
  if (provably_less(bound, 0)) return min(max(bound + size, lowest), highest);
  // 1 if the bound counts from the end. That makes no difference on an empty axis.
  const Dim from_end = provably_at_most(size - 1, bound) ? 0 : -max(min(bound, 0), -1);
  return min(max(bound + from_end * size, lowest), highest);
}

struct Stretch {
  Dim first;
  Dim count;
};

Stretch sliced(const Dim& size, const Dim& start, const Dim& end, const Dim& step) {
  if (step == 0) throw Error("a step is 0");
  if (provably_at_most(0, step)) {
    const Dim first = clamped_bound(start, size, 0, size);
    return {first, ceil_divide(max(clamped_bound(end, size, 0, size) - first, 0), min(step, far))};
  }
  // Going backwards, ONNX Runtime reads the largest integers as "to the start", and ONNX does not.
  if (!provably_at_most(step, 0) || end == INT32_MAX || end == INT64_MAX) {
    return {Dim::unknown(), Dim::unknown()};
  }
  const Dim first = clamped_bound(start, size, 0, size - 1);
  const Dim distance = first - clamped_bound(end, size, -1, size - 1);
  return {first, ceil_divide(max(distance, 0), -max(step, -far))};
}

void slice(Inference& node) {
  if (!node.shape(0) || !node.shape(1) || node.shape(1)->size() != 1) return;
  if (!node.shape(1)->front().is_constant()) return;
  const std::int64_t count = node.shape(1)->front().constant();
  Shape shape = *node.shape(0);
  if (count > std::ssize(shape)) throw Error("there are more bounds than axes");

  std::optional<Sizes> axes = Sizes(count);
  std::iota(axes->begin(), axes->end(), 0);
  if (node.has_input(3)) axes = node.integers(3);
  if (!axes) return;
  const auto entry = [&](std::size_t input, std::size_t position) {
    if (!node.has_input(input)) return Dim(1);
    if (!node.elements(input)) return Dim::unknown();
    if (node.elements(input)->size() != axes->size()) {
      throw Error("starts, ends, axes and steps differ in length");
    }
    return (*node.elements(input))[position];
  };

  Dim first;
  for (std::size_t i = 0; i < axes->size(); ++i) {
    Dim& size = shape[normalize_axis((*axes)[i], shape.size())];
    const Stretch stretch = sliced(size, entry(1, i), entry(2, i), entry(4, i));
    first = stretch.first;
    size = stretch.count;
  }
  node.set_shape(0, shape);

  if (shape.size() != 1 || count != 1 || !node.elements(0)) return;
  if (!first.is_constant() || !shape[0].is_constant() || !entry(4, 0).is_constant()) return;
  std::vector<Dim> elements;
  for (std::int64_t i = 0; i < shape[0].constant(); ++i) {
    elements.push_back(node.elements(0)->at(first.constant() + i * entry(4, 0).constant()));
  }
  node.set_elements(0, std::move(elements));
}

void gather(Inference& node) {
  if (!node.shape(0) || node.shape(0)->size() != 1 || !node.elements(0)) return;
  const std::optional<Sizes> indices = node.integers(1);
  if (!indices) return;
  const std::vector<Dim>& data = *node.elements(0);
  std::vector<Dim> elements;
  for (const std::int64_t index : *indices) {
    // An index out of range may lie in a branch that never runs.
    if (index < -std::ssize(data) || index >= std::ssize(data)) return;
    elements.push_back(data[normalize_axis(index, data.size())]);
  }
  node.set_elements(0, std::move(elements));
}

constexpr Rule rules[] = {
    {"Gather", gather},
    {"Slice", slice, nullptr, 10},
};

}  // namespace

std::span<const Rule> selection_rules() { return rules; }

}  // namespace onnxwright::detail
