// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0., bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor`
Value scaled_dot_product_attention(const TensorLike& query, const TensorLike& key, const TensorLike& value, const Operand& attn_mask = none, double dropout_p = 0.0, Flag is_causal = false, const Optional<double>& scale = none, Flag enable_gqa = false, Location line = Location::current());

/// `aten::_scaled_dot_product_attention_math(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0., bool is_causal=False, Tensor? dropout_mask=None, *, float? scale=None, bool enable_gqa=False) -> (Tensor, Tensor)`
std::array<Value, 2> _scaled_dot_product_attention_math(const TensorLike& query, const TensorLike& key, const TensorLike& value, const Operand& attn_mask = none, double dropout_p = 0.0, Flag is_causal = false, const Operand& dropout_mask = none, const Optional<double>& scale = none, Flag enable_gqa = false, Location line = Location::current());

/// `aten::_scaled_dot_product_attention_math_for_mps(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0., bool is_causal=False, Tensor? dropout_mask=None, *, float? scale=None, bool enable_gqa=False) -> (Tensor, Tensor)`
std::array<Value, 2> _scaled_dot_product_attention_math_for_mps(const TensorLike& query, const TensorLike& key, const TensorLike& value, const Operand& attn_mask = none, double dropout_p = 0.0, Flag is_causal = false, const Operand& dropout_mask = none, const Optional<double>& scale = none, Flag enable_gqa = false, Location line = Location::current());

/// `aten::_scaled_dot_product_flash_attention_for_cpu(Tensor query, Tensor key, Tensor value, float dropout_p=0., bool is_causal=False, *, Tensor? attn_mask=None, float? scale=None) -> (Tensor output, Tensor logsumexp)`
std::array<Value, 2> _scaled_dot_product_flash_attention_for_cpu(const TensorLike& query, const TensorLike& key, const TensorLike& value, double dropout_p = 0.0, Flag is_causal = false, const Operand& attn_mask = none, const Optional<double>& scale = none, Location line = Location::current());

/// `aten::_scaled_dot_product_flash_attention(Tensor query, Tensor key, Tensor value, float dropout_p=0., bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)`
std::array<Value, 9> _scaled_dot_product_flash_attention(const TensorLike& query, const TensorLike& key, const TensorLike& value, double dropout_p = 0.0, Flag is_causal = false, Flag return_debug_mask = false, const Optional<double>& scale = none, Location line = Location::current());

/// `aten::_scaled_dot_product_efficient_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, bool compute_log_sumexp, float dropout_p=0., bool is_causal=False, *, float? scale=None) -> (Tensor output, Tensor log_sumexp, Tensor philox_seed, Tensor philox_offset)`
std::array<Value, 4> _scaled_dot_product_efficient_attention(const TensorLike& query, const TensorLike& key, const TensorLike& value, const Operand& attn_bias, Flag compute_log_sumexp, double dropout_p = 0.0, Flag is_causal = false, const Optional<double>& scale = none, Location line = Location::current());

/// `aten::_scaled_dot_product_cudnn_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, bool compute_log_sumexp, float dropout_p=0., bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)`
std::array<Value, 9> _scaled_dot_product_cudnn_attention(const TensorLike& query, const TensorLike& key, const TensorLike& value, const Operand& attn_bias, Flag compute_log_sumexp, double dropout_p = 0.0, Flag is_causal = false, Flag return_debug_mask = false, const Optional<double>& scale = none, Location line = Location::current());

/// `aten::_scaled_dot_product_fused_attention_overrideable(Tensor query, Tensor key, Tensor value, Tensor? attn_bias=None, float dropout_p=0., bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)`
std::array<Value, 9> _scaled_dot_product_fused_attention_overrideable(const TensorLike& query, const TensorLike& key, const TensorLike& value, const Operand& attn_bias = none, double dropout_p = 0.0, Flag is_causal = false, Flag return_debug_mask = false, const Optional<double>& scale = none, Location line = Location::current());

/// `aten::_native_multi_head_attention(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, bool need_weights=True, bool average_attn_weights=True, int? mask_type=None) -> (Tensor, Tensor)`
std::array<Value, 2> _native_multi_head_attention(const TensorLike& query, const TensorLike& key, const TensorLike& value, std::int64_t embed_dim, std::int64_t num_head, const TensorLike& qkv_weight, const TensorLike& qkv_bias, const TensorLike& proj_weight, const TensorLike& proj_bias, const Operand& mask = none, Flag need_weights = true, Flag average_attn_weights = true, const Optional<std::int64_t>& mask_type = none, Location line = Location::current());

/// `aten::_transformer_encoder_layer_fwd(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None) -> Tensor`
Value _transformer_encoder_layer_fwd(const TensorLike& src, std::int64_t embed_dim, std::int64_t num_heads, const TensorLike& qkv_weight, const TensorLike& qkv_bias, const TensorLike& proj_weight, const TensorLike& proj_bias, Flag use_gelu, Flag norm_first, double eps, const TensorLike& norm_weight_1, const TensorLike& norm_bias_1, const TensorLike& norm_weight_2, const TensorLike& norm_bias_2, const TensorLike& ffn_weight_1, const TensorLike& ffn_bias_1, const TensorLike& ffn_weight_2, const TensorLike& ffn_bias_2, const Operand& mask = none, const Optional<std::int64_t>& mask_type = none, Location line = Location::current());

/// `aten::lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> lstm(const TensorLike& input, const Values& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Flag batch_first, Location line = Location::current());

/// `aten::gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
std::array<Value, 2> gru(const TensorLike& input, const TensorLike& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Flag batch_first, Location line = Location::current());

/// `aten::rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
std::array<Value, 2> rnn_tanh(const TensorLike& input, const TensorLike& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Flag batch_first, Location line = Location::current());

/// `aten::rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
std::array<Value, 2> rnn_relu(const TensorLike& input, const TensorLike& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Flag batch_first, Location line = Location::current());

/// `aten::lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> lstm(const TensorLike& data, const TensorLike& batch_sizes, const Values& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Location line = Location::current());

/// `aten::gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`
std::array<Value, 2> gru(const TensorLike& data, const TensorLike& batch_sizes, const TensorLike& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Location line = Location::current());

/// `aten::rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`
std::array<Value, 2> rnn_tanh(const TensorLike& data, const TensorLike& batch_sizes, const TensorLike& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Location line = Location::current());

/// `aten::rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`
std::array<Value, 2> rnn_relu(const TensorLike& data, const TensorLike& batch_sizes, const TensorLike& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Location line = Location::current());

/// `aten::lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)`
std::array<Value, 2> lstm_cell(const TensorLike& input, const Values& hx, const TensorLike& w_ih, const TensorLike& w_hh, const Operand& b_ih = none, const Operand& b_hh = none, Location line = Location::current());

/// `aten::gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`
Value gru_cell(const TensorLike& input, const TensorLike& hx, const TensorLike& w_ih, const TensorLike& w_hh, const Operand& b_ih = none, const Operand& b_hh = none, Location line = Location::current());

/// `aten::rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`
Value rnn_tanh_cell(const TensorLike& input, const TensorLike& hx, const TensorLike& w_ih, const TensorLike& w_hh, const Operand& b_ih = none, const Operand& b_hh = none, Location line = Location::current());

/// `aten::rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`
Value rnn_relu_cell(const TensorLike& input, const TensorLike& hx, const TensorLike& w_ih, const TensorLike& w_hh, const Operand& b_ih = none, const Operand& b_hh = none, Location line = Location::current());

}  // namespace onnxwright::aten

// NOLINTEND
