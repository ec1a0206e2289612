// Generated from libonnx's schemas by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/emit.hpp>
#include <onnxwright/op.hpp>

namespace onnxwright::op {

Value Abs(const Operand& x) {
  return detail::emit({.type = "Abs", .operands = {&x}})[0];
}

Value Acos(const Operand& input) {
  return detail::emit({.type = "Acos", .operands = {&input}})[0];
}

Value Acosh(const Operand& input) {
  return detail::emit({.type = "Acosh", .operands = {&input}})[0];
}

Value Add(const Operand& a, const Operand& b) {
  return detail::emit({.type = "Add", .operands = {&a, &b}})[0];
}

Value AffineGrid(const Operand& theta, const Operand& size, const AffineGridAttributes& attributes)
    {
  return detail::emit({.type = "AffineGrid", .operands = {&theta, &size}, .attributes =
      {{"align_corners", &attributes.align_corners}}})[0];
}

Value And(const Operand& a, const Operand& b) {
  return detail::emit({.type = "And", .operands = {&a, &b}})[0];
}

Value ArgMax(const Operand& data, const ArgMaxAttributes& attributes) {
  return detail::emit({.type = "ArgMax", .operands = {&data}, .attributes = {{"axis",
      &attributes.axis}, {"keepdims", &attributes.keepdims}, {"select_last_index",
      &attributes.select_last_index}}})[0];
}

Value ArgMin(const Operand& data, const ArgMinAttributes& attributes) {
  return detail::emit({.type = "ArgMin", .operands = {&data}, .attributes = {{"axis",
      &attributes.axis}, {"keepdims", &attributes.keepdims}, {"select_last_index",
      &attributes.select_last_index}}})[0];
}

Value Asin(const Operand& input) {
  return detail::emit({.type = "Asin", .operands = {&input}})[0];
}

Value Asinh(const Operand& input) {
  return detail::emit({.type = "Asinh", .operands = {&input}})[0];
}

Value Atan(const Operand& input) {
  return detail::emit({.type = "Atan", .operands = {&input}})[0];
}

Value Atanh(const Operand& input) {
  return detail::emit({.type = "Atanh", .operands = {&input}})[0];
}

template <class> Value Attention(const Operand& q, const Operand& k, const Operand& v, const
    Operand& attn_mask, const Operand& past_key, const Operand& past_value, const Operand&
    nonpad_kv_seqlen) {
  return detail::emit({.type = "Attention", .operands = {&q, &k, &v, &attn_mask, &past_key,
      &past_value, &nonpad_kv_seqlen}})[0];
}
template Value Attention<void>(const Operand& q, const Operand& k, const Operand& v, const Operand&
    attn_mask, const Operand& past_key, const Operand& past_value, const Operand& nonpad_kv_seqlen);

Value Attention(const Operand& q, const Operand& k, const Operand& v, const AttentionAttributes&
    attributes) {
  return detail::emit({.type = "Attention", .operands = {&q, &k, &v}, .attributes = {{"is_causal",
      &attributes.is_causal}, {"kv_num_heads", &attributes.kv_num_heads}, {"q_num_heads",
      &attributes.q_num_heads}, {"qk_matmul_output_mode", &attributes.qk_matmul_output_mode},
      {"scale", &attributes.scale}, {"softcap", &attributes.softcap}, {"softmax_precision",
      &attributes.softmax_precision}}})[0];
}

Value Attention(const Operand& q, const Operand& k, const Operand& v, const Operand& attn_mask,
    const AttentionAttributes& attributes) {
  return detail::emit({.type = "Attention", .operands = {&q, &k, &v, &attn_mask}, .attributes =
      {{"is_causal", &attributes.is_causal}, {"kv_num_heads", &attributes.kv_num_heads},
      {"q_num_heads", &attributes.q_num_heads}, {"qk_matmul_output_mode",
      &attributes.qk_matmul_output_mode}, {"scale", &attributes.scale}, {"softcap",
      &attributes.softcap}, {"softmax_precision", &attributes.softmax_precision}}})[0];
}

Value Attention(const Operand& q, const Operand& k, const Operand& v, const Operand& attn_mask,
    const Operand& past_key, const AttentionAttributes& attributes) {
  return detail::emit({.type = "Attention", .operands = {&q, &k, &v, &attn_mask, &past_key},
      .attributes = {{"is_causal", &attributes.is_causal}, {"kv_num_heads",
      &attributes.kv_num_heads}, {"q_num_heads", &attributes.q_num_heads}, {"qk_matmul_output_mode",
      &attributes.qk_matmul_output_mode}, {"scale", &attributes.scale}, {"softcap",
      &attributes.softcap}, {"softmax_precision", &attributes.softmax_precision}}})[0];
}

Value Attention(const Operand& q, const Operand& k, const Operand& v, const Operand& attn_mask,
    const Operand& past_key, const Operand& past_value, const AttentionAttributes& attributes) {
  return detail::emit({.type = "Attention", .operands = {&q, &k, &v, &attn_mask, &past_key,
      &past_value}, .attributes = {{"is_causal", &attributes.is_causal}, {"kv_num_heads",
      &attributes.kv_num_heads}, {"q_num_heads", &attributes.q_num_heads}, {"qk_matmul_output_mode",
      &attributes.qk_matmul_output_mode}, {"scale", &attributes.scale}, {"softcap",
      &attributes.softcap}, {"softmax_precision", &attributes.softmax_precision}}})[0];
}

Value Attention(const Operand& q, const Operand& k, const Operand& v, const Operand& attn_mask,
    const Operand& past_key, const Operand& past_value, const Operand& nonpad_kv_seqlen, const
    AttentionAttributes& attributes) {
  return detail::emit({.type = "Attention", .operands = {&q, &k, &v, &attn_mask, &past_key,
      &past_value, &nonpad_kv_seqlen}, .attributes = {{"is_causal", &attributes.is_causal},
      {"kv_num_heads", &attributes.kv_num_heads}, {"q_num_heads", &attributes.q_num_heads},
      {"qk_matmul_output_mode", &attributes.qk_matmul_output_mode}, {"scale", &attributes.scale},
      {"softcap", &attributes.softcap}, {"softmax_precision", &attributes.softmax_precision}}})[0];
}

namespace full {

template <class> AttentionResults Attention(const Operand& q, const Operand& k, const Operand& v,
    const Operand& attn_mask, const Operand& past_key, const Operand& past_value, const Operand&
    nonpad_kv_seqlen) {
  const auto results = detail::emit({.type = "Attention", .operands = {&q, &k, &v, &attn_mask,
      &past_key, &past_value, &nonpad_kv_seqlen}, .all_outputs = true});
  return {results[0], results[1], results[2], results[3]};
}
template AttentionResults Attention<void>(const Operand& q, const Operand& k, const Operand& v,
    const Operand& attn_mask, const Operand& past_key, const Operand& past_value, const Operand&
    nonpad_kv_seqlen);

AttentionResults Attention(const Operand& q, const Operand& k, const Operand& v, const
    AttentionAttributes& attributes) {
  const auto results = detail::emit({.type = "Attention", .operands = {&q, &k, &v}, .attributes =
      {{"is_causal", &attributes.is_causal}, {"kv_num_heads", &attributes.kv_num_heads},
      {"q_num_heads", &attributes.q_num_heads}, {"qk_matmul_output_mode",
      &attributes.qk_matmul_output_mode}, {"scale", &attributes.scale}, {"softcap",
      &attributes.softcap}, {"softmax_precision", &attributes.softmax_precision}}, .all_outputs =
      true});
  return {results[0], results[1], results[2], results[3]};
}

AttentionResults Attention(const Operand& q, const Operand& k, const Operand& v, const Operand&
    attn_mask, const AttentionAttributes& attributes) {
  const auto results = detail::emit({.type = "Attention", .operands = {&q, &k, &v, &attn_mask},
      .attributes = {{"is_causal", &attributes.is_causal}, {"kv_num_heads",
      &attributes.kv_num_heads}, {"q_num_heads", &attributes.q_num_heads}, {"qk_matmul_output_mode",
      &attributes.qk_matmul_output_mode}, {"scale", &attributes.scale}, {"softcap",
      &attributes.softcap}, {"softmax_precision", &attributes.softmax_precision}}, .all_outputs =
      true});
  return {results[0], results[1], results[2], results[3]};
}

AttentionResults Attention(const Operand& q, const Operand& k, const Operand& v, const Operand&
    attn_mask, const Operand& past_key, const AttentionAttributes& attributes) {
  const auto results = detail::emit({.type = "Attention", .operands = {&q, &k, &v, &attn_mask,
      &past_key}, .attributes = {{"is_causal", &attributes.is_causal}, {"kv_num_heads",
      &attributes.kv_num_heads}, {"q_num_heads", &attributes.q_num_heads}, {"qk_matmul_output_mode",
      &attributes.qk_matmul_output_mode}, {"scale", &attributes.scale}, {"softcap",
      &attributes.softcap}, {"softmax_precision", &attributes.softmax_precision}}, .all_outputs =
      true});
  return {results[0], results[1], results[2], results[3]};
}

AttentionResults Attention(const Operand& q, const Operand& k, const Operand& v, const Operand&
    attn_mask, const Operand& past_key, const Operand& past_value, const AttentionAttributes&
    attributes) {
  const auto results = detail::emit({.type = "Attention", .operands = {&q, &k, &v, &attn_mask,
      &past_key, &past_value}, .attributes = {{"is_causal", &attributes.is_causal}, {"kv_num_heads",
      &attributes.kv_num_heads}, {"q_num_heads", &attributes.q_num_heads}, {"qk_matmul_output_mode",
      &attributes.qk_matmul_output_mode}, {"scale", &attributes.scale}, {"softcap",
      &attributes.softcap}, {"softmax_precision", &attributes.softmax_precision}}, .all_outputs =
      true});
  return {results[0], results[1], results[2], results[3]};
}

AttentionResults Attention(const Operand& q, const Operand& k, const Operand& v, const Operand&
    attn_mask, const Operand& past_key, const Operand& past_value, const Operand& nonpad_kv_seqlen,
    const AttentionAttributes& attributes) {
  const auto results = detail::emit({.type = "Attention", .operands = {&q, &k, &v, &attn_mask,
      &past_key, &past_value, &nonpad_kv_seqlen}, .attributes = {{"is_causal",
      &attributes.is_causal}, {"kv_num_heads", &attributes.kv_num_heads}, {"q_num_heads",
      &attributes.q_num_heads}, {"qk_matmul_output_mode", &attributes.qk_matmul_output_mode},
      {"scale", &attributes.scale}, {"softcap", &attributes.softcap}, {"softmax_precision",
      &attributes.softmax_precision}}, .all_outputs = true});
  return {results[0], results[1], results[2], results[3]};
}

}  // namespace full

Value AveragePool(const Operand& x, const AveragePoolAttributes& attributes) {
  return detail::emit({.type = "AveragePool", .operands = {&x}, .attributes = {{"auto_pad",
      &attributes.auto_pad}, {"ceil_mode", &attributes.ceil_mode}, {"count_include_pad",
      &attributes.count_include_pad}, {"dilations", &attributes.dilations}, {"kernel_shape",
      &attributes.kernel_shape}, {"pads", &attributes.pads}, {"strides", &attributes.strides}}})[0];
}

Value BatchNormalization(const Operand& x, const Operand& scale, const Operand& b, const Operand&
    input_mean, const Operand& input_var, const BatchNormalizationAttributes& attributes) {
  return detail::emit({.type = "BatchNormalization", .operands = {&x, &scale, &b, &input_mean,
      &input_var}, .attributes = {{"epsilon", &attributes.epsilon}, {"momentum",
      &attributes.momentum}, {"training_mode", &attributes.training_mode}}})[0];
}

namespace full {

BatchNormalizationResults BatchNormalization(const Operand& x, const Operand& scale, const Operand&
    b, const Operand& input_mean, const Operand& input_var, const BatchNormalizationAttributes&
    attributes) {
  const auto results = detail::emit({.type = "BatchNormalization", .operands = {&x, &scale, &b,
      &input_mean, &input_var}, .attributes = {{"epsilon", &attributes.epsilon}, {"momentum",
      &attributes.momentum}, {"training_mode", &attributes.training_mode}}, .all_outputs = true});
  return {results[0], results[1], results[2]};
}

}  // namespace full

Value Bernoulli(const Operand& input, const BernoulliAttributes& attributes) {
  return detail::emit({.type = "Bernoulli", .operands = {&input}, .attributes = {{"dtype",
      &attributes.dtype}, {"seed", &attributes.seed}}})[0];
}

Value BitCast(const Operand& input, const BitCastAttributes& attributes) {
  return detail::emit({.type = "BitCast", .operands = {&input}, .attributes = {{"to",
      &attributes.to}}})[0];
}

Value BitShift(const Operand& x, const Operand& y, const BitShiftAttributes& attributes) {
  return detail::emit({.type = "BitShift", .operands = {&x, &y}, .attributes = {{"direction",
      &attributes.direction}}})[0];
}

Value BitwiseAnd(const Operand& a, const Operand& b) {
  return detail::emit({.type = "BitwiseAnd", .operands = {&a, &b}})[0];
}

Value BitwiseNot(const Operand& x) {
  return detail::emit({.type = "BitwiseNot", .operands = {&x}})[0];
}

Value BitwiseOr(const Operand& a, const Operand& b) {
  return detail::emit({.type = "BitwiseOr", .operands = {&a, &b}})[0];
}

Value BitwiseXor(const Operand& a, const Operand& b) {
  return detail::emit({.type = "BitwiseXor", .operands = {&a, &b}})[0];
}

Value BlackmanWindow(const Operand& size, const BlackmanWindowAttributes& attributes) {
  return detail::emit({.type = "BlackmanWindow", .operands = {&size}, .attributes =
      {{"output_datatype", &attributes.output_datatype}, {"periodic", &attributes.periodic}}})[0];
}

Value BlackmanWindow(GraphBuilder& builder, const Operand& size, const BlackmanWindowAttributes&
    attributes) {
  return detail::emit({.type = "BlackmanWindow", .builder = &builder, .operands = {&size},
      .attributes = {{"output_datatype", &attributes.output_datatype}, {"periodic",
      &attributes.periodic}}})[0];
}

Value Cast(const Operand& input, const CastAttributes& attributes) {
  return detail::emit({.type = "Cast", .operands = {&input}, .attributes = {{"round_mode",
      &attributes.round_mode}, {"saturate", &attributes.saturate}, {"to", &attributes.to}}})[0];
}

Value CastLike(const Operand& input, const Operand& target_type, const CastLikeAttributes&
    attributes) {
  return detail::emit({.type = "CastLike", .operands = {&input, &target_type}, .attributes =
      {{"round_mode", &attributes.round_mode}, {"saturate", &attributes.saturate}}})[0];
}

template <class> CausalConvWithStateResults CausalConvWithState(const Operand& input, const Operand&
    weight, const Operand& bias, const Operand& past_state) {
  const auto results = detail::emit({.type = "CausalConvWithState", .operands = {&input, &weight,
      &bias, &past_state}, .all_outputs = true});
  return {results[0], results[1]};
}
template CausalConvWithStateResults CausalConvWithState<void>(const Operand& input, const Operand&
    weight, const Operand& bias, const Operand& past_state);

CausalConvWithStateResults CausalConvWithState(const Operand& input, const Operand& weight, const
    CausalConvWithStateAttributes& attributes) {
  const auto results = detail::emit({.type = "CausalConvWithState", .operands = {&input, &weight},
      .attributes = {{"activation", &attributes.activation}}, .all_outputs = true});
  return {results[0], results[1]};
}

CausalConvWithStateResults CausalConvWithState(const Operand& input, const Operand& weight, const
    Operand& bias, const CausalConvWithStateAttributes& attributes) {
  const auto results = detail::emit({.type = "CausalConvWithState", .operands = {&input, &weight,
      &bias}, .attributes = {{"activation", &attributes.activation}}, .all_outputs = true});
  return {results[0], results[1]};
}

CausalConvWithStateResults CausalConvWithState(const Operand& input, const Operand& weight, const
    Operand& bias, const Operand& past_state, const CausalConvWithStateAttributes& attributes) {
  const auto results = detail::emit({.type = "CausalConvWithState", .operands = {&input, &weight,
      &bias, &past_state}, .attributes = {{"activation", &attributes.activation}}, .all_outputs =
      true});
  return {results[0], results[1]};
}

Value Ceil(const Operand& x) {
  return detail::emit({.type = "Ceil", .operands = {&x}})[0];
}

Value Celu(const Operand& x, const CeluAttributes& attributes) {
  return detail::emit({.type = "Celu", .operands = {&x}, .attributes = {{"alpha",
      &attributes.alpha}}})[0];
}

Value CenterCropPad(const Operand& input_data, const Operand& shape, const CenterCropPadAttributes&
    attributes) {
  return detail::emit({.type = "CenterCropPad", .operands = {&input_data, &shape}, .attributes =
      {{"axes", &attributes.axes}}})[0];
}

Value Clip(const Operand& input, const Operand& min, const Operand& max) {
  return detail::emit({.type = "Clip", .operands = {&input, &min, &max}})[0];
}

Value Col2Im(const Operand& input, const Operand& image_shape, const Operand& block_shape, const
    Col2ImAttributes& attributes) {
  return detail::emit({.type = "Col2Im", .operands = {&input, &image_shape, &block_shape},
      .attributes = {{"dilations", &attributes.dilations}, {"pads", &attributes.pads}, {"strides",
      &attributes.strides}}})[0];
}

Value Compress(const Operand& input, const Operand& condition, const CompressAttributes& attributes)
    {
  return detail::emit({.type = "Compress", .operands = {&input, &condition}, .attributes = {{"axis",
      &attributes.axis}}})[0];
}

Value Concat(const Operands& inputs, const ConcatAttributes& attributes) {
  return detail::emit({.type = "Concat", .variadic = &inputs, .attributes = {{"axis",
      &attributes.axis}}})[0];
}

Value ConcatFromSequence(const Operand& input_sequence, const ConcatFromSequenceAttributes&
    attributes) {
  return detail::emit({.type = "ConcatFromSequence", .operands = {&input_sequence}, .attributes =
      {{"axis", &attributes.axis}, {"new_axis", &attributes.new_axis}}})[0];
}

Value Constant(GraphBuilder& builder, const ConstantAttributes& attributes, Location where) {
  return detail::emit({.type = "Constant", .builder = &builder, .where = where, .attributes =
      {{"sparse_value", &attributes.sparse_value}, {"value", &attributes.value}, {"value_float",
      &attributes.value_float}, {"value_floats", &attributes.value_floats}, {"value_int",
      &attributes.value_int}, {"value_ints", &attributes.value_ints}, {"value_string",
      &attributes.value_string}, {"value_strings", &attributes.value_strings}}})[0];
}

Value ConstantOfShape(const Operand& input, const ConstantOfShapeAttributes& attributes) {
  return detail::emit({.type = "ConstantOfShape", .operands = {&input}, .attributes = {{"value",
      &attributes.value}}})[0];
}

Value ConstantOfShape(GraphBuilder& builder, const Operand& input, const ConstantOfShapeAttributes&
    attributes) {
  return detail::emit({.type = "ConstantOfShape", .builder = &builder, .operands = {&input},
      .attributes = {{"value", &attributes.value}}})[0];
}

template <class> Value Conv(const Operand& x, const Operand& w, const Operand& b) {
  return detail::emit({.type = "Conv", .operands = {&x, &w, &b}})[0];
}
template Value Conv<void>(const Operand& x, const Operand& w, const Operand& b);

Value Conv(const Operand& x, const Operand& w, const ConvAttributes& attributes) {
  return detail::emit({.type = "Conv", .operands = {&x, &w}, .attributes = {{"auto_pad",
      &attributes.auto_pad}, {"dilations", &attributes.dilations}, {"group", &attributes.group},
      {"kernel_shape", &attributes.kernel_shape}, {"pads", &attributes.pads}, {"strides",
      &attributes.strides}}})[0];
}

Value Conv(const Operand& x, const Operand& w, const Operand& b, const ConvAttributes& attributes) {
  return detail::emit({.type = "Conv", .operands = {&x, &w, &b}, .attributes = {{"auto_pad",
      &attributes.auto_pad}, {"dilations", &attributes.dilations}, {"group", &attributes.group},
      {"kernel_shape", &attributes.kernel_shape}, {"pads", &attributes.pads}, {"strides",
      &attributes.strides}}})[0];
}

template <class> Value ConvInteger(const Operand& x, const Operand& w, const Operand& x_zero_point,
    const Operand& w_zero_point) {
  return detail::emit({.type = "ConvInteger", .operands = {&x, &w, &x_zero_point,
      &w_zero_point}})[0];
}
template Value ConvInteger<void>(const Operand& x, const Operand& w, const Operand& x_zero_point,
    const Operand& w_zero_point);

Value ConvInteger(const Operand& x, const Operand& w, const ConvIntegerAttributes& attributes) {
  return detail::emit({.type = "ConvInteger", .operands = {&x, &w}, .attributes = {{"auto_pad",
      &attributes.auto_pad}, {"dilations", &attributes.dilations}, {"group", &attributes.group},
      {"kernel_shape", &attributes.kernel_shape}, {"pads", &attributes.pads}, {"strides",
      &attributes.strides}}})[0];
}

Value ConvInteger(const Operand& x, const Operand& w, const Operand& x_zero_point, const
    ConvIntegerAttributes& attributes) {
  return detail::emit({.type = "ConvInteger", .operands = {&x, &w, &x_zero_point}, .attributes =
      {{"auto_pad", &attributes.auto_pad}, {"dilations", &attributes.dilations}, {"group",
      &attributes.group}, {"kernel_shape", &attributes.kernel_shape}, {"pads", &attributes.pads},
      {"strides", &attributes.strides}}})[0];
}

Value ConvInteger(const Operand& x, const Operand& w, const Operand& x_zero_point, const Operand&
    w_zero_point, const ConvIntegerAttributes& attributes) {
  return detail::emit({.type = "ConvInteger", .operands = {&x, &w, &x_zero_point, &w_zero_point},
      .attributes = {{"auto_pad", &attributes.auto_pad}, {"dilations", &attributes.dilations},
      {"group", &attributes.group}, {"kernel_shape", &attributes.kernel_shape}, {"pads",
      &attributes.pads}, {"strides", &attributes.strides}}})[0];
}

template <class> Value ConvTranspose(const Operand& x, const Operand& w, const Operand& b) {
  return detail::emit({.type = "ConvTranspose", .operands = {&x, &w, &b}})[0];
}
template Value ConvTranspose<void>(const Operand& x, const Operand& w, const Operand& b);

Value ConvTranspose(const Operand& x, const Operand& w, const ConvTransposeAttributes& attributes) {
  return detail::emit({.type = "ConvTranspose", .operands = {&x, &w}, .attributes = {{"auto_pad",
      &attributes.auto_pad}, {"dilations", &attributes.dilations}, {"group", &attributes.group},
      {"kernel_shape", &attributes.kernel_shape}, {"output_padding", &attributes.output_padding},
      {"output_shape", &attributes.output_shape}, {"pads", &attributes.pads}, {"strides",
      &attributes.strides}}})[0];
}

Value ConvTranspose(const Operand& x, const Operand& w, const Operand& b, const
    ConvTransposeAttributes& attributes) {
  return detail::emit({.type = "ConvTranspose", .operands = {&x, &w, &b}, .attributes =
      {{"auto_pad", &attributes.auto_pad}, {"dilations", &attributes.dilations}, {"group",
      &attributes.group}, {"kernel_shape", &attributes.kernel_shape}, {"output_padding",
      &attributes.output_padding}, {"output_shape", &attributes.output_shape}, {"pads",
      &attributes.pads}, {"strides", &attributes.strides}}})[0];
}

Value Cos(const Operand& input) {
  return detail::emit({.type = "Cos", .operands = {&input}})[0];
}

Value Cosh(const Operand& input) {
  return detail::emit({.type = "Cosh", .operands = {&input}})[0];
}

Value CumProd(const Operand& x, const Operand& axis, const CumProdAttributes& attributes) {
  return detail::emit({.type = "CumProd", .operands = {&x, &axis}, .attributes = {{"exclusive",
      &attributes.exclusive}, {"reverse", &attributes.reverse}}})[0];
}

Value CumSum(const Operand& x, const Operand& axis, const CumSumAttributes& attributes) {
  return detail::emit({.type = "CumSum", .operands = {&x, &axis}, .attributes = {{"exclusive",
      &attributes.exclusive}, {"reverse", &attributes.reverse}}})[0];
}

template <class> Value DFT(const Operand& input, const Operand& dft_length, const Operand& axis) {
  return detail::emit({.type = "DFT", .operands = {&input, &dft_length, &axis}})[0];
}
template Value DFT<void>(const Operand& input, const Operand& dft_length, const Operand& axis);

Value DFT(const Operand& input, const DFTAttributes& attributes) {
  return detail::emit({.type = "DFT", .operands = {&input}, .attributes = {{"axis",
      &attributes.axis}, {"inverse", &attributes.inverse}, {"onesided", &attributes.onesided}}})[0];
}

Value DFT(const Operand& input, const Operand& dft_length, const DFTAttributes& attributes) {
  return detail::emit({.type = "DFT", .operands = {&input, &dft_length}, .attributes = {{"axis",
      &attributes.axis}, {"inverse", &attributes.inverse}, {"onesided", &attributes.onesided}}})[0];
}

Value DFT(const Operand& input, const Operand& dft_length, const Operand& axis, const DFTAttributes&
    attributes) {
  return detail::emit({.type = "DFT", .operands = {&input, &dft_length, &axis}, .attributes =
      {{"axis", &attributes.axis}, {"inverse", &attributes.inverse}, {"onesided",
      &attributes.onesided}}})[0];
}

template <class> Value DeformConv(const Operand& x, const Operand& w, const Operand& offset, const
    Operand& b, const Operand& mask) {
  return detail::emit({.type = "DeformConv", .operands = {&x, &w, &offset, &b, &mask}})[0];
}
template Value DeformConv<void>(const Operand& x, const Operand& w, const Operand& offset, const
    Operand& b, const Operand& mask);

Value DeformConv(const Operand& x, const Operand& w, const Operand& offset, const
    DeformConvAttributes& attributes) {
  return detail::emit({.type = "DeformConv", .operands = {&x, &w, &offset}, .attributes =
      {{"dilations", &attributes.dilations}, {"group", &attributes.group}, {"kernel_shape",
      &attributes.kernel_shape}, {"offset_group", &attributes.offset_group}, {"pads",
      &attributes.pads}, {"strides", &attributes.strides}}})[0];
}

Value DeformConv(const Operand& x, const Operand& w, const Operand& offset, const Operand& b, const
    DeformConvAttributes& attributes) {
  return detail::emit({.type = "DeformConv", .operands = {&x, &w, &offset, &b}, .attributes =
      {{"dilations", &attributes.dilations}, {"group", &attributes.group}, {"kernel_shape",
      &attributes.kernel_shape}, {"offset_group", &attributes.offset_group}, {"pads",
      &attributes.pads}, {"strides", &attributes.strides}}})[0];
}

Value DeformConv(const Operand& x, const Operand& w, const Operand& offset, const Operand& b, const
    Operand& mask, const DeformConvAttributes& attributes) {
  return detail::emit({.type = "DeformConv", .operands = {&x, &w, &offset, &b, &mask}, .attributes =
      {{"dilations", &attributes.dilations}, {"group", &attributes.group}, {"kernel_shape",
      &attributes.kernel_shape}, {"offset_group", &attributes.offset_group}, {"pads",
      &attributes.pads}, {"strides", &attributes.strides}}})[0];
}

Value DepthToSpace(const Operand& input, const DepthToSpaceAttributes& attributes) {
  return detail::emit({.type = "DepthToSpace", .operands = {&input}, .attributes = {{"blocksize",
      &attributes.blocksize}, {"mode", &attributes.mode}}})[0];
}

template <class> Value DequantizeLinear(const Operand& x, const Operand& x_scale, const Operand&
    x_zero_point) {
  return detail::emit({.type = "DequantizeLinear", .operands = {&x, &x_scale, &x_zero_point}})[0];
}
template Value DequantizeLinear<void>(const Operand& x, const Operand& x_scale, const Operand&
    x_zero_point);

Value DequantizeLinear(const Operand& x, const Operand& x_scale, const DequantizeLinearAttributes&
    attributes) {
  return detail::emit({.type = "DequantizeLinear", .operands = {&x, &x_scale}, .attributes =
      {{"axis", &attributes.axis}, {"block_size", &attributes.block_size}, {"output_dtype",
      &attributes.output_dtype}}})[0];
}

Value DequantizeLinear(const Operand& x, const Operand& x_scale, const Operand& x_zero_point, const
    DequantizeLinearAttributes& attributes) {
  return detail::emit({.type = "DequantizeLinear", .operands = {&x, &x_scale, &x_zero_point},
      .attributes = {{"axis", &attributes.axis}, {"block_size", &attributes.block_size},
      {"output_dtype", &attributes.output_dtype}}})[0];
}

Value Det(const Operand& x) {
  return detail::emit({.type = "Det", .operands = {&x}})[0];
}

Value Div(const Operand& a, const Operand& b) {
  return detail::emit({.type = "Div", .operands = {&a, &b}})[0];
}

template <class> Value Dropout(const Operand& data, const Operand& ratio, const Operand&
    training_mode) {
  return detail::emit({.type = "Dropout", .operands = {&data, &ratio, &training_mode}})[0];
}
template Value Dropout<void>(const Operand& data, const Operand& ratio, const Operand&
    training_mode);

Value Dropout(const Operand& data, const DropoutAttributes& attributes) {
  return detail::emit({.type = "Dropout", .operands = {&data}, .attributes = {{"seed",
      &attributes.seed}}})[0];
}

Value Dropout(const Operand& data, const Operand& ratio, const DropoutAttributes& attributes) {
  return detail::emit({.type = "Dropout", .operands = {&data, &ratio}, .attributes = {{"seed",
      &attributes.seed}}})[0];
}

Value Dropout(const Operand& data, const Operand& ratio, const Operand& training_mode, const
    DropoutAttributes& attributes) {
  return detail::emit({.type = "Dropout", .operands = {&data, &ratio, &training_mode}, .attributes =
      {{"seed", &attributes.seed}}})[0];
}

namespace full {

template <class> DropoutResults Dropout(const Operand& data, const Operand& ratio, const Operand&
    training_mode) {
  const auto results = detail::emit({.type = "Dropout", .operands = {&data, &ratio, &training_mode},
      .all_outputs = true});
  return {results[0], results[1]};
}
template DropoutResults Dropout<void>(const Operand& data, const Operand& ratio, const Operand&
    training_mode);

DropoutResults Dropout(const Operand& data, const DropoutAttributes& attributes) {
  const auto results = detail::emit({.type = "Dropout", .operands = {&data}, .attributes = {{"seed",
      &attributes.seed}}, .all_outputs = true});
  return {results[0], results[1]};
}

DropoutResults Dropout(const Operand& data, const Operand& ratio, const DropoutAttributes&
    attributes) {
  const auto results = detail::emit({.type = "Dropout", .operands = {&data, &ratio}, .attributes =
      {{"seed", &attributes.seed}}, .all_outputs = true});
  return {results[0], results[1]};
}

DropoutResults Dropout(const Operand& data, const Operand& ratio, const Operand& training_mode,
    const DropoutAttributes& attributes) {
  const auto results = detail::emit({.type = "Dropout", .operands = {&data, &ratio, &training_mode},
      .attributes = {{"seed", &attributes.seed}}, .all_outputs = true});
  return {results[0], results[1]};
}

}  // namespace full

DynamicQuantizeLinearResults DynamicQuantizeLinear(const Operand& x) {
  const auto results = detail::emit({.type = "DynamicQuantizeLinear", .operands = {&x}, .all_outputs
      = true});
  return {results[0], results[1], results[2]};
}

Value Einsum(const Operands& inputs, const EinsumAttributes& attributes) {
  return detail::emit({.type = "Einsum", .variadic = &inputs, .attributes = {{"equation",
      &attributes.equation}}})[0];
}

Value Elu(const Operand& x, const EluAttributes& attributes) {
  return detail::emit({.type = "Elu", .operands = {&x}, .attributes = {{"alpha",
      &attributes.alpha}}})[0];
}

Value Equal(const Operand& a, const Operand& b) {
  return detail::emit({.type = "Equal", .operands = {&a, &b}})[0];
}

Value Erf(const Operand& input) {
  return detail::emit({.type = "Erf", .operands = {&input}})[0];
}

Value Exp(const Operand& input) {
  return detail::emit({.type = "Exp", .operands = {&input}})[0];
}

Value Expand(const Operand& input, const Operand& shape) {
  return detail::emit({.type = "Expand", .operands = {&input, &shape}})[0];
}

Value EyeLike(const Operand& input, const EyeLikeAttributes& attributes) {
  return detail::emit({.type = "EyeLike", .operands = {&input}, .attributes = {{"dtype",
      &attributes.dtype}, {"k", &attributes.k}}})[0];
}

Value Flatten(const Operand& input, const FlattenAttributes& attributes) {
  return detail::emit({.type = "Flatten", .operands = {&input}, .attributes = {{"axis",
      &attributes.axis}}})[0];
}

Value Floor(const Operand& x) {
  return detail::emit({.type = "Floor", .operands = {&x}})[0];
}

template <class> GRUResults GRU(const Operand& x, const Operand& w, const Operand& r, const Operand&
    b, const Operand& sequence_lens, const Operand& initial_h) {
  const auto results = detail::emit({.type = "GRU", .operands = {&x, &w, &r, &b, &sequence_lens,
      &initial_h}, .all_outputs = true});
  return {results[0], results[1]};
}
template GRUResults GRU<void>(const Operand& x, const Operand& w, const Operand& r, const Operand&
    b, const Operand& sequence_lens, const Operand& initial_h);

GRUResults GRU(const Operand& x, const Operand& w, const Operand& r, const GRUAttributes&
    attributes) {
  const auto results = detail::emit({.type = "GRU", .operands = {&x, &w, &r}, .attributes =
      {{"activation_alpha", &attributes.activation_alpha}, {"activation_beta",
      &attributes.activation_beta}, {"activations", &attributes.activations}, {"clip",
      &attributes.clip}, {"direction", &attributes.direction}, {"hidden_size",
      &attributes.hidden_size}, {"layout", &attributes.layout}, {"linear_before_reset",
      &attributes.linear_before_reset}}, .all_outputs = true});
  return {results[0], results[1]};
}

GRUResults GRU(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    GRUAttributes& attributes) {
  const auto results = detail::emit({.type = "GRU", .operands = {&x, &w, &r, &b}, .attributes =
      {{"activation_alpha", &attributes.activation_alpha}, {"activation_beta",
      &attributes.activation_beta}, {"activations", &attributes.activations}, {"clip",
      &attributes.clip}, {"direction", &attributes.direction}, {"hidden_size",
      &attributes.hidden_size}, {"layout", &attributes.layout}, {"linear_before_reset",
      &attributes.linear_before_reset}}, .all_outputs = true});
  return {results[0], results[1]};
}

GRUResults GRU(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const GRUAttributes& attributes) {
  const auto results = detail::emit({.type = "GRU", .operands = {&x, &w, &r, &b, &sequence_lens},
      .attributes = {{"activation_alpha", &attributes.activation_alpha}, {"activation_beta",
      &attributes.activation_beta}, {"activations", &attributes.activations}, {"clip",
      &attributes.clip}, {"direction", &attributes.direction}, {"hidden_size",
      &attributes.hidden_size}, {"layout", &attributes.layout}, {"linear_before_reset",
      &attributes.linear_before_reset}}, .all_outputs = true});
  return {results[0], results[1]};
}

GRUResults GRU(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const Operand& initial_h, const GRUAttributes& attributes) {
  const auto results = detail::emit({.type = "GRU", .operands = {&x, &w, &r, &b, &sequence_lens,
      &initial_h}, .attributes = {{"activation_alpha", &attributes.activation_alpha},
      {"activation_beta", &attributes.activation_beta}, {"activations", &attributes.activations},
      {"clip", &attributes.clip}, {"direction", &attributes.direction}, {"hidden_size",
      &attributes.hidden_size}, {"layout", &attributes.layout}, {"linear_before_reset",
      &attributes.linear_before_reset}}, .all_outputs = true});
  return {results[0], results[1]};
}

Value Gather(const Operand& data, const Operand& indices, const GatherAttributes& attributes) {
  return detail::emit({.type = "Gather", .operands = {&data, &indices}, .attributes = {{"axis",
      &attributes.axis}}})[0];
}

Value GatherElements(const Operand& data, const Operand& indices, const GatherElementsAttributes&
    attributes) {
  return detail::emit({.type = "GatherElements", .operands = {&data, &indices}, .attributes =
      {{"axis", &attributes.axis}}})[0];
}

Value GatherND(const Operand& data, const Operand& indices, const GatherNDAttributes& attributes) {
  return detail::emit({.type = "GatherND", .operands = {&data, &indices}, .attributes =
      {{"batch_dims", &attributes.batch_dims}}})[0];
}

Value Gelu(const Operand& x, const GeluAttributes& attributes) {
  return detail::emit({.type = "Gelu", .operands = {&x}, .attributes = {{"approximate",
      &attributes.approximate}}})[0];
}

template <class> Value Gemm(const Operand& a, const Operand& b, const Operand& c) {
  return detail::emit({.type = "Gemm", .operands = {&a, &b, &c}})[0];
}
template Value Gemm<void>(const Operand& a, const Operand& b, const Operand& c);

Value Gemm(const Operand& a, const Operand& b, const GemmAttributes& attributes) {
  return detail::emit({.type = "Gemm", .operands = {&a, &b}, .attributes = {{"alpha",
      &attributes.alpha}, {"beta", &attributes.beta}, {"transA", &attributes.transA}, {"transB",
      &attributes.transB}}})[0];
}

Value Gemm(const Operand& a, const Operand& b, const Operand& c, const GemmAttributes& attributes) {
  return detail::emit({.type = "Gemm", .operands = {&a, &b, &c}, .attributes = {{"alpha",
      &attributes.alpha}, {"beta", &attributes.beta}, {"transA", &attributes.transA}, {"transB",
      &attributes.transB}}})[0];
}

Value GlobalAveragePool(const Operand& x) {
  return detail::emit({.type = "GlobalAveragePool", .operands = {&x}})[0];
}

Value GlobalLpPool(const Operand& x, const GlobalLpPoolAttributes& attributes) {
  return detail::emit({.type = "GlobalLpPool", .operands = {&x}, .attributes = {{"p",
      &attributes.p}}})[0];
}

Value GlobalMaxPool(const Operand& x) {
  return detail::emit({.type = "GlobalMaxPool", .operands = {&x}})[0];
}

Value Greater(const Operand& a, const Operand& b) {
  return detail::emit({.type = "Greater", .operands = {&a, &b}})[0];
}

Value GreaterOrEqual(const Operand& a, const Operand& b) {
  return detail::emit({.type = "GreaterOrEqual", .operands = {&a, &b}})[0];
}

Value GridSample(const Operand& x, const Operand& grid, const GridSampleAttributes& attributes) {
  return detail::emit({.type = "GridSample", .operands = {&x, &grid}, .attributes =
      {{"align_corners", &attributes.align_corners}, {"mode", &attributes.mode}, {"padding_mode",
      &attributes.padding_mode}}})[0];
}

Value GroupNormalization(const Operand& x, const Operand& scale, const Operand& bias, const
    GroupNormalizationAttributes& attributes) {
  return detail::emit({.type = "GroupNormalization", .operands = {&x, &scale, &bias}, .attributes =
      {{"epsilon", &attributes.epsilon}, {"num_groups", &attributes.num_groups}, {"stash_type",
      &attributes.stash_type}}})[0];
}

Value HammingWindow(const Operand& size, const HammingWindowAttributes& attributes) {
  return detail::emit({.type = "HammingWindow", .operands = {&size}, .attributes =
      {{"output_datatype", &attributes.output_datatype}, {"periodic", &attributes.periodic}}})[0];
}

Value HammingWindow(GraphBuilder& builder, const Operand& size, const HammingWindowAttributes&
    attributes) {
  return detail::emit({.type = "HammingWindow", .builder = &builder, .operands = {&size},
      .attributes = {{"output_datatype", &attributes.output_datatype}, {"periodic",
      &attributes.periodic}}})[0];
}

Value HannWindow(const Operand& size, const HannWindowAttributes& attributes) {
  return detail::emit({.type = "HannWindow", .operands = {&size}, .attributes = {{"output_datatype",
      &attributes.output_datatype}, {"periodic", &attributes.periodic}}})[0];
}

Value HannWindow(GraphBuilder& builder, const Operand& size, const HannWindowAttributes& attributes)
    {
  return detail::emit({.type = "HannWindow", .builder = &builder, .operands = {&size}, .attributes =
      {{"output_datatype", &attributes.output_datatype}, {"periodic", &attributes.periodic}}})[0];
}

Value HardSigmoid(const Operand& x, const HardSigmoidAttributes& attributes) {
  return detail::emit({.type = "HardSigmoid", .operands = {&x}, .attributes = {{"alpha",
      &attributes.alpha}, {"beta", &attributes.beta}}})[0];
}

Value HardSwish(const Operand& x) {
  return detail::emit({.type = "HardSwish", .operands = {&x}})[0];
}

Value Hardmax(const Operand& input, const HardmaxAttributes& attributes) {
  return detail::emit({.type = "Hardmax", .operands = {&input}, .attributes = {{"axis",
      &attributes.axis}}})[0];
}

Value Identity(const Operand& input) {
  return detail::emit({.type = "Identity", .operands = {&input}})[0];
}

Values If(const Operand& cond, const IfAttributes& attributes) {
  return detail::emit({.type = "If", .operands = {&cond}, .attributes = {{"else_branch",
      &attributes.else_branch}, {"then_branch", &attributes.then_branch}}}).all();
}

Value ImageDecoder(const Operand& encoded_stream, const ImageDecoderAttributes& attributes) {
  return detail::emit({.type = "ImageDecoder", .operands = {&encoded_stream}, .attributes =
      {{"pixel_format", &attributes.pixel_format}}})[0];
}

Value InstanceNormalization(const Operand& input, const Operand& scale, const Operand& b, const
    InstanceNormalizationAttributes& attributes) {
  return detail::emit({.type = "InstanceNormalization", .operands = {&input, &scale, &b},
      .attributes = {{"epsilon", &attributes.epsilon}}})[0];
}

Value IsInf(const Operand& x, const IsInfAttributes& attributes) {
  return detail::emit({.type = "IsInf", .operands = {&x}, .attributes = {{"detect_negative",
      &attributes.detect_negative}, {"detect_positive", &attributes.detect_positive}}})[0];
}

Value IsNaN(const Operand& x) {
  return detail::emit({.type = "IsNaN", .operands = {&x}})[0];
}

Value LRN(const Operand& x, const LRNAttributes& attributes) {
  return detail::emit({.type = "LRN", .operands = {&x}, .attributes = {{"alpha", &attributes.alpha},
      {"beta", &attributes.beta}, {"bias", &attributes.bias}, {"size", &attributes.size}}})[0];
}

template <class> LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const
    Operand& b, const Operand& sequence_lens, const Operand& initial_h, const Operand& initial_c,
    const Operand& p) {
  const auto results = detail::emit({.type = "LSTM", .operands = {&x, &w, &r, &b, &sequence_lens,
      &initial_h, &initial_c, &p}, .all_outputs = true});
  return {results[0], results[1], results[2]};
}
template LSTMResults LSTM<void>(const Operand& x, const Operand& w, const Operand& r, const Operand&
    b, const Operand& sequence_lens, const Operand& initial_h, const Operand& initial_c, const
    Operand& p);

LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const LSTMAttributes&
    attributes) {
  const auto results = detail::emit({.type = "LSTM", .operands = {&x, &w, &r}, .attributes =
      {{"activation_alpha", &attributes.activation_alpha}, {"activation_beta",
      &attributes.activation_beta}, {"activations", &attributes.activations}, {"clip",
      &attributes.clip}, {"direction", &attributes.direction}, {"hidden_size",
      &attributes.hidden_size}, {"input_forget", &attributes.input_forget}, {"layout",
      &attributes.layout}}, .all_outputs = true});
  return {results[0], results[1], results[2]};
}

LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    LSTMAttributes& attributes) {
  const auto results = detail::emit({.type = "LSTM", .operands = {&x, &w, &r, &b}, .attributes =
      {{"activation_alpha", &attributes.activation_alpha}, {"activation_beta",
      &attributes.activation_beta}, {"activations", &attributes.activations}, {"clip",
      &attributes.clip}, {"direction", &attributes.direction}, {"hidden_size",
      &attributes.hidden_size}, {"input_forget", &attributes.input_forget}, {"layout",
      &attributes.layout}}, .all_outputs = true});
  return {results[0], results[1], results[2]};
}

LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const LSTMAttributes& attributes) {
  const auto results = detail::emit({.type = "LSTM", .operands = {&x, &w, &r, &b, &sequence_lens},
      .attributes = {{"activation_alpha", &attributes.activation_alpha}, {"activation_beta",
      &attributes.activation_beta}, {"activations", &attributes.activations}, {"clip",
      &attributes.clip}, {"direction", &attributes.direction}, {"hidden_size",
      &attributes.hidden_size}, {"input_forget", &attributes.input_forget}, {"layout",
      &attributes.layout}}, .all_outputs = true});
  return {results[0], results[1], results[2]};
}

LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const Operand& initial_h, const LSTMAttributes& attributes) {
  const auto results = detail::emit({.type = "LSTM", .operands = {&x, &w, &r, &b, &sequence_lens,
      &initial_h}, .attributes = {{"activation_alpha", &attributes.activation_alpha},
      {"activation_beta", &attributes.activation_beta}, {"activations", &attributes.activations},
      {"clip", &attributes.clip}, {"direction", &attributes.direction}, {"hidden_size",
      &attributes.hidden_size}, {"input_forget", &attributes.input_forget}, {"layout",
      &attributes.layout}}, .all_outputs = true});
  return {results[0], results[1], results[2]};
}

LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const Operand& initial_h, const Operand& initial_c, const
    LSTMAttributes& attributes) {
  const auto results = detail::emit({.type = "LSTM", .operands = {&x, &w, &r, &b, &sequence_lens,
      &initial_h, &initial_c}, .attributes = {{"activation_alpha", &attributes.activation_alpha},
      {"activation_beta", &attributes.activation_beta}, {"activations", &attributes.activations},
      {"clip", &attributes.clip}, {"direction", &attributes.direction}, {"hidden_size",
      &attributes.hidden_size}, {"input_forget", &attributes.input_forget}, {"layout",
      &attributes.layout}}, .all_outputs = true});
  return {results[0], results[1], results[2]};
}

LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const Operand& initial_h, const Operand& initial_c, const Operand& p,
    const LSTMAttributes& attributes) {
  const auto results = detail::emit({.type = "LSTM", .operands = {&x, &w, &r, &b, &sequence_lens,
      &initial_h, &initial_c, &p}, .attributes = {{"activation_alpha",
      &attributes.activation_alpha}, {"activation_beta", &attributes.activation_beta},
      {"activations", &attributes.activations}, {"clip", &attributes.clip}, {"direction",
      &attributes.direction}, {"hidden_size", &attributes.hidden_size}, {"input_forget",
      &attributes.input_forget}, {"layout", &attributes.layout}}, .all_outputs = true});
  return {results[0], results[1], results[2]};
}

template <class> Value LayerNormalization(const Operand& x, const Operand& scale, const Operand& b)
    {
  return detail::emit({.type = "LayerNormalization", .operands = {&x, &scale, &b}})[0];
}
template Value LayerNormalization<void>(const Operand& x, const Operand& scale, const Operand& b);

Value LayerNormalization(const Operand& x, const Operand& scale, const LayerNormalizationAttributes&
    attributes) {
  return detail::emit({.type = "LayerNormalization", .operands = {&x, &scale}, .attributes =
      {{"axis", &attributes.axis}, {"epsilon", &attributes.epsilon}, {"stash_type",
      &attributes.stash_type}}})[0];
}

Value LayerNormalization(const Operand& x, const Operand& scale, const Operand& b, const
    LayerNormalizationAttributes& attributes) {
  return detail::emit({.type = "LayerNormalization", .operands = {&x, &scale, &b}, .attributes =
      {{"axis", &attributes.axis}, {"epsilon", &attributes.epsilon}, {"stash_type",
      &attributes.stash_type}}})[0];
}

namespace full {

template <class> LayerNormalizationResults LayerNormalization(const Operand& x, const Operand&
    scale, const Operand& b) {
  const auto results = detail::emit({.type = "LayerNormalization", .operands = {&x, &scale, &b},
      .all_outputs = true});
  return {results[0], results[1], results[2]};
}
template LayerNormalizationResults LayerNormalization<void>(const Operand& x, const Operand& scale,
    const Operand& b);

LayerNormalizationResults LayerNormalization(const Operand& x, const Operand& scale, const
    LayerNormalizationAttributes& attributes) {
  const auto results = detail::emit({.type = "LayerNormalization", .operands = {&x, &scale},
      .attributes = {{"axis", &attributes.axis}, {"epsilon", &attributes.epsilon}, {"stash_type",
      &attributes.stash_type}}, .all_outputs = true});
  return {results[0], results[1], results[2]};
}

LayerNormalizationResults LayerNormalization(const Operand& x, const Operand& scale, const Operand&
    b, const LayerNormalizationAttributes& attributes) {
  const auto results = detail::emit({.type = "LayerNormalization", .operands = {&x, &scale, &b},
      .attributes = {{"axis", &attributes.axis}, {"epsilon", &attributes.epsilon}, {"stash_type",
      &attributes.stash_type}}, .all_outputs = true});
  return {results[0], results[1], results[2]};
}

}  // namespace full

Value LeakyRelu(const Operand& x, const LeakyReluAttributes& attributes) {
  return detail::emit({.type = "LeakyRelu", .operands = {&x}, .attributes = {{"alpha",
      &attributes.alpha}}})[0];
}

Value Less(const Operand& a, const Operand& b) {
  return detail::emit({.type = "Less", .operands = {&a, &b}})[0];
}

Value LessOrEqual(const Operand& a, const Operand& b) {
  return detail::emit({.type = "LessOrEqual", .operands = {&a, &b}})[0];
}

LinearAttentionResults LinearAttention(const Operand& query, const Operand& key, const Operand&
    value, const LinearAttentionAttributes& attributes) {
  const auto results = detail::emit({.type = "LinearAttention", .operands = {&query, &key, &value},
      .attributes = {{"chunk_size", &attributes.chunk_size}, {"kv_num_heads",
      &attributes.kv_num_heads}, {"q_num_heads", &attributes.q_num_heads}, {"scale",
      &attributes.scale}, {"update_rule", &attributes.update_rule}}, .all_outputs = true});
  return {results[0], results[1]};
}

LinearAttentionResults LinearAttention(const Operand& query, const Operand& key, const Operand&
    value, const Operand& past_state, const LinearAttentionAttributes& attributes) {
  const auto results = detail::emit({.type = "LinearAttention", .operands = {&query, &key, &value,
      &past_state}, .attributes = {{"chunk_size", &attributes.chunk_size}, {"kv_num_heads",
      &attributes.kv_num_heads}, {"q_num_heads", &attributes.q_num_heads}, {"scale",
      &attributes.scale}, {"update_rule", &attributes.update_rule}}, .all_outputs = true});
  return {results[0], results[1]};
}

LinearAttentionResults LinearAttention(const Operand& query, const Operand& key, const Operand&
    value, const Operand& past_state, const Operand& decay, const LinearAttentionAttributes&
    attributes) {
  const auto results = detail::emit({.type = "LinearAttention", .operands = {&query, &key, &value,
      &past_state, &decay}, .attributes = {{"chunk_size", &attributes.chunk_size}, {"kv_num_heads",
      &attributes.kv_num_heads}, {"q_num_heads", &attributes.q_num_heads}, {"scale",
      &attributes.scale}, {"update_rule", &attributes.update_rule}}, .all_outputs = true});
  return {results[0], results[1]};
}

LinearAttentionResults LinearAttention(const Operand& query, const Operand& key, const Operand&
    value, const Operand& past_state, const Operand& decay, const Operand& beta, const
    LinearAttentionAttributes& attributes) {
  const auto results = detail::emit({.type = "LinearAttention", .operands = {&query, &key, &value,
      &past_state, &decay, &beta}, .attributes = {{"chunk_size", &attributes.chunk_size},
      {"kv_num_heads", &attributes.kv_num_heads}, {"q_num_heads", &attributes.q_num_heads},
      {"scale", &attributes.scale}, {"update_rule", &attributes.update_rule}}, .all_outputs =
      true});
  return {results[0], results[1]};
}

Value Log(const Operand& input) {
  return detail::emit({.type = "Log", .operands = {&input}})[0];
}

Value LogSoftmax(const Operand& input, const LogSoftmaxAttributes& attributes) {
  return detail::emit({.type = "LogSoftmax", .operands = {&input}, .attributes = {{"axis",
      &attributes.axis}}})[0];
}

Values Loop(const Operand& m, const Operand& cond, const Operands& v_initial, const LoopAttributes&
    attributes) {
  return detail::emit({.type = "Loop", .operands = {&m, &cond}, .variadic = &v_initial, .attributes
      = {{"body", &attributes.body}}}).all();
}

Value LpNormalization(const Operand& input, const LpNormalizationAttributes& attributes) {
  return detail::emit({.type = "LpNormalization", .operands = {&input}, .attributes = {{"axis",
      &attributes.axis}, {"p", &attributes.p}}})[0];
}

Value LpPool(const Operand& x, const LpPoolAttributes& attributes) {
  return detail::emit({.type = "LpPool", .operands = {&x}, .attributes = {{"auto_pad",
      &attributes.auto_pad}, {"ceil_mode", &attributes.ceil_mode}, {"dilations",
      &attributes.dilations}, {"kernel_shape", &attributes.kernel_shape}, {"p", &attributes.p},
      {"pads", &attributes.pads}, {"strides", &attributes.strides}}})[0];
}

Value MatMul(const Operand& a, const Operand& b) {
  return detail::emit({.type = "MatMul", .operands = {&a, &b}})[0];
}

Value MatMulInteger(const Operand& a, const Operand& b, const Operand& a_zero_point, const Operand&
    b_zero_point) {
  return detail::emit({.type = "MatMulInteger", .operands = {&a, &b, &a_zero_point,
      &b_zero_point}})[0];
}

Value Max(const Operands& data_0) {
  return detail::emit({.type = "Max", .variadic = &data_0})[0];
}

Value MaxPool(const Operand& x, const MaxPoolAttributes& attributes) {
  return detail::emit({.type = "MaxPool", .operands = {&x}, .attributes = {{"auto_pad",
      &attributes.auto_pad}, {"ceil_mode", &attributes.ceil_mode}, {"dilations",
      &attributes.dilations}, {"kernel_shape", &attributes.kernel_shape}, {"pads",
      &attributes.pads}, {"storage_order", &attributes.storage_order}, {"strides",
      &attributes.strides}}})[0];
}

namespace full {

MaxPoolResults MaxPool(const Operand& x, const MaxPoolAttributes& attributes) {
  const auto results = detail::emit({.type = "MaxPool", .operands = {&x}, .attributes =
      {{"auto_pad", &attributes.auto_pad}, {"ceil_mode", &attributes.ceil_mode}, {"dilations",
      &attributes.dilations}, {"kernel_shape", &attributes.kernel_shape}, {"pads",
      &attributes.pads}, {"storage_order", &attributes.storage_order}, {"strides",
      &attributes.strides}}, .all_outputs = true});
  return {results[0], results[1]};
}

}  // namespace full

Value MaxRoiPool(const Operand& x, const Operand& rois, const MaxRoiPoolAttributes& attributes) {
  return detail::emit({.type = "MaxRoiPool", .operands = {&x, &rois}, .attributes =
      {{"pooled_shape", &attributes.pooled_shape}, {"spatial_scale",
      &attributes.spatial_scale}}})[0];
}

Value MaxUnpool(const Operand& x, const Operand& i, const MaxUnpoolAttributes& attributes) {
  return detail::emit({.type = "MaxUnpool", .operands = {&x, &i}, .attributes = {{"kernel_shape",
      &attributes.kernel_shape}, {"pads", &attributes.pads}, {"strides", &attributes.strides}}})[0];
}

Value MaxUnpool(const Operand& x, const Operand& i, const Operand& output_shape, const
    MaxUnpoolAttributes& attributes) {
  return detail::emit({.type = "MaxUnpool", .operands = {&x, &i, &output_shape}, .attributes =
      {{"kernel_shape", &attributes.kernel_shape}, {"pads", &attributes.pads}, {"strides",
      &attributes.strides}}})[0];
}

Value Mean(const Operands& data_0) {
  return detail::emit({.type = "Mean", .variadic = &data_0})[0];
}

Value MeanVarianceNormalization(const Operand& x, const MeanVarianceNormalizationAttributes&
    attributes) {
  return detail::emit({.type = "MeanVarianceNormalization", .operands = {&x}, .attributes =
      {{"axes", &attributes.axes}}})[0];
}

