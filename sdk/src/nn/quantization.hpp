#pragma once

#include <onnxwright/weight.hpp>

namespace onnxwright::nn {

/// A linear layer's weight as `DequantizeLinear` takes it, transposed.
struct Quantized {
  Weight integers;  ///< `[in_features, out_features]`
  Weight scales;    ///< `[blocks, out_features]`
};

Quantized quantized(const Weight& weight, int bits, std::int64_t block_size);

}  // namespace onnxwright::nn
