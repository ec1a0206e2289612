#include "families/convolution/windows.hpp"

namespace onnxwright::lowering {
namespace {

Sizes each_of(const Slides& slides, Callback<Dim(const Slide&)> entry) {
  Sizes list;
  for (const Slide& slide : slides) list.push_back(entry(slide).constant());
  return list;
}

Dim window_count(const Dim& size, const Slide& slide, bool ceil_mode) {
  const Dim slack = size + slide.before + slide.after - slide.extent();
  if (!ceil_mode) return slack / slide.stride + 1;
  // No window may start in the padding after the image.
  return ceil_divide(min(slack + slide.stride, size + slide.before), slide.stride);
}

}  // namespace

Slides slides_of(const Shape& kernel, const Sizes& stride, const Shape& padding,
                 const Sizes& dilation) {
  const Sizes strides = for_each_axis(stride, kernel.size(), "stride");
  const Shape pads = for_each_axis(padding, kernel.size(), "padding");
  const Sizes dilations = for_each_axis(dilation, kernel.size(), "dilation");
  Slides slides;
  for (std::size_t i = 0; i < kernel.size(); ++i) {
    if (provably_less(kernel[i], 1) || strides[i] < 1 || dilations[i] < 1) {
      throw Error("the kernel, the stride and the dilation must be positive");
    }
    if (provably_less(pads[i], 0)) throw Error("the padding cannot be negative");
    slides.push_back({kernel[i], strides[i], dilations[i], pads[i], pads[i]});
  }
  return slides;
}

Slides pool_slides(const Shape& kernel, const Sizes& stride, const Shape& padding,
                   const Sizes& dilation) {
  Sizes steps = stride;
  if (stride.empty()) {
    for (const Dim& size : kernel) steps.push_back(fixed_size(size, "the stride"));
  }
  Slides slides = slides_of(kernel, steps, padding, dilation);
  for (const Slide& slide : slides) {
    if (provably_less(slide.kernel / 2, slide.before)) {
      throw Error("the padding must be at most half of the kernel");
    }
  }
  return slides;
}

std::optional<Slides> even_slides(const Shape& image, const Shape& counts) {
  Slides slides;
  for (std::size_t i = 0; i < image.size(); ++i) {
    const Dim kernel = image[i] == counts[i] ? 1 : image[i] / max(counts[i], 1);
    if (!kernel.is_constant() || kernel * counts[i] != image[i]) return std::nullopt;
    slides.push_back({kernel, kernel.constant()});
  }
  return slides;
}

Shape window_counts(const Shape& image, const Slides& slides, bool ceil_mode) {
  Shape counts;
  for (std::size_t i = 0; i < slides.size(); ++i) {
    const Dim count = window_count(image[i], slides[i], ceil_mode);
    if (provably_less(count, 1)) {
      throw Error("a window that spans " + to_string(slides[i].extent()) +
                  " does not fit the size " + to_string(image[i]) + " and its padding");
    }
    counts.push_back(max(count, 0));
  }
  return counts;
}

Sizes kernel_of(const Slides& slides) {
  return each_of(slides, [](const Slide& slide) { return slide.kernel; });
}

Sizes strides_of(const Slides& slides) {
  return each_of(slides, [](const Slide& slide) { return slide.stride; });
}

Sizes dilations_of(const Slides& slides) {
  return each_of(slides, [](const Slide& slide) { return slide.dilation; });
}

Sizes pads_of(const Slides& slides) {
  Sizes pads = each_of(slides, [](const Slide& slide) { return slide.before; });
  for (const Slide& slide : slides) pads.push_back(slide.after.constant());
  return pads;
}

bool fits_float32(DType dtype) { return formula_dtype(dtype) == DType::Float32; }

Shape image_of(Value x, std::size_t rank) {
  const std::int64_t first = x.rank() - static_cast<std::int64_t>(rank);
  if (first == 1 || first == 2) return sizes_between(x, first, x.rank());
  throw Error("the input needs " + std::to_string(rank + 1) + " or " + std::to_string(rank + 2) +
              " axes, got " + std::to_string(x.rank()));
}

Value with_batch(Value x, std::size_t rank, Callback<Value(Value)> apply) {
  if (x.rank() - std::ssize(image_of(x, rank)) == 2) return apply(x);
  return squeezed(apply(unsqueezed(x, {0})), {0});
}

Value with_last_axes(Value x, std::size_t rank, const Shape& sizes) {
  return reshape(x, joined(sizes_between(x, 0, x.rank() - static_cast<std::int64_t>(rank)), sizes));
}

Windows::Windows(Shape image, const std::vector<AxisReads>& axes) : image_(std::move(image)) {
  for (std::size_t i = 0; i < axes.size(); ++i) {
    const auto& [positions, end] = axes[i];
    counts_.push_back(positions.size(-1));
    // One step outside on any axis takes the offset to the area or beyond.
    const Value steps = where((positions >= 0) & (positions < end), positions, area());
    if (i == 0) {
      offsets_ = steps;
      continue;
    }
    const Shape merged{offsets_.size(-2) * steps.size(-2), offsets_.size(-1) * steps.size(-1)};
    const Value rows = unsqueezed(offsets_ * image_[i], {-3, -1});
    offsets_ = min(with_last_axes(rows + unsqueezed(steps, {-4, -2}), 4, merged), area());
  }
}

Windows Windows::sliding(GraphBuilder& builder, const Shape& image, const Slides& slides,
                         const Shape& counts) {
  std::vector<AxisReads> axes;
  for (std::size_t i = 0; i < slides.size(); ++i) {
    const Slide& slide = slides[i];
    const Value taps = unsqueezed(ramp(builder, 0, slide.dilation, slide.kernel), {1});
    axes.push_back({taps + ramp(builder, -slide.before, slide.stride, counts[i]), image[i]});
  }
  return {image, axes};
}

Windows Windows::adaptive(GraphBuilder& builder, const Shape& image, const Shape& counts) {
  std::vector<AxisReads> axes;
  for (std::size_t i = 0; i < image.size(); ++i) {
    const Dim& size = image[i];
    const Dim divisor = max(counts[i], 1);
    const Dim longest = size % divisor == 0 ? size / divisor : size / divisor + 2;
    const Value taps = unsqueezed(positions(builder, longest), {1});
    const Value scaled = ramp(builder, 0, size, counts[i]);
    const Value end = (scaled + (size + divisor - 1)) / divisor;
    axes.push_back({taps + scaled / divisor, end});
  }
  return {image, axes};
}

Value Windows::sizes() const {
  return as_grid(sum_over(cast(offsets_ < area(), DType::Int64), {offsets_.rank() - 2}));
}

Value Windows::read(Value x, const Operand& filling) const {
  const Value rows = padded(with_last_axes(x, image_.size(), {area()}), -1, 0, 1, filling);
  if (offsets_.rank() == 2) return taken(rows, -1, offsets_);
  const Shape table{offsets_.size(-2), offsets_.size(-1)};
  const Value offsets = with_last_axes(offsets_, 2, {product(table)});
  return with_last_axes(gathered(rows, -1, offsets), 1, table);
}

Value Windows::add_up(Value columns) const {
  const Shape leading = sizes_between(columns, 0, columns.rank() - 2);
  const Value taps = broadcast(columns, joined(leading, offsets_.shape()));
  const Value elements = with_last_axes(taps, 2, {element_count(offsets_)});
  const Value sums = scattered_in_zeros(elements, flattened(offsets_), area() + 1, "add");
  return with_last_axes(narrowed(sums, -1, 0, area()), 1, image_);
}

Value scattered_in_zeros(Value elements, Value offsets, const Dim& length, const char* reduction) {
  // ONNX Runtime does not add 16-bit floats here.
  const Value wide = cast(elements, formula_dtype(elements.dtype()));
  const Value zeros = filled(wide.builder(), shape_with(wide, -1, length), 0, wide.dtype());
  const Value result = op::ScatterElements(zeros, broadcast(offsets, wide.shape()), wide,
                                           {.axis = -1, .reduction = reduction});
  return cast(result, elements.dtype());
}

std::pair<Value, Value> greatest_taps(Value columns, Value offsets, const Dim& limit) {
  const Sizes taps{columns.rank() - 2};
  const Value greatest = max_over(columns, taps);
  const Value first = min_over(where(columns == unsqueezed(greatest, taps), offsets, limit), taps);
  if (!is_floating(columns.dtype())) return {greatest, first};
  const Value last_nan = max_over(where(isnan(columns), offsets, -1), taps);
  return {greatest, where(last_nan < 0, first, last_nan)};
}

}  // namespace onnxwright::lowering
