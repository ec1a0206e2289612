#include "llama.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include <onnxwright/onnxwright.hpp>

namespace decoder {

using namespace onnxwright;

namespace {

/// The angle by which each pair of a head's features turns from one position to the next.
std::vector<float> rotary_frequencies(const Config& config) {
  const RopeScaling& scaling = config.rope_scaling;
  std::vector<float> frequencies;
  for (std::int64_t i = 0; i < config.head_size; i += 2) {
    const double frequency =
        std::pow(config.rope_theta, -static_cast<double>(i) / config.head_size);
    // Llama 3 leaves alone the pairs that turn many times within the context of training.
    const double turns = scaling.original_context * frequency / (2 * std::numbers::pi);
    const double kept =
        scaling.kind != RopeScaling::Kind::Llama3
            ? 0
            : std::clamp((turns - scaling.low_frequency_factor) /
                             (scaling.high_frequency_factor - scaling.low_frequency_factor),
                         0.0, 1.0);
    frequencies.push_back(
        static_cast<float>(std::lerp(frequency / scaling.factor, frequency, kept)));
  }
  return frequencies;
}

/// Scopes follow the checkpoint's keys, so a weight's name in the model is its name there.
class Llama {
 public:
  Llama(const Config& config, Checkpoint& checkpoint) : config_(config), checkpoint_(checkpoint) {}

  Model build() {
    const Value tokens = g_.input("input_ids", DType::Int64, {batch_, seq_});
    for (std::int64_t i = 0; i < config_.layers; ++i) {
      const Shape shape{batch_, config_.kv_heads, past_, config_.head_size};
      caches_.push_back({g_.input(cache_name("past", i, "key"), DType::Float32, shape),
                         g_.input(cache_name("past", i, "value"), DType::Float32, shape)});
    }
    g_.output("logits", head(body(tokens)));
    for (std::int64_t i = 0; i < config_.layers; ++i) {
      g_.output(cache_name("present", i, "key"), caches_[i].key);
      g_.output(cache_name("present", i, "value"), caches_[i].value);
    }
    checkpoint_.check_all_taken();
    return g_.finish();
  }

 private:
  struct Cache {
    Value key;
    Value value;
  };

  Value body(Value tokens) {
    const auto scope = g_.scope("model", "LlamaModel");
    prepare_positions();
    Value x = embed(tokens);
    for (std::int64_t i = 0; i < config_.layers; ++i) {
      const auto layer = g_.scope("layers." + std::to_string(i), "DecoderLayer");
      x += attention(norm("input_layernorm", x), caches_[i]);
      x += feed_forward(norm("post_attention_layernorm", x));
    }
    return norm("norm", x);
  }

  Value embed(Value tokens) {
    const auto scope = g_.scope("embed_tokens", "Embedding");
    embedding_ = weight("weight", {config_.vocabulary, config_.hidden});
    return op::Gather(embedding_, tokens);
  }

  Value head(Value x) {
    if (!config_.tied_embeddings) return linear("lm_head", x, config_.vocabulary, false);
    const auto scope = g_.scope("lm_head", "Linear");
    checkpoint_.drop_copy(g_.scoped_name("weight"), *embedding_.constant());
    // Gemm reads the embedding transposed, so the model holds it only once.
    const Value rows = op::Gemm(reshape(x, {-1, config_.hidden}), embedding_, {.transB = 1});
    return reshape(rows, {batch_, seq_, config_.vocabulary});
  }

  /// What all layers share: the rotation for each new position, and which keys it may see.
  void prepare_positions() {
    const auto scope = g_.scope("positions");
    const Value queries = op::Unsqueeze(op::Range(g_, past_, past_ + seq_, 1), {1});
    const Value keys = op::Range(g_, 0, past_ + seq_, 1);
    mask_ = op::Where(keys <= queries, 0.0, -std::numeric_limits<float>::infinity());
    const Value angles = queries * rotary_frequencies(config_);
    cos_ = op::Cos(angles);
    sin_ = op::Sin(angles);
  }

  Value rotate(Value heads) const {
    const Values half = op::Split(heads, {.axis = -1, .num_outputs = 2});
    const Value first = half[0] * cos_ - half[1] * sin_;
    return op::Concat({first, half[1] * cos_ + half[0] * sin_}, {.axis = -1});
  }

  Value attention(Value x, Cache& cache) {
    const auto scope = g_.scope("self_attn", "Attention");
    const std::int64_t size = config_.head_size;
    const auto project = [&](const char* name, std::int64_t heads) {
      const Value features = linear(name, x, heads * size, config_.attention_bias);
      return op::Transpose(reshape(features, {batch_, seq_, heads, size}), {.perm = {0, 2, 1, 3}});
    };
    const Value query = rotate(project("q_proj", config_.heads)) / std::sqrt(size);
    cache.key = op::Concat({cache.key, rotate(project("k_proj", config_.kv_heads))}, {.axis = 2});
    cache.value = op::Concat({cache.value, project("v_proj", config_.kv_heads)}, {.axis = 2});

    // Each group of query heads broadcasts against its one key/value head, which is never repeated.
    const Value groups = reshape(query, {batch_, config_.kv_heads, -1, seq_, size});
    const Value keys = op::Transpose(op::Unsqueeze(cache.key, {2}), {.perm = {0, 1, 2, 4, 3}});
    const Value weights = op::Softmax(op::MatMul(groups, keys) + mask_);
    const Value mixed = op::MatMul(weights, op::Unsqueeze(cache.value, {2}));
    const Value merged =
        reshape(op::Transpose(mixed, {.perm = {0, 3, 1, 2, 4}}), {batch_, seq_, -1});
    return linear("o_proj", merged, config_.hidden, config_.attention_bias);
  }

  Value feed_forward(Value x) {
    const auto scope = g_.scope("mlp", "FeedForward");
    const Value gate = linear("gate_proj", x, config_.intermediate, config_.mlp_bias);
    const Value up = linear("up_proj", x, config_.intermediate, config_.mlp_bias);
    return linear("down_proj", gate * op::Sigmoid(gate) * up, config_.hidden, config_.mlp_bias);
  }

  Value norm(const char* name, Value x) {
    const auto scope = g_.scope(name, "RMSNorm");
    const Value normalized =
        x / op::Sqrt(op::ReduceMean(op::Pow(x, 2), {-1}) + config_.norm_epsilon);
    return normalized * weight("weight", {config_.hidden});
  }

  Value linear(const char* name, Value x, std::int64_t features, bool has_bias) {
    const auto scope = g_.scope(name, "Linear");
    const Tensor stored =
        checkpoint_.take(g_.scoped_name("weight"), {features, x.size(-1).constant()});
    const Value y = op::MatMul(x, g_.initializer("weight_transposed", stored.transpose()));
    return has_bias ? y + weight("bias", {features}) : y;
  }

  Value weight(const char* name, const Sizes& shape) {
    return g_.initializer(name, checkpoint_.take(g_.scoped_name(name), shape));
  }

  const Config& config_;
  Checkpoint& checkpoint_;
  GraphBuilder g_{"llama"};
  const Dim batch_ = "batch";
  const Dim seq_ = "seq";
  const Dim past_ = "past";
  std::vector<Cache> caches_;
  Value embedding_, mask_, cos_, sin_;
};

}  // namespace

std::string cache_name(const std::string& when, std::int64_t layer, const std::string& part) {
  return when + "." + std::to_string(layer) + "." + part;
}

Model build_llama(const Config& config, Checkpoint& checkpoint) {
  return Llama(config, checkpoint).build();
}

}  // namespace decoder
