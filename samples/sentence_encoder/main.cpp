// Builds a sentence encoder from a Hugging Face folder, saves it, and compares two sentences.

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <numeric>

#include <onnxwright/runtime.hpp>

#include "pretrained/sample.hpp"
#include "sentence_encoder/bert.hpp"

namespace {

using namespace sentence_encoder;
using pretrained::Config;
using pretrained::Tokens;

/// The mean of the tokens' features, scaled to a length of 1.
Model build_encoder(const Bert& bert) {
  GraphBuilder g("sentence_encoder");
  const Value tokens = g.input("input_ids", DType::Int64, {"batch", "seq"});
  const Value mask = g.input("attention_mask", DType::Int64, {"batch", "seq"});
  const Value features = bert(tokens, mask);
  const Value weights = aten::unsqueeze(mask, -1);
  const Value total = aten::sum(features * weights, {1});
  const Value mean = total / aten::clamp_min(aten::sum(weights, {1}), 1);
  const Value length = aten::linalg_vector_norm(mean, 2, {1}, /*keepdim=*/true);
  g.output("sentence_embedding", mean / aten::clamp_min(length, 1e-12));
  return g.finish();
}

/// sentence-transformers keeps the steps that follow the network in folders of their own.
void require_mean_pooling(const std::filesystem::path& folder) {
  if (exists(folder / "2_Dense")) throw Error("a dense layer after pooling is not implemented");
  if (!exists(folder / "1_Pooling")) return;
  Config::read(folder / "1_Pooling/config.json").require(R"({
    "pooling_mode": "mean", "pooling_mode_mean_tokens": true, "pooling_mode_cls_token": false,
    "pooling_mode_lasttoken": false, "pooling_mode_max_tokens": false,
    "pooling_mode_mean_sqrt_len_tokens": false, "pooling_mode_weightedmean_tokens": false})");
}

/// Mean pooling has no use for BERT's own pooler.
std::string module_key(const std::string& key) {
  return key.starts_with("pooler.") || key == "embeddings.position_ids" ? "" : key;
}

/// Pads the sentences to one length, and encodes them as a batch.
Tensor encode(const Session& session, const std::vector<Tokens>& sentences) {
  const std::size_t length = std::ranges::max(sentences, {}, &Tokens::size).size();
  Tokens tokens;
  std::vector<std::int64_t> mask;
  for (const Tokens& sentence : sentences) {
    for (std::size_t i = 0; i < length; ++i) {
      tokens.push_back(i < sentence.size() ? sentence[i] : 0);
      mask.push_back(i < sentence.size());
    }
  }
  const Sizes shape{std::ssize(sentences), static_cast<std::int64_t>(length)};
  return session
      .run({{"input_ids", Tensor(tokens, shape)}, {"attention_mask", Tensor(mask, shape)}})
      .at("sentence_embedding");
}

constexpr const char* small_config = R"({
  "model_type": "bert", "vocab_size": 256, "max_position_embeddings": 128, "hidden_size": 64,
  "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 4})";

}  // namespace

int main(int argc, char** argv) {
  pretrained::Sample sample(
      {.name = "sentence_encoder",
       .summary = "Builds a sentence encoder as an ONNX model, and compares two sentences.",
       .check = "encode each sentence again without padding, and fail if that differs",
       .small_config = small_config});
  std::vector<Tokens> sentences{{101, 42, 7, 99, 200, 102}, {101, 42, 102}};
  sample.add_option("--first", sentences[0], "token ids, with commas between");
  sample.add_option("--second", sentences[1], "those of the sentence to compare it with");

  return sample.run(argc, argv, [&](const Config& config) {
    Bert bert{BertConfig(config)};
    if (!sample.folder().empty()) require_mean_pooling(sample.folder());
    for (const Tokens& sentence : sentences) {
      pretrained::check_tokens(sentence, bert.config.vocabulary);
      if (std::ssize(sentence) <= bert.config.context) continue;
      throw Error("a sentence may have at most " + std::to_string(bert.config.context) + " tokens");
    }
    sample.load(bert, {.rename = module_key});
    sample.save(build_encoder(bert));

    const Session session(sample.output());
    const Tensor both = encode(session, sentences);
    const auto first = both.data<float>().first(bert.config.hidden);
    const auto second = both.data<float>().last(bert.config.hidden);
    std::cout << "similarity: "
              << std::inner_product(first.begin(), first.end(), second.begin(), 0.0) << '\n';
    if (!sample.wants_check()) return;
    const Tensor alone =
        Tensor::concat({encode(session, {sentences[0]}), encode(session, {sentences[1]})}, 0);
    pretrained::check_close(both.data<float>(), alone.data<float>(), "padding changes the result");
  });
}
