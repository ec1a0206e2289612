// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/attention.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value scaled_dot_product_attention(const TensorLike& query, const TensorLike& key, const TensorLike& value, const Operand& attn_mask, double dropout_p, Flag is_causal, const Optional<double>& scale, Flag enable_gqa, Location line) {
  static const binding::Twins twins{"aten::scaled_dot_product_attention.default"};
  return twins.value(nullptr, ArgumentList{query.operand, key.operand, value.operand, attn_mask, dropout_p, is_causal.value, scale.value, enable_gqa.value}, line);
}

std::array<Value, 2> _scaled_dot_product_attention_math(const TensorLike& query, const TensorLike& key, const TensorLike& value, const Operand& attn_mask, double dropout_p, Flag is_causal, const Operand& dropout_mask, const Optional<double>& scale, Flag enable_gqa, Location line) {
  static const binding::Twins twins{"aten::_scaled_dot_product_attention_math.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{query.operand, key.operand, value.operand, attn_mask, dropout_p, is_causal.value, dropout_mask, scale.value, enable_gqa.value}, line));
}

std::array<Value, 2> _scaled_dot_product_attention_math_for_mps(const TensorLike& query, const TensorLike& key, const TensorLike& value, const Operand& attn_mask, double dropout_p, Flag is_causal, const Operand& dropout_mask, const Optional<double>& scale, Flag enable_gqa, Location line) {
  static const binding::Twins twins{"aten::_scaled_dot_product_attention_math_for_mps.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{query.operand, key.operand, value.operand, attn_mask, dropout_p, is_causal.value, dropout_mask, scale.value, enable_gqa.value}, line));
}

std::array<Value, 2> _scaled_dot_product_flash_attention_for_cpu(const TensorLike& query, const TensorLike& key, const TensorLike& value, double dropout_p, Flag is_causal, const Operand& attn_mask, const Optional<double>& scale, Location line) {
  static const binding::Twins twins{"aten::_scaled_dot_product_flash_attention_for_cpu.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{query.operand, key.operand, value.operand, dropout_p, is_causal.value, attn_mask, scale.value}, line));
}

std::array<Value, 9> _scaled_dot_product_flash_attention(const TensorLike& query, const TensorLike& key, const TensorLike& value, double dropout_p, Flag is_causal, Flag return_debug_mask, const Optional<double>& scale, Location line) {
  static const binding::Twins twins{"aten::_scaled_dot_product_flash_attention.default"};
  return binding::several<9>(twins.values(nullptr, ArgumentList{query.operand, key.operand, value.operand, dropout_p, is_causal.value, return_debug_mask.value, scale.value}, line));
}

std::array<Value, 4> _scaled_dot_product_efficient_attention(const TensorLike& query, const TensorLike& key, const TensorLike& value, const Operand& attn_bias, Flag compute_log_sumexp, double dropout_p, Flag is_causal, const Optional<double>& scale, Location line) {
  static const binding::Twins twins{"aten::_scaled_dot_product_efficient_attention.default"};
  return binding::several<4>(twins.values(nullptr, ArgumentList{query.operand, key.operand, value.operand, attn_bias, compute_log_sumexp.value, dropout_p, is_causal.value, scale.value}, line));
}

std::array<Value, 9> _scaled_dot_product_cudnn_attention(const TensorLike& query, const TensorLike& key, const TensorLike& value, const Operand& attn_bias, Flag compute_log_sumexp, double dropout_p, Flag is_causal, Flag return_debug_mask, const Optional<double>& scale, Location line) {
  static const binding::Twins twins{"aten::_scaled_dot_product_cudnn_attention.default"};
  return binding::several<9>(twins.values(nullptr, ArgumentList{query.operand, key.operand, value.operand, attn_bias, compute_log_sumexp.value, dropout_p, is_causal.value, return_debug_mask.value, scale.value}, line));
}

std::array<Value, 9> _scaled_dot_product_fused_attention_overrideable(const TensorLike& query, const TensorLike& key, const TensorLike& value, const Operand& attn_bias, double dropout_p, Flag is_causal, Flag return_debug_mask, const Optional<double>& scale, Location line) {
  static const binding::Twins twins{"aten::_scaled_dot_product_fused_attention_overrideable.default"};
  return binding::several<9>(twins.values(nullptr, ArgumentList{query.operand, key.operand, value.operand, attn_bias, dropout_p, is_causal.value, return_debug_mask.value, scale.value}, line));
}

std::array<Value, 2> _native_multi_head_attention(const TensorLike& query, const TensorLike& key, const TensorLike& value, std::int64_t embed_dim, std::int64_t num_head, const TensorLike& qkv_weight, const TensorLike& qkv_bias, const TensorLike& proj_weight, const TensorLike& proj_bias, const Operand& mask, Flag need_weights, Flag average_attn_weights, const Optional<std::int64_t>& mask_type, Location line) {
  static const binding::Twins twins{"aten::_native_multi_head_attention.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{query.operand, key.operand, value.operand, embed_dim, num_head, qkv_weight.operand, qkv_bias.operand, proj_weight.operand, proj_bias.operand, mask, need_weights.value, average_attn_weights.value, mask_type.value}, line));
}

Value _transformer_encoder_layer_fwd(const TensorLike& src, std::int64_t embed_dim, std::int64_t num_heads, const TensorLike& qkv_weight, const TensorLike& qkv_bias, const TensorLike& proj_weight, const TensorLike& proj_bias, Flag use_gelu, Flag norm_first, double eps, const TensorLike& norm_weight_1, const TensorLike& norm_bias_1, const TensorLike& norm_weight_2, const TensorLike& norm_bias_2, const TensorLike& ffn_weight_1, const TensorLike& ffn_bias_1, const TensorLike& ffn_weight_2, const TensorLike& ffn_bias_2, const Operand& mask, const Optional<std::int64_t>& mask_type, Location line) {
  static const binding::Twins twins{"aten::_transformer_encoder_layer_fwd.default"};
  return twins.value(nullptr, ArgumentList{src.operand, embed_dim, num_heads, qkv_weight.operand, qkv_bias.operand, proj_weight.operand, proj_bias.operand, use_gelu.value, norm_first.value, eps, norm_weight_1.operand, norm_bias_1.operand, norm_weight_2.operand, norm_bias_2.operand, ffn_weight_1.operand, ffn_bias_1.operand, ffn_weight_2.operand, ffn_bias_2.operand, mask, mask_type.value}, line);
}

std::array<Value, 3> lstm(const TensorLike& input, const Values& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Flag batch_first, Location line) {
  static const binding::Twins twins{"aten::lstm.input"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{input.operand, hx, params, has_biases.value, num_layers, dropout, train.value, bidirectional.value, batch_first.value}, line));
}

std::array<Value, 2> gru(const TensorLike& input, const TensorLike& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Flag batch_first, Location line) {
  static const binding::Twins twins{"aten::gru.input"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{input.operand, hx.operand, params, has_biases.value, num_layers, dropout, train.value, bidirectional.value, batch_first.value}, line));
}

std::array<Value, 2> rnn_tanh(const TensorLike& input, const TensorLike& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Flag batch_first, Location line) {
  static const binding::Twins twins{"aten::rnn_tanh.input"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{input.operand, hx.operand, params, has_biases.value, num_layers, dropout, train.value, bidirectional.value, batch_first.value}, line));
}

std::array<Value, 2> rnn_relu(const TensorLike& input, const TensorLike& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Flag batch_first, Location line) {
  static const binding::Twins twins{"aten::rnn_relu.input"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{input.operand, hx.operand, params, has_biases.value, num_layers, dropout, train.value, bidirectional.value, batch_first.value}, line));
}