Value MelWeightMatrix(const Operand& num_mel_bins, const Operand& dft_length, const Operand&
    sample_rate, const Operand& lower_edge_hertz, const Operand& upper_edge_hertz, const
    MelWeightMatrixAttributes& attributes) {
  return detail::emit({.type = "MelWeightMatrix", .operands = {&num_mel_bins, &dft_length,
      &sample_rate, &lower_edge_hertz, &upper_edge_hertz}, .attributes = {{"output_datatype",
      &attributes.output_datatype}}})[0];
}

Value MelWeightMatrix(GraphBuilder& builder, const Operand& num_mel_bins, const Operand& dft_length,
    const Operand& sample_rate, const Operand& lower_edge_hertz, const Operand& upper_edge_hertz,
    const MelWeightMatrixAttributes& attributes) {
  return detail::emit({.type = "MelWeightMatrix", .builder = &builder, .operands = {&num_mel_bins,
      &dft_length, &sample_rate, &lower_edge_hertz, &upper_edge_hertz}, .attributes =
      {{"output_datatype", &attributes.output_datatype}}})[0];
}

Value Min(const Operands& data_0) {
  return detail::emit({.type = "Min", .variadic = &data_0})[0];
}

Value Mish(const Operand& x) {
  return detail::emit({.type = "Mish", .operands = {&x}})[0];
}

Value Mod(const Operand& a, const Operand& b, const ModAttributes& attributes) {
  return detail::emit({.type = "Mod", .operands = {&a, &b}, .attributes = {{"fmod",
      &attributes.fmod}}})[0];
}

Value Mul(const Operand& a, const Operand& b) {
  return detail::emit({.type = "Mul", .operands = {&a, &b}})[0];
}

Value Multinomial(const Operand& input, const MultinomialAttributes& attributes) {
  return detail::emit({.type = "Multinomial", .operands = {&input}, .attributes = {{"dtype",
      &attributes.dtype}, {"sample_size", &attributes.sample_size}, {"seed",
      &attributes.seed}}})[0];
}

Value Neg(const Operand& x) {
  return detail::emit({.type = "Neg", .operands = {&x}})[0];
}

template <class> Value NegativeLogLikelihoodLoss(const Operand& input, const Operand& target, const
    Operand& weight) {
  return detail::emit({.type = "NegativeLogLikelihoodLoss", .operands = {&input, &target,
      &weight}})[0];
}
template Value NegativeLogLikelihoodLoss<void>(const Operand& input, const Operand& target, const
    Operand& weight);

Value NegativeLogLikelihoodLoss(const Operand& input, const Operand& target, const
    NegativeLogLikelihoodLossAttributes& attributes) {
  return detail::emit({.type = "NegativeLogLikelihoodLoss", .operands = {&input, &target},
      .attributes = {{"ignore_index", &attributes.ignore_index}, {"reduction",
      &attributes.reduction}}})[0];
}

Value NegativeLogLikelihoodLoss(const Operand& input, const Operand& target, const Operand& weight,
    const NegativeLogLikelihoodLossAttributes& attributes) {
  return detail::emit({.type = "NegativeLogLikelihoodLoss", .operands = {&input, &target, &weight},
      .attributes = {{"ignore_index", &attributes.ignore_index}, {"reduction",
      &attributes.reduction}}})[0];
}

template <class> Value NonMaxSuppression(const Operand& boxes, const Operand& scores, const Operand&
    max_output_boxes_per_class, const Operand& iou_threshold, const Operand& score_threshold) {
  return detail::emit({.type = "NonMaxSuppression", .operands = {&boxes, &scores,
      &max_output_boxes_per_class, &iou_threshold, &score_threshold}})[0];
}
template Value NonMaxSuppression<void>(const Operand& boxes, const Operand& scores, const Operand&
    max_output_boxes_per_class, const Operand& iou_threshold, const Operand& score_threshold);

Value NonMaxSuppression(const Operand& boxes, const Operand& scores, const
    NonMaxSuppressionAttributes& attributes) {
  return detail::emit({.type = "NonMaxSuppression", .operands = {&boxes, &scores}, .attributes =
      {{"center_point_box", &attributes.center_point_box}}})[0];
}

Value NonMaxSuppression(const Operand& boxes, const Operand& scores, const Operand&
    max_output_boxes_per_class, const NonMaxSuppressionAttributes& attributes) {
  return detail::emit({.type = "NonMaxSuppression", .operands = {&boxes, &scores,
      &max_output_boxes_per_class}, .attributes = {{"center_point_box",
      &attributes.center_point_box}}})[0];
}

Value NonMaxSuppression(const Operand& boxes, const Operand& scores, const Operand&
    max_output_boxes_per_class, const Operand& iou_threshold, const NonMaxSuppressionAttributes&
    attributes) {
  return detail::emit({.type = "NonMaxSuppression", .operands = {&boxes, &scores,
      &max_output_boxes_per_class, &iou_threshold}, .attributes = {{"center_point_box",
      &attributes.center_point_box}}})[0];
}

Value NonMaxSuppression(const Operand& boxes, const Operand& scores, const Operand&
    max_output_boxes_per_class, const Operand& iou_threshold, const Operand& score_threshold, const
    NonMaxSuppressionAttributes& attributes) {
  return detail::emit({.type = "NonMaxSuppression", .operands = {&boxes, &scores,
      &max_output_boxes_per_class, &iou_threshold, &score_threshold}, .attributes =
      {{"center_point_box", &attributes.center_point_box}}})[0];
}

Value NonZero(const Operand& x) {
  return detail::emit({.type = "NonZero", .operands = {&x}})[0];
}

Value Not(const Operand& x) {
  return detail::emit({.type = "Not", .operands = {&x}})[0];
}

Value OneHot(const Operand& indices, const Operand& depth, const Operand& values, const
    OneHotAttributes& attributes) {
  return detail::emit({.type = "OneHot", .operands = {&indices, &depth, &values}, .attributes =
      {{"axis", &attributes.axis}}})[0];
}

template <class> Value Optional(GraphBuilder& builder, const Operand& input) {
  return detail::emit({.type = "Optional", .builder = &builder, .operands = {&input}})[0];
}
template Value Optional<void>(GraphBuilder& builder, const Operand& input);

Value Optional(GraphBuilder& builder, const OptionalAttributes& attributes, Location where) {
  return detail::emit({.type = "Optional", .builder = &builder, .where = where, .attributes =
      {{"type", &attributes.type}}})[0];
}

Value Optional(GraphBuilder& builder, const Operand& input, const OptionalAttributes& attributes) {
  return detail::emit({.type = "Optional", .builder = &builder, .operands = {&input}, .attributes =
      {{"type", &attributes.type}}})[0];
}

Value OptionalGetElement(const Operand& input) {
  return detail::emit({.type = "OptionalGetElement", .operands = {&input}})[0];
}

Value OptionalHasElement(GraphBuilder& builder, const Operand& input) {
  return detail::emit({.type = "OptionalHasElement", .builder = &builder, .operands = {&input}})[0];
}

Value Or(const Operand& a, const Operand& b) {
  return detail::emit({.type = "Or", .operands = {&a, &b}})[0];
}

Value PRelu(const Operand& x, const Operand& slope) {
  return detail::emit({.type = "PRelu", .operands = {&x, &slope}})[0];
}

template <class> Value Pad(const Operand& data, const Operand& pads, const Operand& constant_value,
    const Operand& axes) {
  return detail::emit({.type = "Pad", .operands = {&data, &pads, &constant_value, &axes}})[0];
}
template Value Pad<void>(const Operand& data, const Operand& pads, const Operand& constant_value,
    const Operand& axes);

Value Pad(const Operand& data, const Operand& pads, const PadAttributes& attributes) {
  return detail::emit({.type = "Pad", .operands = {&data, &pads}, .attributes = {{"mode",
      &attributes.mode}}})[0];
}

Value Pad(const Operand& data, const Operand& pads, const Operand& constant_value, const
    PadAttributes& attributes) {
  return detail::emit({.type = "Pad", .operands = {&data, &pads, &constant_value}, .attributes =
      {{"mode", &attributes.mode}}})[0];
}

Value Pad(const Operand& data, const Operand& pads, const Operand& constant_value, const Operand&
    axes, const PadAttributes& attributes) {
  return detail::emit({.type = "Pad", .operands = {&data, &pads, &constant_value, &axes},
      .attributes = {{"mode", &attributes.mode}}})[0];
}

Value Pow(const Operand& x, const Operand& y) {
  return detail::emit({.type = "Pow", .operands = {&x, &y}})[0];
}

template <class> Value QLinearConv(const Operand& x, const Operand& x_scale, const Operand&
    x_zero_point, const Operand& w, const Operand& w_scale, const Operand& w_zero_point, const
    Operand& y_scale, const Operand& y_zero_point, const Operand& b) {
  return detail::emit({.type = "QLinearConv", .operands = {&x, &x_scale, &x_zero_point, &w,
      &w_scale, &w_zero_point, &y_scale, &y_zero_point, &b}})[0];
}
template Value QLinearConv<void>(const Operand& x, const Operand& x_scale, const Operand&
    x_zero_point, const Operand& w, const Operand& w_scale, const Operand& w_zero_point, const
    Operand& y_scale, const Operand& y_zero_point, const Operand& b);

Value QLinearConv(const Operand& x, const Operand& x_scale, const Operand& x_zero_point, const
    Operand& w, const Operand& w_scale, const Operand& w_zero_point, const Operand& y_scale, const
    Operand& y_zero_point, const QLinearConvAttributes& attributes) {
  return detail::emit({.type = "QLinearConv", .operands = {&x, &x_scale, &x_zero_point, &w,
      &w_scale, &w_zero_point, &y_scale, &y_zero_point}, .attributes = {{"auto_pad",
      &attributes.auto_pad}, {"dilations", &attributes.dilations}, {"group", &attributes.group},
      {"kernel_shape", &attributes.kernel_shape}, {"pads", &attributes.pads}, {"strides",
      &attributes.strides}}})[0];
}

Value QLinearConv(const Operand& x, const Operand& x_scale, const Operand& x_zero_point, const
    Operand& w, const Operand& w_scale, const Operand& w_zero_point, const Operand& y_scale, const
    Operand& y_zero_point, const Operand& b, const QLinearConvAttributes& attributes) {
  return detail::emit({.type = "QLinearConv", .operands = {&x, &x_scale, &x_zero_point, &w,
      &w_scale, &w_zero_point, &y_scale, &y_zero_point, &b}, .attributes = {{"auto_pad",
      &attributes.auto_pad}, {"dilations", &attributes.dilations}, {"group", &attributes.group},
      {"kernel_shape", &attributes.kernel_shape}, {"pads", &attributes.pads}, {"strides",
      &attributes.strides}}})[0];
}

Value QLinearMatMul(const Operand& a, const Operand& a_scale, const Operand& a_zero_point, const
    Operand& b, const Operand& b_scale, const Operand& b_zero_point, const Operand& y_scale, const
    Operand& y_zero_point) {
  return detail::emit({.type = "QLinearMatMul", .operands = {&a, &a_scale, &a_zero_point, &b,
      &b_scale, &b_zero_point, &y_scale, &y_zero_point}})[0];
}

template <class> Value QuantizeLinear(const Operand& x, const Operand& y_scale, const Operand&
    y_zero_point) {
  return detail::emit({.type = "QuantizeLinear", .operands = {&x, &y_scale, &y_zero_point}})[0];
}
template Value QuantizeLinear<void>(const Operand& x, const Operand& y_scale, const Operand&
    y_zero_point);

Value QuantizeLinear(const Operand& x, const Operand& y_scale, const QuantizeLinearAttributes&
    attributes) {
  return detail::emit({.type = "QuantizeLinear", .operands = {&x, &y_scale}, .attributes = {{"axis",
      &attributes.axis}, {"block_size", &attributes.block_size}, {"output_dtype",
      &attributes.output_dtype}, {"precision", &attributes.precision}, {"saturate",
      &attributes.saturate}}})[0];
}

Value QuantizeLinear(const Operand& x, const Operand& y_scale, const Operand& y_zero_point, const
    QuantizeLinearAttributes& attributes) {
  return detail::emit({.type = "QuantizeLinear", .operands = {&x, &y_scale, &y_zero_point},
      .attributes = {{"axis", &attributes.axis}, {"block_size", &attributes.block_size},
      {"output_dtype", &attributes.output_dtype}, {"precision", &attributes.precision}, {"saturate",
      &attributes.saturate}}})[0];
}

Value RMSNormalization(const Operand& x, const Operand& scale, const RMSNormalizationAttributes&
    attributes) {
  return detail::emit({.type = "RMSNormalization", .operands = {&x, &scale}, .attributes = {{"axis",
      &attributes.axis}, {"epsilon", &attributes.epsilon}, {"stash_type",
      &attributes.stash_type}}})[0];
}

template <class> RNNResults RNN(const Operand& x, const Operand& w, const Operand& r, const Operand&
    b, const Operand& sequence_lens, const Operand& initial_h) {
  const auto results = detail::emit({.type = "RNN", .operands = {&x, &w, &r, &b, &sequence_lens,
      &initial_h}, .all_outputs = true});
  return {results[0], results[1]};
}
template RNNResults RNN<void>(const Operand& x, const Operand& w, const Operand& r, const Operand&
    b, const Operand& sequence_lens, const Operand& initial_h);

RNNResults RNN(const Operand& x, const Operand& w, const Operand& r, const RNNAttributes&
    attributes) {
  const auto results = detail::emit({.type = "RNN", .operands = {&x, &w, &r}, .attributes =
      {{"activation_alpha", &attributes.activation_alpha}, {"activation_beta",
      &attributes.activation_beta}, {"activations", &attributes.activations}, {"clip",
      &attributes.clip}, {"direction", &attributes.direction}, {"hidden_size",
      &attributes.hidden_size}, {"layout", &attributes.layout}}, .all_outputs = true});
  return {results[0], results[1]};
}

RNNResults RNN(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    RNNAttributes& attributes) {
  const auto results = detail::emit({.type = "RNN", .operands = {&x, &w, &r, &b}, .attributes =
      {{"activation_alpha", &attributes.activation_alpha}, {"activation_beta",
      &attributes.activation_beta}, {"activations", &attributes.activations}, {"clip",
      &attributes.clip}, {"direction", &attributes.direction}, {"hidden_size",
      &attributes.hidden_size}, {"layout", &attributes.layout}}, .all_outputs = true});
  return {results[0], results[1]};
}

