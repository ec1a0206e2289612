#include "nn/quantization.hpp"

#include <algorithm>
#include <cmath>

#include <onnxwright/error.hpp>

namespace onnxwright::nn {
namespace {

/// Rows are read a band at a time, so that the whole weight is never in memory as floats.
constexpr std::int64_t elements_per_band = 1 << 20;

struct Scheme {
  int highest() const { return (1 << (bits - 1)) - 1; }
  std::int64_t blocks() const { return (columns + block_size - 1) / block_size; }

  std::string name;
  int bits;
  std::int64_t block_size, rows, columns;
};

void for_each_row(const Tensor& weight, const Scheme& scheme,
                  Callback<void(std::int64_t, std::span<const float>)> visit) {
  const std::int64_t height = std::max<std::int64_t>(1, elements_per_band / (scheme.columns + 1));
  std::vector<float> band;
  for (std::int64_t first = 0; first < scheme.rows; first += height) {
    const std::int64_t end = std::min(scheme.rows, first + height);
    const Tensor floats = weight.slice(0, first, end).cast(DType::Float32);
    band.resize(floats.element_count());
    std::byte* next = reinterpret_cast<std::byte*>(band.data());
    floats.stream(
        [&](std::span<const std::byte> piece) { next = std::ranges::copy(piece, next).out; });
    for (std::int64_t row = first; row < end; ++row) {
      visit(row, std::span(band).subspan((row - first) * scheme.columns, scheme.columns));
    }
  }
}

/// In the weight's dtype, as the model holds them.
Tensor scales_of(const Tensor& weight, const Scheme& scheme) {
  std::vector<float> scales(scheme.blocks() * scheme.rows);
  for_each_row(weight, scheme, [&](std::int64_t row, std::span<const float> numbers) {
    for (std::int64_t column = 0; column < scheme.columns; ++column) {
      if (!std::isfinite(numbers[column]))
        throw Error(scheme.name + " holds a number that is not finite");
      float& scale = scales[column / scheme.block_size * scheme.rows + row];
      scale = std::max(scale, std::abs(numbers[column]) / static_cast<float>(scheme.highest()));
    }
  });
  return Tensor(std::move(scales), {scheme.blocks(), scheme.rows}).cast(weight.dtype());
}

Tensor integers_of(const Tensor& weight, const Scheme& scheme) {
  const Tensor rounded_scales = scales_of(weight, scheme).cast(DType::Float32);
  const std::span<const float> scales = rounded_scales.data<float>();
  const auto bytes =
      std::make_shared<std::vector<std::uint8_t>>((weight.element_count() * scheme.bits + 7) / 8);
  const auto highest = static_cast<float>(scheme.highest());
  for_each_row(weight, scheme, [&](std::int64_t row, std::span<const float> numbers) {
    for (std::int64_t column = 0; column < scheme.columns; ++column) {
      const float scale = scales[column / scheme.block_size * scheme.rows + row];
      const long integer =
          scale == 0 ? 0 : std::lrint(std::clamp(numbers[column] / scale, -highest, highest));
      const std::int64_t bit = (column * scheme.rows + row) * scheme.bits;
      (*bytes)[bit / 8] |= (integer & ((1 << scheme.bits) - 1)) << (bit % 8);
    }
  });
  return Tensor::view(scheme.bits == 4 ? DType::Int4 : DType::Int8, {scheme.columns, scheme.rows},
                      std::as_bytes(std::span(*bytes)), bytes);
}

}  // namespace

Quantized quantized(const Weight& weight, int bits, std::int64_t block_size) {
  const Scheme scheme{weight.name(), bits, block_size, weight.shape()[0], weight.shape()[1]};
  const std::string stem =
      weight.name() + "_int" + std::to_string(bits) + "_block" + std::to_string(block_size);
  return {weight.derived(stem, bits == 4 ? DType::Int4 : DType::Int8, {scheme.columns, scheme.rows},
                         [=](const Tensor& data) { return integers_of(data, scheme); }),
          weight.derived(stem + "_scales", weight.dtype(), {scheme.blocks(), scheme.rows},
                         [=](const Tensor& data) { return scales_of(data, scheme); })};
}

}  // namespace onnxwright::nn
