#pragma once

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {

struct LinearOptions {
  bool bias = true;
};

/// `x @ weight.T + bias`, along the last axis.
class Linear : public Module {
 public:
  Linear(Module* parent, const std::string& name, std::int64_t in_features,
         std::int64_t out_features, const LinearOptions& options = {});

  Value operator()(Value x, Location where = Location::current()) const;

  Parameter weight;
  std::optional<Parameter> bias;
};

struct QuantizedLinearOptions {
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
  QuantizedLinear(Module* parent, const std::string& name, std::int64_t in_features,
                  std::int64_t out_features, const QuantizedLinearOptions& options = {});

  Value operator()(Value x, Location where = Location::current()) const;

  Parameter weight;
  std::optional<Parameter> bias;

 private:
  QuantizedLinearOptions options_;
};

/// The rows of `weight` at integer indices.
class Embedding : public Module {
 public:
  Embedding(Module* parent, const std::string& name, std::int64_t count, std::int64_t features);

  Value operator()(Value indices, Location where = Location::current()) const;

  Parameter weight;
};

}  // namespace onnxwright::nn
