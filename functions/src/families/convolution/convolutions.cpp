// Convolutions, and the moves between an image and the columns of its windows.

#include <algorithm>

#include "families/convolution/windows.hpp"
#include "toolkit/provenance.hpp"

namespace onnxwright::lowering {
namespace {

/// The arguments of a convolution that are not tensors.
struct Settings {
  Sizes stride;
  Shape padding;
  Sizes dilation;
  std::int64_t groups = 1;
  bool pads_to_same = false;
  bool transposed = false;
  Shape output_padding{0};
};

Slides slides_for(Value weight, const Settings& settings) {
  if (weight.rank() < 3) throw Error("the weight needs at least 3 axes");
  if (settings.groups < 1) throw Error("'groups' must be positive");
  Slides slides = slides_of(sizes_between(weight, 2, weight.rank()), settings.stride,
                            settings.padding, settings.dilation);
  if (!settings.pads_to_same) return slides;
  for (Slide& slide : slides) {
    if (slide.stride != 1) throw Error("padding='same' needs a stride of 1");
    slide.before = (slide.extent() - 1) / 2;
    slide.after = slide.extent() - 1 - slide.before;
  }
  return slides;
}

bool has_fixed_pads(const Slide& slide) {
  return slide.before.is_constant() && slide.after.is_constant();
}

/// The size of which `count` windows leave nothing over.
Dim covered_size(const Dim& count, const Slide& slide) {
  return (count - 1) * slide.stride + slide.extent() - slide.before - slide.after;
}

/// [batch, channels, ...] as [batch, groups, channels of a group, all else].
Value grouped(Value x, std::int64_t groups) {
  return reshape(x,
                 {x.size(0), groups, x.size(1) / groups, product(sizes_between(x, 2, x.rank()))});
}

/// The weight as one matrix for each group.
Value group_matrices(Value weight, std::int64_t groups) {
  return reshape(
      weight, {groups, weight.size(0) / groups, product(sizes_between(weight, 1, weight.rank()))});
}

/// The windows of `x` as [batch, groups, channels of a group * taps, windows].
Value group_columns(Value x, const Slides& slides, const Shape& counts, std::int64_t groups) {
  const Value columns =
      Windows::sliding(x.builder(), image_of(x, slides.size()), slides, counts).read(x);
  return reshape(columns,
                 {x.size(0), groups, x.size(1) / groups * columns.size(2), columns.size(3)});
}

Value with_bias(Value y, const OptionalValue& bias) {
  return bias ? y + along_axis(*bias, 1, y.rank()) : y;
}

Operand bias_operand(const OptionalValue& bias, Value like) {
  return bias ? Operand(cast(*bias, like.dtype())) : none;
}

/// `x` before `constant_pad_nd` put zeros around its image, which the slides then add instead.
Value without_zero_padding(Value x, Slides& slides) {
  const std::optional<Producer> pad = producer_if(x, "Pad");
  if (!pad || pad->inputs.size() != 4 || !pad->inputs[2].has_value()) return x;
  const auto is_other_mode = [](const Attribute& mode) { return mode.value != "constant"; };
  const std::optional<Sizes> amounts = known_integers(pad->inputs[1]);
  if (!amounts || known_integers(pad->inputs[3]) != axis_range(0, x.rank()) ||
      std::ranges::min(*amounts) < 0 || !is_number(pad->inputs[2], 0) ||
      std::ranges::any_of(pad->attributes, is_other_mode)) {
    return x;
  }
  const auto before = std::span(*amounts).first(x.rank());
  const auto after = std::span(*amounts).last(x.rank());
  if (std::max({before[0], before[1], after[0], after[1]}) > 0) return x;
  for (std::size_t axis = 2; Slide& slide : slides) {
    slide.before = slide.before + before[axis];
    slide.after = slide.after + after[axis];
    ++axis;
  }
  return pad->inputs[0];
}

Value gather_products(Value x, Value weight, const OptionalValue& bias, Slides slides,
                      std::int64_t groups) {
  const Shape counts = window_counts(image_of(x, slides.size()), slides);
  if (!fits_float32(x.dtype())) {
    const Value columns = group_columns(x, slides, counts, groups);
    const Value y = matrix_product(group_matrices(weight, groups), columns);
    return with_bias(reshape(y, joined({x.size(0), weight.size(0)}, counts)), bias);
  }
  x = without_zero_padding(x, slides);
  for (std::int64_t axis = 2; Slide& slide : slides) {
    if (!has_fixed_pads(slide)) {
      x = padded(x, axis, slide.before, slide.after);
      slide.before = slide.after = 0;
    }
    ++axis;
  }
  return widened("Conv", {x, weight, x.dtype()}, [&](Value input, Value filters) {
    return op::Conv(input, filters, bias_operand(bias, input),
                    {.dilations = dilations_of(slides),
                     .group = groups,
                     .pads = pads_of(slides),
                     .strides = strides_of(slides)});
  });
}

/// ConvTranspose's `output_padding`, if it has one that gives this image.
std::optional<Sizes> fixed_output_padding(Value x, const Slides& slides, const Shape& image) {
  const Shape counts = image_of(x, slides.size());
  Sizes padding;
  for (std::size_t i = 0; i < slides.size(); ++i) {
    const Dim extra = image[i] - covered_size(counts[i], slides[i]);
    // With a whole stride more, ONNX Runtime takes the input to have another window.
    if (!has_fixed_pads(slides[i]) || !extra.is_constant() ||
        extra.constant() >= slides[i].stride) {
      return std::nullopt;
    }
    padding.push_back(extra.constant());
  }
  return padding;
}

/// The transpose of `gather_products`, onto an image of the given sizes.
Value spread_products(Value x, Value weight, const OptionalValue& bias, const Slides& slides,
                      std::int64_t groups, const Shape& image) {
  const std::optional<Sizes> output_padding = fixed_output_padding(x, slides, image);
  if (output_padding && fits_float32(x.dtype())) {
    return widened("ConvTranspose", {x, weight, x.dtype()}, [&](Value input, Value filters) {
      return op::ConvTranspose(input, filters, bias_operand(bias, input),
                               {.dilations = dilations_of(slides),
                                .group = groups,
                                .output_padding = *output_padding,
                                .pads = pads_of(slides),
                                .strides = strides_of(slides)});
    });
  }
  const Windows windows = Windows::sliding(x.builder(), image, slides, image_of(x, slides.size()));
  const Value matrices = swapped(group_matrices(weight, groups), 1, 2);
  const Value columns = matrix_product(matrices, grouped(x, groups));
  const Shape shape = joined({x.size(0), weight.size(1) * groups}, windows.offsets().shape());
  return with_bias(windows.add_up(reshape(columns, shape)), bias);
}

Shape transposed_image(Value x, const Slides& slides, const Shape& output_padding) {
  Shape image = image_of(x, slides.size());
  const Shape extras = for_each_axis(output_padding, slides.size(), "output_padding");
  for (std::size_t i = 0; i < slides.size(); ++i) {
    const Dim& extra = extras[i];
    if (provably_less(extra, 0) ||
        provably_at_most(std::max(slides[i].stride, slides[i].dilation), extra)) {
      throw Error("the output padding must be from 0 to below the stride or the dilation");
    }
    image[i] = covered_size(image[i], slides[i]) + extra;
  }
  return image;
}

Value convolve(Value input, Value weight, const OptionalValue& bias, const Settings& settings) {
  if (input.dtype() != weight.dtype()) throw Error("the input and the weight differ in dtype");
  const Slides slides = slides_for(weight, settings);
  return with_batch(input, slides.size(), [&](Value x) {
    if (!settings.transposed) return gather_products(x, weight, bias, slides, settings.groups);
    return spread_products(x, weight, bias, slides, settings.groups,
                           transposed_image(x, slides, settings.output_padding));
  });
}

Complex convolve(const Complex& input, const Complex& weight, const std::optional<Complex>& bias,
                 const Settings& settings) {
  const auto with = [&](Value x, Value Complex::* bias_part) -> Complex {
    const OptionalValue part = bias ? OptionalValue((*bias).*bias_part) : std::nullopt;
    return {convolve(x, weight.real, part, settings), convolve(x, weight.imag, {}, settings)};
  };
  const Complex of_real = with(input.real, &Complex::real);
  const Complex of_imaginary = with(input.imag, &Complex::imag);
  return {of_real.real - of_imaginary.imag, of_imaginary.real + of_real.imag};
}

// `T` is Value or Complex.

template <class T>
T conv(const T& input, const T& weight, const std::optional<T>& bias, const Sizes& stride,
       const Shape& padding, const Sizes& dilation, std::int64_t groups) {
  return convolve(input, weight, bias, {stride, padding, dilation, groups});
}

template <class T>
T conv_by_mode(const T& input, const T& weight, const std::optional<T>& bias, const Sizes& stride,
               std::string_view padding, const Sizes& dilation, std::int64_t groups) {
  if (padding != "same" && padding != "valid") throw Error("'padding' must be 'same' or 'valid'");
  return convolve(input, weight, bias, {stride, {0}, dilation, groups, padding == "same"});
}

template <class T>
T conv_transpose(const T& input, const T& weight, const std::optional<T>& bias, const Sizes& stride,
                 const Shape& padding, const Shape& output_padding, std::int64_t groups,
                 const Sizes& dilation) {
  return convolve(input, weight, bias,
                  {stride, padding, dilation, groups, false, true, output_padding});
}

/// `Hints` choose among PyTorch's kernels.
template <class... Hints>
Value convolution(Value input, Value weight, const OptionalValue& bias, const Sizes& stride,
                  const Shape& padding, const Sizes& dilation, bool transposed,
                  const Shape& output_padding, std::int64_t groups, Hints... /*hints*/) {
  return convolve(input, weight, bias,
                  {stride, padding, dilation, groups, false, transposed, output_padding});
}

/// The input is [time, batch, channels], and the weight [taps, channels, output channels].
Value conv_tbc(Value self, Value weight, Value bias, const Dim& pad) {
  return moved(convolve(moved(self, 0, 2), swapped(weight, 0, 2), bias, {{1}, {pad}, {1}}), 2, 0);
}

Value input_gradient(Value gradient, Value input, Value weight, const Settings& settings) {
  const Slides slides = slides_for(weight, settings);
  const Shape image = image_of(input, slides.size());
  if (!settings.transposed) {
    return spread_products(gradient, weight, {}, slides, settings.groups, image);
  }
  // The output padding may have made room for more windows.
  Value result = gather_products(gradient, weight, {}, slides, settings.groups);
  for (std::int64_t axis = 2; axis < input.rank(); ++axis) {
    result = narrowed(result, axis, 0, input.size(axis));
  }
  return result;
}

/// `windowed` is the side of the convolution over which the windows slide, and `other` has one
/// element for each window.
Value weight_gradient(Value windowed, Value other, Value weight, const Settings& settings) {
  const Slides slides = slides_for(weight, settings);
  const Value columns =
      group_columns(windowed, slides, image_of(other, slides.size()), settings.groups);
  const Value products = matrix_product(grouped(other, settings.groups), swapped(columns, 2, 3));
  return reshape(sum_over(products, {0}), weight.shape());
}

std::array<Value, 3> convolution_backward(Value gradient, Value input, Value weight,
                                          const Operand& /*bias_sizes*/, const Sizes& stride,
                                          const Shape& padding, const Sizes& dilation,
                                          bool transposed, const Operand& /*output_padding*/,
                                          std::int64_t groups, const std::vector<bool>& wanted) {
  const Settings settings{stride, padding, dilation, groups, false, transposed};
  std::array<Value, 3> gradients;
  if (wanted.size() != gradients.size()) throw Error("'output_mask' must have 3 entries");
  if (wanted[0]) gradients[0] = input_gradient(gradient, input, weight, settings);
  if (wanted[1]) {
    gradients[1] = transposed ? weight_gradient(gradient, input, weight, settings)
                              : weight_gradient(input, gradient, weight, settings);
  }
  if (wanted[2]) gradients[2] = sum_over(gradient, other_axes({1}, gradient.rank()));
  return gradients;
}

Value im2col(Value self, const Shape& kernel, const Sizes& dilation, const Shape& padding,
             const Sizes& stride) {
  const Slides slides = slides_of(kernel, stride, padding, dilation);
  const Shape image = image_of(self, slides.size());
  const Value columns =
      Windows::sliding(self.builder(), image, slides, window_counts(image, slides)).read(self);
  return with_last_axes(columns, 3, {columns.size(-3) * columns.size(-2), columns.size(-1)});
}

Value col2im(Value self, const Shape& image, const Shape& kernel, const Sizes& dilation,
             const Shape& padding, const Sizes& stride) {
  if (image.size() != kernel.size()) throw Error("output_size and kernel_size differ in length");
  const Slides slides = slides_of(kernel, stride, padding, dilation);
  const Shape counts = window_counts(image, slides);
  const Shape columns{self.size(-2) / max(product(kernel), 1), product(kernel), product(counts)};
  const Value taps = with_last_axes(self, 2, columns);
  if (!fits_float32(self.dtype()) || !std::ranges::all_of(slides, has_fixed_pads)) {
    return Windows::sliding(self.builder(), image, slides, counts).add_up(taps);
  }
  return with_batch(self, 1, [&](Value x) {
    return widened("Col2Im", x, [&](Value wide) {
      return op::Col2Im(wide, image, kernel,
                        {.dilations = dilations_of(slides),
                         .pads = pads_of(slides),
                         .strides = strides_of(slides)});
    });
  });
}

}  // namespace

void define_convolutions(Table& table) {
  table
      .add(
          "aten::conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=[1], "
          "SymInt[1] padding=[0], SymInt[1] dilation=[1], SymInt groups=1) -> Tensor",
          conv<Value>)
      .also(
          "aten::conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=[1, 1], "
          "SymInt[2] padding=[0, 0], SymInt[2] dilation=[1, 1], SymInt groups=1) -> Tensor")
      .also(
          "aten::conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=[1, 1, "
          "1], SymInt[3] padding=[0, 0, 0], SymInt[3] dilation=[1, 1, 1], SymInt groups=1) -> "
          "Tensor")
      .on_complex(conv<Complex>);
  table
      .add(
          "aten::conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] "
          "stride=[1], str padding=\"valid\", SymInt[1] dilation=[1], SymInt groups=1) -> Tensor",
          conv_by_mode<Value>)
      .also(
          "aten::conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] "
          "stride=[1, 1], str padding=\"valid\", SymInt[2] dilation=[1, 1], SymInt groups=1) -> "
          "Tensor")
      .also(
          "aten::conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] "
          "stride=[1, 1, 1], str padding=\"valid\", SymInt[3] dilation=[1, 1, 1], SymInt groups=1) "
          "-> Tensor")
      .also(
          "aten::_convolution_mode(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, str "
          "padding, SymInt[] dilation, SymInt groups) -> Tensor")
      .on_complex(conv_by_mode<Complex>);
  table
      .add(
          "aten::conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] "
          "stride=[1], SymInt[1] padding=[0], SymInt[1] output_padding=[0], SymInt groups=1, "
          "SymInt[1] dilation=[1]) -> Tensor",
          conv_transpose<Value>)
      .also(
          "aten::conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] "
          "stride=[1, 1], SymInt[2] padding=[0, 0], SymInt[2] output_padding=[0, 0], SymInt "
          "groups=1, SymInt[2] dilation=[1, 1]) -> Tensor")
      .also(
          "aten::conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] "
          "stride=[1, 1, 1], SymInt[3] padding=[0, 0, 0], SymInt[3] output_padding=[0, 0, 0], "
          "SymInt groups=1, SymInt[3] dilation=[1, 1, 1]) -> Tensor")
      .on_complex(conv_transpose<Complex>);
  table.add(
      "aten::convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] "
      "padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> "
      "Tensor",
      &convolution<>);
  table.add(
      "aten::_convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] "
      "padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool "
      "benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32) -> Tensor",
      &convolution<bool, bool, bool, bool>);
  table.add(
      "aten::_convolution.deprecated(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, "
      "SymInt[] padding, SymInt[] dilation, bool transposed, int[] output_padding, SymInt groups, "
      "bool benchmark, bool deterministic, bool cudnn_enabled) -> Tensor",
      &convolution<bool, bool, bool>);
  table.add("aten::conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor",
            conv_tbc);
  table.add(
      "aten::convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? "
      "bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] "
      "output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)",
      convolution_backward);
  table
      .add(
          "aten::im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] "
          "stride) -> Tensor",
          im2col)
      .on_parts();
  table
      .add(
          "aten::col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, "
          "int[2] padding, int[2] stride) -> Tensor",
          col2im)
      .on_parts();
}

}  // namespace onnxwright::lowering
