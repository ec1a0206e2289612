#include "pretrained/language_model.hpp"

namespace pretrained {

using namespace onnxwright;

std::string cache_name(const std::string& when, std::int64_t layer, const std::string& part) {
  return when + "." + std::to_string(layer) + "." + part;
}

void LanguageModel::trace(GraphBuilder& g) const {
  const Dim batch = "batch";
  const Dim seq = "seq";
  const Dim past = "past";
  const Value tokens = g.input("input_ids", DType::Int64, {batch, seq});
  const Shape cache_shape{batch, dimensions.kv_heads, past, dimensions.head_size};
  Caches caches;
  for (std::int64_t i = 0; i < dimensions.layers; ++i) {
    caches.push_back({g.input(cache_name("past", i, "key"), DType::Float32, cache_shape),
                      g.input(cache_name("past", i, "value"), DType::Float32, cache_shape)});
  }
  g.output("logits", logits(tokens, g.op("Range", {past, past + seq, 1})[0], caches));
  for (std::int64_t i = 0; i < dimensions.layers; ++i) {
    g.output(cache_name("present", i, "key"), caches[i].key);
    g.output(cache_name("present", i, "value"), caches[i].value);
  }
}

}  // namespace pretrained