RNNResults RNN(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const RNNAttributes& attributes) {
  const auto results = detail::emit({.type = "RNN", .operands = {&x, &w, &r, &b, &sequence_lens},
      .attributes = {{"activation_alpha", &attributes.activation_alpha}, {"activation_beta",
      &attributes.activation_beta}, {"activations", &attributes.activations}, {"clip",
      &attributes.clip}, {"direction", &attributes.direction}, {"hidden_size",
      &attributes.hidden_size}, {"layout", &attributes.layout}}, .all_outputs = true});
  return {results[0], results[1]};
}

RNNResults RNN(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const Operand& initial_h, const RNNAttributes& attributes) {
  const auto results = detail::emit({.type = "RNN", .operands = {&x, &w, &r, &b, &sequence_lens,
      &initial_h}, .attributes = {{"activation_alpha", &attributes.activation_alpha},
      {"activation_beta", &attributes.activation_beta}, {"activations", &attributes.activations},
      {"clip", &attributes.clip}, {"direction", &attributes.direction}, {"hidden_size",
      &attributes.hidden_size}, {"layout", &attributes.layout}}, .all_outputs = true});
  return {results[0], results[1]};
}

Value RandomNormal(GraphBuilder& builder, const RandomNormalAttributes& attributes, Location where)
    {
  return detail::emit({.type = "RandomNormal", .builder = &builder, .where = where, .attributes =
      {{"dtype", &attributes.dtype}, {"mean", &attributes.mean}, {"scale", &attributes.scale},
      {"seed", &attributes.seed}, {"shape", &attributes.shape}}})[0];
}

Value RandomNormalLike(const Operand& input, const RandomNormalLikeAttributes& attributes) {
  return detail::emit({.type = "RandomNormalLike", .operands = {&input}, .attributes = {{"dtype",
      &attributes.dtype}, {"mean", &attributes.mean}, {"scale", &attributes.scale}, {"seed",
      &attributes.seed}}})[0];
}

Value RandomUniform(GraphBuilder& builder, const RandomUniformAttributes& attributes, Location
    where) {
  return detail::emit({.type = "RandomUniform", .builder = &builder, .where = where, .attributes =
      {{"dtype", &attributes.dtype}, {"high", &attributes.high}, {"low", &attributes.low}, {"seed",
      &attributes.seed}, {"shape", &attributes.shape}}})[0];
}

Value RandomUniformLike(const Operand& input, const RandomUniformLikeAttributes& attributes) {
  return detail::emit({.type = "RandomUniformLike", .operands = {&input}, .attributes = {{"dtype",
      &attributes.dtype}, {"high", &attributes.high}, {"low", &attributes.low}, {"seed",
      &attributes.seed}}})[0];
}

Value Range(const Operand& start, const Operand& limit, const Operand& delta, const RangeAttributes&
    attributes) {
  return detail::emit({.type = "Range", .operands = {&start, &limit, &delta}, .attributes =
      {{"stash_type", &attributes.stash_type}}})[0];
}

Value Range(GraphBuilder& builder, const Operand& start, const Operand& limit, const Operand& delta,
    const RangeAttributes& attributes) {
  return detail::emit({.type = "Range", .builder = &builder, .operands = {&start, &limit, &delta},
      .attributes = {{"stash_type", &attributes.stash_type}}})[0];
}

Value Reciprocal(const Operand& x) {
  return detail::emit({.type = "Reciprocal", .operands = {&x}})[0];
}

template <class> Value ReduceL1(const Operand& data, const Operand& axes) {
  return detail::emit({.type = "ReduceL1", .operands = {&data, &axes}})[0];
}
template Value ReduceL1<void>(const Operand& data, const Operand& axes);

