#pragma once

#include <onnxwright/nn/attention.hpp>

#include "pretrained/config.hpp"

namespace decoder {

/// A Llama architecture.
struct LlamaConfig {
  /// Throws for any setting that the sample does not implement.
  explicit LlamaConfig(const pretrained::Config& config);

  std::int64_t vocabulary;
  std::int64_t hidden;
  std::int64_t intermediate;
  std::int64_t layers;
  std::int64_t heads;
  onnxwright::nn::AttentionOptions attention;
  onnxwright::nn::RotaryOptions rotary;
  double norm_epsilon;
  bool tied_embeddings;
  bool mlp_bias;
};

}  // namespace decoder
