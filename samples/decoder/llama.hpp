#pragma once

#include <onnxwright/nn.hpp>

#include "decoder/config.hpp"
#include "pretrained/language_model.hpp"

namespace decoder {

using onnxwright::Value;
namespace nn = onnxwright::nn;

struct FeedForward : nn::Module {
  FeedForward(Module* parent, const std::string& name, const LlamaConfig& config);

  Value operator()(Value x) const;

  nn::Linear gate_proj, up_proj, down_proj;
};

struct DecoderLayer : nn::Module {
  DecoderLayer(Module* parent, const std::string& name, const LlamaConfig& config);

  Value operator()(Value x, const nn::AttentionContext& context) const;

  nn::RMSNorm input_layernorm;
  nn::Attention self_attn;
  nn::RMSNorm post_attention_layernorm;
  FeedForward mlp;
};

struct Llama : pretrained::LanguageModel {
  explicit Llama(const LlamaConfig& config);

  Value logits(Value tokens, Value positions, Caches& caches) const override;

  nn::Embedding embed_tokens;
  nn::RotaryEmbedding rotary_emb;
  nn::ModuleList<DecoderLayer> layers;
  nn::RMSNorm norm;
  nn::Linear lm_head;
};

}  // namespace decoder
