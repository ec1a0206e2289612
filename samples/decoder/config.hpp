#pragma once

#include <cstdint>
#include <string>

namespace decoder {

/// How rotary frequencies are stretched for contexts longer than those of training.
struct RopeScaling {
  enum class Kind : std::uint8_t { None, Linear, Llama3 };

  Kind kind = Kind::None;
  double factor = 1;
  double low_frequency_factor = 1;
  double high_frequency_factor = 1;
  double original_context = 1;
};

/// A Llama architecture. The defaults are a small one, for running without a checkpoint.
struct Config {
  std::int64_t vocabulary = 256;
  std::int64_t hidden = 64;
  std::int64_t intermediate = 128;
  std::int64_t layers = 2;
  std::int64_t heads = 4;
  std::int64_t kv_heads = 2;
  std::int64_t head_size = 16;
  double norm_epsilon = 1e-5;
  double rope_theta = 10000;
  RopeScaling rope_scaling;
  bool tied_embeddings = true;
  bool attention_bias = false;
  bool mlp_bias = false;
};

/// Reads a Hugging Face `config.json`. Throws for any setting that the sample does not implement.
Config read_config(const std::string& path);

}  // namespace decoder
