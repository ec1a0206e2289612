#include "config.hpp"

#include <fstream>
#include <optional>

#include <nlohmann/json.hpp>

namespace decoder {

namespace {

using Json = nlohmann::json;

// Far past any real model, and small enough that products of two cannot overflow.
constexpr std::int64_t max_size = 1 << 24;

bool has(const Json& object, const char* key) {
  return object.contains(key) && !object[key].is_null();
}

template <class T>
T setting(const Json& object, const char* key, std::optional<T> fallback = {}) try {
  return has(object, key) ? object[key].get<T>() : fallback.value();
} catch (const std::bad_optional_access&) {
  throw std::runtime_error(std::string(key) + " is missing");
} catch (const Json::exception& error) {
  throw std::runtime_error(std::string(key) + ": " + error.what());
}

std::int64_t size(const Json& object, const char* key, std::optional<double> fallback = {}) {
  const auto number = setting<double>(object, key, fallback);
  if (number >= 1 && number <= max_size && number == std::floor(number)) {
    return static_cast<std::int64_t>(number);
  }
  throw std::runtime_error(std::string(key) + " must be a whole number from 1 to " +
                           std::to_string(max_size));
}

/// Settings that change the result, each with the only value that is implemented.
void require(const Json& object, const Json& implemented) {
  for (const auto& [key, value] : implemented.items()) {
    if (has(object, key.c_str()) && object[key] != value) {
      throw std::runtime_error(key + " = " + object[key].dump() + " is not implemented; only " +
                               value.dump() + " is");
    }
  }
}

RopeScaling read_rope_scaling(const Json& rope) {
  const auto kind =
      setting<std::string>(rope, "rope_type", setting<std::string>(rope, "type", "default"));
  if (kind == "default") return {};
  if (kind == "linear") return {RopeScaling::Kind::Linear, setting<double>(rope, "factor")};
  if (kind != "llama3") throw std::runtime_error("the rope type '" + kind + "' is not implemented");
  return {RopeScaling::Kind::Llama3, setting<double>(rope, "factor"),
          setting<double>(rope, "low_freq_factor"), setting<double>(rope, "high_freq_factor"),
          setting<double>(rope, "original_max_position_embeddings")};
}

Config read(const Json& json) {
  // Transformers 5 writes `rope_parameters`, which also holds the theta.
  const Json rope =
      setting<Json>(json, "rope_scaling", setting<Json>(json, "rope_parameters", Json::object()));
  if (!has(json, "model_type")) throw std::runtime_error("model_type is missing");
  require(json, {{"model_type", "llama"}});
  require(json, {{"architectures", Json::array({"LlamaForCausalLM"})},
                 {"hidden_act", "silu"},
                 {"is_causal", true},
                 {"partial_rotary_factor", 1.0},
                 {"quantization_config", nullptr},
                 {"rope_interleaved", false},
                 {"sliding_window", nullptr}});
  require(rope, {{"partial_rotary_factor", 1.0}});

  Config config;
  config.vocabulary = size(json, "vocab_size");
  config.hidden = size(json, "hidden_size");
  config.intermediate = size(json, "intermediate_size");
  config.layers = size(json, "num_hidden_layers");
  config.heads = size(json, "num_attention_heads");
  config.kv_heads = size(json, "num_key_value_heads", config.heads);
  config.head_size = size(json, "head_dim", config.hidden / config.heads);
  config.norm_epsilon = setting<double>(json, "rms_norm_eps", 1e-6);
  config.rope_theta =
      setting<double>(rope, "rope_theta", setting<double>(json, "rope_theta", 10000));
  config.rope_scaling = read_rope_scaling(rope);
  config.tied_embeddings = setting<bool>(json, "tie_word_embeddings", false);
  config.attention_bias = setting<bool>(json, "attention_bias", false);
  config.mlp_bias = setting<bool>(json, "mlp_bias", false);
  if (config.heads % config.kv_heads != 0) {
    throw std::runtime_error("num_key_value_heads must divide num_attention_heads");
  }
  if (config.head_size % 2 != 0) throw std::runtime_error("head_dim must be even");
  return config;
}

}  // namespace

Config read_config(const std::string& path) try {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot open it");
  return read(Json::parse(file));
} catch (const std::exception& error) {
  throw std::runtime_error(path + ": " + error.what());
}

}  // namespace decoder
