#include "pretrained/generator.hpp"

#include <algorithm>
#include <iostream>

#include <onnxwright/runtime.hpp>

namespace pretrained {

using namespace onnxwright;

namespace {

/// Feeds the prompt, then each new token with the cache; or, without the cache, all tokens so far.
Tokens generate(const Session& session, const LanguageModel::Dimensions& dimensions, Tokens tokens,
                int count, bool cached) {
  const Tensor empty(std::vector<float>(), {1, dimensions.kv_heads, 0, dimensions.head_size});
  NamedTensors outputs;
  Tokens generated;
  while (std::ssize(generated) < count) {
    NamedTensors inputs{{"input_ids", Tensor(tokens, {1, std::ssize(tokens)})}};
    for (std::int64_t layer = 0; layer < dimensions.layers; ++layer) {
      for (const char* part : {"key", "value"}) {
        inputs[cache_name("past", layer, part)] =
            cached && !generated.empty() ? outputs.at(cache_name("present", layer, part)) : empty;
      }
    }
    outputs = session.run(inputs);
    const auto logits = outputs.at("logits").data<float>().last(dimensions.vocabulary);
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

Generator::Generator(std::string name, std::string summary, std::string small_config)
    : Sample({.name = std::move(name),
              .summary = std::move(summary),
              .check = "generate again without the cache, and fail if that differs",
              .small_config = std::move(small_config)}) {
  add_option("-p,--prompt", prompt_, "token ids, with commas between");
  add_option("-n,--count", count_, "how many tokens to generate; with 0 the model is only saved");
}

void Generator::save_and_generate(const LanguageModel& model) const {
  const LanguageModel::Dimensions& dimensions = model.dimensions;
  check_tokens(prompt_, dimensions.vocabulary);
  if (std::ssize(prompt_) + count_ - 1 > dimensions.context) {
    throw Error("the prompt and the new tokens do not fit the model's " +
                std::to_string(dimensions.context) + " positions");
  }
  GraphBuilder g(model.class_name());
  model.trace(g);
  save(g.finish());
  if (count_ == 0) return;

  const Session session(output());
  const Tokens generated = generate(session, dimensions, prompt_, count_, true);
  print("prompt:", prompt_);
  print("generated:", generated);
  if (wants_check() && generated != generate(session, dimensions, prompt_, count_, false)) {
    throw Error("generating without the cache gives other tokens");
  }
}

}  // namespace pretrained