Value ReduceL1(const Operand& data, const ReduceL1Attributes& attributes) {
  return detail::emit({.type = "ReduceL1", .operands = {&data}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

Value ReduceL1(const Operand& data, const Operand& axes, const ReduceL1Attributes& attributes) {
  return detail::emit({.type = "ReduceL1", .operands = {&data, &axes}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

template <class> Value ReduceL2(const Operand& data, const Operand& axes) {
  return detail::emit({.type = "ReduceL2", .operands = {&data, &axes}})[0];
}
template Value ReduceL2<void>(const Operand& data, const Operand& axes);

Value ReduceL2(const Operand& data, const ReduceL2Attributes& attributes) {
  return detail::emit({.type = "ReduceL2", .operands = {&data}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

Value ReduceL2(const Operand& data, const Operand& axes, const ReduceL2Attributes& attributes) {
  return detail::emit({.type = "ReduceL2", .operands = {&data, &axes}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

template <class> Value ReduceLogSum(const Operand& data, const Operand& axes) {
  return detail::emit({.type = "ReduceLogSum", .operands = {&data, &axes}})[0];
}
template Value ReduceLogSum<void>(const Operand& data, const Operand& axes);

Value ReduceLogSum(const Operand& data, const ReduceLogSumAttributes& attributes) {
  return detail::emit({.type = "ReduceLogSum", .operands = {&data}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

Value ReduceLogSum(const Operand& data, const Operand& axes, const ReduceLogSumAttributes&
    attributes) {
  return detail::emit({.type = "ReduceLogSum", .operands = {&data, &axes}, .attributes =
      {{"keepdims", &attributes.keepdims}, {"noop_with_empty_axes",
      &attributes.noop_with_empty_axes}}})[0];
}

template <class> Value ReduceLogSumExp(const Operand& data, const Operand& axes) {
  return detail::emit({.type = "ReduceLogSumExp", .operands = {&data, &axes}})[0];
}
template Value ReduceLogSumExp<void>(const Operand& data, const Operand& axes);

Value ReduceLogSumExp(const Operand& data, const ReduceLogSumExpAttributes& attributes) {
  return detail::emit({.type = "ReduceLogSumExp", .operands = {&data}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

Value ReduceLogSumExp(const Operand& data, const Operand& axes, const ReduceLogSumExpAttributes&
    attributes) {
  return detail::emit({.type = "ReduceLogSumExp", .operands = {&data, &axes}, .attributes =
      {{"keepdims", &attributes.keepdims}, {"noop_with_empty_axes",
      &attributes.noop_with_empty_axes}}})[0];
}

template <class> Value ReduceMax(const Operand& data, const Operand& axes) {
  return detail::emit({.type = "ReduceMax", .operands = {&data, &axes}})[0];
}
template Value ReduceMax<void>(const Operand& data, const Operand& axes);

Value ReduceMax(const Operand& data, const ReduceMaxAttributes& attributes) {
  return detail::emit({.type = "ReduceMax", .operands = {&data}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

Value ReduceMax(const Operand& data, const Operand& axes, const ReduceMaxAttributes& attributes) {
  return detail::emit({.type = "ReduceMax", .operands = {&data, &axes}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

template <class> Value ReduceMean(const Operand& data, const Operand& axes) {
  return detail::emit({.type = "ReduceMean", .operands = {&data, &axes}})[0];
}
template Value ReduceMean<void>(const Operand& data, const Operand& axes);

Value ReduceMean(const Operand& data, const ReduceMeanAttributes& attributes) {
  return detail::emit({.type = "ReduceMean", .operands = {&data}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

Value ReduceMean(const Operand& data, const Operand& axes, const ReduceMeanAttributes& attributes) {
  return detail::emit({.type = "ReduceMean", .operands = {&data, &axes}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

template <class> Value ReduceMin(const Operand& data, const Operand& axes) {
  return detail::emit({.type = "ReduceMin", .operands = {&data, &axes}})[0];
}
template Value ReduceMin<void>(const Operand& data, const Operand& axes);

Value ReduceMin(const Operand& data, const ReduceMinAttributes& attributes) {
  return detail::emit({.type = "ReduceMin", .operands = {&data}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

Value ReduceMin(const Operand& data, const Operand& axes, const ReduceMinAttributes& attributes) {
  return detail::emit({.type = "ReduceMin", .operands = {&data, &axes}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

template <class> Value ReduceProd(const Operand& data, const Operand& axes) {
  return detail::emit({.type = "ReduceProd", .operands = {&data, &axes}})[0];
}
template Value ReduceProd<void>(const Operand& data, const Operand& axes);

Value ReduceProd(const Operand& data, const ReduceProdAttributes& attributes) {
  return detail::emit({.type = "ReduceProd", .operands = {&data}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

Value ReduceProd(const Operand& data, const Operand& axes, const ReduceProdAttributes& attributes) {
  return detail::emit({.type = "ReduceProd", .operands = {&data, &axes}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

template <class> Value ReduceSum(const Operand& data, const Operand& axes) {
  return detail::emit({.type = "ReduceSum", .operands = {&data, &axes}})[0];
}
template Value ReduceSum<void>(const Operand& data, const Operand& axes);

Value ReduceSum(const Operand& data, const ReduceSumAttributes& attributes) {
  return detail::emit({.type = "ReduceSum", .operands = {&data}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

Value ReduceSum(const Operand& data, const Operand& axes, const ReduceSumAttributes& attributes) {
  return detail::emit({.type = "ReduceSum", .operands = {&data, &axes}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

template <class> Value ReduceSumSquare(const Operand& data, const Operand& axes) {
  return detail::emit({.type = "ReduceSumSquare", .operands = {&data, &axes}})[0];
}
template Value ReduceSumSquare<void>(const Operand& data, const Operand& axes);

Value ReduceSumSquare(const Operand& data, const ReduceSumSquareAttributes& attributes) {
  return detail::emit({.type = "ReduceSumSquare", .operands = {&data}, .attributes = {{"keepdims",
      &attributes.keepdims}, {"noop_with_empty_axes", &attributes.noop_with_empty_axes}}})[0];
}

Value ReduceSumSquare(const Operand& data, const Operand& axes, const ReduceSumSquareAttributes&
    attributes) {
  return detail::emit({.type = "ReduceSumSquare", .operands = {&data, &axes}, .attributes =
      {{"keepdims", &attributes.keepdims}, {"noop_with_empty_axes",
      &attributes.noop_with_empty_axes}}})[0];
}

Value RegexFullMatch(const Operand& x, const RegexFullMatchAttributes& attributes) {
  return detail::emit({.type = "RegexFullMatch", .operands = {&x}, .attributes = {{"pattern",
      &attributes.pattern}}})[0];
}

Value Relu(const Operand& x) {
  return detail::emit({.type = "Relu", .operands = {&x}})[0];
}

Value Reshape(const Operand& data, const Operand& shape, const ReshapeAttributes& attributes) {
  return detail::emit({.type = "Reshape", .operands = {&data, &shape}, .attributes = {{"allowzero",
      &attributes.allowzero}}})[0];
}

template <class> Value Resize(const Operand& x, const Operand& roi, const Operand& scales, const
    Operand& sizes) {
  return detail::emit({.type = "Resize", .operands = {&x, &roi, &scales, &sizes}})[0];
}
template Value Resize<void>(const Operand& x, const Operand& roi, const Operand& scales, const
    Operand& sizes);

Value Resize(const Operand& x, const ResizeAttributes& attributes) {
  return detail::emit({.type = "Resize", .operands = {&x}, .attributes = {{"antialias",
      &attributes.antialias}, {"axes", &attributes.axes}, {"coordinate_transformation_mode",
      &attributes.coordinate_transformation_mode}, {"cubic_coeff_a", &attributes.cubic_coeff_a},
      {"exclude_outside", &attributes.exclude_outside}, {"extrapolation_value",
      &attributes.extrapolation_value}, {"keep_aspect_ratio_policy",
      &attributes.keep_aspect_ratio_policy}, {"mode", &attributes.mode}, {"nearest_mode",
      &attributes.nearest_mode}}})[0];
}

Value Resize(const Operand& x, const Operand& roi, const ResizeAttributes& attributes) {
  return detail::emit({.type = "Resize", .operands = {&x, &roi}, .attributes = {{"antialias",
      &attributes.antialias}, {"axes", &attributes.axes}, {"coordinate_transformation_mode",
      &attributes.coordinate_transformation_mode}, {"cubic_coeff_a", &attributes.cubic_coeff_a},
      {"exclude_outside", &attributes.exclude_outside}, {"extrapolation_value",
      &attributes.extrapolation_value}, {"keep_aspect_ratio_policy",
      &attributes.keep_aspect_ratio_policy}, {"mode", &attributes.mode}, {"nearest_mode",
      &attributes.nearest_mode}}})[0];
}

Value Resize(const Operand& x, const Operand& roi, const Operand& scales, const ResizeAttributes&
    attributes) {
  return detail::emit({.type = "Resize", .operands = {&x, &roi, &scales}, .attributes =
      {{"antialias", &attributes.antialias}, {"axes", &attributes.axes},
      {"coordinate_transformation_mode", &attributes.coordinate_transformation_mode},
      {"cubic_coeff_a", &attributes.cubic_coeff_a}, {"exclude_outside",
      &attributes.exclude_outside}, {"extrapolation_value", &attributes.extrapolation_value},
      {"keep_aspect_ratio_policy", &attributes.keep_aspect_ratio_policy}, {"mode",
      &attributes.mode}, {"nearest_mode", &attributes.nearest_mode}}})[0];
}

Value Resize(const Operand& x, const Operand& roi, const Operand& scales, const Operand& sizes,
    const ResizeAttributes& attributes) {
  return detail::emit({.type = "Resize", .operands = {&x, &roi, &scales, &sizes}, .attributes =
      {{"antialias", &attributes.antialias}, {"axes", &attributes.axes},
      {"coordinate_transformation_mode", &attributes.coordinate_transformation_mode},
      {"cubic_coeff_a", &attributes.cubic_coeff_a}, {"exclude_outside",
      &attributes.exclude_outside}, {"extrapolation_value", &attributes.extrapolation_value},
      {"keep_aspect_ratio_policy", &attributes.keep_aspect_ratio_policy}, {"mode",
      &attributes.mode}, {"nearest_mode", &attributes.nearest_mode}}})[0];
}

Value ReverseSequence(const Operand& input, const Operand& sequence_lens, const
    ReverseSequenceAttributes& attributes) {
  return detail::emit({.type = "ReverseSequence", .operands = {&input, &sequence_lens}, .attributes
      = {{"batch_axis", &attributes.batch_axis}, {"time_axis", &attributes.time_axis}}})[0];
}

Value RoiAlign(const Operand& x, const Operand& rois, const Operand& batch_indices, const
    RoiAlignAttributes& attributes) {
  return detail::emit({.type = "RoiAlign", .operands = {&x, &rois, &batch_indices}, .attributes =
      {{"coordinate_transformation_mode", &attributes.coordinate_transformation_mode}, {"mode",
      &attributes.mode}, {"output_height", &attributes.output_height}, {"output_width",
      &attributes.output_width}, {"sampling_ratio", &attributes.sampling_ratio}, {"spatial_scale",
      &attributes.spatial_scale}}})[0];
}

template <class> Value RotaryEmbedding(const Operand& x, const Operand& cos_cache, const Operand&
    sin_cache, const Operand& position_ids) {
  return detail::emit({.type = "RotaryEmbedding", .operands = {&x, &cos_cache, &sin_cache,
      &position_ids}})[0];
}
template Value RotaryEmbedding<void>(const Operand& x, const Operand& cos_cache, const Operand&
    sin_cache, const Operand& position_ids);

Value RotaryEmbedding(const Operand& x, const Operand& cos_cache, const Operand& sin_cache, const
    RotaryEmbeddingAttributes& attributes) {
  return detail::emit({.type = "RotaryEmbedding", .operands = {&x, &cos_cache, &sin_cache},
      .attributes = {{"interleaved", &attributes.interleaved}, {"num_heads", &attributes.num_heads},
      {"rotary_embedding_dim", &attributes.rotary_embedding_dim}}})[0];
}

Value RotaryEmbedding(const Operand& x, const Operand& cos_cache, const Operand& sin_cache, const
    Operand& position_ids, const RotaryEmbeddingAttributes& attributes) {
  return detail::emit({.type = "RotaryEmbedding", .operands = {&x, &cos_cache, &sin_cache,
      &position_ids}, .attributes = {{"interleaved", &attributes.interleaved}, {"num_heads",
      &attributes.num_heads}, {"rotary_embedding_dim", &attributes.rotary_embedding_dim}}})[0];
}

Value Round(const Operand& x) {
  return detail::emit({.type = "Round", .operands = {&x}})[0];
}

template <class> Value STFT(const Operand& signal, const Operand& frame_step, const Operand& window,
    const Operand& frame_length) {
  return detail::emit({.type = "STFT", .operands = {&signal, &frame_step, &window,
      &frame_length}})[0];
}
template Value STFT<void>(const Operand& signal, const Operand& frame_step, const Operand& window,
    const Operand& frame_length);

Value STFT(const Operand& signal, const Operand& frame_step, const STFTAttributes& attributes) {
  return detail::emit({.type = "STFT", .operands = {&signal, &frame_step}, .attributes =
      {{"onesided", &attributes.onesided}}})[0];
}

Value STFT(const Operand& signal, const Operand& frame_step, const Operand& window, const
    STFTAttributes& attributes) {
  return detail::emit({.type = "STFT", .operands = {&signal, &frame_step, &window}, .attributes =
      {{"onesided", &attributes.onesided}}})[0];
}

Value STFT(const Operand& signal, const Operand& frame_step, const Operand& window, const Operand&
    frame_length, const STFTAttributes& attributes) {
  return detail::emit({.type = "STFT", .operands = {&signal, &frame_step, &window, &frame_length},
      .attributes = {{"onesided", &attributes.onesided}}})[0];
}

Values Scan(const Operands& initial_state_and_scan_inputs, const ScanAttributes& attributes) {
  return detail::emit({.type = "Scan", .variadic = &initial_state_and_scan_inputs, .attributes =
      {{"body", &attributes.body}, {"num_scan_inputs", &attributes.num_scan_inputs},
      {"scan_input_axes", &attributes.scan_input_axes}, {"scan_input_directions",
      &attributes.scan_input_directions}, {"scan_output_axes", &attributes.scan_output_axes},
      {"scan_output_directions", &attributes.scan_output_directions}}}).all();
}

Value Scatter(const Operand& data, const Operand& indices, const Operand& updates, const
    ScatterAttributes& attributes) {
  return detail::emit({.type = "Scatter", .operands = {&data, &indices, &updates}, .attributes =
      {{"axis", &attributes.axis}}})[0];
}

Value ScatterElements(const Operand& data, const Operand& indices, const Operand& updates, const
    ScatterElementsAttributes& attributes) {
  return detail::emit({.type = "ScatterElements", .operands = {&data, &indices, &updates},
      .attributes = {{"axis", &attributes.axis}, {"reduction", &attributes.reduction}}})[0];
}

Value ScatterND(const Operand& data, const Operand& indices, const Operand& updates, const
    ScatterNDAttributes& attributes) {
  return detail::emit({.type = "ScatterND", .operands = {&data, &indices, &updates}, .attributes =
      {{"reduction", &attributes.reduction}}})[0];
}

Value Selu(const Operand& x, const SeluAttributes& attributes) {
  return detail::emit({.type = "Selu", .operands = {&x}, .attributes = {{"alpha",
      &attributes.alpha}, {"gamma", &attributes.gamma}}})[0];
}

Value SequenceAt(const Operand& input_sequence, const Operand& position) {
  return detail::emit({.type = "SequenceAt", .operands = {&input_sequence, &position}})[0];
}

Value SequenceConstruct(const Operands& inputs) {
  return detail::emit({.type = "SequenceConstruct", .variadic = &inputs})[0];
}

Value SequenceEmpty(GraphBuilder& builder, const SequenceEmptyAttributes& attributes, Location
    where) {
  return detail::emit({.type = "SequenceEmpty", .builder = &builder, .where = where, .attributes =
      {{"dtype", &attributes.dtype}}})[0];
}

Value SequenceErase(const Operand& input_sequence, const Operand& position) {
  return detail::emit({.type = "SequenceErase", .operands = {&input_sequence, &position}})[0];
}

Value SequenceInsert(const Operand& input_sequence, const Operand& tensor, const Operand& position)
    {
  return detail::emit({.type = "SequenceInsert", .operands = {&input_sequence, &tensor,
      &position}})[0];
}

Value SequenceLength(const Operand& input_sequence) {
  return detail::emit({.type = "SequenceLength", .operands = {&input_sequence}})[0];
}

Values SequenceMap(const Operand& input_sequence, const Operands& additional_inputs, const
    SequenceMapAttributes& attributes) {
  return detail::emit({.type = "SequenceMap", .operands = {&input_sequence}, .variadic =
      &additional_inputs, .attributes = {{"body", &attributes.body}}}).all();
}

Value Shape(const Operand& data, const ShapeAttributes& attributes) {
  return detail::emit({.type = "Shape", .operands = {&data}, .attributes = {{"end",
      &attributes.end}, {"start", &attributes.start}}})[0];
}

Value Shrink(const Operand& input, const ShrinkAttributes& attributes) {
  return detail::emit({.type = "Shrink", .operands = {&input}, .attributes = {{"bias",
      &attributes.bias}, {"lambd", &attributes.lambd}}})[0];
}

Value Sigmoid(const Operand& x) {
  return detail::emit({.type = "Sigmoid", .operands = {&x}})[0];
}

Value Sign(const Operand& input) {
  return detail::emit({.type = "Sign", .operands = {&input}})[0];
}

Value Sin(const Operand& input) {
  return detail::emit({.type = "Sin", .operands = {&input}})[0];
}

Value Sinh(const Operand& input) {
  return detail::emit({.type = "Sinh", .operands = {&input}})[0];
}

Value Size(const Operand& data) {
  return detail::emit({.type = "Size", .operands = {&data}})[0];
}

Value Slice(const Operand& data, const Operand& starts, const Operand& ends, const Operand& axes,
    const Operand& steps) {
  return detail::emit({.type = "Slice", .operands = {&data, &starts, &ends, &axes, &steps}})[0];
}

Value Softmax(const Operand& input, const SoftmaxAttributes& attributes) {
  return detail::emit({.type = "Softmax", .operands = {&input}, .attributes = {{"axis",
      &attributes.axis}}})[0];
}

template <class> Value SoftmaxCrossEntropyLoss(const Operand& scores, const Operand& labels, const
    Operand& weights) {
  return detail::emit({.type = "SoftmaxCrossEntropyLoss", .operands = {&scores, &labels,
      &weights}})[0];
}
template Value SoftmaxCrossEntropyLoss<void>(const Operand& scores, const Operand& labels, const
    Operand& weights);

Value SoftmaxCrossEntropyLoss(const Operand& scores, const Operand& labels, const
    SoftmaxCrossEntropyLossAttributes& attributes) {
  return detail::emit({.type = "SoftmaxCrossEntropyLoss", .operands = {&scores, &labels},
      .attributes = {{"ignore_index", &attributes.ignore_index}, {"reduction",
      &attributes.reduction}}})[0];
}

Value SoftmaxCrossEntropyLoss(const Operand& scores, const Operand& labels, const Operand& weights,
    const SoftmaxCrossEntropyLossAttributes& attributes) {
  return detail::emit({.type = "SoftmaxCrossEntropyLoss", .operands = {&scores, &labels, &weights},
      .attributes = {{"ignore_index", &attributes.ignore_index}, {"reduction",
      &attributes.reduction}}})[0];
}

namespace full {

template <class> SoftmaxCrossEntropyLossResults SoftmaxCrossEntropyLoss(const Operand& scores, const
    Operand& labels, const Operand& weights) {
  const auto results = detail::emit({.type = "SoftmaxCrossEntropyLoss", .operands = {&scores,
      &labels, &weights}, .all_outputs = true});
  return {results[0], results[1]};
}
template SoftmaxCrossEntropyLossResults SoftmaxCrossEntropyLoss<void>(const Operand& scores, const
    Operand& labels, const Operand& weights);

SoftmaxCrossEntropyLossResults SoftmaxCrossEntropyLoss(const Operand& scores, const Operand& labels,
    const SoftmaxCrossEntropyLossAttributes& attributes) {
  const auto results = detail::emit({.type = "SoftmaxCrossEntropyLoss", .operands = {&scores,
      &labels}, .attributes = {{"ignore_index", &attributes.ignore_index}, {"reduction",
      &attributes.reduction}}, .all_outputs = true});
  return {results[0], results[1]};
}

SoftmaxCrossEntropyLossResults SoftmaxCrossEntropyLoss(const Operand& scores, const Operand& labels,
    const Operand& weights, const SoftmaxCrossEntropyLossAttributes& attributes) {
  const auto results = detail::emit({.type = "SoftmaxCrossEntropyLoss", .operands = {&scores,
      &labels, &weights}, .attributes = {{"ignore_index", &attributes.ignore_index}, {"reduction",
      &attributes.reduction}}, .all_outputs = true});
  return {results[0], results[1]};
}

}  // namespace full

Value Softplus(const Operand& x) {
  return detail::emit({.type = "Softplus", .operands = {&x}})[0];
}

Value Softsign(const Operand& input) {
  return detail::emit({.type = "Softsign", .operands = {&input}})[0];
}

Value SpaceToDepth(const Operand& input, const SpaceToDepthAttributes& attributes) {
  return detail::emit({.type = "SpaceToDepth", .operands = {&input}, .attributes = {{"blocksize",
      &attributes.blocksize}}})[0];
}

template <class> Values Split(const Operand& input, const Operand& split) {
  return detail::emit({.type = "Split", .operands = {&input, &split}}).all();
}
template Values Split<void>(const Operand& input, const Operand& split);

Values Split(const Operand& input, const SplitAttributes& attributes) {
  return detail::emit({.type = "Split", .operands = {&input}, .attributes = {{"axis",
      &attributes.axis}, {"num_outputs", &attributes.num_outputs}}}).all();
}

Values Split(const Operand& input, const Operand& split, const SplitAttributes& attributes) {
  return detail::emit({.type = "Split", .operands = {&input, &split}, .attributes = {{"axis",
      &attributes.axis}, {"num_outputs", &attributes.num_outputs}}}).all();
}

template <class> Value SplitToSequence(const Operand& input, const Operand& split) {
  return detail::emit({.type = "SplitToSequence", .operands = {&input, &split}})[0];
}
template Value SplitToSequence<void>(const Operand& input, const Operand& split);

Value SplitToSequence(const Operand& input, const SplitToSequenceAttributes& attributes) {
  return detail::emit({.type = "SplitToSequence", .operands = {&input}, .attributes = {{"axis",
      &attributes.axis}, {"keepdims", &attributes.keepdims}}})[0];
}

Value SplitToSequence(const Operand& input, const Operand& split, const SplitToSequenceAttributes&
    attributes) {
  return detail::emit({.type = "SplitToSequence", .operands = {&input, &split}, .attributes =
      {{"axis", &attributes.axis}, {"keepdims", &attributes.keepdims}}})[0];
}

Value Sqrt(const Operand& x) {
  return detail::emit({.type = "Sqrt", .operands = {&x}})[0];
}

Value Squeeze(const Operand& data, const Operand& axes) {
  return detail::emit({.type = "Squeeze", .operands = {&data, &axes}})[0];
}

Value StringConcat(const Operand& x, const Operand& y) {
  return detail::emit({.type = "StringConcat", .operands = {&x, &y}})[0];
}

Value StringNormalizer(const Operand& x, const StringNormalizerAttributes& attributes) {
  return detail::emit({.type = "StringNormalizer", .operands = {&x}, .attributes =
      {{"case_change_action", &attributes.case_change_action}, {"is_case_sensitive",
      &attributes.is_case_sensitive}, {"locale", &attributes.locale}, {"stopwords",
      &attributes.stopwords}}})[0];
}

StringSplitResults StringSplit(const Operand& x, const StringSplitAttributes& attributes) {
  const auto results = detail::emit({.type = "StringSplit", .operands = {&x}, .attributes =
      {{"delimiter", &attributes.delimiter}, {"maxsplit", &attributes.maxsplit}}, .all_outputs =
      true});
  return {results[0], results[1]};
}

Value Sub(const Operand& a, const Operand& b) {
  return detail::emit({.type = "Sub", .operands = {&a, &b}})[0];
}

Value Sum(const Operands& data_0) {
  return detail::emit({.type = "Sum", .variadic = &data_0})[0];
}

Value Swish(const Operand& x, const SwishAttributes& attributes) {
  return detail::emit({.type = "Swish", .operands = {&x}, .attributes = {{"alpha",
      &attributes.alpha}}})[0];
}

Value Tan(const Operand& input) {
  return detail::emit({.type = "Tan", .operands = {&input}})[0];
}

Value Tanh(const Operand& input) {
  return detail::emit({.type = "Tanh", .operands = {&input}})[0];
}

template <class> Value TensorScatter(const Operand& past_cache, const Operand& update, const
    Operand& write_indices) {
  return detail::emit({.type = "TensorScatter", .operands = {&past_cache, &update,
      &write_indices}})[0];
}
template Value TensorScatter<void>(const Operand& past_cache, const Operand& update, const Operand&
    write_indices);

Value TensorScatter(const Operand& past_cache, const Operand& update, const TensorScatterAttributes&
    attributes) {
  return detail::emit({.type = "TensorScatter", .operands = {&past_cache, &update}, .attributes =
      {{"axis", &attributes.axis}, {"mode", &attributes.mode}}})[0];
}

Value TensorScatter(const Operand& past_cache, const Operand& update, const Operand& write_indices,
    const TensorScatterAttributes& attributes) {
  return detail::emit({.type = "TensorScatter", .operands = {&past_cache, &update, &write_indices},
      .attributes = {{"axis", &attributes.axis}, {"mode", &attributes.mode}}})[0];
}

Value TfIdfVectorizer(const Operand& x, const TfIdfVectorizerAttributes& attributes) {
  return detail::emit({.type = "TfIdfVectorizer", .operands = {&x}, .attributes =
      {{"max_gram_length", &attributes.max_gram_length}, {"max_skip_count",
      &attributes.max_skip_count}, {"min_gram_length", &attributes.min_gram_length}, {"mode",
      &attributes.mode}, {"ngram_counts", &attributes.ngram_counts}, {"ngram_indexes",
      &attributes.ngram_indexes}, {"pool_int64s", &attributes.pool_int64s}, {"pool_strings",
      &attributes.pool_strings}, {"weights", &attributes.weights}}})[0];
}

Value ThresholdedRelu(const Operand& x, const ThresholdedReluAttributes& attributes) {
  return detail::emit({.type = "ThresholdedRelu", .operands = {&x}, .attributes = {{"alpha",
      &attributes.alpha}}})[0];
}

Value Tile(const Operand& input, const Operand& repeats) {
  return detail::emit({.type = "Tile", .operands = {&input, &repeats}})[0];
}

TopKResults TopK(const Operand& x, const Operand& k, const TopKAttributes& attributes) {
  const auto results = detail::emit({.type = "TopK", .operands = {&x, &k}, .attributes = {{"axis",
      &attributes.axis}, {"largest", &attributes.largest}, {"sorted", &attributes.sorted}},
      .all_outputs = true});
  return {results[0], results[1]};
}

Value Transpose(const Operand& data, const TransposeAttributes& attributes) {
  return detail::emit({.type = "Transpose", .operands = {&data}, .attributes = {{"perm",
      &attributes.perm}}})[0];
}

template <class> Value Trilu(const Operand& input, const Operand& k) {
  return detail::emit({.type = "Trilu", .operands = {&input, &k}})[0];
}
template Value Trilu<void>(const Operand& input, const Operand& k);

Value Trilu(const Operand& input, const TriluAttributes& attributes) {
  return detail::emit({.type = "Trilu", .operands = {&input}, .attributes = {{"upper",
      &attributes.upper}}})[0];
}

Value Trilu(const Operand& input, const Operand& k, const TriluAttributes& attributes) {
  return detail::emit({.type = "Trilu", .operands = {&input, &k}, .attributes = {{"upper",
      &attributes.upper}}})[0];
}

Value Unique(const Operand& x, const UniqueAttributes& attributes) {
  return detail::emit({.type = "Unique", .operands = {&x}, .attributes = {{"axis",
      &attributes.axis}, {"sorted", &attributes.sorted}}})[0];
}

namespace full {

UniqueResults Unique(const Operand& x, const UniqueAttributes& attributes) {
  const auto results = detail::emit({.type = "Unique", .operands = {&x}, .attributes = {{"axis",
      &attributes.axis}, {"sorted", &attributes.sorted}}, .all_outputs = true});
  return {results[0], results[1], results[2], results[3]};
}

}  // namespace full

Value Unsqueeze(const Operand& data, const Operand& axes) {
  return detail::emit({.type = "Unsqueeze", .operands = {&data, &axes}})[0];
}

Value Upsample(const Operand& x, const Operand& scales, const UpsampleAttributes& attributes) {
  return detail::emit({.type = "Upsample", .operands = {&x, &scales}, .attributes = {{"mode",
      &attributes.mode}}})[0];
}

Value Where(const Operand& condition, const Operand& x, const Operand& y) {
  return detail::emit({.type = "Where", .operands = {&condition, &x, &y}})[0];
}

Value Xor(const Operand& a, const Operand& b) {
  return detail::emit({.type = "Xor", .operands = {&a, &b}})[0];
}

namespace ml {

Value ArrayFeatureExtractor(const Operand& x, const Operand& y) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "ArrayFeatureExtractor", .operands = {&x,
      &y}})[0];
}

Value Binarizer(const Operand& x, const BinarizerAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "Binarizer", .operands = {&x}, .attributes =
      {{"threshold", &attributes.threshold}}})[0];
}

Value CastMap(const Operand& x, const CastMapAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "CastMap", .operands = {&x}, .attributes =
      {{"cast_to", &attributes.cast_to}, {"map_form", &attributes.map_form}, {"max_map",
      &attributes.max_map}}})[0];
}

Value CategoryMapper(const Operand& x, const CategoryMapperAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "CategoryMapper", .operands = {&x},
      .attributes = {{"cats_int64s", &attributes.cats_int64s}, {"cats_strings",
      &attributes.cats_strings}, {"default_int64", &attributes.default_int64}, {"default_string",
      &attributes.default_string}}})[0];
}

Value DictVectorizer(const Operand& x, const DictVectorizerAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "DictVectorizer", .operands = {&x},
      .attributes = {{"int64_vocabulary", &attributes.int64_vocabulary}, {"string_vocabulary",
      &attributes.string_vocabulary}}})[0];
}

Value FeatureVectorizer(const Operands& x, const FeatureVectorizerAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "FeatureVectorizer", .variadic = &x,
      .attributes = {{"inputdimensions", &attributes.inputdimensions}}})[0];
}

Value Imputer(const Operand& x, const ImputerAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "Imputer", .operands = {&x}, .attributes =
      {{"imputed_value_floats", &attributes.imputed_value_floats}, {"imputed_value_int64s",
      &attributes.imputed_value_int64s}, {"replaced_value_float", &attributes.replaced_value_float},
      {"replaced_value_int64", &attributes.replaced_value_int64}}})[0];
}

Value LabelEncoder(const Operand& x, const LabelEncoderAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "LabelEncoder", .operands = {&x}, .attributes
      = {{"classes_strings", &attributes.classes_strings}, {"default_float",
      &attributes.default_float}, {"default_int64", &attributes.default_int64}, {"default_string",
      &attributes.default_string}, {"default_tensor", &attributes.default_tensor}, {"keys_floats",
      &attributes.keys_floats}, {"keys_int64s", &attributes.keys_int64s}, {"keys_strings",
      &attributes.keys_strings}, {"keys_tensor", &attributes.keys_tensor}, {"values_floats",
      &attributes.values_floats}, {"values_int64s", &attributes.values_int64s}, {"values_strings",
      &attributes.values_strings}, {"values_tensor", &attributes.values_tensor}}})[0];
}

LinearClassifierResults LinearClassifier(const Operand& x, const LinearClassifierAttributes&
    attributes) {
  const auto results = detail::emit({.domain = "ai.onnx.ml", .type = "LinearClassifier", .operands =
      {&x}, .attributes = {{"classlabels_ints", &attributes.classlabels_ints},
      {"classlabels_strings", &attributes.classlabels_strings}, {"coefficients",
      &attributes.coefficients}, {"intercepts", &attributes.intercepts}, {"multi_class",
      &attributes.multi_class}, {"post_transform", &attributes.post_transform}}, .all_outputs =
      true});
  return {results[0], results[1]};
}

Value LinearRegressor(const Operand& x, const LinearRegressorAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "LinearRegressor", .operands = {&x},
      .attributes = {{"coefficients", &attributes.coefficients}, {"intercepts",
      &attributes.intercepts}, {"post_transform", &attributes.post_transform}, {"targets",
      &attributes.targets}}})[0];
}

Value Normalizer(const Operand& x, const NormalizerAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "Normalizer", .operands = {&x}, .attributes =
      {{"norm", &attributes.norm}}})[0];
}

Value OneHotEncoder(const Operand& x, const OneHotEncoderAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "OneHotEncoder", .operands = {&x},
      .attributes = {{"cats_int64s", &attributes.cats_int64s}, {"cats_strings",
      &attributes.cats_strings}, {"zeros", &attributes.zeros}}})[0];
}

SVMClassifierResults SVMClassifier(const Operand& x, const SVMClassifierAttributes& attributes) {
  const auto results = detail::emit({.domain = "ai.onnx.ml", .type = "SVMClassifier", .operands =
      {&x}, .attributes = {{"classlabels_ints", &attributes.classlabels_ints},
      {"classlabels_strings", &attributes.classlabels_strings}, {"coefficients",
      &attributes.coefficients}, {"kernel_params", &attributes.kernel_params}, {"kernel_type",
      &attributes.kernel_type}, {"post_transform", &attributes.post_transform}, {"prob_a",
      &attributes.prob_a}, {"prob_b", &attributes.prob_b}, {"rho", &attributes.rho},
      {"support_vectors", &attributes.support_vectors}, {"vectors_per_class",
      &attributes.vectors_per_class}}, .all_outputs = true});
  return {results[0], results[1]};
}

Value SVMRegressor(const Operand& x, const SVMRegressorAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "SVMRegressor", .operands = {&x}, .attributes
      = {{"coefficients", &attributes.coefficients}, {"kernel_params", &attributes.kernel_params},
      {"kernel_type", &attributes.kernel_type}, {"n_supports", &attributes.n_supports},
      {"one_class", &attributes.one_class}, {"post_transform", &attributes.post_transform}, {"rho",
      &attributes.rho}, {"support_vectors", &attributes.support_vectors}}})[0];
}

Value Scaler(const Operand& x, const ScalerAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "Scaler", .operands = {&x}, .attributes =
      {{"offset", &attributes.offset}, {"scale", &attributes.scale}}})[0];
}

Value TreeEnsemble(const Operand& x, const TreeEnsembleAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "TreeEnsemble", .operands = {&x}, .attributes
      = {{"aggregate_function", &attributes.aggregate_function}, {"leaf_targetids",
      &attributes.leaf_targetids}, {"leaf_weights", &attributes.leaf_weights}, {"membership_values",
      &attributes.membership_values}, {"n_targets", &attributes.n_targets}, {"nodes_falseleafs",
      &attributes.nodes_falseleafs}, {"nodes_falsenodeids", &attributes.nodes_falsenodeids},
      {"nodes_featureids", &attributes.nodes_featureids}, {"nodes_hitrates",
      &attributes.nodes_hitrates}, {"nodes_missing_value_tracks_true",
      &attributes.nodes_missing_value_tracks_true}, {"nodes_modes", &attributes.nodes_modes},
      {"nodes_splits", &attributes.nodes_splits}, {"nodes_trueleafs", &attributes.nodes_trueleafs},
      {"nodes_truenodeids", &attributes.nodes_truenodeids}, {"post_transform",
      &attributes.post_transform}, {"tree_roots", &attributes.tree_roots}}})[0];
}

TreeEnsembleClassifierResults TreeEnsembleClassifier(const Operand& x, const
    TreeEnsembleClassifierAttributes& attributes) {
  const auto results = detail::emit({.domain = "ai.onnx.ml", .type = "TreeEnsembleClassifier",
      .operands = {&x}, .attributes = {{"base_values", &attributes.base_values},
      {"base_values_as_tensor", &attributes.base_values_as_tensor}, {"class_ids",
      &attributes.class_ids}, {"class_nodeids", &attributes.class_nodeids}, {"class_treeids",
      &attributes.class_treeids}, {"class_weights", &attributes.class_weights},
      {"class_weights_as_tensor", &attributes.class_weights_as_tensor}, {"classlabels_int64s",
      &attributes.classlabels_int64s}, {"classlabels_strings", &attributes.classlabels_strings},
      {"nodes_falsenodeids", &attributes.nodes_falsenodeids}, {"nodes_featureids",
      &attributes.nodes_featureids}, {"nodes_hitrates", &attributes.nodes_hitrates},
      {"nodes_hitrates_as_tensor", &attributes.nodes_hitrates_as_tensor},
      {"nodes_missing_value_tracks_true", &attributes.nodes_missing_value_tracks_true},
      {"nodes_modes", &attributes.nodes_modes}, {"nodes_nodeids", &attributes.nodes_nodeids},
      {"nodes_treeids", &attributes.nodes_treeids}, {"nodes_truenodeids",
      &attributes.nodes_truenodeids}, {"nodes_values", &attributes.nodes_values},
      {"nodes_values_as_tensor", &attributes.nodes_values_as_tensor}, {"post_transform",
      &attributes.post_transform}}, .all_outputs = true});
  return {results[0], results[1]};
}

Value TreeEnsembleRegressor(const Operand& x, const TreeEnsembleRegressorAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "TreeEnsembleRegressor", .operands = {&x},
      .attributes = {{"aggregate_function", &attributes.aggregate_function}, {"base_values",
      &attributes.base_values}, {"base_values_as_tensor", &attributes.base_values_as_tensor},
      {"n_targets", &attributes.n_targets}, {"nodes_falsenodeids", &attributes.nodes_falsenodeids},
      {"nodes_featureids", &attributes.nodes_featureids}, {"nodes_hitrates",
      &attributes.nodes_hitrates}, {"nodes_hitrates_as_tensor",
      &attributes.nodes_hitrates_as_tensor}, {"nodes_missing_value_tracks_true",
      &attributes.nodes_missing_value_tracks_true}, {"nodes_modes", &attributes.nodes_modes},
      {"nodes_nodeids", &attributes.nodes_nodeids}, {"nodes_treeids", &attributes.nodes_treeids},
      {"nodes_truenodeids", &attributes.nodes_truenodeids}, {"nodes_values",
      &attributes.nodes_values}, {"nodes_values_as_tensor", &attributes.nodes_values_as_tensor},
      {"post_transform", &attributes.post_transform}, {"target_ids", &attributes.target_ids},
      {"target_nodeids", &attributes.target_nodeids}, {"target_treeids",
      &attributes.target_treeids}, {"target_weights", &attributes.target_weights},
      {"target_weights_as_tensor", &attributes.target_weights_as_tensor}}})[0];
}

Value ZipMap(const Operand& x, const ZipMapAttributes& attributes) {
  return detail::emit({.domain = "ai.onnx.ml", .type = "ZipMap", .operands = {&x}, .attributes =
      {{"classlabels_int64s", &attributes.classlabels_int64s}, {"classlabels_strings",
      &attributes.classlabels_strings}}})[0];
}

}  // namespace ml
}  // namespace onnxwright::op

// NOLINTEND
