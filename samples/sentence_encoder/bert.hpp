#pragma once

#include <onnxwright/aten.hpp>
#include <onnxwright/nn.hpp>
#include <onnxwright/operators.hpp>

#include "pretrained/config.hpp"

namespace sentence_encoder {

using namespace onnxwright;

struct BertConfig {
  explicit BertConfig(const pretrained::Config& config) {
    config.require_model("bert", "BertModel");
    config.require(R"({"add_cross_attention": false, "hidden_act": "gelu", "is_causal": false,
                       "is_decoder": false, "position_embedding_type": "absolute"})");
    vocabulary = config.size("vocab_size");
    context = config.size("max_position_embeddings");
    token_types = config.size("type_vocab_size", 2);
    hidden = config.size("hidden_size");
    intermediate = config.size("intermediate_size");
    layers = config.layer_count("num_hidden_layers");
    heads = config.size("num_attention_heads");
    norm.eps = config.number("layer_norm_eps", 1e-12);
    if (hidden % heads != 0) config.fail("num_attention_heads must divide hidden_size");
  }

  std::int64_t vocabulary, context, token_types, hidden, intermediate, layers, heads;
  nn::NormOptions norm;
};

struct BertLayer : nn::Module {
  BertLayer(Module* parent, const std::string& name, const BertConfig& config)
      : Module(parent, name, "BertLayer"), config(config) {}

  Value operator()(Value x, Value is_seen) const {
    const auto scope = enter(x);
    const Values parts{query(x), key(x), value(x)};
    const Value mixed =
        nn::attend(parts[0], parts[1], parts[2], config.hidden / config.heads, {.mask = is_seen});
    x = attention_norm(attention_output(mixed) + x);
    return output_norm(down(aten::gelu(up(x))) + x);
  }

  BertConfig config;
  nn::Linear query{this, "attention.self.query", config.hidden, config.hidden};
  nn::Linear key{this, "attention.self.key", config.hidden, config.hidden};
  nn::Linear value{this, "attention.self.value", config.hidden, config.hidden};
  nn::Linear attention_output{this, "attention.output.dense", config.hidden, config.hidden};
  nn::LayerNorm attention_norm{this, "attention.output.LayerNorm", config.hidden, config.norm};
  nn::Linear up{this, "intermediate.dense", config.hidden, config.intermediate};
  nn::Linear down{this, "output.dense", config.intermediate, config.hidden};
  nn::LayerNorm output_norm{this, "output.LayerNorm", config.hidden, config.norm};
};

struct Bert : nn::Module {
  explicit Bert(const BertConfig& config) : Module(nullptr, "", "Bert"), config(config) {}

  /// The features of each token, for `[batch, seq]` tokens that all have the first type. `mask` is
  /// 0 for padding.
  Value operator()(Value tokens, Value mask) const {
    GraphBuilder& g = tokens.builder();
    Value x = words(tokens);
    x += token_types(g.constant(0));
    x = norm(x + positions(aten::arange(g, tokens.size(1))));
    const Value is_seen = aten::reshape(mask != 0, {mask.size(0), 1, 1, mask.size(1)});
    for (const BertLayer& layer : layers) x = layer(x, is_seen);
    return x;
  }

  BertConfig config;
  nn::Embedding words{this, "embeddings.word_embeddings", config.vocabulary, config.hidden};
  nn::Embedding positions{this, "embeddings.position_embeddings", config.context, config.hidden};
  nn::Embedding token_types{this, "embeddings.token_type_embeddings", config.token_types,
                            config.hidden};
  nn::LayerNorm norm{this, "embeddings.LayerNorm", config.hidden, config.norm};
  nn::ModuleList<BertLayer> layers{this, "encoder.layer", config.layers, config};
};

}  // namespace sentence_encoder
