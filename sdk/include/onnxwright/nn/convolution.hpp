#pragma once

// Layers that slide a window over channels-first input. They mean what PyTorch's do.

#include <concepts>

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {

/// One number for every axis of the window, or one for each.
struct PerAxis {
  PerAxis(std::integral auto number) : numbers{static_cast<std::int64_t>(number)} {}
  PerAxis(std::initializer_list<std::int64_t> numbers) : numbers(numbers) {}

  /// Throws unless there is one number, or `rank`.
  Sizes spread(std::size_t rank) const;

  Sizes numbers;
};

struct ConvOptions {
  PerAxis stride = 1;
  PerAxis padding = 0;
  PerAxis dilation = 1;
  std::int64_t groups = 1;
  bool bias = true;
  /// For a transposed convolution only.
  PerAxis output_padding = 0;
};

/// Use it by the names below.
template <std::size_t Rank, bool IsTransposed>
class Convolution : public Module {
 public:
  Convolution(Module* parent, const std::string& name, std::int64_t in_channels,
              std::int64_t out_channels, const PerAxis& kernel_size, ConvOptions options = {});

  Value operator()(Value x, Location where = Location::current()) const;

  Parameter weight;
  std::optional<Parameter> bias;

 private:
  ConvOptions options_;
};

using Conv1d = Convolution<1, false>;
using Conv2d = Convolution<2, false>;
using Conv3d = Convolution<3, false>;
using ConvTranspose1d = Convolution<1, true>;
using ConvTranspose2d = Convolution<2, true>;
using ConvTranspose3d = Convolution<3, true>;

struct PoolOptions {
  /// By default the kernel's size.
  std::optional<PerAxis> stride{};
  PerAxis padding = 0;
  bool ceil_mode = false;
  /// For an average only.
  bool count_include_pad = true;
};

enum class Pooling : std::uint8_t { Max, Average };

/// Use it by the names below.
template <std::size_t Rank, Pooling Kind>
class Pool : public Module {
 public:
  Pool(Module* parent, const std::string& name, PerAxis kernel_size, PoolOptions options = {});

  Value operator()(Value x, Location where = Location::current()) const;

 private:
  PerAxis kernel_size_;
  PoolOptions options_;
};

using MaxPool1d = Pool<1, Pooling::Max>;
using MaxPool2d = Pool<2, Pooling::Max>;
using AvgPool1d = Pool<1, Pooling::Average>;
using AvgPool2d = Pool<2, Pooling::Average>;

/// Pools to a given size. Use it by the names below.
template <std::size_t Rank, Pooling Kind>
class AdaptivePool : public Module {
 public:
  AdaptivePool(Module* parent, const std::string& name, PerAxis output_size);

  Value operator()(Value x, Location where = Location::current()) const;

 private:
  PerAxis output_size_;
};

using AdaptiveMaxPool1d = AdaptivePool<1, Pooling::Max>;
using AdaptiveMaxPool2d = AdaptivePool<2, Pooling::Max>;
using AdaptiveAvgPool1d = AdaptivePool<1, Pooling::Average>;
using AdaptiveAvgPool2d = AdaptivePool<2, Pooling::Average>;

}  // namespace onnxwright::nn
