#include "decoder/llama.hpp"

#include <onnxwright/aten.hpp>
#include <onnxwright/operators.hpp>

namespace decoder {

using namespace onnxwright;

FeedForward::FeedForward(Module* parent, const std::string& name, const LlamaConfig& config)
    : Module(parent, name, "FeedForward"),
      gate_proj(this, "gate_proj", config.hidden, config.intermediate, {.bias = config.mlp_bias}),
      up_proj(this, "up_proj", config.hidden, config.intermediate, {.bias = config.mlp_bias}),
      down_proj(this, "down_proj", config.intermediate, config.hidden, {.bias = config.mlp_bias}) {}

Value FeedForward::operator()(Value x) const {
  const auto scope = enter(x);
  const Value gate = aten::silu(gate_proj(x));
  return down_proj(gate * up_proj(x));
}

DecoderLayer::DecoderLayer(Module* parent, const std::string& name, const LlamaConfig& config)
    : Module(parent, name, "DecoderLayer"),
      input_layernorm(this, "input_layernorm", config.hidden, {.eps = config.norm_epsilon}),
      self_attn(this, "self_attn", config.hidden, config.heads, config.attention),
      post_attention_layernorm(this, "post_attention_layernorm", config.hidden,
                               {.eps = config.norm_epsilon}),
      mlp(this, "mlp", config) {}

Value DecoderLayer::operator()(Value x, const nn::AttentionContext& context) const {
  const auto scope = enter(x);
  x += self_attn(input_layernorm(x), context);
  return x + mlp(post_attention_layernorm(x));
}

Llama::Llama(const LlamaConfig& config)
    : LanguageModel("Llama", {.vocabulary = config.vocabulary,
                              .layers = config.layers,
                              .kv_heads = config.attention.kv_heads,
                              .head_size = config.attention.head_size}),
      embed_tokens(this, "model.embed_tokens", config.vocabulary, config.hidden),
      rotary_emb(this, "model.rotary_emb", config.attention.head_size, config.rotary),
      layers(this, "model.layers", config.layers, config),
      norm(this, "model.norm", config.hidden, {.eps = config.norm_epsilon}),
      lm_head(this, "lm_head", config.hidden, config.vocabulary, {.bias = false}) {
  if (config.tied_embeddings) lm_head.weight.tie_to(embed_tokens.weight);
}

Value Llama::logits(Value tokens, Value positions, Caches& caches) const {
  const nn::Rotation rotation = rotary_emb(positions);
  Value x = embed_tokens(tokens);
  for (std::size_t i = 0; i < layers.size(); ++i) {
    x = layers[i](x, {.causal = true, .rotation = rotation, .cache = &caches[i]});
  }
  return lm_head(norm(x));
}

}  // namespace decoder
