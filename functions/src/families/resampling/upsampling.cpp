// The upsample operators, which also shrink. Resize serves where it samples at the same places.
// Otherwise the axes are resampled one by one.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

#include "families/resampling/interpolation.hpp"

namespace onnxwright::lowering {
namespace {

using Factor = std::optional<double>;

/// One axis, before and after. A `factor` decides where the samples lie, whatever the sizes.
struct Stretch {
  std::int64_t axis;
  Dim from;
  Dim to;
  Factor factor;
};
using Stretches = std::vector<Stretch>;

Stretches stretches_of(Value x, const Shape& sizes, const std::vector<Factor>& factors) {
  if (sizes.size() != factors.size()) {
    throw Error("'output_size' needs " + std::to_string(factors.size()) + " entries, got " +
                std::to_string(sizes.size()));
  }
  if (x.rank() != std::ssize(sizes) + 2) {
    throw Error("the input needs a batch, channels and " + std::to_string(sizes.size()) +
                " more axes");
  }
  if (!is_floating(x.dtype()) && x.dtype() != DType::UInt8) {
    throw Error("the input must be floating-point or uint8");
  }
  Stretches stretches;
  for (std::int64_t i = 0; i < std::ssize(sizes); ++i) {
    if (provably_less(min(x.size(i + 2), sizes[i]), 1)) throw Error("the sizes must be positive");
    stretches.push_back({i + 2, x.size(i + 2), sizes[i], factors[i] > 0 ? factors[i] : Factor()});
  }
  return stretches;
}

/// `size * factor` in float64, rounded down.
Dim scaled_size(GraphBuilder& builder, const Dim& size, double factor) {
  if (std::isnan(factor) || factor <= 0 || factor >= 0x1p31)
    throw Error("a scale factor must be positive, and below 2^31");
  if (size.is_constant()) {
    return static_cast<std::int64_t>(static_cast<double>(size.constant()) * factor);
  }
  for (std::int64_t denominator = 1; denominator <= 1024; denominator *= 2) {
    const double numerator = factor * static_cast<double>(denominator);
    if (numerator == std::floor(numerator)) {
      return size * static_cast<std::int64_t>(numerator) / denominator;
    }
  }
  return max(builder.dim(cast(as_dtype(builder, size, DType::Float64) * factor, DType::Int64)), 0);
}

/// From the arguments of a `.vec` overload.
Stretches stretches_of(Value x, const std::optional<Shape>& sizes,
                       const std::optional<std::vector<double>>& factors) {
  if (sizes && !factors) return stretches_of(x, *sizes, std::vector<Factor>(sizes->size()));
  if (sizes || !factors) throw Error("exactly one of output_size and scale_factors must be given");
  Shape scaled;
  for (const double factor : *factors) {
    scaled.push_back(scaled_size(x.builder(), x.size(std::ssize(scaled) + 2), factor));
  }
  return stretches_of(x, scaled, std::vector<Factor>(factors->begin(), factors->end()));
}

/// By how many times the axis grows, if that is a known whole number and any factor agrees.
std::optional<std::int64_t> whole_factor(const Stretch& stretch) {
  const Dim guess = stretch.factor ? Dim(std::llround(*stretch.factor)) : stretch.to / stretch.from;
  if (!guess.is_constant() || guess * stretch.from != stretch.to) return std::nullopt;
  if (stretch.factor && *stretch.factor != static_cast<double>(guess.constant())) return {};
  return guess.constant();
}

/// Whether the samples lie where the two sizes alone would put them.
bool follows_sizes(const Stretch& stretch) {
  if (!stretch.factor || whole_factor(stretch)) return true;
  const std::int64_t divisor = std::llround(1 / *stretch.factor);
  return 1 / static_cast<double>(divisor) == *stretch.factor &&
         stretch.to * divisor == stretch.from;
}

/// The distance between samples, in elements of the input.
Value step_of(GraphBuilder& builder, const Stretch& stretch, DType dtype, bool align_corners) {
  const auto ratio = [&](const Dim& from, const Dim& to) {
    const Value length = as_dtype(builder, from, dtype);
    return length / as_dtype(builder, to, dtype);
  };
  if (align_corners) {
    return ratio((stretch.from - 1) * min(stretch.to - 1, 1), max(stretch.to - 1, 1));
  }
  return stretch.factor ? as_dtype(builder, 1 / *stretch.factor, dtype)
                        : ratio(stretch.from, stretch.to);
}

/// ONNX's Resize, by scales if they are whole numbers, since those need no sizes at run time.
Value resized(Value x, const Stretches& stretches, const op::ResizeAttributes& attributes) {
  std::vector<double> scales{1, 1};
  Shape shape = x.shape();
  for (const Stretch& stretch : stretches) {
    if (const auto factor = whole_factor(stretch)) scales.push_back(static_cast<double>(*factor));
    shape[stretch.axis] = stretch.to;
  }
  if (shape == x.shape()) return x;
  return widened("Resize", x, [&](Value wide) {
    return scales.size() == shape.size() ? op::Resize(wide, none, scales, attributes)
                                         : op::Resize(wide, none, none, shape, attributes);
  });
}

/// ONNX Runtime's Resize has no float64.
bool can_resize(Value x) { return x.dtype() != DType::Float64; }

// Nearest

/// Where in an element of the result its sample lies.
enum class Anchor : std::uint8_t { Corner, Center };

/// Whether the samples are the exact `floor(i * from / to)`, however a runtime rounds.
bool rounds_safely(const Stretch& stretch, Anchor anchor) {
  if (const auto factor = whole_factor(stretch)) {
    // A step that float32 rounds down may fall short of the next element.
    const double step = 1 / static_cast<double>(*factor);
    return anchor == Anchor::Center || static_cast<float>(step) >= step;
  }
  if (anchor == Anchor::Center || stretch.factor) return false;
  const Dim area = stretch.from * stretch.to;
  return area.is_constant() && area.constant() < (1 << 22) &&
         std::gcd(stretch.from.constant(), stretch.to.constant()) == 1;
}

/// PyTorch has a kernel apart for 2-D results whose sides add up to at most this. It computes in
/// float32, and ignores the factor of an axis that keeps or doubles its size.
constexpr int small_sides = 128;

Value nearest_positions(Value x, const Stretch& stretch, Anchor anchor, Value is_small) {
  GraphBuilder& builder = x.builder();
  const Value index = positions(builder, stretch.to);
  const auto computed_in = [&](DType dtype) {
    const Value sample = anchor == Anchor::Center ? cast(index, dtype) + 0.5 : cast(index, dtype);
    const Value place = cast(sample * step_of(builder, stretch, dtype, false), DType::Float32);
    return min(cast(place, DType::Int64), stretch.from - 1);
  };
  Value result = computed_in(DType::Float32);
  if (x.dtype() == DType::Float64) result = where(is_small, result, computed_in(DType::Float64));
  if (anchor == Anchor::Center || !stretch.factor) return result;
  for (const int times : {1, 2}) {
    if (provably_different(stretch.to, stretch.from * times)) continue;
    const Value applies = is_small & (builder.value(stretch.to) == stretch.from * times);
    result = where(applies, index / times, result);
  }
  return result;
}

Value nearest(Value x, const Stretches& stretches, Anchor anchor) {
  const auto is_safe = [&](const Stretch& stretch) { return rounds_safely(stretch, anchor); };
  if (can_resize(x) && std::ranges::all_of(stretches, is_safe)) {
    return resized(x, stretches,
                   {.coordinate_transformation_mode = "asymmetric",
                    .mode = "nearest",
                    .nearest_mode = "floor"});
  }
  GraphBuilder& builder = x.builder();
  const Value is_small = stretches.size() == 2
                             ? builder.value(stretches[0].to + stretches[1].to) <= small_sides
                             : builder.constant(false);
  // The last axis is the slowest to gather, so it goes while the others are still short.
  for (const Stretch& stretch : std::views::reverse(stretches)) {
    x = taken(x, stretch.axis, nearest_positions(x, stretch, anchor, is_small));
  }
  return x;
}

// Interpolation

struct Method {
  Filter filter;
  /// Widens the filter by as much as the axis shrinks.
  bool antialias = false;
};

/// Taps past an end read that end.
Taps plain_taps(const Stretch& stretch, Value step, Filter filter, bool align_corners) {
  const Value index = cast(positions(step.builder(), stretch.to), step.dtype());
  const Taps taps = taps_around(align_corners ? index * step : (index + 0.5) * step - 0.5, filter);
  return {min(max(taps.positions, 0), as_dtype_of(step, stretch.from - 1)), taps.weights};
}

/// Taps past an end are left out, and the others make up for them. They get the position `from`.
Taps antialiased_taps(const Stretch& stretch, Value step, Filter filter, bool align_corners) {
  GraphBuilder& builder = step.builder();
  const Dim longest_step =
      stretch.factor && !align_corners
          ? Dim(std::llround(std::ceil(1 / *stretch.factor)))
          : ceil_divide(stretch.from, max(align_corners ? stretch.to - 1 : stretch.to, 1));
  const Dim count = 2 * radius_of(filter) * longest_step + 1;

  const Value width = max(step, 1);
  const Value reach = width * radius_of(filter);
  const Value size = as_dtype_of(step, stretch.from);
  const Value center = (cast(positions(builder, stretch.to), step.dtype()) + 0.5) * step;
  const Value first = max(floor(center - reach + 0.5), 0);
  const Value places = first + unsqueezed(cast(positions(builder, count), step.dtype()), {1});
  const Value is_read = places < min(floor(center + reach + 0.5), size);
  const Value weights = where(is_read, weight_at(filter, (places - center + 0.5) / width), 0);
  const Value total = sum_over(weights, {0});
  return {where(is_read, places, size), weights / where(total == 0, 1, total)};
}

/// The first of the taps at one position takes the weight of all.
Taps without_repeats(const Taps& taps) {
  const Value tap = unsqueezed(positions(taps.positions.builder(), taps.positions.size(0)), {1});
  const Value rows = unsqueezed(taps.positions, {1});
  const Value meets = rows == taps.positions;
  const Value is_repeat = any_over(meets & (tap < unsqueezed(tap, {1})), {1});
  return {taps.positions, where(is_repeat, 0, sum_over(where(meets, taps.weights, 0), {1}))};
}

/// The weights as int16 fixed-point numbers, with as many fraction bits as the greatest allows.
Value in_fixed_point(Value weights) {
  std::vector<double> units;
  for (int bits = 0; bits <= 22; ++bits) units.push_back(std::ldexp(1.0, bits));
  const Value choices = constant_like(weights, units);
  const Value fits = max_over(weights, {0, 1}) * choices + 0.5 < 0x1p15;
  const Value unit = max_over(where(fits, choices, 1), {0});
  const Value rounded = floor(abs(weights) * unit + 0.5) / unit;
  return where(weights < 0, -rounded, rounded);
}

Value interpolate_axis(Value x, const Stretch& stretch, Method method, bool align_corners,
                       bool of_bytes) {
  GraphBuilder& builder = x.builder();
  Value step = step_of(builder, stretch, x.dtype(), align_corners);
  // All but the floating-point cubic leave an axis that keeps its size alone, whatever its factor.
  if (method.filter != Filter::Cubic || of_bytes) {
    if (stretch.from == stretch.to) return x;
    if (stretch.factor && !provably_different(stretch.from, stretch.to)) {
      step = where(builder.value(stretch.from) == stretch.to, 1, step);
    }
  }
  Taps taps = (method.antialias ? antialiased_taps : plain_taps)(stretch, step, method.filter,
                                                                 align_corners);
  if (of_bytes) {
    taps.weights = in_fixed_point((method.antialias ? taps : without_repeats(taps)).weights);
  }
  if (method.antialias) x = padded(x, stretch.axis, 0, 1);
  const Value read = taken(x, stretch.axis, cast(taps.positions, DType::Int64));
  const Value weights = unsqueezed(taps.weights, axis_range(2, x.rank() - stretch.axis + 1));
  const Value sums = sum_over(read * weights, {stretch.axis});
  return of_bytes ? min(max(floor(sums + 0.5), 0), 255) : sums;
}

bool resize_agrees(const Stretch& stretch, Method method, bool align_corners) {
  if (!method.antialias) return align_corners || follows_sizes(stretch);
  return method.filter != Filter::Lanczos && !align_corners && follows_sizes(stretch);
}

Value interpolate_by_resize(Value x, const Stretches& stretches, Method method,
                            bool align_corners) {
  if (stretches.size() == 1) {
    // At rank 3 ONNX Runtime mixes the channels too, with weights of 0 that spread infinities.
    const auto& [axis, from, to, factor] = stretches.front();
    const Stretches row{{axis, 1, 1, {}}, {axis + 1, from, to, factor}};
    return squeezed(interpolate_by_resize(unsqueezed(x, {axis}), row, method, align_corners),
                    {axis});
  }
  op::ResizeAttributes attributes{
      .coordinate_transformation_mode = align_corners ? "align_corners" : "half_pixel",
      .mode = method.filter == Filter::Linear ? "linear" : "cubic"};
  if (method.antialias) attributes.antialias = attributes.exclude_outside = 1;
  if (method.filter == Filter::KeysCubic) attributes.cubic_coeff_a = -0.5;
  return resized(x, stretches, attributes);
}

Value interpolate(Value self, const Stretches& stretches, Method method, bool align_corners) {
  const bool of_bytes = self.dtype() == DType::UInt8;
  if (of_bytes && stretches.size() != 2) throw Error("uint8 is interpolated only in 2 dimensions");
  const auto agrees = [&](const Stretch& stretch) {
    return resize_agrees(stretch, method, align_corners);
  };
  if (!of_bytes && can_resize(self) && std::ranges::all_of(stretches, agrees)) {
    return interpolate_by_resize(self, stretches, method, align_corners);
  }
  // Bytes are rounded after each axis, the last one first. float64 holds their sums exactly.
  Value x = cast(self, of_bytes ? DType::Float64 : formula_dtype(self.dtype()));
  for (const Stretch& stretch : std::views::reverse(stretches)) {
    x = interpolate_axis(x, stretch, method, align_corners, of_bytes);
  }
  return cast(x, self.dtype());
}

// Each operator has an overload with a size and a factor for each axis, and one with either list.

template <Anchor Place, class... Factors>
Value nearest_by_axes(Value self, const Shape& sizes, Factors... factors) {
  return nearest(self, stretches_of(self, sizes, std::vector<Factor>{factors...}), Place);
}

template <Anchor Place>
Value nearest_by_list(Value input, const std::optional<Shape>& sizes,
                      const std::optional<std::vector<double>>& factors) {
  return nearest(input, stretches_of(input, sizes, factors), Place);
}

template <Method How, class... Factors>
Value interpolate_by_axes(Value self, const Shape& sizes, bool align_corners, Factors... factors) {
  const Stretches stretches = stretches_of(self, sizes, std::vector<Factor>{factors...});
  return interpolate(self, stretches, How, align_corners);
}

template <Method How>
Value interpolate_by_list(Value input, const std::optional<Shape>& sizes, bool align_corners,
                          const std::optional<std::vector<double>>& factors) {
  return interpolate(input, stretches_of(input, sizes, factors), How, align_corners);
}

constexpr Method linear{Filter::Linear};
constexpr Method cubic{Filter::Cubic};
constexpr Method antialiased_linear{Filter::Linear, true};
constexpr Method antialiased_cubic{Filter::KeysCubic, true};
constexpr Method antialiased_lanczos{Filter::Lanczos, true};

}  // namespace

void define_upsampling(Table& table) {
  using enum Anchor;
  table.add(
      "aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor",
      &nearest_by_axes<Corner, Factor>);
  table.add(
      "aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? "
      "scales_w=None) -> Tensor",
      &nearest_by_axes<Corner, Factor, Factor>);
  table.add(
      "aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? "
      "scales_h=None, float? scales_w=None) -> Tensor",
      &nearest_by_axes<Corner, Factor, Factor, Factor>);
  table
      .add(
          "aten::upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? "
          "scale_factors) -> Tensor",
          nearest_by_list<Corner>)
      .also("aten::upsample_nearest2d.vec")
      .also("aten::upsample_nearest3d.vec");
  table.add(
      "aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> "
      "Tensor",
      &nearest_by_axes<Center, Factor>);
  table.add(
      "aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, "
      "float? scales_w=None) -> Tensor",
      &nearest_by_axes<Center, Factor, Factor>);
  table.add(
      "aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, "
      "float? scales_h=None, float? scales_w=None) -> Tensor",
      &nearest_by_axes<Center, Factor, Factor, Factor>);
  table
      .add(
          "aten::_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]? "
          "scale_factors) -> Tensor",
          nearest_by_list<Center>)
      .also("aten::_upsample_nearest_exact2d.vec")
      .also("aten::_upsample_nearest_exact3d.vec");

  table.add(
      "aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? "
      "scales=None) -> Tensor",
      &interpolate_by_axes<linear, Factor>);
  table.add(
      "aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? "
      "scales_h=None, float? scales_w=None) -> Tensor",
      &interpolate_by_axes<linear, Factor, Factor>);
  table.add(
      "aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? "
      "scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor",
      &interpolate_by_axes<linear, Factor, Factor, Factor>);
  table
      .add(
          "aten::upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, "
          "float[]? scale_factors) -> Tensor",
          interpolate_by_list<linear>)
      .also("aten::upsample_bilinear2d.vec")
      .also("aten::upsample_trilinear3d.vec");
  table.add(
      "aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? "
      "scales_h=None, float? scales_w=None) -> Tensor",
      &interpolate_by_axes<cubic, Factor, Factor>);
  table.add(
      "aten::upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, "
      "float[]? scale_factors) -> Tensor",
      interpolate_by_list<cubic>);

  table.add(
      "aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, "
      "float? scales_h=None, float? scales_w=None) -> Tensor",
      &interpolate_by_axes<antialiased_linear, Factor, Factor>);
  table.add(
      "aten::_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, "
      "float[]? scale_factors) -> Tensor",
      interpolate_by_list<antialiased_linear>);
  table.add(
      "aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? "
      "scales_h=None, float? scales_w=None) -> Tensor",
      &interpolate_by_axes<antialiased_cubic, Factor, Factor>);
  table.add(
      "aten::_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, "
      "float[]? scale_factors) -> Tensor",
      interpolate_by_list<antialiased_cubic>);
  table.add(
      "aten::_upsample_lanczos2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? "
      "scales_h=None, float? scales_w=None) -> Tensor",
      &interpolate_by_axes<antialiased_lanczos, Factor, Factor>);
  table.add(
      "aten::_upsample_lanczos2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, "
      "float[]? scale_factors) -> Tensor",
      interpolate_by_list<antialiased_lanczos>);
}

}  // namespace onnxwright::lowering