std::array<Value, 3> lstm(const TensorLike& data, const TensorLike& batch_sizes, const Values& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Location line) {
  static const binding::Twins twins{"aten::lstm.data"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{data.operand, batch_sizes.operand, hx, params, has_biases.value, num_layers, dropout, train.value, bidirectional.value}, line));
}

std::array<Value, 2> gru(const TensorLike& data, const TensorLike& batch_sizes, const TensorLike& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Location line) {
  static const binding::Twins twins{"aten::gru.data"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{data.operand, batch_sizes.operand, hx.operand, params, has_biases.value, num_layers, dropout, train.value, bidirectional.value}, line));
}

std::array<Value, 2> rnn_tanh(const TensorLike& data, const TensorLike& batch_sizes, const TensorLike& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Location line) {
  static const binding::Twins twins{"aten::rnn_tanh.data"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{data.operand, batch_sizes.operand, hx.operand, params, has_biases.value, num_layers, dropout, train.value, bidirectional.value}, line));
}

std::array<Value, 2> rnn_relu(const TensorLike& data, const TensorLike& batch_sizes, const TensorLike& hx, const Values& params, Flag has_biases, std::int64_t num_layers, double dropout, Flag train, Flag bidirectional, Location line) {
  static const binding::Twins twins{"aten::rnn_relu.data"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{data.operand, batch_sizes.operand, hx.operand, params, has_biases.value, num_layers, dropout, train.value, bidirectional.value}, line));
}

std::array<Value, 2> lstm_cell(const TensorLike& input, const Values& hx, const TensorLike& w_ih, const TensorLike& w_hh, const Operand& b_ih, const Operand& b_hh, Location line) {
  static const binding::Twins twins{"aten::lstm_cell.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{input.operand, hx, w_ih.operand, w_hh.operand, b_ih, b_hh}, line));
}

Value gru_cell(const TensorLike& input, const TensorLike& hx, const TensorLike& w_ih, const TensorLike& w_hh, const Operand& b_ih, const Operand& b_hh, Location line) {
  static const binding::Twins twins{"aten::gru_cell.default"};
  return twins.value(nullptr, ArgumentList{input.operand, hx.operand, w_ih.operand, w_hh.operand, b_ih, b_hh}, line);
}

Value rnn_tanh_cell(const TensorLike& input, const TensorLike& hx, const TensorLike& w_ih, const TensorLike& w_hh, const Operand& b_ih, const Operand& b_hh, Location line) {
  static const binding::Twins twins{"aten::rnn_tanh_cell.default"};
  return twins.value(nullptr, ArgumentList{input.operand, hx.operand, w_ih.operand, w_hh.operand, b_ih, b_hh}, line);
}

Value rnn_relu_cell(const TensorLike& input, const TensorLike& hx, const TensorLike& w_ih, const TensorLike& w_hh, const Operand& b_ih, const Operand& b_hh, Location line) {
  static const binding::Twins twins{"aten::rnn_relu_cell.default"};
  return twins.value(nullptr, ArgumentList{input.operand, hx.operand, w_ih.operand, w_hh.operand, b_ih, b_hh}, line);
}

}  // namespace onnxwright::aten

// NOLINTEND
