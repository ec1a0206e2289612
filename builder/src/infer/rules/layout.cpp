// Operators that rearrange, join, split or pad tensors.

#include <algorithm>
#include <numeric>
#include <ranges>

#include "infer/elements.hpp"
#include "infer/node_reading.hpp"
#include "infer/rules.hpp"
#include "infer/type_merge.hpp"

namespace onnxwright::detail {

namespace {

Sizes permutation(const Inference& node, std::size_t rank) {
  Sizes order = node.ints_attribute("perm");
  if (!node.attribute("perm")) {
    order.resize(rank);
    std::iota(order.rbegin(), order.rend(), 0);
  }
  if (!std::ranges::is_permutation(order, std::views::iota(std::int64_t{0}, std::int64_t(rank)))) {
    throw Error("perm must name each of the " + std::to_string(rank) + " axes once");
  }
  return order;
}

void transpose(Inference& node) {
  if (!node.shape(0)) {
    const std::size_t rank = node.ints_attribute("perm").size();
    if (rank > 0) node.set_shape(0, Shape(rank, Dim::unknown()));
    return;
  }
  const Sizes order = permutation(node, node.shape(0)->size());
  Shape shape;
  shape.reserve(order.size());
  for (const std::int64_t axis : order) shape.push_back((*node.shape(0))[axis]);
  node.set_shape(0, std::move(shape));
  compute_elements(node, 0, [&](const Index& index) {
    Index source(index.size());
    for (std::size_t axis = 0; axis < index.size(); ++axis) source[order[axis]] = index[axis];
    return element_at(node, 0, source);
  });
}

void concat(Inference& node) {
  std::size_t ranked = 0;
  while (ranked < node.input_count() && !node.shape(ranked)) ++ranked;
  if (!node.shape(ranked)) return;
  Shape shape = *node.shape(ranked);
  const std::size_t axis = normalize_axis(node.int_attribute("axis", 1), shape.size());
  shape[axis] = 0;
  for (std::size_t input = 0; input < node.input_count(); ++input) {
    if (!node.shape(input)) {
      shape[axis] = Dim::unknown();
      continue;
    }
    const Shape& part = *node.shape(input);
    if (part.size() != shape.size()) throw Error("the inputs differ in rank");
    for (std::size_t i = 0; i < shape.size(); ++i) {
      if (i != axis && shape[i].is_constant() && part[i].is_constant()) {
        same_size(shape[i], part[i], "sizes off the axis");
      }
      shape[i] = i == axis ? shape[i] + part[i] : merge(shape[i], part[i]);
    }
  }
  node.set_shape(0, std::move(shape));
  compute_elements(node, 0, [&](Index index) {
    for (std::size_t input = 0;; ++input) {
      const std::int64_t size = (*node.shape(input))[axis].constant();
      if (index[axis] < size) return element_at(node, input, index);
      index[axis] -= size;
    }
  });
}

std::vector<Dim> part_sizes(const Inference& node, const Dim& total) {
  const std::size_t count = node.output_count();
  if (auto given = list_of(node, 1, "split")) {
    if (given->size() == count) return *given;
    throw Error(std::to_string(given->size()) + " sizes for " + std::to_string(count) + " outputs");
  }
  if (node.has_input(1)) return Shape(count, Dim::unknown());
  // The parts are equal, but from opset 18 on the last may be shorter.
  if (node.version() < 18) return Shape(count, total / count);
  std::vector<Dim> parts(count, ceil_divide(total, count));
  parts.back() = total - parts.front() * (count - 1);
  return parts;
}

void split(Inference& node) {
  if (!node.shape(0)) return;
  Shape shape = *node.shape(0);
  const std::size_t axis = normalize_axis(node.int_attribute("axis"), shape.size());
  const std::vector<Dim> parts = part_sizes(node, shape[axis]);
  Dim offset = 0;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    shape[axis] = parts[i];
    node.set_shape(i, shape);
    compute_elements(node, i, [&](Index index) {
      index[axis] = (offset + index[axis]).constant();
      return element_at(node, 0, index);
    });
    offset = offset + parts[i];
  }
}

/// libonnx divides by the size of a part. The rule itself is in `sequences.cpp`.
void check_part_size(Inference& node) {
  if (node.shape(1) && node.shape(1)->empty() && provably_less(only_element(node, 1), 1)) {
    throw Error("the size of a part must be at least 1");
  }
}

/// The first `Tile` repeats one axis, and takes both numbers as tensors of the data's dtype.
void tile_one_axis(Inference& node) {
  if (!node.shape(0)) return;
  Shape shape(node.shape(0)->size(), Dim::unknown());
  const std::optional<Tensor> count = node.constant(1);
  const std::optional<Tensor> axis = node.constant(2);
  if (count && axis) {
    shape = *node.shape(0);
    Dim& size = shape[normalize_axis(axis->at(0).to_integer(), shape.size())];
    size = size * count->at(0).to_integer();
  }
  node.set_shape(0, std::move(shape));
}

void tile(Inference& node) {
  const auto repeats = list_of(node, 1);
  if (!node.shape(0) || !repeats) return;
  const Shape& input = *node.shape(0);
  if (repeats->size() != input.size()) throw Error("repeats needs an entry for each axis");
  Shape shape;
  for (std::size_t i = 0; i < input.size(); ++i) shape.push_back(input[i] * (*repeats)[i]);
  node.set_shape(0, std::move(shape));
  compute_elements(node, 0, [&](Index index) {
    for (std::size_t i = 0; i < index.size(); ++i) index[i] = (index[i] % input[i]).constant();
    return element_at(node, 0, index);
  });
}

void pad(Inference& node) {
  if (!node.shape(0)) return;
  const Shape& input = *node.shape(0);
  const auto axes = axes_or_first(node, 3, input.size(), input.size());
  if (!axes) return node.set_shape(0, Shape(input.size(), Dim::unknown()));
  const std::vector<Dim> pads = list_of(node, 1, node.version() == 1 ? "paddings" : "pads")
                                    .value_or(Shape(2 * axes->size(), Dim::unknown()));
  if (pads.size() != 2 * axes->size()) throw Error("pads needs two entries for each axis");
  Shape shape = input;
  for (std::size_t i = 0; i < axes->size(); ++i) {
    shape[(*axes)[i]] = input[(*axes)[i]] + pads[i] + pads[axes->size() + i];
  }
  node.set_shape(0, std::move(shape));

  if (node.string_attribute("mode") != "constant") return;
  compute_elements(node, 0, [&](Index index) {
    for (std::size_t i = 0; i < axes->size(); ++i) {
      std::int64_t& position = index[(*axes)[i]];
      position = (position - pads[i]).constant();
      if (position < 0 || position >= input[(*axes)[i]].constant()) {
        return node.has_input(2) ? only_element(node, 2) : 0;
      }
    }
    return element_at(node, 0, index);
  });
}

void center_crop_pad(Inference& node) {
  if (!node.shape(0)) return;
  Shape shape = *node.shape(0);
  const std::vector<std::size_t> axes = *axes_or_first(node, 2, shape.size(), shape.size());
  const std::vector<Dim> sizes = list_of(node, 1).value_or(Shape(axes.size(), Dim::unknown()));
  if (sizes.size() != axes.size()) throw Error("shape needs an entry for each axis");
  for (std::size_t i = 0; i < axes.size(); ++i) shape[axes[i]] = sizes[i];
  node.set_shape(0, std::move(shape));
}

/// libonnx divides by the block's area without asking whether that overflows to 0.
void check_block(Inference& node) {
  if (node.int_attribute("blocksize") > INT32_MAX) throw Error("blocksize is too large");
}

Dim whole_blocks(const Dim& size, const Dim& block) {
  if (provably_different(size % block, 0)) {
    throw Error("the size " + to_string(size) + " is not a multiple of " + to_string(block));
  }
  return size / block;
}

void depth_to_space(Inference& node) {
  const Shape x = node.shape(0) ? *node.shape(0) : Shape(4, Dim::unknown());
  const Dim block = node.int_attribute("blocksize");
  node.set_shape(0, {x[0], whole_blocks(x[1], block * block), x[2] * block, x[3] * block});
}

void space_to_depth(Inference& node) {
  const Shape x = node.shape(0) ? *node.shape(0) : Shape(4, Dim::unknown());
  const Dim block = node.int_attribute("blocksize");
  node.set_shape(
      0, {x[0], x[1] * block * block, whole_blocks(x[2], block), whole_blocks(x[3], block)});
}

constexpr Rule rules[] = {
    {"CenterCropPad", center_crop_pad},
    {"Concat", concat},
    standing_alone("Concat", concat, 11),
    {"DepthToSpace", depth_to_space, check_block},
    {"Pad", pad},
    {"SpaceToDepth", space_to_depth, check_block},
    {"Split", split},
    {"SplitToSequence", nullptr, check_part_size},
    {"Tile", tile_one_axis},
    {"Tile", tile, nullptr, 6},
    standing_alone("Transpose", transpose),
};

}  // namespace

std::span<const Rule> layout_rules() { return rules; }

}  // namespace onnxwright::detail
