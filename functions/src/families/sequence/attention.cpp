#include <cmath>
#include <tuple>

#include "families/products/linear.hpp"
#include "toolkit/provenance.hpp"

namespace onnxwright::lowering {
namespace {

/// `softmax(query @ key.T * scale + mask) @ value`, over `[..., head, position, feature]`.
struct Attention {
  Value query;
  Value key;
  Value value;
  /// Added to the scores, or if bool, true where a query may attend.
  OptionalValue mask;
  double dropout;
  /// Whether query `i` attends only to the keys up to `i`.
  bool is_causal;
  std::optional<double> scale;
  /// Whether a head of keys or values serves several consecutive heads of queries.
  bool is_grouped = true;
};

/// True for query `i` and the keys up to `i + offset`.
Value causal_mask(Value query, Value key, const Dim& offset) {
  const Value last = unsqueezed(ramp(query.builder(), offset, 1, query.size(-2)), {1});
  return last >= positions(key.builder(), key.size(-2));
}

/// What the mask and causality add to the scores, if anything.
OptionalValue bias_of(const Attention& attention, DType dtype) {
  const Value zero = as_dtype(attention.query.builder(), 0, dtype);
  OptionalValue bias = attention.mask;
  if (bias)
    bias = bias->dtype() == DType::Bool ? where(*bias, zero, -infinity) : cast(*bias, dtype);
  if (!attention.is_causal) return bias;
  return where(causal_mask(attention.query, attention.key, 0), bias.value_or(zero), -infinity);
}

/// `rows`, with zeros instead of NaNs for the queries that the mask leaves no key.
Value zeroed_where_blocked(Value rows, const Attention& attention) {
  if (!attention.mask) return rows;
  const bool says_all = attention.mask->dtype() == DType::Bool && !attention.is_causal;
  const Value allowed =
      at_least_1d(says_all ? *attention.mask : *bias_of(attention, rows.dtype()) != -infinity);
  return where(any_over(allowed, {allowed.rank() - 1}, true), rows, 0);
}

/// `multiply(rows, x)`, where `rows` has the heads of the queries and `x` those of the keys or
/// values. The rows of a group's heads are stacked, which moves nothing; repeating `x` for each
/// head would copy a whole cache at every step.
Value by_group(Value rows, Value x, const Attention& attention,
               Callback<Value(Value, Value)> multiply) {
  if (!attention.is_grouped || rows.size(-3) == x.size(-3)) return multiply(rows, x);
  const Dim heads = rows.size(-3);
  const Dim groups = x.size(-3);
  if (provably_different(heads % max(groups, 1), 0)) {
    throw Error(to_string(heads) + " heads do not divide into " + to_string(groups) + " groups");
  }
  const auto with_heads = [](Value y, const Dim& count, const Dim& length) {
    return reshape(y, joined(sizes_between(y, 0, y.rank() - 3), Shape{count, length, y.size(-1)}));
  };
  const Value stacked = with_heads(rows, groups, heads / max(groups, 1) * rows.size(-2));
  return with_heads(multiply(stacked, x), heads, rows.size(-2));
}

Value scores_of(const Attention& attention) {
  // ONNX Runtime fuses the transpose and the scale into the product that they adjoin.
  const auto scaled_product = [&](Value query, Value key) {
    const Dim features = max(query.size(-1), 1);
    const Value product = matrix_product(query, swapped(key, -1, -2));
    if (attention.scale) return product * *attention.scale;
    if (features.is_constant()) return product * (1 / std::sqrt(features.constant()));
    return product / sqrt(as_dtype_of(query, features));
  };
  const Value query = for_formula(attention.query);
  const Value scores = by_group(query, for_formula(attention.key), attention, scaled_product);
  const OptionalValue bias = bias_of(attention, query.dtype());
  return bias ? scores + *bias : scores;
}

/// Before `zeroed_where_blocked`.
Value weights_of(const Attention& attention) {
  const Value weights = op::Softmax(scores_of(attention), {.axis = -1});
  if (attention.dropout == 0) return weights;
  return aten::call(weights.builder(), "aten::dropout", {weights, attention.dropout, true})[0];
}

Value weighted_values(Value weights, const Attention& attention) {
  const Value sums = by_group(weights, for_formula(attention.value), attention,
                              [](Value rows, Value value) { return matrix_product(rows, value); });
  return cast(zeroed_where_blocked(sums, attention), attention.query.dtype());
}

/// ONNX's Attention does not broadcast, and takes the root of a float32 scale.
bool suits_fused_operator(const Attention& attention) {
  const auto& [query, key, value, mask, dropout, is_causal, scale, is_grouped] = attention;
  if (query.builder().opset() < 23 || query.dtype() == DType::Float64) return false;
  if (dropout != 0 || scale.value_or(1) <= 0) return false;
  for (const Value x : {query, key, value}) {
    if (x.rank() != 4 || is_empty(x) || x.size(0) != query.size(0)) return false;
  }
  return key.size(1) == value.size(1) && query.size(1) % key.size(1) == 0 &&
         (is_grouped || key.size(1) == query.size(1));
}

Value fused(const Attention& attention) {
  const DType dtype = attention.query.dtype();
  const bool has_wide_mask = attention.mask && attention.mask->dtype() == DType::Float32;
  const DType wide = has_wide_mask ? DType::Float32 : kernel_dtype("Attention", dtype);
  const Values inputs{cast(attention.query, wide), cast(attention.key, wide),
                      cast(attention.value, wide)};
  op::AttentionAttributes attributes;
  if (attention.scale) attributes.scale = *attention.scale;
  Operand mask = none;
  // ONNX Runtime lets a single query see every key, whatever `is_causal` says.
  if (attention.is_causal && !attention.mask && inputs[0].size(2) == inputs[1].size(2)) {
    attributes.is_causal = 1;
  } else if (const OptionalValue added = bias_of(attention, wide)) {
    // It stretches a mask only over the batch and the heads.
    const Value bias = unsqueezed(*added, axis_range(0, 4 - added->rank()));
    mask = broadcast(bias, {bias.size(0), bias.size(1), inputs[0].size(2), inputs[1].size(2)});
  }
  const Value result =
      op::Attention(inputs[0], inputs[1], inputs[2], mask, none, none, none, attributes);
  return cast(zeroed_where_blocked(result, attention), dtype);
}

Value attend(Attention attention) {
  const DType dtype = attention.query.dtype();
  if (!is_floating(dtype) || attention.key.dtype() != dtype || attention.value.dtype() != dtype) {
    throw Error("the query, key and value must have one floating-point dtype");
  }
  OptionalValue& mask = attention.mask;
  if (mask && mask->dtype() == DType::Bool && provably_all_true(*mask)) mask.reset();
  return suits_fused_operator(attention) ? fused(attention)
                                         : weighted_values(weights_of(attention), attention);
}

/// The logarithm of softmax's divisor, or 0 for a query that has no key.
Value log_divisors(const Attention& attention) {
  const Value scores = scores_of(attention);
  const Value logarithms = log_sum_exp_over(scores, {scores.rank() - 1});
  return where(logarithms == -infinity, 0, logarithms);
}

Value scaled_dot_product_attention(Value query, Value key, Value value, OptionalValue attn_mask,
                                   double dropout_p, bool is_causal, std::optional<double> scale,
                                   bool enable_gqa) {
  return attend({query, key, value, attn_mask, dropout_p, is_causal, scale, enable_gqa});
}

std::array<Value, 2> math_attention(Value query, Value key, Value value, OptionalValue attn_mask,
                                    double dropout_p, bool is_causal, OptionalValue dropout_mask,
                                    std::optional<double> scale, bool enable_gqa) {
  // This overload adds even a mask of bools.
  if (attn_mask) attn_mask = for_formula(*attn_mask);
  const double drawn_dropout = dropout_mask ? 0 : dropout_p;
  const Attention attention{query,         key,       value, attn_mask,
                            drawn_dropout, is_causal, scale, enable_gqa};
  Value weights = weights_of(attention);
  const bool is_masked = dropout_mask && dropout_p > 0;
  if (is_masked) weights = where(cast(*dropout_mask, DType::Bool), weights, 0);
  return {weighted_values(is_masked ? weights / (1 - dropout_p) : weights, attention),
          cast(zeroed_where_blocked(weights, attention), query.dtype())};
}

std::array<Value, 2> cpu_flash_attention(Value query, Value key, Value value, double dropout_p,
                                         bool is_causal, OptionalValue attn_mask,
                                         std::optional<double> scale) {
  const Attention attention{query, key, value, attn_mask, dropout_p, is_causal, scale};
  return {attend(attention), log_divisors(attention)};
}

// The accelerators' overloads also return their kernels' own state, which has no meaning here.

auto with_kernel_state(const Attention& attention, Value divisors) {
  return std::tuple(attend(attention), divisors, Values(2), attention.query.size(2),
                    attention.key.size(2), Values(3));
}

auto flash_attention(Value query, Value key, Value value, double dropout_p, bool is_causal,
                     bool /*return_debug_mask*/, std::optional<double> scale) {
  Attention attention{query, key, value, std::nullopt, dropout_p, is_causal, scale};
  // This kernel aligns the last query with the last key, where the others align the first.
  if (is_causal && query.size(2) != key.size(2)) {
    attention.mask = causal_mask(query, key, key.size(2) - query.size(2));
    attention.is_causal = false;
  }
  return with_kernel_state(attention, log_divisors(attention));
}

auto overrideable_attention(Value query, Value key, Value value, OptionalValue attn_bias,
                            double dropout_p, bool is_causal, bool /*return_debug_mask*/,
                            std::optional<double> scale) {
  return with_kernel_state({query, key, value, attn_bias, dropout_p, is_causal, scale}, Value());
}

auto cudnn_attention(Value query, Value key, Value value, OptionalValue attn_bias,
                     bool /*compute_log_sumexp*/, double dropout_p, bool is_causal,
                     bool return_debug_mask, std::optional<double> scale) {
  return overrideable_attention(query, key, value, attn_bias, dropout_p, is_causal,
                                return_debug_mask, scale);
}

std::array<Value, 4> efficient_attention(Value query, Value key, Value value,
                                         OptionalValue attn_bias, bool /*compute_log_sumexp*/,
                                         double dropout_p, bool is_causal,
                                         std::optional<double> scale) {
  return {attend({query, key, value, attn_bias, dropout_p, is_causal, scale})};
}

/// The mask is true where a query may not attend. Of `mask_type` 1, it is `[batch, key]`.
std::array<Value, 2> multi_head_attention(Value query, Value key, Value value, const Dim& embed_dim,
                                          const Dim& heads, Value qkv_weight, Value qkv_bias,
                                          Value proj_weight, Value proj_bias, OptionalValue mask,
                                          bool need_weights, bool average_attn_weights,
                                          std::optional<std::int64_t> mask_type) {
  const auto projected = [&](Value x, std::int64_t third) {
    expect_rank(x, 3, "each of the query, key and value");
    const Value weight = narrowed(qkv_weight, 0, third * embed_dim, embed_dim);
    const Value features = linear(x, weight, narrowed(qkv_bias, 0, third * embed_dim, embed_dim));
    return swapped(reshape(features, {x.size(0), x.size(1), heads, embed_dim / heads}), 1, 2);
  };
  if (mask) mask = mask_type == 1 && mask->rank() == 2 ? unsqueezed(!*mask, {1, 2}) : !*mask;
  const Attention attention{
      projected(query, 0), projected(key, 1), projected(value, 2), mask, 0, false, {}};
  // Unlike scaled_dot_product_attention, this leaves NaNs for a query that has no key.
  const Value weights = cast(weights_of(attention), query.dtype());
  const Value merged =
      reshape(swapped(matrix_product(weights, attention.value), 1, 2), query.shape());
  const Value output = linear(merged, proj_weight, proj_bias);
  if (!need_weights) return {output, Value()};
  return {output, average_attn_weights ? mean_over(weights, {1}) : weights};
}

Value encoder_layer(Value src, const Dim& embed_dim, const Dim& heads, Value qkv_weight,
                    Value qkv_bias, Value proj_weight, Value proj_bias, bool use_gelu,
                    bool norm_first, double eps, Value norm_weight_1, Value norm_bias_1,
                    Value norm_weight_2, Value norm_bias_2, Value ffn_weight_1, Value ffn_bias_1,
                    Value ffn_weight_2, Value ffn_bias_2, OptionalValue mask,
                    std::optional<std::int64_t> mask_type) {
  GraphBuilder& builder = src.builder();
  const auto residual = [&](Value x, Value weight, Value bias, Callback<Value(Value)> block) {
    const auto normalized = [&](Value y) {
      return aten::call(builder, "aten::layer_norm", {y, Shape{embed_dim}, weight, bias, eps})[0];
    };
    return norm_first ? x + block(normalized(x)) : normalized(x + block(x));
  };
  const Value attended = residual(src, norm_weight_1, norm_bias_1, [&](Value x) {
    return multi_head_attention(x, x, x, embed_dim, heads, qkv_weight, qkv_bias, proj_weight,
                                proj_bias, mask, false, false, mask_type)[0];
  });
  return residual(attended, norm_weight_2, norm_bias_2, [&](Value x) {
    const Value hidden = aten::call(builder, use_gelu ? "aten::gelu" : "aten::relu",
                                    {linear(x, ffn_weight_1, ffn_bias_1)})[0];
    return linear(hidden, ffn_weight_2, ffn_bias_2);
  });
}

}  // namespace

void define_attention(Table& table) {
  table.add(
      "aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? "
      "attn_mask=None, float dropout_p=0., bool is_causal=False, *, float? scale=None, bool "
      "enable_gqa=False) -> Tensor",
      scaled_dot_product_attention);
  table
      .add(
          "aten::_scaled_dot_product_attention_math(Tensor query, Tensor key, Tensor value, "
          "Tensor? attn_mask=None, float dropout_p=0., bool is_causal=False, Tensor? "
          "dropout_mask=None, *, float? scale=None, bool enable_gqa=False) -> (Tensor, Tensor)",
          math_attention)
      .also("aten::_scaled_dot_product_attention_math_for_mps");
  table.add(
      "aten::_scaled_dot_product_flash_attention_for_cpu(Tensor query, Tensor key, Tensor value, "
      "float dropout_p=0., bool is_causal=False, *, Tensor? attn_mask=None, float? scale=None) -> "
      "(Tensor output, Tensor logsumexp)",
      cpu_flash_attention);
  table.add(
      "aten::_scaled_dot_product_flash_attention(Tensor query, Tensor key, Tensor value, float "
      "dropout_p=0., bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> "
      "(Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt "
      "max_k, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)",
      flash_attention);
  table.add(
      "aten::_scaled_dot_product_efficient_attention(Tensor query, Tensor key, Tensor value, "
      "Tensor? attn_bias, bool compute_log_sumexp, float dropout_p=0., bool is_causal=False, *, "
      "float? scale=None) -> (Tensor output, Tensor log_sumexp, Tensor philox_seed, Tensor "
      "philox_offset)",
      efficient_attention);
  table.add(
      "aten::_scaled_dot_product_cudnn_attention(Tensor query, Tensor key, Tensor value, Tensor? "
      "attn_bias, bool compute_log_sumexp, float dropout_p=0., bool is_causal=False, bool "
      "return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor "
      "cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor "
      "philox_offset, Tensor debug_attn_mask)",
      cudnn_attention);
  table.add(
      "aten::_scaled_dot_product_fused_attention_overrideable(Tensor query, Tensor key, Tensor "
      "value, Tensor? attn_bias=None, float dropout_p=0., bool is_causal=False, bool "
      "return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor "
      "cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor "
      "philox_offset, Tensor debug_attn_mask)",
      overrideable_attention);
  table.add(
      "aten::_native_multi_head_attention(Tensor query, Tensor key, Tensor value, int embed_dim, "
      "int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, "
      "Tensor? mask=None, bool need_weights=True, bool average_attn_weights=True, int? "
      "mask_type=None) -> (Tensor, Tensor)",
      multi_head_attention);
  table.add(
      "aten::_transformer_encoder_layer_fwd(Tensor src, int embed_dim, int num_heads, Tensor "
      "qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool "
      "norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, "
      "Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor "
      "ffn_bias_2, Tensor? mask=None, int? mask_type=None) -> Tensor",
      encoder_layer);
}

}  // namespace onnxwright::lowering
