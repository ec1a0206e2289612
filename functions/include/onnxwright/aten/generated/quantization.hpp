// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> Tensor`
Value fake_quantize_per_tensor_affine(const TensorLike& self, double scale, std::int64_t zero_point, std::int64_t quant_min, std::int64_t quant_max, Location line = Location::current());

/// `aten::fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max) -> Tensor`
Value fake_quantize_per_tensor_affine(const TensorLike& self, const TensorLike& scale, const TensorLike& zero_point, std::int64_t quant_min, std::int64_t quant_max, Location line = Location::current());

/// `aten::fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`
std::array<Value, 2> fake_quantize_per_tensor_affine_cachemask(const TensorLike& self, double scale, std::int64_t zero_point, std::int64_t quant_min, std::int64_t quant_max, Location line = Location::current());

/// `aten::_fake_quantize_per_tensor_affine_cachemask_tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, Tensor fake_quant_enabled, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`
std::array<Value, 2> _fake_quantize_per_tensor_affine_cachemask_tensor_qparams(const TensorLike& self, const TensorLike& scale, const TensorLike& zero_point, const TensorLike& fake_quant_enabled, std::int64_t quant_min, std::int64_t quant_max, Location line = Location::current());

/// `aten::fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> Tensor`
Value fake_quantize_per_channel_affine(const TensorLike& self, const TensorLike& scale, const TensorLike& zero_point, std::int64_t axis, std::int64_t quant_min, std::int64_t quant_max, Location line = Location::current());

/// `aten::fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`
std::array<Value, 2> fake_quantize_per_channel_affine_cachemask(const TensorLike& self, const TensorLike& scale, const TensorLike& zero_point, std::int64_t axis, std::int64_t quant_min, std::int64_t quant_max, Location line = Location::current());

}  // namespace onnxwright::aten

