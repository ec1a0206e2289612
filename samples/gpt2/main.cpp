// Builds GPT-2 from a Hugging Face folder, saves it, and generates greedily with it.

#include <onnxwright/aten.hpp>
#include <onnxwright/nn.hpp>
#include <onnxwright/operators.hpp>

#include "pretrained/generator.hpp"

namespace {

using namespace onnxwright;
using pretrained::Config;

struct Gpt2Config {
  explicit Gpt2Config(const Config& config) {
    config.require_model("gpt2", "GPT2LMHeadModel");
    config.require(R"({"activation_function": "gelu_new", "add_cross_attention": false,
                       "is_causal": true, "scale_attn_by_inverse_layer_idx": false,
                       "scale_attn_weights": true})");
    vocabulary = config.size("vocab_size");
    context = config.size("n_positions");
    hidden = config.size("n_embd");
    inner = config.size("n_inner", 4 * hidden);
    layers = config.layer_count("n_layer");
    heads = config.size("n_head");
    norm.eps = config.number("layer_norm_epsilon", 1e-5);
    tied_embeddings = config.flag("tie_word_embeddings", true);
    if (hidden % heads != 0) config.fail("n_head must divide n_embd");
  }

  std::int64_t vocabulary, context, hidden, inner, layers, heads;
  nn::NormOptions norm;
  bool tied_embeddings;
};

/// A linear layer whose weight is stored as `[in, out]`.
struct Projection : nn::Module {
  Projection(Module* parent, const std::string& name, std::int64_t in, std::int64_t out)
      : Module(parent, name, "Projection"),
        weight(this, "weight", {in, out}),
        bias(this, "bias", {out}) {}

  Value operator()(Value x) const {
    const auto scope = enter(x);
    return aten::matmul(x, weight) + bias;
  }

  nn::Parameter weight, bias;
};

struct Block : nn::Module {
  Block(Module* parent, const std::string& name, const Gpt2Config& config)
      : Module(parent, name, "Block"), config(config) {}

  Value operator()(Value x, nn::KeyValueCache& cache) const {
    const auto scope = enter(x);
    const Values parts = aten::chunk(query_key_value(ln_1(x)), 3, -1);
    x += attention_output(nn::attend(parts[0], parts[1], parts[2], config.hidden / config.heads,
                                     {.causal = true, .cache = &cache}));
    return x + down(aten::gelu(up(ln_2(x)), "tanh"));
  }

  Gpt2Config config;
  nn::LayerNorm ln_1{this, "ln_1", config.hidden, config.norm};
  Projection query_key_value{this, "attn.c_attn", config.hidden, 3 * config.hidden};
  Projection attention_output{this, "attn.c_proj", config.hidden, config.hidden};
  nn::LayerNorm ln_2{this, "ln_2", config.hidden, config.norm};
  Projection up{this, "mlp.c_fc", config.hidden, config.inner};
  Projection down{this, "mlp.c_proj", config.inner, config.hidden};
};

struct Gpt2 : pretrained::LanguageModel {
  explicit Gpt2(const Gpt2Config& config)
      : LanguageModel("GPT-2", {.vocabulary = config.vocabulary,
                                .layers = config.layers,
                                .kv_heads = config.heads,
                                .head_size = config.hidden / config.heads,
                                .context = config.context}),
        config(config) {
    if (config.tied_embeddings) lm_head.weight.tie_to(wte.weight);
  }

  Value logits(Value tokens, Value positions, Caches& caches) const override {
    Value x = wte(tokens);
    x += wpe(positions);
    for (std::size_t i = 0; i < blocks.size(); ++i) x = blocks[i](x, caches[i]);
    return lm_head(ln_f(x));
  }

  Gpt2Config config;
  nn::Embedding wte{this, "wte", config.vocabulary, config.hidden};
  nn::Embedding wpe{this, "wpe", config.context, config.hidden};
  nn::ModuleList<Block> blocks{this, "h", config.layers, config};
  nn::LayerNorm ln_f{this, "ln_f", config.hidden, config.norm};
  nn::Linear lm_head{this, "lm_head", config.hidden, config.vocabulary, {.bias = false}};
};

/// Checkpoints come with and without a prefix, and older ones save the causal mask.
std::string module_key(const std::string& key) {
  if (key.ends_with(".attn.bias") || key.ends_with(".attn.masked_bias")) return "";
  constexpr std::string_view prefix = "transformer.";
  return key.starts_with(prefix) ? key.substr(prefix.size()) : key;
}

constexpr const char* small_config = R"({
  "model_type": "gpt2", "vocab_size": 256, "n_positions": 128, "n_embd": 64, "n_layer": 2,
  "n_head": 4})";

}  // namespace

int main(int argc, char** argv) {
  pretrained::Generator sample("gpt2", "Builds GPT-2 as an ONNX model, and generates with it.",
                               small_config);
  return sample.run(argc, argv, [&](const Config& config) {
    Gpt2 gpt2{Gpt2Config(config)};
    sample.load(gpt2, {.rename = module_key});
    sample.save_and_generate(gpt2);
  });
}
