// Operators that resample or decode images.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "infer/node_reading.hpp"
#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

using Axes = std::vector<std::size_t>;
using Scales = std::vector<float>;

/// Up to here, float32 holds every integer.
constexpr float largest_exact_integer = 1 << 24;

/// Unknown if no size is that large, or it is not a number.
Dim truncated(float size) {
  return size < 0x1p62F ? Dim(static_cast<std::int64_t>(size)) : Dim::unknown();
}

/// Runtimes multiply in float32. For a whole number or a power of two, that rounds nothing as long
/// as float32 holds both sizes; for any other scale, no integer expression follows it.
Dim scaled_size(const Dim& size, float scale) {
  if (!(scale > 0) || std::isinf(scale)) throw Error("a scale must be positive and finite");
  if (size.is_constant()) return truncated(static_cast<float>(size.constant()) * scale);
  if (std::max(scale, 1 / scale) > largest_exact_integer) return Dim::unknown();
  if (scale == std::floor(scale)) return size * truncated(scale);
  const bool is_power_of_two = scale == std::ldexp(1.0F, std::ilogb(scale));
  return is_power_of_two ? size / truncated(1 / scale) : Dim::unknown();
}

Axes resized_axes(const Inference& node) {
  const std::size_t rank = node.shape(0)->size();
  Axes axes;
  for (const std::int64_t axis : node.ints_attribute("axes")) {
    axes.push_back(normalize_axis(axis, rank));
  }
  if (axes.empty()) {
    axes.resize(rank);
    std::iota(axes.begin(), axes.end(), 0);
  }
  return axes;
}

/// Gives the resized axes the sizes that `resize` makes of theirs; unknown ones if it gives none.
void resize_axes(Inference& node, Callback<std::optional<Shape>(const Shape& old)> resize) {
  if (!node.shape(0)) return;
  Shape shape = *node.shape(0);
  const Axes axes = resized_axes(node);
  Shape old;
  for (const std::size_t axis : axes) old.push_back(shape[axis]);
  const Shape sizes = resize(old).value_or(Shape(axes.size(), Dim::unknown()));
  for (std::size_t i = 0; i < axes.size(); ++i) shape[axes[i]] = sizes[i];
  node.set_shape(0, undisputed(node, std::move(shape)));
}

void check_count(std::size_t given, const Shape& old) {
  if (given == old.size()) return;
  throw Error(std::to_string(old.size()) + " axes are resized, but there are " +
              std::to_string(given) + " scales or sizes");
}

void resize_by(Inference& node, const std::optional<Scales>& scales) {
  resize_axes(node, [&](Shape sizes) -> std::optional<Shape> {
    if (!scales) return std::nullopt;
    check_count(scales->size(), sizes);
    for (std::size_t i = 0; i < sizes.size(); ++i) sizes[i] = scaled_size(sizes[i], (*scales)[i]);
    return sizes;
  });
}

template <std::size_t ScalesInput>
void resize_by_input(Inference& node) {
  const std::optional<Tensor> scales = node.constant(ScalesInput);
  if (!scales) return resize_by(node, std::nullopt);
  resize_by(node, Scales(scales->data<float>().begin(), scales->data<float>().end()));
}

/// `old` under the one scale that brings it within `bounds`, or else makes it cover them.
std::optional<Shape> keep_aspect_ratio(Shape old, const Shape& bounds, bool within) {
  if (old.empty()) return old;
  if (std::ranges::all_of(old, [&](const Dim& size) { return size == old[0]; })) {
    Dim side = bounds[0];
    for (const Dim& bound : bounds) side = within ? min(side, bound) : max(side, bound);
    return Shape(old.size(), side);
  }
  // Which way a half rounds depends on float32's error, so only numbers can be followed.
  Scales scales;
  for (std::size_t i = 0; i < old.size(); ++i) {
    if (!old[i].is_constant() || old[i] == 0 || !bounds[i].is_constant()) return std::nullopt;
    scales.push_back(static_cast<float>(bounds[i].constant()) /
                     static_cast<float>(old[i].constant()));
  }
  const float scale = within ? std::ranges::min(scales) : std::ranges::max(scales);
  for (Dim& size : old) size = truncated(std::round(scale * static_cast<float>(size.constant())));
  return old;
}

void resize(Inference& node) {
  // An empty tensor stands for an absent one.
  std::optional<Shape> sizes = listed_sizes(node, 3);
  if (!node.has_input(3) || (sizes && sizes->empty())) return resize_by_input<2>(node);
  const std::string policy = node.string_attribute("keep_aspect_ratio_policy");
  resize_axes(node, [&](const Shape& old) -> std::optional<Shape> {
    if (!sizes) return std::nullopt;
    check_count(sizes->size(), old);
    for (const Dim& size : *sizes) {
      if (provably_less(size, 0)) throw Error("a size cannot be " + to_string(size));
    }
    if (policy.empty() || policy == "stretch") return sizes;
    return keep_aspect_ratio(old, *sizes, policy == "not_larger");
  });
}

void upsample_height_and_width(Inference& node) {
  const auto scale = [&](const char* name) {
    return static_cast<float>(node.attribute(name)->as<double>());
  };
  resize_by(node, Scales{1, 1, scale("height_scale"), scale("width_scale")});
}

void upsample_by_attribute(Inference& node) {
  const auto scales = node.attribute("scales")->list<double>();
  resize_by(node, Scales(scales.begin(), scales.end()));
}

void affine_grid(Inference& node) {
  std::optional<Shape> shape = listed_sizes(node, 1);
  if (!shape) return;
  if (shape->size() != 4 && shape->size() != 5) throw Error("size needs 4 or 5 entries");
  shape->front() = same_size(shape->front(), shape_of_rank(node, 0, 3)[0], "batch sizes");
  shape->erase(shape->begin() + 1);
  shape->emplace_back(shape->size() - 1);
  node.set_shape(0, std::move(*shape));
}

void decode_image(Inference& node) {
  const int channels = node.string_attribute("pixel_format") == "Grayscale" ? 1 : 3;
  node.set_shape(0, {Dim::unknown(), Dim::unknown(), channels});
}

constexpr Rule rules[] = {
    {"AffineGrid", affine_grid},
    {"ImageDecoder", decode_image},
    {"Resize", resize_by_input<1>},
    {"Resize", resize, nullptr, 11},
    {"Upsample", upsample_height_and_width},
    {"Upsample", upsample_by_attribute, nullptr, 7},
    {"Upsample", resize_by_input<1>, nullptr, 9},
};

}  // namespace

std::span<const Rule> image_rules() { return rules; }

}  // namespace onnxwright::detail