namespace onnxwright::aten::quantized_decomposed {

/// `quantized_decomposed::fake_quant_per_channel(Tensor input, Tensor scales, Tensor zero_points, int axis, int quant_min, int quant_max) -> Tensor`
Value fake_quant_per_channel(const TensorLike& input, const TensorLike& scales, const TensorLike& zero_points, std::int64_t axis, std::int64_t quant_min, std::int64_t quant_max, Location line = Location::current());

/// `quantized_decomposed::quantize_per_tensor(Tensor input, float scale, int zero_point, int quant_min, int quant_max, ScalarType dtype) -> Tensor`
Value quantize_per_tensor(const TensorLike& input, double scale, std::int64_t zero_point, std::int64_t quant_min, std::int64_t quant_max, DType dtype, Location line = Location::current());

/// `quantized_decomposed::quantize_per_tensor.tensor(Tensor input, Tensor scale, Tensor zero_point, int quant_min, int quant_max, ScalarType dtype) -> Tensor`
Value quantize_per_tensor(const TensorLike& input, const TensorLike& scale, const TensorLike& zero_point, std::int64_t quant_min, std::int64_t quant_max, DType dtype, Location line = Location::current());

/// `quantized_decomposed::quantize_per_tensor.tensor2(Tensor input, Tensor scale, Tensor zero_point, Tensor quant_min, Tensor quant_max, ScalarType dtype) -> Tensor`
Value quantize_per_tensor(const TensorLike& input, const TensorLike& scale, const TensorLike& zero_point, const TensorLike& quant_min, const TensorLike& quant_max, DType dtype, Location line = Location::current());

/// `quantized_decomposed::dequantize_per_tensor(Tensor input, float scale, int zero_point, int quant_min, int quant_max, ScalarType dtype, *, ScalarType? out_dtype=None) -> Tensor`
Value dequantize_per_tensor(const TensorLike& input, double scale, std::int64_t zero_point, std::int64_t quant_min, std::int64_t quant_max, DType dtype, DType out_dtype = DType::Unknown, Location line = Location::current());

/// `quantized_decomposed::dequantize_per_tensor.tensor(Tensor input, Tensor scale, Tensor zero_point, int quant_min, int quant_max, ScalarType dtype, *, ScalarType? out_dtype=None) -> Tensor`
Value dequantize_per_tensor(const TensorLike& input, const TensorLike& scale, const TensorLike& zero_point, std::int64_t quant_min, std::int64_t quant_max, DType dtype, DType out_dtype = DType::Unknown, Location line = Location::current());

/// `quantized_decomposed::dequantize_per_tensor.tensor2(Tensor input, Tensor scale, Tensor zero_point, Tensor quant_min, Tensor quant_max, ScalarType dtype, *, ScalarType? out_dtype=None) -> Tensor`
Value dequantize_per_tensor(const TensorLike& input, const TensorLike& scale, const TensorLike& zero_point, const TensorLike& quant_min, const TensorLike& quant_max, DType dtype, DType out_dtype = DType::Unknown, Location line = Location::current());

/// `quantized_decomposed::quantize_per_channel(Tensor input, Tensor scales, Tensor zero_points, int axis, int quant_min, int quant_max, ScalarType dtype) -> Tensor`
/// `quantized_decomposed::quantize_per_channel.tensor(Tensor input, Tensor scales, Tensor zero_points, int axis, int quant_min, int quant_max, ScalarType dtype) -> Tensor`
Value quantize_per_channel(const TensorLike& input, const TensorLike& scales, const TensorLike& zero_points, std::int64_t axis, std::int64_t quant_min, std::int64_t quant_max, DType dtype, Location line = Location::current());

/// `quantized_decomposed::quantize_per_channel.tensor2(Tensor input, Tensor scales, Tensor zero_points, int axis, Tensor quant_min, Tensor quant_max, ScalarType dtype) -> Tensor`
Value quantize_per_channel(const TensorLike& input, const TensorLike& scales, const TensorLike& zero_points, std::int64_t axis, const TensorLike& quant_min, const TensorLike& quant_max, DType dtype, Location line = Location::current());

/// `quantized_decomposed::dequantize_per_channel(Tensor input, Tensor scales, Tensor? zero_points, int axis, int quant_min, int quant_max, ScalarType dtype, *, ScalarType? out_dtype=None) -> Tensor`
/// `quantized_decomposed::dequantize_per_channel.tensor(Tensor input, Tensor scales, Tensor? zero_points, int axis, int quant_min, int quant_max, ScalarType dtype, *, ScalarType? out_dtype=None) -> Tensor`
Value dequantize_per_channel(const TensorLike& input, const TensorLike& scales, const Operand& zero_points, std::int64_t axis, std::int64_t quant_min, std::int64_t quant_max, DType dtype, DType out_dtype = DType::Unknown, Location line = Location::current());

/// `quantized_decomposed::dequantize_per_channel.tensor2(Tensor input, Tensor scales, Tensor? zero_points, int axis, Tensor quant_min, Tensor quant_max, ScalarType dtype, *, ScalarType? out_dtype=None) -> Tensor`
Value dequantize_per_channel(const TensorLike& input, const TensorLike& scales, const Operand& zero_points, std::int64_t axis, const TensorLike& quant_min, const TensorLike& quant_max, DType dtype, DType out_dtype = DType::Unknown, Location line = Location::current());

/// `quantized_decomposed::quantize_per_token(Tensor input, Tensor scales, Tensor zero_points, int quant_min, int quant_max, ScalarType dtype) -> Tensor`
Value quantize_per_token(const TensorLike& input, const TensorLike& scales, const TensorLike& zero_points, std::int64_t quant_min, std::int64_t quant_max, DType dtype, Location line = Location::current());

/// `quantized_decomposed::dequantize_per_token(Tensor input, Tensor scales, Tensor zero_points, int quant_min, int quant_max, ScalarType dtype, ScalarType output_dtype) -> Tensor`
Value dequantize_per_token(const TensorLike& input, const TensorLike& scales, const TensorLike& zero_points, std::int64_t quant_min, std::int64_t quant_max, DType dtype, DType output_dtype, Location line = Location::current());

/// `quantized_decomposed::quantize_per_channel_group(Tensor input, Tensor scales, Tensor zero_points, int quant_min, int quant_max, ScalarType dtype, int group_size) -> Tensor`
Value quantize_per_channel_group(const TensorLike& input, const TensorLike& scales, const TensorLike& zero_points, std::int64_t quant_min, std::int64_t quant_max, DType dtype, std::int64_t group_size, Location line = Location::current());

/// `quantized_decomposed::dequantize_per_channel_group(Tensor input, Tensor scales, Tensor? zero_points, int quant_min, int quant_max, ScalarType dtype, int group_size, ScalarType output_dtype) -> Tensor`
Value dequantize_per_channel_group(const TensorLike& input, const TensorLike& scales, const Operand& zero_points, std::int64_t quant_min, std::int64_t quant_max, DType dtype, std::int64_t group_size, DType output_dtype, Location line = Location::current());

/// `quantized_decomposed::choose_qparams.tensor(Tensor input, int quant_min, int quant_max, float eps, ScalarType dtype) -> (Tensor, Tensor)`
std::array<Value, 2> choose_qparams(const TensorLike& input, std::int64_t quant_min, std::int64_t quant_max, double eps, DType dtype, Location line = Location::current());

/// `quantized_decomposed::choose_qparams_symmetric.tensor(Tensor input, int quant_min, int quant_max, float eps, ScalarType dtype) -> (Tensor, Tensor)`
std::array<Value, 2> choose_qparams_symmetric(const TensorLike& input, std::int64_t quant_min, std::int64_t quant_max, double eps, DType dtype, Location line = Location::current());

/// `quantized_decomposed::choose_qparams_per_token(Tensor input, ScalarType dtype) -> (Tensor, Tensor)`
std::array<Value, 2> choose_qparams_per_token(const TensorLike& input, DType dtype, Location line = Location::current());

/// `quantized_decomposed::choose_qparams_per_token_asymmetric(Tensor input, ScalarType dtype) -> (Tensor, Tensor)`
std::array<Value, 2> choose_qparams_per_token_asymmetric(const TensorLike& input, DType dtype, Location line = Location::current());

/// `quantized_decomposed::_choose_qparams_per_token_asymmetric_impl(Tensor input, ScalarType dtype) -> (Tensor, Tensor)`
std::array<Value, 2> _choose_qparams_per_token_asymmetric_impl(const TensorLike& input, DType dtype, Location line = Location::current());

/// `quantized_decomposed::convert_element_type.no_fuse(Tensor input, ScalarType dtype) -> Tensor`
Value convert_element_type(const TensorLike& input, DType dtype, Location line = Location::current());

}  // namespace onnxwright::aten::quantized_decomposed

// NOLINTEND
