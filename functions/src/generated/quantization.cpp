// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/quantization.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value fake_quantize_per_tensor_affine(const TensorLike& self, double scale, std::int64_t zero_point, std::int64_t quant_min, std::int64_t quant_max, Location line) {
  static const binding::Twins twins{"aten::fake_quantize_per_tensor_affine.default"};
  return twins.value(nullptr, ArgumentList{self.operand, scale, zero_point, quant_min, quant_max}, line);
}

Value fake_quantize_per_tensor_affine(const TensorLike& self, const TensorLike& scale, const TensorLike& zero_point, std::int64_t quant_min, std::int64_t quant_max, Location line) {
  static const binding::Twins twins{"aten::fake_quantize_per_tensor_affine.tensor_qparams"};
  return twins.value(nullptr, ArgumentList{self.operand, scale.operand, zero_point.operand, quant_min, quant_max}, line);
}

std::array<Value, 2> fake_quantize_per_tensor_affine_cachemask(const TensorLike& self, double scale, std::int64_t zero_point, std::int64_t quant_min, std::int64_t quant_max, Location line) {
  static const binding::Twins twins{"aten::fake_quantize_per_tensor_affine_cachemask.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, scale, zero_point, quant_min, quant_max}, line));
}

std::array<Value, 2> _fake_quantize_per_tensor_affine_cachemask_tensor_qparams(const TensorLike& self, const TensorLike& scale, const TensorLike& zero_point, const TensorLike& fake_quant_enabled, std::int64_t quant_min, std::int64_t quant_max, Location line) {
  static const binding::Twins twins{"aten::_fake_quantize_per_tensor_affine_cachemask_tensor_qparams.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, scale.operand, zero_point.operand, fake_quant_enabled.operand, quant_min, quant_max}, line));
}

Value fake_quantize_per_channel_affine(const TensorLike& self, const TensorLike& scale, const TensorLike& zero_point, std::int64_t axis, std::int64_t quant_min, std::int64_t quant_max, Location line) {
  static const binding::Twins twins{"aten::fake_quantize_per_channel_affine.default"};
  return twins.value(nullptr, ArgumentList{self.operand, scale.operand, zero_point.operand, axis, quant_min, quant_max}, line);
}

std::array<Value, 2> fake_quantize_per_channel_affine_cachemask(const TensorLike& self, const TensorLike& scale, const TensorLike& zero_point, std::int64_t axis, std::int64_t quant_min, std::int64_t quant_max, Location line) {
  static const binding::Twins twins{"aten::fake_quantize_per_channel_affine_cachemask.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, scale.operand, zero_point.operand, axis, quant_min, quant_max}, line));
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::quantized_decomposed {

Value fake_quant_per_channel(const TensorLike& input, const TensorLike& scales, const TensorLike& zero_points, std::int64_t axis, std::int64_t quant_min, std::int64_t quant_max, Location line) {
  static const binding::Twins twins{"quantized_decomposed::fake_quant_per_channel.default"};
  return twins.value(nullptr, ArgumentList{input.operand, scales.operand, zero_points.operand, axis, quant_min, quant_max}, line);
}

Value quantize_per_tensor(const TensorLike& input, double scale, std::int64_t zero_point, std::int64_t quant_min, std::int64_t quant_max, DType dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::quantize_per_tensor.default"};
  return twins.value(nullptr, ArgumentList{input.operand, scale, zero_point, quant_min, quant_max, dtype}, line);
}

Value quantize_per_tensor(const TensorLike& input, const TensorLike& scale, const TensorLike& zero_point, std::int64_t quant_min, std::int64_t quant_max, DType dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::quantize_per_tensor.tensor"};
  return twins.value(nullptr, ArgumentList{input.operand, scale.operand, zero_point.operand, quant_min, quant_max, dtype}, line);
}

Value quantize_per_tensor(const TensorLike& input, const TensorLike& scale, const TensorLike& zero_point, const TensorLike& quant_min, const TensorLike& quant_max, DType dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::quantize_per_tensor.tensor2"};
  return twins.value(nullptr, ArgumentList{input.operand, scale.operand, zero_point.operand, quant_min.operand, quant_max.operand, dtype}, line);
}

Value dequantize_per_tensor(const TensorLike& input, double scale, std::int64_t zero_point, std::int64_t quant_min, std::int64_t quant_max, DType dtype, DType out_dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::dequantize_per_tensor.default"};
  return twins.value(nullptr, ArgumentList{input.operand, scale, zero_point, quant_min, quant_max, dtype, out_dtype}, line);
}

Value dequantize_per_tensor(const TensorLike& input, const TensorLike& scale, const TensorLike& zero_point, std::int64_t quant_min, std::int64_t quant_max, DType dtype, DType out_dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::dequantize_per_tensor.tensor"};
  return twins.value(nullptr, ArgumentList{input.operand, scale.operand, zero_point.operand, quant_min, quant_max, dtype, out_dtype}, line);
}

Value dequantize_per_tensor(const TensorLike& input, const TensorLike& scale, const TensorLike& zero_point, const TensorLike& quant_min, const TensorLike& quant_max, DType dtype, DType out_dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::dequantize_per_tensor.tensor2"};
  return twins.value(nullptr, ArgumentList{input.operand, scale.operand, zero_point.operand, quant_min.operand, quant_max.operand, dtype, out_dtype}, line);
}

Value quantize_per_channel(const TensorLike& input, const TensorLike& scales, const TensorLike& zero_points, std::int64_t axis, std::int64_t quant_min, std::int64_t quant_max, DType dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::quantize_per_channel.default", "quantized_decomposed::quantize_per_channel.tensor"};
  return twins.value(nullptr, ArgumentList{input.operand, scales.operand, zero_points.operand, axis, quant_min, quant_max, dtype}, line);
}

Value quantize_per_channel(const TensorLike& input, const TensorLike& scales, const TensorLike& zero_points, std::int64_t axis, const TensorLike& quant_min, const TensorLike& quant_max, DType dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::quantize_per_channel.tensor2"};
  return twins.value(nullptr, ArgumentList{input.operand, scales.operand, zero_points.operand, axis, quant_min.operand, quant_max.operand, dtype}, line);
}

Value dequantize_per_channel(const TensorLike& input, const TensorLike& scales, const Operand& zero_points, std::int64_t axis, std::int64_t quant_min, std::int64_t quant_max, DType dtype, DType out_dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::dequantize_per_channel.default", "quantized_decomposed::dequantize_per_channel.tensor"};
  return twins.value(nullptr, ArgumentList{input.operand, scales.operand, zero_points, axis, quant_min, quant_max, dtype, out_dtype}, line);
}

Value dequantize_per_channel(const TensorLike& input, const TensorLike& scales, const Operand& zero_points, std::int64_t axis, const TensorLike& quant_min, const TensorLike& quant_max, DType dtype, DType out_dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::dequantize_per_channel.tensor2"};
  return twins.value(nullptr, ArgumentList{input.operand, scales.operand, zero_points, axis, quant_min.operand, quant_max.operand, dtype, out_dtype}, line);
}

Value quantize_per_token(const TensorLike& input, const TensorLike& scales, const TensorLike& zero_points, std::int64_t quant_min, std::int64_t quant_max, DType dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::quantize_per_token.default"};
  return twins.value(nullptr, ArgumentList{input.operand, scales.operand, zero_points.operand, quant_min, quant_max, dtype}, line);
}

Value dequantize_per_token(const TensorLike& input, const TensorLike& scales, const TensorLike& zero_points, std::int64_t quant_min, std::int64_t quant_max, DType dtype, DType output_dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::dequantize_per_token.default"};
  return twins.value(nullptr, ArgumentList{input.operand, scales.operand, zero_points.operand, quant_min, quant_max, dtype, output_dtype}, line);
}

Value quantize_per_channel_group(const TensorLike& input, const TensorLike& scales, const TensorLike& zero_points, std::int64_t quant_min, std::int64_t quant_max, DType dtype, std::int64_t group_size, Location line) {
  static const binding::Twins twins{"quantized_decomposed::quantize_per_channel_group.default"};
  return twins.value(nullptr, ArgumentList{input.operand, scales.operand, zero_points.operand, quant_min, quant_max, dtype, group_size}, line);
}

Value dequantize_per_channel_group(const TensorLike& input, const TensorLike& scales, const Operand& zero_points, std::int64_t quant_min, std::int64_t quant_max, DType dtype, std::int64_t group_size, DType output_dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::dequantize_per_channel_group.default"};
  return twins.value(nullptr, ArgumentList{input.operand, scales.operand, zero_points, quant_min, quant_max, dtype, group_size, output_dtype}, line);
}

std::array<Value, 2> choose_qparams(const TensorLike& input, std::int64_t quant_min, std::int64_t quant_max, double eps, DType dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::choose_qparams.tensor"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{input.operand, quant_min, quant_max, eps, dtype}, line));
}

std::array<Value, 2> choose_qparams_symmetric(const TensorLike& input, std::int64_t quant_min, std::int64_t quant_max, double eps, DType dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::choose_qparams_symmetric.tensor"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{input.operand, quant_min, quant_max, eps, dtype}, line));
}

std::array<Value, 2> choose_qparams_per_token(const TensorLike& input, DType dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::choose_qparams_per_token.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{input.operand, dtype}, line));
}

std::array<Value, 2> choose_qparams_per_token_asymmetric(const TensorLike& input, DType dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::choose_qparams_per_token_asymmetric.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{input.operand, dtype}, line));
}

std::array<Value, 2> _choose_qparams_per_token_asymmetric_impl(const TensorLike& input, DType dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::_choose_qparams_per_token_asymmetric_impl.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{input.operand, dtype}, line));
}

Value convert_element_type(const TensorLike& input, DType dtype, Location line) {
  static const binding::Twins twins{"quantized_decomposed::convert_element_type.no_fuse"};
  return twins.value(nullptr, ArgumentList{input.operand, dtype}, line);
}

}  // namespace onnxwright::aten::quantized_decomposed

// NOLINTEND
