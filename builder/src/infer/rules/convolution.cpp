// Operators that slide a window: convolutions, pools and their inverses.

#include <algorithm>

#include "infer/node_reading.hpp"
#include "infer/rules.hpp"
#include "infer/window.hpp"

namespace onnxwright::detail {

namespace {

constexpr std::size_t first_spatial_axis = 2;

/// The size over which the window has `positions` positions.
Dim spread(const Dim& positions, const WindowAxis& axis) {
  return (positions - 1) * axis.stride + axis.extent() - axis.pad_before - axis.pad_after;
}

struct Convolution {
  Shape input;
  Shape weights;
  std::vector<WindowAxis> window;
};

/// Nothing if the rank is unknown.
std::optional<Convolution> read_convolution(const Inference& node, std::size_t weights_input) {
  const Sizes stated = node.ints_attribute("kernel_shape");
  const Shape* ranked = node.shape(0) ? node.shape(0) : node.shape(weights_input);
  if (!ranked && stated.empty()) return std::nullopt;
  const std::size_t rank = ranked ? ranked->size() : first_spatial_axis + stated.size();
  if (rank <= first_spatial_axis) throw Error("the operands need at least 3 axes");

  const Shape weights = shape_of_rank(node, weights_input, rank);
  Shape kernel(weights.begin() + first_spatial_axis, weights.end());
  if (std::ranges::contains(kernel, Dim(0))) throw Error("the kernel has a size of 0");
  if (!stated.empty() && stated.size() != kernel.size()) {
    throw Error("kernel_shape needs " + std::to_string(kernel.size()) + " entries");
  }
  for (std::size_t i = 0; i < stated.size(); ++i) {
    kernel[i] = same_size(stated[i], kernel[i], "sizes in kernel_shape and of the weights");
  }
  return Convolution{shape_of_rank(node, 0, rank), weights, read_window(node, kernel)};
}

void check_fit(const Dim& size, const WindowAxis& axis, const Dim& allowed_overhang) {
  if (!provably_less(slack(size, axis), -allowed_overhang)) return;
  throw Error("a kernel that spans " + to_string(axis.extent()) + " does not fit the size " +
              to_string(size) + " and its pads");
}

Dim convolved_size(const Dim& size, const WindowAxis& axis) {
  check_fit(size, axis, 0);
  return slack(size, axis) / axis.stride + 1;
}

template <std::size_t WeightsInput>
void convolve(Inference& node) {
  const auto convolution = read_convolution(node, WeightsInput);
  if (!convolution) return;
  const auto& [input, weights, window] = *convolution;
  same_size(input[1], weights[1] * node.int_attribute("group", 1), "channel counts");
  Shape shape{input[0], weights[0]};
  for (const WindowAxis& axis : window) {
    const Dim& size = input[shape.size()];
    shape.push_back(pads_to_same(node) ? ceil_divide(size, axis.stride)
                                       : convolved_size(size, axis));
  }
  node.set_shape(0, undisputed(node, std::move(shape)));
}

/// Only with `auto_pad` can libonnx dispute a size.
bool is_plain_convolution(const Inference& node) {
  return node.shape(0) && node.shape(1) && has_explicit_pads(node);
}

void convolve_transposed(Inference& node) {
  const auto convolution = read_convolution(node, 1);
  if (!convolution) return;
  const auto& [input, weights, window] = *convolution;
  same_size(input[1], weights[0], "channel counts");
  const Sizes stated = node.ints_attribute("output_shape");
  const Sizes extra = node.ints_attribute("output_padding", Sizes(window.size()));
  if (extra.size() != window.size() || (!stated.empty() && stated.size() != window.size())) {
    throw Error("output_shape and output_padding need one entry for each spatial axis");
  }
  Shape shape{input[0], weights[1] * node.int_attribute("group", 1)};
  for (std::size_t i = 0; i < window.size(); ++i) {
    const Dim& size = input[first_spatial_axis + i];
    const Dim full = spread(size, window[i]) + extra[i];
    // Padding only ever takes away, so a kernel shorter than the stride falls short of "same".
    const Dim padded = pads_to_same(node) ? min(full, size * window[i].stride) : full;
    shape.push_back(stated.empty() ? padded : stated[i]);
  }
  node.set_shape(0, undisputed(node, std::move(shape)));
}

/// ONNX Runtime and libonnx round toward zero, so a window that overhangs by less than a stride
/// still has one position.
Dim pooled_size_rounded_down(const Dim& size, const WindowAxis& axis) {
  const Dim reach = slack(size, axis) + axis.stride;
  if (reach % axis.stride == 0) return reach / axis.stride;
  // Taking an earlier pool's maximum apart keeps the sizes in a stack of pools short.
  const Dim clamped = max(reach, 0);
  Dim positions = 0;
  for (const Dim& choice :
       clamped.kind() == Dim::Kind::Max ? clamped.operands() : std::span(&clamped, 1)) {
    positions = max(positions, max(choice / axis.stride, min(choice, 1)));
  }
  return positions;
}

/// A last window that would start in the padding is dropped.
Dim pooled_size_rounded_up(const Dim& size, const WindowAxis& axis) {
  const Dim overhang = axis.pad_after - axis.extent();
  const Dim kept = max(min(overhang + axis.stride, 0), overhang);
  return ceil_divide(size + axis.pad_before + kept, axis.stride);
}

Dim pooled_size(const Inference& node, const Dim& size, const WindowAxis& axis) {
  if (pads_to_same(node)) {
    // ONNX Runtime pads for the kernel without its dilation, against the specification.
    return axis.extent() == axis.kernel ? ceil_divide(size, axis.stride) : Dim::unknown();
  }
  check_fit(size, axis, 2 * Dim(axis.stride) - 1);  // up to there, the result is only empty
  return node.int_attribute("ceil_mode") != 0 ? pooled_size_rounded_up(size, axis)
                                              : pooled_size_rounded_down(size, axis);
}

void pool(Inference& node) {
  if (!node.attribute("kernel_shape")) return;
  const std::vector<WindowAxis> window = read_window(node);
  Shape shape = shape_of_rank(node, 0, first_spatial_axis + window.size());
  for (std::size_t i = 0; i < window.size(); ++i) {
    Dim& size = shape[first_spatial_axis + i];
    size = pooled_size(node, size, window[i]);
  }
  // Before opset 22 libonnx counts the dropped window, which no runtime does.
  const bool miscounts = node.int_attribute("ceil_mode") != 0 && node.version() < 22;
  if (!miscounts || product(std::span(shape).subspan(first_spatial_axis)) == 0) {
    shape = undisputed(node, std::move(shape));
  }
  // The indices have the shape of the result, whatever that is.
  for (Dim& size : shape) size = size.is_unknown() ? node.fresh_size() : size;
  node.set_shape(0, shape);
  node.set_shape(1, shape);
}

void pool_globally(Inference& node) {
  if (!node.shape(0)) return;
  Shape shape = *node.shape(0);
  for (std::size_t i = first_spatial_axis; i < shape.size(); ++i) shape[i] = 1;
  node.set_shape(0, std::move(shape));
}

void unpool(Inference& node) {
  const std::vector<WindowAxis> window = read_window(node);
  Shape shape = shape_of_rank(node, 0, first_spatial_axis + window.size());
  for (std::size_t i = 0; i < window.size(); ++i) {
    shape[first_spatial_axis + i] = spread(shape[first_spatial_axis + i], window[i]);
  }
  if (node.has_input(2)) {
    shape = listed_sizes(node, 2).value_or(Shape(shape.size(), Dim::unknown()));
  }
  node.set_shape(0, std::move(shape));
}

void columns_to_image(Inference& node) {
  const Shape columns = shape_of_rank(node, 0, 3);
  const auto image = listed_sizes(node, 1);
  const auto block = listed_sizes(node, 2);
  if (!image) return;
  for (const Dim& size : block.value_or(Shape())) {
    if (provably_less(size, 1)) throw Error("block_shape must be at least 1");
  }
  Shape shape{columns[0], block ? columns[1] / product(*block) : Dim::unknown()};
  shape.insert(shape.end(), image->begin(), image->end());
  node.set_shape(0, std::move(shape));
}

constexpr Rule rules[] = {
    {"Conv", convolve<1>, check_window, 1, is_plain_convolution},
    {"ConvInteger", convolve<1>, check_window},
    {"DeformConv", convolve<1>, check_window},
    {"QLinearConv", convolve<3>, check_window},
    {"ConvTranspose", convolve_transposed, check_window},
    {"AveragePool", pool, check_window},
    {"LpPool", pool, check_window},
    {"MaxPool", pool, check_window},
    {"GlobalLpPool", pool_globally},
    {"MaxUnpool", unpool, check_window},
    {"Col2Im", columns_to_image, check_window},
};

}  // namespace

std::span<const Rule> convolution_rules() { return rules; }

}  // namespace onnxwright::detail
