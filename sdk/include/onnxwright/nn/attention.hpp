#pragma once

#include <onnxwright/nn/linear.hpp>

namespace onnxwright::nn {

/// The angles by which each position's features turn.
struct Rotation {
  /// Turns `[batch, heads, length, head_size]`.
  Value operator()(Value heads, Location where = Location::current()) const;

  /// Each broadcasts against the heads. `sin` is negated for the first feature of each pair.
  Value cos;
  Value sin;
  /// As in `RotaryOptions`.
  bool interleaved = false;
};

/// For `RotaryEmbedding`.
struct RotaryOptions {
  /// Pair `i` turns by `theta ** (-2 * i / head_size)` radians per position.
  double theta = 10000;
  /// Pairs each feature with its neighbour, as GPT-J does, not with its like in the other half.
  bool interleaved = false;
  /// Changes each pair's angle per position, as for contexts longer than those of training.
  std::function<double(double)> rescale{};
};

/// Rotary position embedding. One `Rotation` serves every layer.
class RotaryEmbedding : public Module {
 public:
  /// Has no parameters. Throws unless `head_size` is even and positive.
  RotaryEmbedding(Module* parent, const std::string& name, std::int64_t head_size,
                  const RotaryOptions& options = {});

  /// For integer positions of shape `[length]` or `[batch, length]`.
  Rotation operator()(Value positions, Location where = Location::current()) const;

 private:
  std::vector<float> frequencies_;
  bool interleaved_;
};

/// The keys and values of earlier positions, each `[batch, kv_heads, past, head_size]`.
struct KeyValueCache {
  Value key;    ///< already rotated, if there is a rotation
  Value value;  ///< never rotated
};

/// What one pass of attention takes beside its input.
struct AttentionContext {
  /// Broadcasts against `[batch, heads, length, past + length]`. A bool says which keys a query
  /// sees; a float is added to the scores.
  Value mask{};
  /// Also hides from each query the keys after its own position.
  bool causal = false;
  /// Turns this pass's queries and keys, before the keys join the cache.
  std::optional<Rotation> rotation{};
  /// Is read, and then replaced by itself with this pass's positions added.
  KeyValueCache* cache = nullptr;
};

/// Attention on projections of shape `[batch, length, heads * head_size]`. Keys and values may have
/// fewer heads, each of which then serves a group of the query's. The result has the query's shape.
Value attend(Value query, Value key, Value value, std::int64_t head_size,
             const AttentionContext& context = {}, Location where = Location::current());

/// For `Attention`.
struct AttentionOptions {
  /// By default as many as the query has.
  std::int64_t kv_heads = 0;
  /// By default the features over the heads.
  std::int64_t head_size = 0;
  /// Whether all four projections have a bias.
  bool bias = false;
};

/// Self-attention with its four projections, named as in Llama.
class Attention : public Module {
 public:
  /// Throws unless `kv_heads` divides `heads`, and without a `head_size`, `heads` divides
  /// `features`.
  Attention(Module* parent, const std::string& name, std::int64_t features, std::int64_t heads,
            const AttentionOptions& options = {});

  /// Takes and gives `[batch, length, features]`.
  Value operator()(Value x, const AttentionContext& context = {},
                   Location where = Location::current()) const;

  /// As in the options, with their defaults worked out.
  const std::int64_t head_size;
  const std::int64_t kv_heads;
  Linear q_proj;  ///< to `heads * head_size` features
  Linear k_proj;  ///< to `kv_heads * head_size`
  Linear v_proj;  ///< to `kv_heads * head_size`
  Linear o_proj;  ///< from `heads * head_size` back to `features`
};

}  // namespace onnxwright::nn
