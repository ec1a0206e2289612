#pragma once

#include <string>

#include <onnxwright/model.hpp>

#include "checkpoint.hpp"
#include "config.hpp"

namespace decoder {

/// The name of a cache's input (`past`) or output (`present`), for `key` or `value`.
std::string cache_name(const std::string& when, std::int64_t layer, const std::string& part);

/// A decoder for batches without padding.
///
///     in:   input_ids  int64[batch, seq]
///           past.N.key, past.N.value  float32[batch, kv_heads, past, head_size]
///     out:  logits  float32[batch, seq, vocabulary]
///           present.N.key, present.N.value  float32[batch, kv_heads, past + seq, head_size]
onnxwright::Model build_llama(const Config& config, Checkpoint& checkpoint);

}  // namespace decoder
