#include "decoder/config.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace decoder {

using pretrained::Config;

namespace {

/// How rotary frequencies are stretched for contexts longer than those of training.
std::function<double(double)> read_rescaling(const Config& rope) {
  const std::string kind = rope.text("rope_type", rope.text("type", "default"));
  if (kind == "default") return {};
  if (kind != "linear" && kind != "llama3") {
    rope.fail("the rope type '" + kind + "' is not implemented");
  }
  const double factor = rope.positive_number("factor");
  if (kind == "linear") return [=](double frequency) { return frequency / factor; };

  // Llama 3 leaves alone the pairs that turn many times within the context of training.
  const double few_turns = rope.number("low_freq_factor");
  const double many_turns = rope.number("high_freq_factor");
  const double context = rope.number("original_max_position_embeddings");
  return [=](double frequency) {
    const double turns = context * frequency / (2 * std::numbers::pi);
    const double kept = std::clamp((turns - few_turns) / (many_turns - few_turns), 0.0, 1.0);
    return std::lerp(frequency / factor, frequency, kept);
  };
}

}  // namespace

LlamaConfig::LlamaConfig(const Config& config) {
  config.require_model("llama", "LlamaForCausalLM");
  config.require(R"({"hidden_act": "silu", "is_causal": true, "partial_rotary_factor": 1,
                     "rope_interleaved": false, "sliding_window": null})");
  // Transformers 5 writes `rope_parameters`, which also holds the theta.
  const Config rope =
      config.section(config.has("rope_scaling") ? "rope_scaling" : "rope_parameters");
  rope.require(R"({"partial_rotary_factor": 1})");

  vocabulary = config.size("vocab_size");
  hidden = config.size("hidden_size");
  intermediate = config.size("intermediate_size");
  layers = config.layer_count("num_hidden_layers");
  heads = config.size("num_attention_heads");
  attention = {.kv_heads = config.size("num_key_value_heads", heads),
               .head_size = config.size("head_dim", hidden / heads),
               .bias = config.flag("attention_bias", false)};
  rotary = {
      .theta = rope.positive_number("rope_theta", config.positive_number("rope_theta", 10000)),
      .rescale = read_rescaling(rope)};
  norm_epsilon = config.number("rms_norm_eps", 1e-6);
  tied_embeddings = config.flag("tie_word_embeddings", false);
  mlp_bias = config.flag("mlp_bias", false);
  if (heads % attention.kv_heads != 0) {
    config.fail("num_key_value_heads must divide num_attention_heads");
  }
  if (attention.head_size % 2 != 0) config.fail("head_dim must be even");
}

}  // namespace decoder
