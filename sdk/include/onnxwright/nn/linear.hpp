#pragma once

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {

/// For `Linear`.
struct LinearOptions {
  /// Whether the layer has the parameter `bias`.
  bool bias = true;
};

/// `x @ weight.T + bias`, along the last axis.
class Linear : public Module {
 public:
  /// The parameters start as float32, without data.
  Linear(Module* parent, const std::string& name, std::int64_t in_features,
         std::int64_t out_features, const LinearOptions& options = {});

  /// From `[..., in_features]` to `[..., out_features]`.
  Value operator()(Value x, Location where = Location::current()) const;

  Parameter weight;               ///< `[out_features, in_features]`
  std::optional<Parameter> bias;  ///< `[out_features]`, if the options ask for one
};

/// For `QuantizedLinear`.
struct QuantizedLinearOptions {
  /// Whether the layer has the parameter `bias`, which is not quantized.
  bool bias = true;
  /// 4 or 8.
  int bits = 4;
  /// How many consecutive input features share a scale. ONNX Runtime has fast kernels for the
  /// powers of 2 from 16.
  std::int64_t block_size = 32;
};

/// A `Linear`, with the same parameters, whose model holds the weight as integers: each is rounded
/// to a multiple of its block's scale, which is the block's largest magnitude over 7, or over 127.
/// Needs opset 21.
class QuantizedLinear : public Module {
 public:
  /// Throws unless the options have 4 or 8 bits and a positive block size.
  QuantizedLinear(Module* parent, const std::string& name, std::int64_t in_features,
                  std::int64_t out_features, const QuantizedLinearOptions& options = {});

  /// From `[..., in_features]` to `[..., out_features]`.
  Value operator()(Value x, Location where = Location::current()) const;

  Parameter weight;               ///< `[out_features, in_features]`, loaded unquantized
  std::optional<Parameter> bias;  ///< `[out_features]`, if the options ask for one

 private:
  QuantizedLinearOptions options_;
};

/// The rows of `weight` at integer indices.
class Embedding : public Module {
 public:
  /// The weight starts as float32, without data.
  Embedding(Module* parent, const std::string& name, std::int64_t count, std::int64_t features);

  /// Gives the shape of `indices` with a last axis of `features`, in the weight's dtype.
  Value operator()(Value indices, Location where = Location::current()) const;

  Parameter weight;  ///< `[count, features]`
};

}  // namespace onnxwright::nn
