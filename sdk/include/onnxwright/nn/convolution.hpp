#pragma once

// Layers that slide a window over channels-first input. They mean what PyTorch's do.

#include <concepts>

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {

/// One number for every axis of the window, or one for each.
struct PerAxis {
  /// Implicit, as in `.stride = 2` or `.stride = {2, 1}`.
  PerAxis(std::integral auto number) : numbers{static_cast<std::int64_t>(number)} {}
  PerAxis(std::initializer_list<std::int64_t> numbers) : numbers(numbers) {}

  /// A number for each of `rank` axes. Throws unless there is one number, or `rank`.
  Sizes spread(std::size_t rank) const;

  /// As given, before they are spread.
  Sizes numbers;
};

/// The keyword arguments of PyTorch's convolution layers, with their defaults.
struct ConvOptions {
  /// The step between windows; if transposed, in the output.
  PerAxis stride = 1;
  /// Zeros added at both ends of each axis; if transposed, positions cut from the output's.
  PerAxis padding = 0;
  /// The step between a window's elements.
  PerAxis dilation = 1;
  /// How many sets of channels are convolved apart. It must divide both numbers of channels.
  std::int64_t groups = 1;
  /// Whether the layer has the parameter `bias`.
  bool bias = true;
  /// Positions added at the end of each output axis. For a transposed convolution only.
  PerAxis output_padding = 0;
};

/// A convolution over `Rank` axes. Use it by the names below.
template <std::size_t Rank, bool IsTransposed>
class Convolution : public Module {
 public:
  /// Throws if the groups do not divide the channels, or for an output padding unless transposed.
  Convolution(Module* parent, const std::string& name, std::int64_t in_channels,
              std::int64_t out_channels, const PerAxis& kernel_size, ConvOptions options = {});

  /// From `[batch, in_channels, ...]` to `[batch, out_channels, ...]`.
  Value operator()(Value x, Location where = Location::current()) const;

  /// `[out_channels, in_channels / groups, kernel...]`; if transposed, the two counts swap.
  Parameter weight;
  /// `[out_channels]`, if the options ask for one.
  std::optional<Parameter> bias;

 private:
  ConvOptions options_;
};

/// As in `torch.nn`. No other ranks are compiled.
using Conv1d = Convolution<1, false>;
using Conv2d = Convolution<2, false>;
using Conv3d = Convolution<3, false>;
using ConvTranspose1d = Convolution<1, true>;
using ConvTranspose2d = Convolution<2, true>;
using ConvTranspose3d = Convolution<3, true>;

/// The keyword arguments of PyTorch's pooling layers, with their defaults.
struct PoolOptions {
  /// By default the kernel's size.
  std::optional<PerAxis> stride{};
  /// Positions added at both ends of each axis, which a maximum ignores.
  PerAxis padding = 0;
  /// Rounds the output's sizes up, so that a last, partial window counts.
  bool ceil_mode = false;
  /// Whether the padding counts in the divisor. For an average only.
  bool count_include_pad = true;
};

/// Whether a pool takes each window's largest element or its mean.
enum class Pooling : std::uint8_t { Max, Average };

/// Pools windows of a given size over `Rank` axes. Use it by the names below.
template <std::size_t Rank, Pooling Kind>
class Pool : public Module {
 public:
  /// Has no parameters. The sizes are checked only when it is applied.
  Pool(Module* parent, const std::string& name, PerAxis kernel_size, PoolOptions options = {});

  /// Pools the last `Rank` axes of `[batch, channels, ...]`.
  Value operator()(Value x, Location where = Location::current()) const;

 private:
  PerAxis kernel_size_;
  PoolOptions options_;
};

/// As in `torch.nn`. No other ranks are compiled.
using MaxPool1d = Pool<1, Pooling::Max>;
using MaxPool2d = Pool<2, Pooling::Max>;
using AvgPool1d = Pool<1, Pooling::Average>;
using AvgPool2d = Pool<2, Pooling::Average>;

/// Pools to a given size. Use it by the names below.
template <std::size_t Rank, Pooling Kind>
class AdaptivePool : public Module {
 public:
  /// Has no parameters. The sizes are checked only when it is applied.
  AdaptivePool(Module* parent, const std::string& name, PerAxis output_size);

  /// From `[batch, channels, ...]` to `[batch, channels, output_size...]`.
  Value operator()(Value x, Location where = Location::current()) const;

 private:
  PerAxis output_size_;
};

/// As in `torch.nn`. No other ranks are compiled.
using AdaptiveMaxPool1d = AdaptivePool<1, Pooling::Max>;
using AdaptiveMaxPool2d = AdaptivePool<2, Pooling::Max>;
using AdaptiveAvgPool1d = AdaptivePool<1, Pooling::Average>;
using AdaptiveAvgPool2d = AdaptivePool<2, Pooling::Average>;

}  // namespace onnxwright::nn
