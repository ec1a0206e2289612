// Builds a Llama decoder from a Hugging Face folder, saves it, and generates greedily with it.

#include "decoder/llama.hpp"
#include "pretrained/generator.hpp"

namespace {

constexpr const char* small_config = R"({
  "model_type": "llama", "vocab_size": 256, "hidden_size": 64, "intermediate_size": 128,
  "num_hidden_layers": 2, "num_attention_heads": 4, "num_key_value_heads": 2,
  "tie_word_embeddings": true})";

/// Older checkpoints save a buffer that follows from the configuration.
std::string module_key(const std::string& key) {
  return key.ends_with("rotary_emb.inv_freq") ? "" : key;
}

}  // namespace

int main(int argc, char** argv) {
  pretrained::Generator sample(
      "decoder", "Builds a Llama decoder as an ONNX model, and generates with it.", small_config);
  return sample.run(argc, argv, [&](const pretrained::Config& config) {
    decoder::Llama llama{decoder::LlamaConfig(config)};
    sample.load(llama, {.rename = module_key});
    sample.save_and_generate(llama);
  });
}
