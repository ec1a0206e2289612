#include <cmath>
#include <limits>

#include <onnxwright/aten.hpp>
#include <onnxwright/cast.hpp>
#include <onnxwright/choice.hpp>
#include <onnxwright/nn/attention.hpp>
#include <onnxwright/operators.hpp>
#include <onnxwright/reshape.hpp>
#include <onnxwright/transaction.hpp>

#include "nn/layer.hpp"

namespace onnxwright::nn {
namespace {

/// `[batch, length, heads * size]` as `[batch, heads, length, size]`.
Value split_heads(Value x, std::int64_t head_size) {
  return aten::transpose(reshape(x, {x.size(0), x.size(1), x.size(2) / head_size, head_size}), 1,
                         2);
}

/// The queries are the last positions. PyTorch's `is_causal` would take them for the first.
Value with_causality(Value mask, Value query, Value key) {
  GraphBuilder& builder = query.builder();
  const Value positions = aten::arange(builder, key.size(2) - query.size(2), key.size(2));
  const Value is_seen = aten::arange(builder, key.size(2)) <= aten::unsqueeze(positions, 1);
  if (!mask.has_value()) return is_seen;
  if (mask.dtype() == DType::Bool) return mask & is_seen;
  return where(is_seen, mask, -std::numeric_limits<double>::infinity());
}

std::int64_t size_of_heads(std::int64_t features, std::int64_t heads,
                           const AttentionOptions& options) {
  if (heads < 1 || (options.head_size == 0 && features % heads != 0)) {
    throw Error(std::to_string(heads) + " heads do not divide " + std::to_string(features) +
                " features");
  }
  return options.head_size == 0 ? features / heads : options.head_size;
}

}  // namespace

Value Rotation::operator()(Value heads, Location where) const {
  const Transaction transaction(heads.builder(where), where);
  const Value partners =
      interleaved ? aten::flatten(aten::flip(aten::unflatten(heads, -1, {-1, 2}), {-1}), -2)
                  : aten::roll(heads, {heads.size(-1) / 2}, {-1});
  return heads * cast(cos, heads.dtype()) + partners * cast(sin, heads.dtype());
}

RotaryEmbedding::RotaryEmbedding(Module* parent, const std::string& name, std::int64_t head_size,
                                 const RotaryOptions& options)
    : Module(parent, name, "RotaryEmbedding"), interleaved_(options.interleaved) {
  if (head_size < 2 || head_size % 2 != 0) throw Error(path() + " needs an even head size");
  // The first of a pair gets the negated angle, which negates its sine and keeps its cosine.
  for (std::int64_t feature = 0; feature < head_size; ++feature) {
    const std::int64_t pair = interleaved_ ? feature / 2 : feature % (head_size / 2);
    const bool is_first = interleaved_ ? feature % 2 == 0 : feature < head_size / 2;
    double frequency =
        std::pow(options.theta, -2.0 * static_cast<double>(pair) / static_cast<double>(head_size));
    if (options.rescale) frequency = options.rescale(frequency);
    frequencies_.push_back(static_cast<float>(is_first ? -frequency : frequency));
  }
}

Rotation RotaryEmbedding::operator()(Value positions, Location where) const {
  const Scope scope = enter(positions, where);
  const Transaction transaction(positions.builder(), where);
  Value angles = aten::unsqueeze(positions, -1) * Tensor(frequencies_);
  if (positions.rank() == 2) angles = aten::unsqueeze(angles, 1);
  return {aten::cos(angles), aten::sin(angles), interleaved_};
}

Value attend(Value query, Value key, Value value, std::int64_t head_size,
             const AttentionContext& context, Location where) {
  const Transaction transaction(query.builder(where), where);
  if (head_size < 1) transaction.fail("attend: the head size must be positive");
  const Shape shape = query.shape();
  query = split_heads(query, head_size);
  key = split_heads(key, head_size);
  value = split_heads(value, head_size);
  if (context.rotation) {
    query = (*context.rotation)(query);
    key = (*context.rotation)(key);
  }
  if (context.cache) {
    key = aten::cat({context.cache->key, key}, 2);
    value = aten::cat({context.cache->value, value}, 2);
  }

  Value mask = context.mask;
  if (mask.has_value() && mask.dtype() != DType::Bool) {
    if (!is_floating(mask.dtype())) transaction.fail("attend: the mask must hold bools or floats");
    mask = cast(mask, query.dtype());
  }
  const bool is_plainly_causal =
      context.causal && !mask.has_value() && query.size(2) == key.size(2);
  if (context.causal && !is_plainly_causal) mask = with_causality(mask, query, key);
  const Value mixed = aten::scaled_dot_product_attention(
      query, key, value, mask, /*dropout_p=*/0, is_plainly_causal, /*scale=*/none,
      /*enable_gqa=*/query.size(1) != key.size(1));
  const Value merged = reshape(aten::transpose(mixed, 1, 2), shape);
  if (context.cache) *context.cache = {key, value};
  return merged;
}

Attention::Attention(Module* parent, const std::string& name, std::int64_t features,
                     std::int64_t heads, const AttentionOptions& options)
    : Module(parent, name, "Attention"),
      head_size(size_of_heads(features, heads, options)),
      kv_heads(options.kv_heads == 0 ? heads : options.kv_heads),
      q_proj(this, "q_proj", features, heads * head_size, {options.bias}),
      k_proj(this, "k_proj", features, kv_heads * head_size, {options.bias}),
      v_proj(this, "v_proj", features, kv_heads * head_size, {options.bias}),
      o_proj(this, "o_proj", heads * head_size, features, {options.bias}) {
  if (heads % kv_heads != 0) throw Error(path() + " needs key heads that divide its query heads");
}

Value Attention::operator()(Value x, const AttentionContext& context, Location where) const {
  return run_layer(*this, x, nullptr, where, [&](Value input) {
    const Value query = q_proj(input);
    const Value key = k_proj(input);
    return o_proj(attend(query, key, v_proj(input), head_size, context));
  });
}

}  // namespace onnxwright::nn
