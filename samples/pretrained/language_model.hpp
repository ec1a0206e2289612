#pragma once

#include <limits>

#include <onnxwright/nn/attention.hpp>

namespace pretrained {

/// The name of a cache's input (`past`) or output (`present`), for `key` or `value`.
std::string cache_name(const std::string& when, std::int64_t layer, const std::string& part);

/// A model of the next token, with a key/value cache, for batches without padding.
class LanguageModel : public onnxwright::nn::Module {
 public:
  struct Dimensions {
    std::int64_t vocabulary;
    std::int64_t layers;
    std::int64_t kv_heads;
    std::int64_t head_size;
    /// How many positions the model can tell apart.
    std::int64_t context = std::numeric_limits<std::int64_t>::max();
  };

  /// Fills an empty graph. The parameters need no data until it is finished.
  ///
  ///     in:   input_ids  int64[batch, seq]
  ///           past.N.key, past.N.value  float32[batch, kv_heads, past, head_size]
  ///     out:  logits  float32[batch, seq, vocabulary]
  ///           present.N.key, present.N.value  float32[batch, kv_heads, past + seq, head_size]
  void trace(onnxwright::GraphBuilder& g) const;

  const Dimensions dimensions;

 protected:
  using Caches = std::vector<onnxwright::nn::KeyValueCache>;

  LanguageModel(std::string class_name, const Dimensions& dimensions)
      : Module(nullptr, "", std::move(class_name)), dimensions(dimensions) {}

  /// `positions` is `[seq]`. Each layer extends its cache.
  virtual onnxwright::Value logits(onnxwright::Value tokens, onnxwright::Value positions,
                                   Caches& caches) const = 0;
};

}  // namespace pretrained
