// Builds a Llama decoder from a Hugging Face folder, saves it, and generates greedily with it.

#include <algorithm>
#include <filesystem>
#include <iostream>

#include <CLI/CLI.hpp>

#include <onnxwright/runtime.hpp>

#include "llama.hpp"

namespace {

using namespace onnxwright;
using Tokens = std::vector<std::int64_t>;

/// Feeds the prompt, then each new token with the cache; or, without the cache, all tokens so far.
Tokens generate(const Session& session, const decoder::Config& config, Tokens tokens, int count,
                bool cached) {
  NamedTensors outputs;
  Tokens generated;
  while (std::ssize(generated) < count) {
    NamedTensors inputs{{"input_ids", Tensor(tokens, {1, std::ssize(tokens)})}};
    for (std::int64_t layer = 0; layer < config.layers; ++layer) {
      for (const char* part : {"key", "value"}) {
        inputs[decoder::cache_name("past", layer, part)] =
            cached && !generated.empty()
                ? outputs.at(decoder::cache_name("present", layer, part))
                : Tensor(std::vector<float>(), {1, config.kv_heads, 0, config.head_size});
      }
    }
    outputs = session.run(inputs);
    const auto logits = outputs.at("logits").data<float>().last(config.vocabulary);
    generated.push_back(std::ranges::max_element(logits) - logits.begin());
    if (cached) tokens.clear();
    tokens.push_back(generated.back());
  }
  return generated;
}

void print(const char* label, const Tokens& tokens) {
  std::cout << label;
  for (const std::int64_t token : tokens) std::cout << ' ' << token;
  std::cout << '\n';
}

}  // namespace

int main(int argc, char** argv) try {
  std::string folder;
  std::string output = "decoder.onnx";
  Tokens prompt{1, 42, 7, 99};
  int count = 20;
  bool check = false;
  CLI::App app("Builds a Llama decoder as an ONNX model, and generates with it.");
  app.option_defaults()->always_capture_default();
  app.add_option("folder", folder, "config.json and safetensors; by default, a small seeded model");
  app.add_option("-o,--output", output, "where to save the model");
  app.add_option("-p,--prompt", prompt, "token ids, with commas between")->delimiter(',');
  app.add_option("-n,--count", count, "how many tokens to generate")->check(CLI::NonNegativeNumber);
  app.add_flag("--check", check, "generate again without the cache, and fail if that differs");
  CLI11_PARSE(app, argc, argv);

  const auto config =
      folder.empty() ? decoder::Config() : decoder::read_config(folder + "/config.json");
  for (const std::int64_t token : prompt) {
    if (token < 0 || token >= config.vocabulary) {
      throw Error("the token " + std::to_string(token) + " is outside the vocabulary of " +
                  std::to_string(config.vocabulary));
    }
  }
  auto checkpoint = folder.empty() ? decoder::Checkpoint() : decoder::Checkpoint(folder);
  const Model model = decoder::build_llama(config, checkpoint);
  model.save(output);
  std::cout << "built: a Llama of " << config.layers << " layers, " << model.node_count()
            << " nodes at opset " << model.opset() << ", with "
            << (folder.empty() ? "seeded weights" : "the weights in " + folder) << '\n'
            << "logits: " << to_string(model.outputs().front().type) << '\n'
            << "saved: " << std::filesystem::absolute(output).string() << '\n';

  const Session session(output);
  const Tokens generated = generate(session, config, prompt, count, true);
  print("prompt:", prompt);
  print("generated:", generated);
  if (check && generated != generate(session, config, prompt, count, false)) {
    throw Error("generating without the cache gives other tokens");
  }
} catch (const std::exception& error) {
  std::cerr << "decoder: " << error.what() << '\n';
  return 1;
}
