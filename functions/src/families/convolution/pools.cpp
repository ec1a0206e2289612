#include <algorithm>
#include <utility>

#include "families/convolution/windows.hpp"
#include "toolkit/provenance.hpp"

namespace onnxwright::lowering {
namespace {

/// Windows that slide over the last axes.
struct Pool {
  Slides slides;
  bool ceil_mode = false;

  Shape counts(Value x) const { return window_counts(image(x), slides, ceil_mode); }
  Shape image(Value x) const { return image_of(x, slides.size()); }
  Windows windows(Value x) const {
    return Windows::sliding(x.builder(), image(x), slides, counts(x));
  }
  bool is_padded() const {
    return std::ranges::any_of(slides, [](const Slide& slide) { return slide.before != 0; });
  }
  /// Whether ONNX's pools can state it at every opset.
  bool is_plain() const {
    return std::ranges::all_of(slides, [](const Slide& slide) {
      return slide.kernel.is_constant() && slide.before.is_constant() && slide.dilation == 1;
    });
  }
  bool changes_nothing() const {
    return std::ranges::all_of(
        slides, [](const Slide& slide) { return slide.kernel == 1 && slide.stride == 1; });
  }
};

Windows adaptive_windows(Value x, const Shape& counts) {
  return Windows::adaptive(x.builder(), image_of(x, counts.size()), counts);
}

bool is_global(const Shape& counts) { return counts == Shape(counts.size(), 1); }

Sizes last_axes(Value x, const Shape& counts) {
  return axis_range(x.rank() - std::ssize(counts), x.rank());
}

// Averages

Value plain_average(Value self, const Pool& pool, bool counts_padding) {
  return with_batch(self, pool.slides.size(), [&](Value x) {
    return widened("AveragePool", x, [&](Value wide) {
      return op::AveragePool(wide, {.ceil_mode = pool.ceil_mode,
                                    .count_include_pad = counts_padding,
                                    .kernel_shape = kernel_of(pool.slides),
                                    .pads = pads_of(pool.slides),
                                    .strides = strides_of(pool.slides)});
    });
  });
}

Value window_means(Value x, const Windows& windows, Value divisors) {
  const Value columns = windows.read(cast(x, formula_dtype(x.dtype())));
  const Value sums = windows.as_grid(sum_over(columns, {columns.rank() - 2}));
  return cast(sums / cast(divisors, sums.dtype()), x.dtype());
}

Value window_means_backward(Value gradient, const Windows& windows, Value divisors) {
  const Value wide = cast(gradient, formula_dtype(gradient.dtype()));
  const Value shares = windows.as_row(wide / cast(divisors, wide.dtype()));
  return cast(windows.add_up(unsqueezed(shares, {-2})), gradient.dtype());
}

/// What each window's sum is divided by. The overhang that `ceil_mode` allows never counts.
Value divisors_of(Value x, Pool pool, bool counts_padding, std::optional<std::int64_t> divisor) {
  if (divisor == 0) throw Error("the divisor cannot be 0");
  if (divisor) return x.builder().constant(*divisor);
  if (!counts_padding) return pool.windows(x).sizes();
  const Shape counts = pool.counts(x);
  Shape image = pool.image(x);
  for (std::size_t i = 0; i < image.size(); ++i) {
    image[i] = image[i] + std::exchange(pool.slides[i].before, 0) + pool.slides[i].after;
  }
  return Windows::sliding(x.builder(), image, pool.slides, counts).sizes();
}

Value average(Value x, const Pool& pool, bool counts_padding, std::optional<std::int64_t> divisor) {
  if (!fits_float32(x.dtype()) || !pool.is_plain()) {
    return window_means(x, pool.windows(x), divisors_of(x, pool, counts_padding, divisor));
  }
  if (!divisor && !(counts_padding && pool.is_padded())) return plain_average(x, pool, false);
  // ONNX Runtime counts the padding wrongly if it differs between the axes or has an overhang.
  const auto is_padded_like_first = [&](const Slide& slide) {
    return slide.before == pool.slides.front().before;
  };
  if (!divisor && !pool.ceil_mode && std::ranges::all_of(pool.slides, is_padded_like_first)) {
    return plain_average(x, pool, true);
  }
  const Value sizes = cast(pool.windows(x).sizes(), DType::Float32);
  const Value corrections = sizes / divisors_of(x, pool, counts_padding, divisor);
  return plain_average(x, pool, false) * cast(corrections, x.dtype());
}

Value avg_pool(Value self, const Shape& kernel, const Sizes& stride, const Shape& padding,
               bool ceil_mode, bool counts_padding, std::optional<std::int64_t> divisor) {
  return average(self, {pool_slides(kernel, stride, padding), ceil_mode}, counts_padding, divisor);
}

Value avg_pool1d(Value self, const Shape& kernel, const Sizes& stride, const Shape& padding,
                 bool ceil_mode, bool counts_padding) {
  return avg_pool(self, kernel, stride, padding, ceil_mode, counts_padding, std::nullopt);
}

Value avg_pool_backward(Value gradient, Value self, const Shape& kernel, const Sizes& stride,
                        const Shape& padding, bool ceil_mode, bool counts_padding,
                        std::optional<std::int64_t> divisor) {
  const Pool pool{pool_slides(kernel, stride, padding), ceil_mode};
  const Windows windows = pool.windows(self);
  return window_means_backward(gradient, windows, divisors_of(self, pool, counts_padding, divisor));
}

Value adaptive_avg_pool(Value self, const Shape& counts) {
  const Shape image = image_of(self, counts.size());
  if (image == counts) return self;
  if (is_global(counts)) {
    const bool has_batch = self.rank() == std::ssize(counts) + 2;
    if (has_batch && fits_float32(self.dtype())) {
      return widened("GlobalAveragePool", self, [](Value x) { return op::GlobalAveragePool(x); });
    }
    return mean_over(self, last_axes(self, counts), true);
  }
  if (const auto slides = even_slides(image, counts)) return average(self, {*slides}, false, {});
  const Windows windows = adaptive_windows(self, counts);
  return window_means(self, windows, windows.sizes());
}

template <std::size_t Rank>
Value adaptive_avg_pool_backward(Value gradient, Value self) {
  const Windows windows = adaptive_windows(self, image_of(gradient, Rank));
  return window_means_backward(gradient, windows, windows.sizes());
}

// Maxima

/// The greatest element of each window, and its offset in the image.
std::pair<Value, Value> window_maxima(Value x, const Windows& windows) {
  const auto [greatest, offsets] =
      greatest_taps(windows.read(x, lowest(x.dtype())), windows.offsets(), windows.area());
  return {windows.as_grid(greatest), windows.as_grid(offsets)};
}

/// Whether `x` comes from an activation whose results are never far below 0.
bool is_bounded_below(Value x) {
  if (const auto product = producer_if(x, "Mul")) {
    const std::optional<Producer> gate = producer_if(product->inputs[1], "Sigmoid");
    return gate && gate->inputs[0].is(product->inputs[0]);
  }
  constexpr std::string_view activations[] = {"Relu", "Sigmoid", "Tanh"};
  return std::ranges::any_of(
      activations, [&](std::string_view name) { return producer_if(x, name).has_value(); });
}

/// ONNX Runtime's MaxPool passes over NaN, and starts from the least finite number. Averages of the
/// same windows mend both.
Value with_special_values(Value greatest, Value x, const Pool& pool) {
  // NaN for NaN, 0 for -infinity, and else 1.
  const auto marks = [](Value y) {
    return op::HardSigmoid(y, {.alpha = 0.5, .beta = limits_of(y.dtype()).largest});
  };
  // Where no infinities can cancel, marking the averages saves a pass over the whole image.
  if (is_bounded_below(x)) return greatest * marks(plain_average(x, pool, false));
  return greatest / op::Ceil(plain_average(marks(x), pool, false));
}

Value maxima(Value self, const Pool& pool) {
  const DType dtype = self.dtype();
  if (pool.changes_nothing()) return self;
  const bool has_kernel = fits_float32(dtype) || bit_width(dtype) == 8;
  if (!pool.is_plain() || !has_kernel) {
    return window_maxima(self, pool.windows(self)).first;
  }
  return with_batch(self, pool.slides.size(), [&](Value x) {
    return widened("MaxPool", x, [&](Value wide) {
      const Value greatest = op::MaxPool(wide, {.ceil_mode = pool.ceil_mode,
                                                .kernel_shape = kernel_of(pool.slides),
                                                .pads = pads_of(pool.slides),
                                                .strides = strides_of(pool.slides)});
      return is_floating(dtype) ? with_special_values(greatest, wide, pool) : greatest;
    });
  });
}

Value max_pool(Value self, const Shape& kernel, const Sizes& stride, const Shape& padding,
               const Sizes& dilation, bool ceil_mode) {
  return maxima(self, {pool_slides(kernel, stride, padding, dilation), ceil_mode});
}

/// The results are computed apart, since the indices are seldom used.
std::pair<Value, Value> max_pool_with_indices(Value self, const Shape& kernel, const Sizes& stride,
                                              const Shape& padding, const Sizes& dilation,
                                              bool ceil_mode) {
  const Pool pool{pool_slides(kernel, stride, padding, dilation), ceil_mode};
  return {maxima(self, pool), window_maxima(self, pool.windows(self)).second};
}

std::pair<Value, Value> adaptive_max_pool(Value self, const Shape& counts) {
  const auto [greatest, offsets] = window_maxima(self, adaptive_windows(self, counts));
  if (is_global(counts)) return {max_over(self, last_axes(self, counts), true), offsets};
  const auto slides = even_slides(image_of(self, counts.size()), counts);
  return {slides ? maxima(self, {*slides}) : greatest, offsets};
}

/// The windows start at even steps, shifted by each plane's own sample; the last ends the image.
std::pair<Value, Value> fractional_max_pool(Value self, const Shape& kernel, const Shape& counts,
                                            Value samples) {
  if (counts.size() != kernel.size()) throw Error("output_size and kernel_size differ in length");
  GraphBuilder& builder = self.builder();
  const Shape image = image_of(self, kernel.size());
  const bool has_batch = self.rank() == std::ssize(kernel) + 2;
  samples = has_batch ? narrowed(samples, 0, 0, self.size(0)) : taken(samples, 0, 0);
  std::vector<AxisReads> axes;
  for (std::size_t i = 0; i < image.size(); ++i) {
    const Dim last_start = image[i] - kernel[i];
    if (provably_less(last_start, counts[i] - 1)) throw Error("the output size is too large");
    // In two dimensions alone, the width's sample comes first.
    const Value sample = narrowed(samples, -1, image.size() == 2 ? 1 - i : i, 1);
    const Value step = as_dtype_of(sample, last_start) / as_dtype_of(sample, max(counts[i] - 1, 1));
    const Value window = positions(builder, counts[i]);
    const Value reached = cast((cast(window, sample.dtype()) + sample) * step, DType::Int64);
    const Value starts =
        where(window == counts[i] - 1, last_start, reached - cast(sample * step, DType::Int64));
    const Value taps = unsqueezed(positions(builder, kernel[i]), {1});
    axes.push_back({unsqueezed(starts, {-2}) + taps, image[i]});
  }
  return window_maxima(self, Windows(image, axes));
}

/// Images of zeros, with `elements` at the offsets that a max pool gave.
Value unpooled(Value elements, Value indices, const Shape& image, const char* reduction) {
  const Shape row{product(image_of(elements, image.size()))};
  const Value rows = with_last_axes(elements, image.size(), row);
  const Value offsets = with_last_axes(indices, image.size(), row);
  return with_last_axes(scattered_in_zeros(rows, offsets, product(image), reduction), 1, image);
}

template <class... Unused>
Value max_unpool(Value self, Value indices, const Shape& image, const Unused&... /*windows*/) {
  return unpooled(self, indices, image, "none");
}

template <std::size_t Rank>
Value adaptive_max_pool_backward(Value gradient, Value self, Value indices) {
  return unpooled(gradient, indices, image_of(self, Rank), "add");
}

Value max_pool_backward(Value gradient, Value self, const Shape& kernel, const Shape& /*stride*/,
                        const Shape& /*padding*/, const Shape& /*dilation*/, bool /*ceil_mode*/,
                        Value indices) {
  return unpooled(gradient, indices, image_of(self, kernel.size()), "add");
}

}  // namespace

void define_pools(Table& table) {
  table.add(
      "aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=[0], "
      "bool ceil_mode=False, bool count_include_pad=True) -> Tensor",
      avg_pool1d);
  table
      .add(
          "aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, "
          "bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> "
          "Tensor",
          avg_pool)
      .also(
          "aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, "
          "bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> "
          "Tensor");
  table
      .add(
          "aten::avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] "
          "stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) "
          "-> Tensor",
          avg_pool_backward)
      .also(
          "aten::avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] "
          "stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) "
          "-> Tensor");
  table
      .add("aten::adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor",
           adaptive_avg_pool)
      .also("aten::adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor")
      .also("aten::adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor")
      .also("aten::_adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor")
      .also("aten::_adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor");
  table.add("aten::_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor",
            adaptive_avg_pool_backward<2>);
  table.add("aten::_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor",
            adaptive_avg_pool_backward<3>);

  table
      .add(
          "aten::max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=[0], "
          "int[1] dilation=[1], bool ceil_mode=False) -> Tensor",
          max_pool)
      .also(
          "aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, "
          "int[2] dilation=1, bool ceil_mode=False) -> Tensor")
      .also(
          "aten::max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, "
          "int[3] dilation=1, bool ceil_mode=False) -> Tensor");
  table
      .add(
          "aten::max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] "
          "padding=[0], int[1] dilation=[1], bool ceil_mode=False) -> (Tensor, Tensor)",
          max_pool_with_indices)
      .also(
          "aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] "
          "padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)")
      .also(
          "aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] "
          "padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)");
  table
      .add(
          "aten::max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] "
          "kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor "
          "indices) -> Tensor",
          max_pool_backward)
      .also(
          "aten::max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] "
          "kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor "
          "indices) -> Tensor");
  table
      .add("aten::adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)",
           adaptive_max_pool)
      .also("aten::adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)")
      .also("aten::adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)");
  table.add(
      "aten::adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> "
      "Tensor",
      adaptive_max_pool_backward<2>);
  table.add(
      "aten::adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) -> "
      "Tensor",
      adaptive_max_pool_backward<3>);
  table
      .add(
          "aten::fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor "
          "random_samples) -> (Tensor, Tensor)",
          fractional_max_pool)
      .also(
          "aten::fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor "
          "random_samples) -> (Tensor, Tensor)");
  table.add("aten::max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor",
            &max_unpool<>);
  table.add(
      "aten::max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, "
      "int[3] padding) -> Tensor",
      &max_unpool<Shape, Shape>);
}

}  // namespace onnxwright::lowering
