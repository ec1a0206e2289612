#include <onnxwright/aten/table.hpp>
#include <onnxwright/nn/convolution.hpp>

#include "nn/layer.hpp"

namespace onnxwright::nn {
namespace {

/// `prefix` and `2d`, for a rank of 2.
std::string ranked(const std::string& prefix, std::size_t rank) {
  return prefix + std::to_string(rank) + "d";
}

Sizes kernel_shape(std::int64_t whole, std::int64_t grouped, std::int64_t groups, Sizes window) {
  if (groups < 1 || whole % groups != 0 || grouped % groups != 0) {
    throw Error("the groups, " + std::to_string(groups) + ", must divide both numbers of channels");
  }
  window.insert(window.begin(), {whole, grouped / groups});
  return window;
}

}  // namespace

Sizes PerAxis::spread(std::size_t rank) const {
  if (numbers.size() == 1) return Sizes(rank, numbers.front());
  if (numbers.size() == rank) return numbers;
  throw Error("expected 1 or " + std::to_string(rank) + " numbers, got " +
              std::to_string(numbers.size()));
}

template <std::size_t Rank, bool IsTransposed>
Convolution<Rank, IsTransposed>::Convolution(Module* parent, const std::string& name,
                                             std::int64_t in_channels, std::int64_t out_channels,
                                             const PerAxis& kernel_size, ConvOptions options)
    : Module(parent, name, ranked(IsTransposed ? "ConvTranspose" : "Conv", Rank)),
      weight(this, "weight",
             kernel_shape(IsTransposed ? in_channels : out_channels,
                          IsTransposed ? out_channels : in_channels, options.groups,
                          kernel_size.spread(Rank))),
      options_(std::move(options)) {
  if (!IsTransposed && options_.output_padding.spread(Rank) != Sizes(Rank, 0)) {
    throw Error(path() + " is not transposed, and so has no output padding");
  }
  if (options_.bias) bias.emplace(this, "bias", Sizes{out_channels});
}

template <std::size_t Rank, bool IsTransposed>
Value Convolution<Rank, IsTransposed>::operator()(Value x, Location where) const {
  return run_layer(*this, x, &weight, where, [&](Value input) {
    aten::Keywords keywords{{"stride", options_.stride.spread(Rank)},
                            {"padding", options_.padding.spread(Rank)},
                            {"dilation", options_.dilation.spread(Rank)},
                            {"groups", options_.groups}};
    if (IsTransposed) keywords.push_back({"output_padding", options_.output_padding.spread(Rank)});
    return aten::call(input.builder(),
                      ranked(IsTransposed ? "aten::conv_transpose" : "aten::conv", Rank),
                      {input, weight, operand_of(bias)}, keywords)[0];
  });
}

template <std::size_t Rank, Pooling Kind>
Pool<Rank, Kind>::Pool(Module* parent, const std::string& name, PerAxis kernel_size,
                       PoolOptions options)
    : Module(parent, name, ranked(Kind == Pooling::Max ? "MaxPool" : "AvgPool", Rank)),
      kernel_size_(std::move(kernel_size)),
      options_(std::move(options)) {}

template <std::size_t Rank, Pooling Kind>
Value Pool<Rank, Kind>::operator()(Value x, Location where) const {
  return run_layer(*this, x, nullptr, where, [&](Value input) {
    aten::Keywords keywords{{"stride", options_.stride.value_or(kernel_size_).spread(Rank)},
                            {"padding", options_.padding.spread(Rank)},
                            {"ceil_mode", options_.ceil_mode}};
    if (Kind == Pooling::Average)
      keywords.push_back({"count_include_pad", options_.count_include_pad});
    return aten::call(input.builder(),
                      ranked(Kind == Pooling::Max ? "aten::max_pool" : "aten::avg_pool", Rank),
                      {input, kernel_size_.spread(Rank)}, keywords)[0];
  });
}

template <std::size_t Rank, Pooling Kind>
AdaptivePool<Rank, Kind>::AdaptivePool(Module* parent, const std::string& name, PerAxis output_size)
    : Module(parent, name,
             ranked(Kind == Pooling::Max ? "AdaptiveMaxPool" : "AdaptiveAvgPool", Rank)),
      output_size_(std::move(output_size)) {}

template <std::size_t Rank, Pooling Kind>
Value AdaptivePool<Rank, Kind>::operator()(Value x, Location where) const {
  return run_layer(*this, x, nullptr, where, [&](Value input) {
    const char* prefix =
        Kind == Pooling::Max ? "aten::adaptive_max_pool" : "aten::adaptive_avg_pool";
    return aten::call(input.builder(), ranked(prefix, Rank), {input, output_size_.spread(Rank)})[0];
  });
}

template class Convolution<1, false>;
template class Convolution<2, false>;
template class Convolution<3, false>;
template class Convolution<1, true>;
template class Convolution<2, true>;
template class Convolution<3, true>;
template class Pool<1, Pooling::Max>;
template class Pool<2, Pooling::Max>;
template class Pool<1, Pooling::Average>;
template class Pool<2, Pooling::Average>;
template class AdaptivePool<1, Pooling::Max>;
template class AdaptivePool<2, Pooling::Max>;
template class AdaptivePool<1, Pooling::Average>;
template class AdaptivePool<2, Pooling::Average>;

}  // namespace onnxwright::nn
