// Generated from libonnx's schemas by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/attribute.hpp>
#include <onnxwright/operand.hpp>

namespace onnxwright::op {

/// Starts each struct of attributes, so that a list such as `{1}` is never taken for one.
class AttributeTag {
 public:
  /// Declared so that no element of a list can make one.
  AttributeTag() = default;
};

/// The magnitude of each element.
/// Needs opset 13.
/// - x, y: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
Value Abs(const Operand& x);

/// The arccosine of each element.
/// Needs opset 7.
/// - input, output: float16, float32, float64; from opset 22 bfloat16.
Value Acos(const Operand& input);

/// The inverse hyperbolic cosine of each element.
/// Needs opset 9.
/// - input, output: float16, float32, float64; from opset 22 bfloat16.
Value Acosh(const Operand& input);

/// `a + b`, broadcast.
/// Needs opset 14.
/// - a, b, c: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
Value Add(const Operand& a, const Operand& b);

/// The attributes of `AffineGrid`, for designated initializers.
struct AffineGridAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue align_corners{};  ///< int, default 0
};
/// The sampling grid that a batch of affine matrices gives, for `GridSample`.
/// Needs opset 20.
/// - theta, grid: bfloat16, float16, float32, float64.
/// - size: int64.
Value AffineGrid(const Operand& theta, const Operand& size, const AffineGridAttributes& attributes =
    {});

/// Logical and, broadcast.
/// Needs opset 7.
/// - a, b: bool.
/// - c: bool.
Value And(const Operand& a, const Operand& b);

/// The attributes of `ArgMax`, for designated initializers.
struct ArgMaxAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default 0
  AttributeValue keepdims{};  ///< int, default 1
  AttributeValue select_last_index{};  ///< int, default 0
};
/// The position of the largest element along an axis.
/// Needs opset 13.
/// - data: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
/// - reduced: int64.
Value ArgMax(const Operand& data, const ArgMaxAttributes& attributes = {});

/// The attributes of `ArgMin`, for designated initializers.
struct ArgMinAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default 0
  AttributeValue keepdims{};  ///< int, default 1
  AttributeValue select_last_index{};  ///< int, default 0
};
/// The position of the smallest element along an axis.
/// Needs opset 13.
/// - data: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
/// - reduced: int64.
Value ArgMin(const Operand& data, const ArgMinAttributes& attributes = {});

/// The arcsine of each element.
/// Needs opset 7.
/// - input, output: float16, float32, float64; from opset 22 bfloat16.
Value Asin(const Operand& input);

/// The inverse hyperbolic sine of each element.
/// Needs opset 9.
/// - input, output: float16, float32, float64; from opset 22 bfloat16.
Value Asinh(const Operand& input);

/// The arctangent of each element.
/// Needs opset 7.
/// - input, output: float16, float32, float64; from opset 22 bfloat16.
Value Atan(const Operand& input);

/// The inverse hyperbolic tangent of each element.
/// Needs opset 9.
/// - input, output: float16, float32, float64; from opset 22 bfloat16.
Value Atanh(const Operand& input);

/// The attributes of `Attention`, for designated initializers.
struct AttentionAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue is_causal{};  ///< int, default 0
  AttributeValue kv_num_heads{};  ///< int
  AttributeValue q_num_heads{};  ///< int
  AttributeValue qk_matmul_output_mode{};  ///< int, default 0
  AttributeValue scale{};  ///< float
  AttributeValue softcap{};  ///< float, default 0
  AttributeValue softmax_precision{};  ///< int
};
/// The outputs of `Attention`, under ONNX's names and in its order.
struct AttentionResults {
  Value y;
  Value present_key;
  Value present_value;
  Value qk_matmul_output;
};
/// Scaled dot-product attention, with grouped queries, a mask and a key/value cache.
/// Needs opset 23.
/// - q, k, past_key, y, present_key, qk_matmul_output: bfloat16, float16, float32, float64.
/// - v, past_value, present_value: bfloat16, float16, float32, float64.
/// - attn_mask: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, bool.
/// - nonpad_kv_seqlen: from opset 24 int64.
template <class = void> Value Attention(const Operand& q, const Operand& k, const Operand& v, const
    Operand& attn_mask = none, const Operand& past_key = none, const Operand& past_value = none,
    const Operand& nonpad_kv_seqlen = none);
Value Attention(const Operand& q, const Operand& k, const Operand& v, const AttentionAttributes&
    attributes);
Value Attention(const Operand& q, const Operand& k, const Operand& v, const Operand& attn_mask,
    const AttentionAttributes& attributes);
Value Attention(const Operand& q, const Operand& k, const Operand& v, const Operand& attn_mask,
    const Operand& past_key, const AttentionAttributes& attributes);
Value Attention(const Operand& q, const Operand& k, const Operand& v, const Operand& attn_mask,
    const Operand& past_key, const Operand& past_value, const AttentionAttributes& attributes);
Value Attention(const Operand& q, const Operand& k, const Operand& v, const Operand& attn_mask,
    const Operand& past_key, const Operand& past_value, const Operand& nonpad_kv_seqlen, const
    AttentionAttributes& attributes);
namespace full {
/// With its optional outputs too.
template <class = void> AttentionResults Attention(const Operand& q, const Operand& k, const
    Operand& v, const Operand& attn_mask = none, const Operand& past_key = none, const Operand&
    past_value = none, const Operand& nonpad_kv_seqlen = none);
AttentionResults Attention(const Operand& q, const Operand& k, const Operand& v, const
    AttentionAttributes& attributes);
AttentionResults Attention(const Operand& q, const Operand& k, const Operand& v, const Operand&
    attn_mask, const AttentionAttributes& attributes);
AttentionResults Attention(const Operand& q, const Operand& k, const Operand& v, const Operand&
    attn_mask, const Operand& past_key, const AttentionAttributes& attributes);
AttentionResults Attention(const Operand& q, const Operand& k, const Operand& v, const Operand&
    attn_mask, const Operand& past_key, const Operand& past_value, const AttentionAttributes&
    attributes);
AttentionResults Attention(const Operand& q, const Operand& k, const Operand& v, const Operand&
    attn_mask, const Operand& past_key, const Operand& past_value, const Operand& nonpad_kv_seqlen,
    const AttentionAttributes& attributes);
}  // namespace full

/// The attributes of `AveragePool`, for designated initializers.
struct AveragePoolAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue auto_pad{};  ///< string, default "NOTSET"
  AttributeValue ceil_mode{};  ///< int, default 0
  AttributeValue count_include_pad{};  ///< int, default 0
  AttributeValue dilations{};  ///< ints, from opset 19
  AttributeValue kernel_shape{};  ///< ints, required
  AttributeValue pads{};  ///< ints
  AttributeValue strides{};  ///< ints
};
/// The mean of each sliding window.
/// Needs opset 11.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value AveragePool(const Operand& x, const AveragePoolAttributes& attributes);

/// The attributes of `BatchNormalization`, for designated initializers.
struct BatchNormalizationAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue epsilon{};  ///< float, default 1e-05
  AttributeValue momentum{};  ///< float, default 0.9
  AttributeValue training_mode{};  ///< int, default 0
};
/// The outputs of `BatchNormalization`, under ONNX's names and in its order.
struct BatchNormalizationResults {
  Value y;
  Value running_mean;
  Value running_var;
};
/// Normalizes each channel by a running or batch mean and variance.
/// Needs opset 15.
/// - x, y: float16, float32, float64, bfloat16.
/// - scale, b: float16, float32, float64, bfloat16.
/// - input_mean, input_var, running_mean, running_var: float16, float32, float64, bfloat16.
Value BatchNormalization(const Operand& x, const Operand& scale, const Operand& b, const Operand&
    input_mean, const Operand& input_var, const BatchNormalizationAttributes& attributes = {});
namespace full {
/// With its optional outputs too.
BatchNormalizationResults BatchNormalization(const Operand& x, const Operand& scale, const Operand&
    b, const Operand& input_mean, const Operand& input_var, const BatchNormalizationAttributes&
    attributes = {});
}  // namespace full

/// The attributes of `Bernoulli`, for designated initializers.
struct BernoulliAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue dtype{};  ///< int
  AttributeValue seed{};  ///< float
};
/// Draws 1 with each element's probability, else 0.
/// Needs opset 15.
/// - input: float16, float32, float64; from opset 22 bfloat16.
/// - output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32,
///   float64, bool.
Value Bernoulli(const Operand& input, const BernoulliAttributes& attributes = {});

/// The attributes of `BitCast`, for designated initializers.
struct BitCastAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue to{};  ///< int, required
};
/// Reads each element's bits as another dtype of the same width.
/// Needs opset 26.
/// - input: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32,
///   float64, bool, complex64, complex128, float8e4m3fn, float8e4m3fnuz, float8e5m2,
///   float8e5m2fnuz, uint4, int4, float4e2m1, float8e8m0, uint2, int2.
/// - output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32,
///   float64, bool, complex64, complex128, float8e4m3fn, float8e4m3fnuz, float8e5m2,
///   float8e5m2fnuz, uint4, int4, float4e2m1, float8e8m0, uint2, int2.
Value BitCast(const Operand& input, const BitCastAttributes& attributes);

/// The attributes of `BitShift`, for designated initializers.
struct BitShiftAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue direction{};  ///< string, required
};
/// Shifts unsigned integers left or right, broadcast.
/// Needs opset 11.
/// - x, y, z: uint8, uint16, uint32, uint64.
Value BitShift(const Operand& x, const Operand& y, const BitShiftAttributes& attributes);

/// `a & b`, broadcast.
/// Needs opset 18.
/// - a, b, c: uint8, uint16, uint32, uint64, int8, int16, int32, int64.
Value BitwiseAnd(const Operand& a, const Operand& b);

/// `~x`.
/// Needs opset 18.
/// - x, y: uint8, uint16, uint32, uint64, int8, int16, int32, int64.
Value BitwiseNot(const Operand& x);

/// `a | b`, broadcast.
/// Needs opset 18.
/// - a, b, c: uint8, uint16, uint32, uint64, int8, int16, int32, int64.
Value BitwiseOr(const Operand& a, const Operand& b);

/// `a ^ b`, broadcast.
/// Needs opset 18.
/// - a, b, c: uint8, uint16, uint32, uint64, int8, int16, int32, int64.
Value BitwiseXor(const Operand& a, const Operand& b);

/// The attributes of `BlackmanWindow`, for designated initializers.
struct BlackmanWindowAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue output_datatype{};  ///< int, default 1
  AttributeValue periodic{};  ///< int, default 1
};
/// A Blackman window of a given length.
/// Needs opset 17.
/// - size: int32, int64.
/// - output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
Value BlackmanWindow(const Operand& size, const BlackmanWindowAttributes& attributes = {});
Value BlackmanWindow(GraphBuilder& builder, const Operand& size, const BlackmanWindowAttributes&
    attributes = {});

/// The attributes of `Cast`, for designated initializers.
struct CastAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue round_mode{};  ///< string, default "up", from opset 24
  AttributeValue saturate{};  ///< int, default 1, from opset 19
  AttributeValue to{};  ///< int, required
};
/// Converts each element to the dtype `to`.
/// Needs opset 13.
/// - input: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32,
///   float64, string, bool; from opset 19 float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz;
///   from opset 21 uint4, int4; from opset 23 float4e2m1; from opset 24 float8e8m0; from opset 25
///   uint2, int2.
/// - output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32,
///   float64, string, bool; from opset 19 float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz;
///   from opset 21 uint4, int4; from opset 23 float4e2m1; from opset 24 float8e8m0; from opset 25
///   uint2, int2.
Value Cast(const Operand& input, const CastAttributes& attributes);

/// The attributes of `CastLike`, for designated initializers.
struct CastLikeAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue round_mode{};  ///< string, default "up", from opset 24
  AttributeValue saturate{};  ///< int, default 1, from opset 19
};
/// Converts each element to the dtype of another value.
/// Needs opset 15.
/// - input: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32,
///   float64, string, bool; from opset 19 float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz;
///   from opset 21 uint4, int4; from opset 23 float4e2m1; from opset 24 float8e8m0; from opset 25
///   uint2, int2.
/// - target_type, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16,
///   float16, float32, float64, string, bool; from opset 19 float8e4m3fn, float8e4m3fnuz,
///   float8e5m2, float8e5m2fnuz; from opset 21 uint4, int4; from opset 23 float4e2m1; from opset 24
///   float8e8m0; from opset 25 uint2, int2.
Value CastLike(const Operand& input, const Operand& target_type, const CastLikeAttributes&
    attributes = {});

/// The attributes of `CausalConvWithState`, for designated initializers.
struct CausalConvWithStateAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue activation{};  ///< string, default "none"
};
/// The outputs of `CausalConvWithState`, under ONNX's names and in its order.
struct CausalConvWithStateResults {
  Value output;
  Value present_state;
};
/// A depthwise causal convolution over time that carries its history between runs.
/// Needs opset 27.
/// - input, weight, bias, past_state, output, present_state: float32, float16, bfloat16.
template <class = void> CausalConvWithStateResults CausalConvWithState(const Operand& input, const
    Operand& weight, const Operand& bias = none, const Operand& past_state = none);
CausalConvWithStateResults CausalConvWithState(const Operand& input, const Operand& weight, const
    CausalConvWithStateAttributes& attributes);
CausalConvWithStateResults CausalConvWithState(const Operand& input, const Operand& weight, const
    Operand& bias, const CausalConvWithStateAttributes& attributes);
CausalConvWithStateResults CausalConvWithState(const Operand& input, const Operand& weight, const
    Operand& bias, const Operand& past_state, const CausalConvWithStateAttributes& attributes);

/// Rounds each element up.
/// Needs opset 13.
/// - x, y: float16, float32, float64, bfloat16.
Value Ceil(const Operand& x);

/// The attributes of `Celu`, for designated initializers.
struct CeluAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue alpha{};  ///< float, default 1
};
/// `x` where positive, else `alpha * (exp(x / alpha) - 1)`.
/// Needs opset 12.
/// - x, y: float32.
Value Celu(const Operand& x, const CeluAttributes& attributes = {});

/// The attributes of `CenterCropPad`, for designated initializers.
struct CenterCropPadAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axes{};  ///< ints
};
/// Crops or pads axes about their centre to given sizes.
/// Needs opset 18.
/// - input_data, output_data: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16,
///   float16, float32, float64, string, bool, complex64, complex128.
/// - shape: int32, int64.
Value CenterCropPad(const Operand& input_data, const Operand& shape, const CenterCropPadAttributes&
    attributes = {});

/// Limits each element to a range; either bound may be `none`.
/// Needs opset 13.
/// - input, min, max, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16,
///   float32, float64, bfloat16.
Value Clip(const Operand& input, const Operand& min = none, const Operand& max = none);

/// The attributes of `Col2Im`, for designated initializers.
struct Col2ImAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue dilations{};  ///< ints
  AttributeValue pads{};  ///< ints
  AttributeValue strides{};  ///< ints
};
/// Sums columns of flattened patches back into an image.
/// Needs opset 18.
/// - input, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128.
/// - image_shape, block_shape: int64.
Value Col2Im(const Operand& input, const Operand& image_shape, const Operand& block_shape, const
    Col2ImAttributes& attributes = {});

/// The attributes of `Compress`, for designated initializers.
struct CompressAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int
};
/// Keeps the slices along an axis where a condition holds.
/// Needs opset 11.
/// - input, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64, string, bool, complex64, complex128.
/// - condition: bool.
Value Compress(const Operand& input, const Operand& condition, const CompressAttributes& attributes
    = {});

/// The attributes of `Concat`, for designated initializers.
struct ConcatAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, required
};
/// Joins tensors along an axis.
/// Needs opset 13.
/// - inputs, concat_result: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16,
///   float16, float32, float64, string, bool, complex64, complex128.
Value Concat(const Operands& inputs, const ConcatAttributes& attributes);

/// The attributes of `ConcatFromSequence`, for designated initializers.
struct ConcatFromSequenceAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, required
  AttributeValue new_axis{};  ///< int, default 0
};
/// Joins or stacks the tensors of a sequence.
/// Needs opset 11.
/// - input_sequence: seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16,
///   float32, float64, string, bool, complex64, complex128).
/// - concat_result: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64, string, bool, complex64, complex128.
Value ConcatFromSequence(const Operand& input_sequence, const ConcatFromSequenceAttributes&
    attributes);

/// The attributes of `Constant`, for designated initializers.
struct ConstantAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue sparse_value{};  ///< sparse_tensor
  AttributeValue value{};  ///< tensor
  AttributeValue value_float{};  ///< float
  AttributeValue value_floats{};  ///< floats
  AttributeValue value_int{};  ///< int
  AttributeValue value_ints{};  ///< ints
  AttributeValue value_string{};  ///< string
  AttributeValue value_strings{};  ///< strings
};
/// The tensor that an attribute holds. Literals and `GraphBuilder::constant` are simpler.
/// Needs opset 13.
/// - output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32,
///   float64, string, bool, complex64, complex128; from opset 19 float8e4m3fn, float8e4m3fnuz,
///   float8e5m2, float8e5m2fnuz; from opset 21 uint4, int4; from opset 23 float4e2m1; from opset 24
///   float8e8m0; from opset 25 uint2, int2.
Value Constant(GraphBuilder& builder, const ConstantAttributes& attributes = {}, Location where =
    Location::current());

/// The attributes of `ConstantOfShape`, for designated initializers.
struct ConstantOfShapeAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue value{};  ///< tensor
};
/// A tensor of a given shape filled with one number, float32 zero by default.
/// Needs opset 9.
/// - input: int64.
/// - output: float16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64,
///   bool; from opset 20 bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz; from
///   opset 21 uint4, int4; from opset 23 float4e2m1; from opset 24 float8e8m0; from opset 25 uint2,
///   int2.
Value ConstantOfShape(const Operand& input, const ConstantOfShapeAttributes& attributes = {});
Value ConstantOfShape(GraphBuilder& builder, const Operand& input, const ConstantOfShapeAttributes&
    attributes = {});

/// The attributes of `Conv`, for designated initializers.
struct ConvAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue auto_pad{};  ///< string, default "NOTSET"
  AttributeValue dilations{};  ///< ints
  AttributeValue group{};  ///< int, default 1
  AttributeValue kernel_shape{};  ///< ints
  AttributeValue pads{};  ///< ints
  AttributeValue strides{};  ///< ints
};
/// Convolves channels-first input with filters.
/// Needs opset 11.
/// - x, w, b, y: float16, float32, float64; from opset 22 bfloat16.
template <class = void> Value Conv(const Operand& x, const Operand& w, const Operand& b = none);
Value Conv(const Operand& x, const Operand& w, const ConvAttributes& attributes);
Value Conv(const Operand& x, const Operand& w, const Operand& b, const ConvAttributes& attributes);

/// The attributes of `ConvInteger`, for designated initializers.
struct ConvIntegerAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue auto_pad{};  ///< string, default "NOTSET"
  AttributeValue dilations{};  ///< ints
  AttributeValue group{};  ///< int, default 1
  AttributeValue kernel_shape{};  ///< ints
  AttributeValue pads{};  ///< ints
  AttributeValue strides{};  ///< ints
};
/// Convolves 8-bit integers, less their zero points, into int32.
/// Needs opset 10.
/// - x, x_zero_point: int8, uint8.
/// - w, w_zero_point: int8, uint8.
/// - y: int32.
template <class = void> Value ConvInteger(const Operand& x, const Operand& w, const Operand&
    x_zero_point = none, const Operand& w_zero_point = none);
Value ConvInteger(const Operand& x, const Operand& w, const ConvIntegerAttributes& attributes);
Value ConvInteger(const Operand& x, const Operand& w, const Operand& x_zero_point, const
    ConvIntegerAttributes& attributes);
Value ConvInteger(const Operand& x, const Operand& w, const Operand& x_zero_point, const Operand&
    w_zero_point, const ConvIntegerAttributes& attributes);

/// The attributes of `ConvTranspose`, for designated initializers.
struct ConvTransposeAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue auto_pad{};  ///< string, default "NOTSET"
  AttributeValue dilations{};  ///< ints
  AttributeValue group{};  ///< int, default 1
  AttributeValue kernel_shape{};  ///< ints
  AttributeValue output_padding{};  ///< ints
  AttributeValue output_shape{};  ///< ints
  AttributeValue pads{};  ///< ints
  AttributeValue strides{};  ///< ints
};
/// The transpose of a convolution, which upsamples.
/// Needs opset 11.
/// - x, w, b, y: float16, float32, float64; from opset 22 bfloat16.
template <class = void> Value ConvTranspose(const Operand& x, const Operand& w, const Operand& b =
    none);
Value ConvTranspose(const Operand& x, const Operand& w, const ConvTransposeAttributes& attributes);
Value ConvTranspose(const Operand& x, const Operand& w, const Operand& b, const
    ConvTransposeAttributes& attributes);

/// The cosine of each element.
/// Needs opset 7.
/// - input, output: float16, float32, float64; from opset 22 bfloat16.
Value Cos(const Operand& input);

/// The hyperbolic cosine of each element.
/// Needs opset 9.
/// - input, output: float16, float32, float64; from opset 22 bfloat16.
Value Cosh(const Operand& input);

/// The attributes of `CumProd`, for designated initializers.
struct CumProdAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue exclusive{};  ///< int, default 0
  AttributeValue reverse{};  ///< int, default 0
};
/// The running product along an axis.
/// Needs opset 26.
/// - x, y: uint32, uint64, int32, int64, float16, float32, float64, bfloat16.
/// - axis: int32, int64.
Value CumProd(const Operand& x, const Operand& axis, const CumProdAttributes& attributes = {});

/// The attributes of `CumSum`, for designated initializers.
struct CumSumAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue exclusive{};  ///< int, default 0
  AttributeValue reverse{};  ///< int, default 0
};
/// The running sum along an axis.
/// Needs opset 14.
/// - x, y: uint32, uint64, int32, int64, float16, float32, float64, bfloat16.
/// - axis: int32, int64.
Value CumSum(const Operand& x, const Operand& axis, const CumSumAttributes& attributes = {});

/// The attributes of `DFT`, for designated initializers.
struct DFTAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default 1, until opset 19
  AttributeValue inverse{};  ///< int, default 0
  AttributeValue onesided{};  ///< int, default 0
};
/// The discrete Fourier transform along an axis; the last axis holds real and imaginary parts.
/// Needs opset 17.
/// - input, output: bfloat16, float16, float32, float64.
/// - dft_length: int32, int64.
/// - axis: from opset 20 int64.
template <class = void> Value DFT(const Operand& input, const Operand& dft_length = none, const
    Operand& axis = none);
Value DFT(const Operand& input, const DFTAttributes& attributes);
Value DFT(const Operand& input, const Operand& dft_length, const DFTAttributes& attributes);
Value DFT(const Operand& input, const Operand& dft_length, const Operand& axis, const DFTAttributes&
    attributes);

/// The attributes of `DeformConv`, for designated initializers.
struct DeformConvAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue dilations{};  ///< ints
  AttributeValue group{};  ///< int, default 1
  AttributeValue kernel_shape{};  ///< ints
  AttributeValue offset_group{};  ///< int, default 1
  AttributeValue pads{};  ///< ints
  AttributeValue strides{};  ///< ints
};
/// A convolution whose sampling points are moved by learned offsets.
/// Needs opset 19.
/// - x, w, offset, b, mask, y: float16, float32, float64; from opset 22 bfloat16.
template <class = void> Value DeformConv(const Operand& x, const Operand& w, const Operand& offset,
    const Operand& b = none, const Operand& mask = none);
Value DeformConv(const Operand& x, const Operand& w, const Operand& offset, const
    DeformConvAttributes& attributes);
Value DeformConv(const Operand& x, const Operand& w, const Operand& offset, const Operand& b, const
    DeformConvAttributes& attributes);
Value DeformConv(const Operand& x, const Operand& w, const Operand& offset, const Operand& b, const
    Operand& mask, const DeformConvAttributes& attributes);

/// The attributes of `DepthToSpace`, for designated initializers.
struct DepthToSpaceAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue blocksize{};  ///< int, required
  AttributeValue mode{};  ///< string, default "DCR"
};
/// Moves blocks of channels into height and width.
/// Needs opset 13.
/// - input, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128.
Value DepthToSpace(const Operand& input, const DepthToSpaceAttributes& attributes);

/// The attributes of `DequantizeLinear`, for designated initializers.
struct DequantizeLinearAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default 1
  AttributeValue block_size{};  ///< int, default 0, from opset 21
  AttributeValue output_dtype{};  ///< int, default 0, from opset 23
};
/// `(x - zero_point) * scale`, per tensor, axis or block.
/// Needs opset 13.
/// - x, x_zero_point: int8, uint8, int32; from opset 19 float8e4m3fn, float8e4m3fnuz, float8e5m2,
///   float8e5m2fnuz; from opset 21 int16, uint16, uint4, int4; from opset 23 float4e2m1; from opset
///   25 uint2, int2.
/// - x_scale: float32; from opset 19 float16, bfloat16; from opset 24 float8e8m0.
/// - y: float32; from opset 19 float16, bfloat16.
template <class = void> Value DequantizeLinear(const Operand& x, const Operand& x_scale, const
    Operand& x_zero_point = none);
Value DequantizeLinear(const Operand& x, const Operand& x_scale, const DequantizeLinearAttributes&
    attributes);
Value DequantizeLinear(const Operand& x, const Operand& x_scale, const Operand& x_zero_point, const
    DequantizeLinearAttributes& attributes);

/// The determinant of each matrix in the last two axes.
/// Needs opset 11.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value Det(const Operand& x);

/// `a / b`, broadcast; integers round toward zero.
/// Needs opset 14.
/// - a, b, c: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
Value Div(const Operand& a, const Operand& b);

/// The attributes of `Dropout`, for designated initializers.
struct DropoutAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue seed{};  ///< int
};
/// The outputs of `Dropout`, under ONNX's names and in its order.
struct DropoutResults {
  Value output;
  Value mask;
};
/// In training mode, zeroes random elements and scales up the rest; otherwise the input.
/// Needs opset 13.
/// - data, output: bfloat16, float16, float32, float64; from opset 22 float8e4m3fn, float8e4m3fnuz,
///   float8e5m2, float8e5m2fnuz.
/// - ratio: float16, float32, float64; from opset 22 bfloat16, float8e4m3fn, float8e4m3fnuz,
///   float8e5m2, float8e5m2fnuz.
/// - training_mode, mask: bool.
template <class = void> Value Dropout(const Operand& data, const Operand& ratio = none, const
    Operand& training_mode = none);
Value Dropout(const Operand& data, const DropoutAttributes& attributes);
Value Dropout(const Operand& data, const Operand& ratio, const DropoutAttributes& attributes);
Value Dropout(const Operand& data, const Operand& ratio, const Operand& training_mode, const
    DropoutAttributes& attributes);
namespace full {
/// With its optional outputs too.
template <class = void> DropoutResults Dropout(const Operand& data, const Operand& ratio = none,
    const Operand& training_mode = none);
DropoutResults Dropout(const Operand& data, const DropoutAttributes& attributes);
DropoutResults Dropout(const Operand& data, const Operand& ratio, const DropoutAttributes&
    attributes);
DropoutResults Dropout(const Operand& data, const Operand& ratio, const Operand& training_mode,
    const DropoutAttributes& attributes);
}  // namespace full

/// The outputs of `DynamicQuantizeLinear`, under ONNX's names and in its order.
struct DynamicQuantizeLinearResults {
  Value y;
  Value y_scale;
  Value y_zero_point;
};
/// Quantizes to uint8, with a scale and zero point taken from the data's range.
/// Needs opset 11.
/// - x: float32.
/// - y, y_zero_point: uint8.
/// - y_scale: float32.
DynamicQuantizeLinearResults DynamicQuantizeLinear(const Operand& x);

/// The attributes of `Einsum`, for designated initializers.
struct EinsumAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue equation{};  ///< string, required
};
/// Sums products of the inputs as an equation in Einstein's notation says.
/// Needs opset 12.
/// - inputs, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64.
Value Einsum(const Operands& inputs, const EinsumAttributes& attributes);

/// The attributes of `Elu`, for designated initializers.
struct EluAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue alpha{};  ///< float, default 1
};
/// `x` where positive, else `alpha * (exp(x) - 1)`.
/// Needs opset 6.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value Elu(const Operand& x, const EluAttributes& attributes = {});

/// `a == b`, broadcast.
/// Needs opset 13.
/// - a, b: bool, uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64, bfloat16; from opset 19 string.
/// - c: bool.
Value Equal(const Operand& a, const Operand& b);

/// The error function of each element.
/// Needs opset 13.
/// - input, output: bfloat16, float16, float32, float64.
Value Erf(const Operand& input);

/// `e` to the power of each element.
/// Needs opset 13.
/// - input, output: bfloat16, float16, float32, float64.
Value Exp(const Operand& input);

/// Broadcasts a tensor against a shape.
/// Needs opset 13.
/// - input, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128.
/// - shape: int64.
Value Expand(const Operand& input, const Operand& shape);

/// The attributes of `EyeLike`, for designated initializers.
struct EyeLikeAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue dtype{};  ///< int
  AttributeValue k{};  ///< int, default 0
};
/// A matrix of the input's shape with ones on one diagonal.
/// Needs opset 9.
/// - input: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bool; from opset 22 bfloat16.
/// - output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bool; from opset 22 bfloat16.
Value EyeLike(const Operand& input, const EyeLikeAttributes& attributes = {});

/// The attributes of `Flatten`, for designated initializers.
struct FlattenAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default 1
};
/// Reshapes to a matrix whose rows span the axes before `axis`.
/// Needs opset 13.
/// - input, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128; from opset 21 float8e4m3fn,
///   float8e4m3fnuz, float8e5m2, float8e5m2fnuz, uint4, int4; from opset 23 float4e2m1; from opset
///   24 float8e8m0; from opset 25 uint2, int2.
Value Flatten(const Operand& input, const FlattenAttributes& attributes = {});

/// Rounds each element down.
/// Needs opset 13.
/// - x, y: float16, float32, float64, bfloat16.
Value Floor(const Operand& x);

/// The attributes of `GRU`, for designated initializers.
struct GRUAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue activation_alpha{};  ///< floats
  AttributeValue activation_beta{};  ///< floats
  AttributeValue activations{};  ///< strings
  AttributeValue clip{};  ///< float
  AttributeValue direction{};  ///< string, default "forward"
  AttributeValue hidden_size{};  ///< int
  AttributeValue layout{};  ///< int, default 0
  AttributeValue linear_before_reset{};  ///< int, default 0
};
/// The outputs of `GRU`, under ONNX's names and in its order.
struct GRUResults {
  Value y;
  Value y_h;
};
/// One layer of gated recurrent units over a sequence.
/// Needs opset 14.
/// - x, w, r, b, initial_h, y, y_h: float16, float32, float64; from opset 22 bfloat16.
/// - sequence_lens: int32.
template <class = void> GRUResults GRU(const Operand& x, const Operand& w, const Operand& r, const
    Operand& b = none, const Operand& sequence_lens = none, const Operand& initial_h = none);
GRUResults GRU(const Operand& x, const Operand& w, const Operand& r, const GRUAttributes&
    attributes);
GRUResults GRU(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    GRUAttributes& attributes);
GRUResults GRU(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const GRUAttributes& attributes);
GRUResults GRU(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const Operand& initial_h, const GRUAttributes& attributes);

/// The attributes of `Gather`, for designated initializers.
struct GatherAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default 0
};
/// Picks slices along an axis by index.
/// Needs opset 13.
/// - data, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128.
/// - indices: int32, int64.
Value Gather(const Operand& data, const Operand& indices, const GatherAttributes& attributes = {});

/// The attributes of `GatherElements`, for designated initializers.
struct GatherElementsAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default 0
};
/// Picks one element along an axis for each index, in the indices' shape.
/// Needs opset 13.
/// - data, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128.
/// - indices: int32, int64.
Value GatherElements(const Operand& data, const Operand& indices, const GatherElementsAttributes&
    attributes = {});

/// The attributes of `GatherND`, for designated initializers.
struct GatherNDAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue batch_dims{};  ///< int, default 0
};
/// Picks slices by tuples of indices.
/// Needs opset 13.
/// - data, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128.
/// - indices: int64.
Value GatherND(const Operand& data, const Operand& indices, const GatherNDAttributes& attributes =
    {});

/// The attributes of `Gelu`, for designated initializers.
struct GeluAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue approximate{};  ///< string, default "none"
};
/// `x` times the normal distribution function of `x`, exact or through tanh.
/// Needs opset 20.
/// - x, y: float16, float32, float64, bfloat16.
Value Gelu(const Operand& x, const GeluAttributes& attributes = {});

/// The attributes of `Gemm`, for designated initializers.
struct GemmAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue alpha{};  ///< float, default 1
  AttributeValue beta{};  ///< float, default 1
  AttributeValue transA{};  ///< int, default 0
  AttributeValue transB{};  ///< int, default 0
};
/// `alpha * A B + beta * C`, with either matrix transposed first.
/// Needs opset 13.
/// - a, b, c, y: float16, float32, float64, uint32, uint64, int32, int64, bfloat16.
template <class = void> Value Gemm(const Operand& a, const Operand& b, const Operand& c = none);
Value Gemm(const Operand& a, const Operand& b, const GemmAttributes& attributes);
Value Gemm(const Operand& a, const Operand& b, const Operand& c, const GemmAttributes& attributes);

/// The mean of each channel over all spatial axes.
/// Needs opset 1.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value GlobalAveragePool(const Operand& x);

/// The attributes of `GlobalLpPool`, for designated initializers.
struct GlobalLpPoolAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue p{};  ///< int, default 2
};
/// The p-norm of each channel over all spatial axes.
/// Needs opset 2.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value GlobalLpPool(const Operand& x, const GlobalLpPoolAttributes& attributes = {});

/// The maximum of each channel over all spatial axes.
/// Needs opset 1.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value GlobalMaxPool(const Operand& x);

/// `a > b`, broadcast.
/// Needs opset 13.
/// - a, b: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
/// - c: bool.
Value Greater(const Operand& a, const Operand& b);

/// `a >= b`, broadcast.
/// Needs opset 16.
/// - a, b: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
/// - c: bool.
Value GreaterOrEqual(const Operand& a, const Operand& b);

/// The attributes of `GridSample`, for designated initializers.
struct GridSampleAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue align_corners{};  ///< int, default 0
  AttributeValue mode{};  ///< string, default "linear"
  AttributeValue padding_mode{};  ///< string, default "zeros"
};
/// Interpolates the input at a grid of normalized coordinates.
/// Needs opset 16.
/// - x, y: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128; from opset 22 bfloat16.
/// - grid: float16, float32, float64; from opset 22 bfloat16.
Value GridSample(const Operand& x, const Operand& grid, const GridSampleAttributes& attributes =
    {});

/// The attributes of `GroupNormalization`, for designated initializers.
struct GroupNormalizationAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue epsilon{};  ///< float, default 1e-05
  AttributeValue num_groups{};  ///< int, required
  AttributeValue stash_type{};  ///< int, default 1
};
/// Normalizes each group of channels in each sample.
/// Needs opset 21.
/// - x, scale, bias, y: bfloat16, float16, float32, float64.
Value GroupNormalization(const Operand& x, const Operand& scale, const Operand& bias, const
    GroupNormalizationAttributes& attributes);

/// The attributes of `HammingWindow`, for designated initializers.
struct HammingWindowAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue output_datatype{};  ///< int, default 1
  AttributeValue periodic{};  ///< int, default 1
};
/// A Hamming window of a given length.
/// Needs opset 17.
/// - size: int32, int64.
/// - output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
Value HammingWindow(const Operand& size, const HammingWindowAttributes& attributes = {});
Value HammingWindow(GraphBuilder& builder, const Operand& size, const HammingWindowAttributes&
    attributes = {});

/// The attributes of `HannWindow`, for designated initializers.
struct HannWindowAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue output_datatype{};  ///< int, default 1
  AttributeValue periodic{};  ///< int, default 1
};
/// A Hann window of a given length.
/// Needs opset 17.
/// - size: int32, int64.
/// - output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
Value HannWindow(const Operand& size, const HannWindowAttributes& attributes = {});
Value HannWindow(GraphBuilder& builder, const Operand& size, const HannWindowAttributes& attributes
    = {});

/// The attributes of `HardSigmoid`, for designated initializers.
struct HardSigmoidAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue alpha{};  ///< float, default 0.2
  AttributeValue beta{};  ///< float, default 0.5
};
/// `alpha * x + beta`, limited to [0, 1].
/// Needs opset 6.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value HardSigmoid(const Operand& x, const HardSigmoidAttributes& attributes = {});

/// `x` times `x / 6 + 0.5` limited to [0, 1].
/// Needs opset 14.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value HardSwish(const Operand& x);

/// The attributes of `Hardmax`, for designated initializers.
struct HardmaxAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default -1
};
/// 1 at the first maximum along an axis, and 0 elsewhere.
/// Needs opset 13.
/// - input, output: float16, float32, float64, bfloat16.
Value Hardmax(const Operand& input, const HardmaxAttributes& attributes = {});

/// The input, unchanged.
/// Needs opset 16.
/// - input, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128, optional(uint8, uint16, uint32, uint64,
///   int8, int16, int32, int64, float16, float32, float64, string, bool, complex64, complex128),
///   optional(seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64, string, bool, complex64, complex128)), seq(uint8, uint16, uint32, uint64, int8,
///   int16, int32, int64, float16, float32, float64, string, bool, complex64, complex128); from
///   opset 19 float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz; from opset 21 uint4, int4;
///   from opset 23 float4e2m1; from opset 24 float8e8m0; from opset 25 uint2, int2.
Value Identity(const Operand& input);

/// The attributes of `If`, for designated initializers.
struct IfAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue else_branch{};  ///< graph, required
  AttributeValue then_branch{};  ///< graph, required
};
/// Runs one of two subgraphs. `cond` builds it from lambdas.
/// Needs opset 16.
/// - cond: bool.
/// - outputs: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32,
///   float64, string, bool, complex64, complex128, optional(uint8, uint16, uint32, uint64, int8,
///   int16, int32, int64, bfloat16, float16, float32, float64, string, bool, complex64,
///   complex128), optional(seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16,
///   float16, float32, float64, string, bool, complex64, complex128)), seq(uint8, uint16, uint32,
///   uint64, int8, int16, int32, int64, bfloat16, float16, float32, float64, string, bool,
///   complex64, complex128); from opset 19 float8e4m3fn, float8e4m3fnuz, float8e5m2,
///   float8e5m2fnuz, optional(float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz),
///   seq(float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz); from opset 21 uint4, int4,
///   optional(uint4, int4), seq(uint4, int4); from opset 23 float4e2m1, optional(float4e2m1),
///   seq(float4e2m1); from opset 24 float8e8m0, optional(float8e8m0), seq(float8e8m0); from opset
///   25 uint2, int2, optional(uint2, int2), seq(uint2, int2).
Values If(const Operand& cond, const IfAttributes& attributes);

/// The attributes of `ImageDecoder`, for designated initializers.
struct ImageDecoderAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue pixel_format{};  ///< string, default "RGB"
};
/// Decodes the bytes of an image file into height, width and channels.
/// Needs opset 20.
/// - encoded_stream: uint8.
/// - image: uint8.
Value ImageDecoder(const Operand& encoded_stream, const ImageDecoderAttributes& attributes = {});

/// The attributes of `InstanceNormalization`, for designated initializers.
struct InstanceNormalizationAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue epsilon{};  ///< float, default 1e-05
};
/// Normalizes each channel of each sample.
/// Needs opset 6.
/// - input, scale, b, output: float16, float32, float64; from opset 22 bfloat16.
Value InstanceNormalization(const Operand& input, const Operand& scale, const Operand& b, const
    InstanceNormalizationAttributes& attributes = {});

/// The attributes of `IsInf`, for designated initializers.
struct IsInfAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue detect_negative{};  ///< int, default 1
  AttributeValue detect_positive{};  ///< int, default 1
};
/// Whether each element is infinite.
/// Needs opset 10.
/// - x: float32, float64; from opset 20 bfloat16, float16, float8e4m3fn, float8e4m3fnuz,
///   float8e5m2, float8e5m2fnuz.
/// - y: bool.
Value IsInf(const Operand& x, const IsInfAttributes& attributes = {});

/// Whether each element is NaN.
/// Needs opset 13.
/// - x: bfloat16, float16, float32, float64; from opset 20 float8e4m3fn, float8e4m3fnuz,
///   float8e5m2, float8e5m2fnuz.
/// - y: bool.
Value IsNaN(const Operand& x);

/// The attributes of `LRN`, for designated initializers.
struct LRNAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue alpha{};  ///< float, default 0.0001
  AttributeValue beta{};  ///< float, default 0.75
  AttributeValue bias{};  ///< float, default 1
  AttributeValue size{};  ///< int, required
};
/// Divides each element by a power of the energy in neighbouring channels.
/// Needs opset 13.
/// - x, y: float16, float32, float64, bfloat16.
Value LRN(const Operand& x, const LRNAttributes& attributes);

/// The attributes of `LSTM`, for designated initializers.
struct LSTMAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue activation_alpha{};  ///< floats
  AttributeValue activation_beta{};  ///< floats
  AttributeValue activations{};  ///< strings
  AttributeValue clip{};  ///< float
  AttributeValue direction{};  ///< string, default "forward"
  AttributeValue hidden_size{};  ///< int
  AttributeValue input_forget{};  ///< int, default 0
  AttributeValue layout{};  ///< int, default 0
};
/// The outputs of `LSTM`, under ONNX's names and in its order.
struct LSTMResults {
  Value y;
  Value y_h;
  Value y_c;
};
/// One layer of long short-term memory over a sequence.
/// Needs opset 14.
/// - x, w, r, b, initial_h, initial_c, p, y, y_h, y_c: float16, float32, float64; from opset 22
///   bfloat16.
/// - sequence_lens: int32.
template <class = void> LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const
    Operand& b = none, const Operand& sequence_lens = none, const Operand& initial_h = none, const
    Operand& initial_c = none, const Operand& p = none);
LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const LSTMAttributes&
    attributes);
LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    LSTMAttributes& attributes);
LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const LSTMAttributes& attributes);
LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const Operand& initial_h, const LSTMAttributes& attributes);
LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const Operand& initial_h, const Operand& initial_c, const
    LSTMAttributes& attributes);
LSTMResults LSTM(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const Operand& initial_h, const Operand& initial_c, const Operand& p,
    const LSTMAttributes& attributes);

/// The attributes of `LayerNormalization`, for designated initializers.
struct LayerNormalizationAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default -1
  AttributeValue epsilon{};  ///< float, default 1e-05
  AttributeValue stash_type{};  ///< int, default 1
};
/// The outputs of `LayerNormalization`, under ONNX's names and in its order.
struct LayerNormalizationResults {
  Value y;
  Value mean;
  Value inv_std_dev;
};
/// Normalizes over the axes from `axis` on, then scales and shifts.
/// Needs opset 17.
/// - x, scale, b, y: float16, float32, float64, bfloat16.
/// - mean, inv_std_dev: float32, bfloat16.
template <class = void> Value LayerNormalization(const Operand& x, const Operand& scale, const
    Operand& b = none);
Value LayerNormalization(const Operand& x, const Operand& scale, const LayerNormalizationAttributes&
    attributes);
Value LayerNormalization(const Operand& x, const Operand& scale, const Operand& b, const
    LayerNormalizationAttributes& attributes);
namespace full {
/// With its optional outputs too.
template <class = void> LayerNormalizationResults LayerNormalization(const Operand& x, const
    Operand& scale, const Operand& b = none);
LayerNormalizationResults LayerNormalization(const Operand& x, const Operand& scale, const
    LayerNormalizationAttributes& attributes);
LayerNormalizationResults LayerNormalization(const Operand& x, const Operand& scale, const Operand&
    b, const LayerNormalizationAttributes& attributes);
}  // namespace full

/// The attributes of `LeakyRelu`, for designated initializers.
struct LeakyReluAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue alpha{};  ///< float, default 0.01
};
/// `x` where positive, else `alpha * x`.
/// Needs opset 16.
/// - x, y: bfloat16, float16, float32, float64.
Value LeakyRelu(const Operand& x, const LeakyReluAttributes& attributes = {});

/// `a < b`, broadcast.
/// Needs opset 13.
/// - a, b: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
/// - c: bool.
Value Less(const Operand& a, const Operand& b);

/// `a <= b`, broadcast.
/// Needs opset 16.
/// - a, b: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
/// - c: bool.
Value LessOrEqual(const Operand& a, const Operand& b);

/// The attributes of `LinearAttention`, for designated initializers.
struct LinearAttentionAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue chunk_size{};  ///< int, default 64
  AttributeValue kv_num_heads{};  ///< int, required
  AttributeValue q_num_heads{};  ///< int, required
  AttributeValue scale{};  ///< float, default 0
  AttributeValue update_rule{};  ///< string, default "gated_delta"
};
/// The outputs of `LinearAttention`, under ONNX's names and in its order.
struct LinearAttentionResults {
  Value output;
  Value present_state;
};
/// Attention through a recurrent state, in time linear in the sequence.
/// Needs opset 27.
/// - query, key, value, decay, beta, output: float16, bfloat16, float32.
/// - past_state, present_state: float16, bfloat16, float32.
LinearAttentionResults LinearAttention(const Operand& query, const Operand& key, const Operand&
    value, const LinearAttentionAttributes& attributes);
LinearAttentionResults LinearAttention(const Operand& query, const Operand& key, const Operand&
    value, const Operand& past_state, const LinearAttentionAttributes& attributes);
LinearAttentionResults LinearAttention(const Operand& query, const Operand& key, const Operand&
    value, const Operand& past_state, const Operand& decay, const LinearAttentionAttributes&
    attributes);
LinearAttentionResults LinearAttention(const Operand& query, const Operand& key, const Operand&
    value, const Operand& past_state, const Operand& decay, const Operand& beta, const
    LinearAttentionAttributes& attributes);

/// The natural logarithm of each element.
/// Needs opset 13.
/// - input, output: float16, float32, float64, bfloat16.
Value Log(const Operand& input);

/// The attributes of `LogSoftmax`, for designated initializers.
struct LogSoftmaxAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default -1
};
/// The logarithm of the softmax along an axis.
/// Needs opset 13.
/// - input, output: float16, float32, float64, bfloat16.
Value LogSoftmax(const Operand& input, const LogSoftmaxAttributes& attributes = {});

/// The attributes of `Loop`, for designated initializers.
struct LoopAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue body{};  ///< graph, required
};
/// Runs a subgraph repeatedly. `for_loop` and `while_loop` build it from lambdas.
/// Needs opset 16.
/// - m: int64.
/// - cond: bool.
/// - v_initial, v_final_and_scan_outputs: uint8, uint16, uint32, uint64, int8, int16, int32, int64,
///   bfloat16, float16, float32, float64, string, bool, complex64, complex128, optional(uint8,
///   uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32, float64,
///   string, bool, complex64, complex128), optional(seq(uint8, uint16, uint32, uint64, int8, int16,
///   int32, int64, bfloat16, float16, float32, float64, string, bool, complex64, complex128)),
///   seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32,
///   float64, string, bool, complex64, complex128); from opset 19 float8e4m3fn, float8e4m3fnuz,
///   float8e5m2, float8e5m2fnuz, optional(float8e4m3fn, float8e4m3fnuz, float8e5m2,
///   float8e5m2fnuz), seq(float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz); from opset 21
///   uint4, int4, optional(uint4, int4), seq(uint4, int4); from opset 23 float4e2m1,
///   optional(float4e2m1), seq(float4e2m1); from opset 24 float8e8m0, optional(float8e8m0),
///   seq(float8e8m0); from opset 25 uint2, int2, optional(uint2, int2), seq(uint2, int2).
Values Loop(const Operand& m, const Operand& cond, const Operands& v_initial, const LoopAttributes&
    attributes);

/// The attributes of `LpNormalization`, for designated initializers.
struct LpNormalizationAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default -1
  AttributeValue p{};  ///< int, default 2
};
/// Divides by the 1-norm or 2-norm along an axis.
/// Needs opset 1.
/// - input, output: float16, float32, float64; from opset 22 bfloat16.
Value LpNormalization(const Operand& input, const LpNormalizationAttributes& attributes = {});

/// The attributes of `LpPool`, for designated initializers.
struct LpPoolAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue auto_pad{};  ///< string, default "NOTSET"
  AttributeValue ceil_mode{};  ///< int, default 0
  AttributeValue dilations{};  ///< ints
  AttributeValue kernel_shape{};  ///< ints, required
  AttributeValue p{};  ///< int, default 2
  AttributeValue pads{};  ///< ints
  AttributeValue strides{};  ///< ints
};
/// The p-norm of each sliding window.
/// Needs opset 18.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value LpPool(const Operand& x, const LpPoolAttributes& attributes);

/// The matrix product, broadcast over leading axes as in NumPy.
/// Needs opset 13.
/// - a, b, y: float16, float32, float64, uint32, uint64, int32, int64, bfloat16.
Value MatMul(const Operand& a, const Operand& b);

/// The matrix product of 8-bit integers, less their zero points, in int32.
/// Needs opset 10.
/// - a, a_zero_point: int8, uint8.
/// - b, b_zero_point: int8, uint8.
/// - y: int32.
Value MatMulInteger(const Operand& a, const Operand& b, const Operand& a_zero_point = none, const
    Operand& b_zero_point = none);

/// The largest of the inputs at each position, broadcast.
/// Needs opset 13.
/// - data_0, max: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64, bfloat16.
Value Max(const Operands& data_0);

/// The attributes of `MaxPool`, for designated initializers.
struct MaxPoolAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue auto_pad{};  ///< string, default "NOTSET"
  AttributeValue ceil_mode{};  ///< int, default 0
  AttributeValue dilations{};  ///< ints
  AttributeValue kernel_shape{};  ///< ints, required
  AttributeValue pads{};  ///< ints
  AttributeValue storage_order{};  ///< int, default 0
  AttributeValue strides{};  ///< ints
};
/// The outputs of `MaxPool`, under ONNX's names and in its order.
struct MaxPoolResults {
  Value y;
  Value indices;
};
/// The maximum of each sliding window.
/// Needs opset 12.
/// - x, y: float16, float32, float64, int8, uint8; from opset 22 bfloat16.
/// - indices: int64.
Value MaxPool(const Operand& x, const MaxPoolAttributes& attributes);
namespace full {
/// With its optional outputs too.
MaxPoolResults MaxPool(const Operand& x, const MaxPoolAttributes& attributes);
}  // namespace full

/// The attributes of `MaxRoiPool`, for designated initializers.
struct MaxRoiPoolAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue pooled_shape{};  ///< ints, required
  AttributeValue spatial_scale{};  ///< float, default 1
};
/// Max-pools each region of interest to a fixed size.
/// Needs opset 1.
/// - x, rois, y: float16, float32, float64; from opset 22 bfloat16.
Value MaxRoiPool(const Operand& x, const Operand& rois, const MaxRoiPoolAttributes& attributes);

/// The attributes of `MaxUnpool`, for designated initializers.
struct MaxUnpoolAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue kernel_shape{};  ///< ints, required
  AttributeValue pads{};  ///< ints
  AttributeValue strides{};  ///< ints
};
/// Puts pooled values back at the positions that `MaxPool` reported.
/// Needs opset 11.
/// - x, output: float16, float32, float64; from opset 22 bfloat16.
/// - i, output_shape: int64.
Value MaxUnpool(const Operand& x, const Operand& i, const MaxUnpoolAttributes& attributes);
Value MaxUnpool(const Operand& x, const Operand& i, const Operand& output_shape, const
    MaxUnpoolAttributes& attributes);

/// The mean of the inputs at each position, broadcast.
/// Needs opset 13.
/// - data_0, mean: float16, float32, float64, bfloat16.
Value Mean(const Operands& data_0);

/// The attributes of `MeanVarianceNormalization`, for designated initializers.
struct MeanVarianceNormalizationAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axes{};  ///< ints, default {0, 2, 3}
};
/// Subtracts the mean over some axes and divides by the standard deviation.
/// Needs opset 13.
/// - x, y: float16, float32, float64, bfloat16.
Value MeanVarianceNormalization(const Operand& x, const MeanVarianceNormalizationAttributes&
    attributes = {});

/// The attributes of `MelWeightMatrix`, for designated initializers.
struct MelWeightMatrixAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue output_datatype{};  ///< int, default 1
};
/// The matrix that maps a linear spectrum to mel bands.
/// Needs opset 17.
/// - num_mel_bins, dft_length, sample_rate: int32, int64.
/// - lower_edge_hertz, upper_edge_hertz: float32, float16, float64, bfloat16.
/// - output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
Value MelWeightMatrix(const Operand& num_mel_bins, const Operand& dft_length, const Operand&
    sample_rate, const Operand& lower_edge_hertz, const Operand& upper_edge_hertz, const
    MelWeightMatrixAttributes& attributes = {});
Value MelWeightMatrix(GraphBuilder& builder, const Operand& num_mel_bins, const Operand& dft_length,
    const Operand& sample_rate, const Operand& lower_edge_hertz, const Operand& upper_edge_hertz,
    const MelWeightMatrixAttributes& attributes = {});

/// The smallest of the inputs at each position, broadcast.
/// Needs opset 13.
/// - data_0, min: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64, bfloat16.
Value Min(const Operands& data_0);

/// `x * tanh(softplus(x))`.
/// Needs opset 18.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value Mish(const Operand& x);

/// The attributes of `Mod`, for designated initializers.
struct ModAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue fmod{};  ///< int, default 0
};
/// The remainder, broadcast: with the divisor's sign, or with `fmod` the dividend's.
/// Needs opset 13.
/// - a, b, c: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
Value Mod(const Operand& a, const Operand& b, const ModAttributes& attributes = {});

/// `a * b`, broadcast.
/// Needs opset 14.
/// - a, b, c: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
Value Mul(const Operand& a, const Operand& b);

/// The attributes of `Multinomial`, for designated initializers.
struct MultinomialAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue dtype{};  ///< int, default 6
  AttributeValue sample_size{};  ///< int, default 1
  AttributeValue seed{};  ///< float
};
/// Draws classes from each row of unnormalized log-probabilities.
/// Needs opset 7.
/// - input: float16, float32, float64; from opset 22 bfloat16.
/// - output: int32, int64.
Value Multinomial(const Operand& input, const MultinomialAttributes& attributes = {});

/// `-x`.
/// Needs opset 13.
/// - x, y: float32, int32, int8, int16, int64, float16, float64, bfloat16.
Value Neg(const Operand& x);

/// The attributes of `NegativeLogLikelihoodLoss`, for designated initializers.
struct NegativeLogLikelihoodLossAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue ignore_index{};  ///< int
  AttributeValue reduction{};  ///< string, default "mean"
};
/// The negated log-probability of each target class, weighted and reduced.
/// Needs opset 13.
/// - input, weight, loss: float16, float32, float64; from opset 22 bfloat16.
/// - target: int32, int64.
template <class = void> Value NegativeLogLikelihoodLoss(const Operand& input, const Operand& target,
    const Operand& weight = none);
Value NegativeLogLikelihoodLoss(const Operand& input, const Operand& target, const
    NegativeLogLikelihoodLossAttributes& attributes);
Value NegativeLogLikelihoodLoss(const Operand& input, const Operand& target, const Operand& weight,
    const NegativeLogLikelihoodLossAttributes& attributes);

/// The attributes of `NonMaxSuppression`, for designated initializers.
struct NonMaxSuppressionAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue center_point_box{};  ///< int, default 0
};
/// Selects boxes by score, dropping those that overlap a better one.
/// Needs opset 11.
/// - boxes, scores, iou_threshold, score_threshold: float32.
/// - max_output_boxes_per_class, selected_indices: int64.
template <class = void> Value NonMaxSuppression(const Operand& boxes, const Operand& scores, const
    Operand& max_output_boxes_per_class = none, const Operand& iou_threshold = none, const Operand&
    score_threshold = none);
Value NonMaxSuppression(const Operand& boxes, const Operand& scores, const
    NonMaxSuppressionAttributes& attributes);
Value NonMaxSuppression(const Operand& boxes, const Operand& scores, const Operand&
    max_output_boxes_per_class, const NonMaxSuppressionAttributes& attributes);
Value NonMaxSuppression(const Operand& boxes, const Operand& scores, const Operand&
    max_output_boxes_per_class, const Operand& iou_threshold, const NonMaxSuppressionAttributes&
    attributes);
Value NonMaxSuppression(const Operand& boxes, const Operand& scores, const Operand&
    max_output_boxes_per_class, const Operand& iou_threshold, const Operand& score_threshold, const
    NonMaxSuppressionAttributes& attributes);

/// The coordinates of the nonzero elements, one row for each axis.
/// Needs opset 13.
/// - x: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32,
///   float64, string, bool, complex64, complex128.
/// - y: int64.
Value NonZero(const Operand& x);

/// Logical negation.
/// Needs opset 1.
/// - x, y: bool.
Value Not(const Operand& x);

/// The attributes of `OneHot`, for designated initializers.
struct OneHotAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default -1
};
/// Expands indices along a new axis into an off value and an on value.
/// Needs opset 11.
/// - indices: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64.
/// - depth: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64.
/// - values, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64, string, bool, complex64, complex128.
Value OneHot(const Operand& indices, const Operand& depth, const Operand& values, const
    OneHotAttributes& attributes = {});

/// The attributes of `Optional`, for designated initializers.
struct OptionalAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue type{};  ///< type_proto
};
/// Wraps a value in an optional, or makes an empty one of a type.
/// Needs opset 15.
/// - input: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128, seq(uint8, uint16, uint32, uint64, int8, int16, int32,
///   int64, float16, float32, float64, string, bool, complex64, complex128).
/// - output: optional(uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64, string, bool, complex64, complex128), optional(seq(uint8, uint16, uint32, uint64,
///   int8, int16, int32, int64, float16, float32, float64, string, bool, complex64, complex128)).
template <class = void> Value Optional(GraphBuilder& builder, const Operand& input = none);
Value Optional(GraphBuilder& builder, const OptionalAttributes& attributes, Location where =
    Location::current());
Value Optional(GraphBuilder& builder, const Operand& input, const OptionalAttributes& attributes);

/// What an optional holds.
/// Needs opset 18.
/// - input: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128, optional(uint8, uint16, uint32, uint64, int8, int16,
///   int32, int64, float16, float32, float64, string, bool, complex64, complex128),
///   optional(seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64, string, bool, complex64, complex128)), seq(uint8, uint16, uint32, uint64, int8,
///   int16, int32, int64, float16, float32, float64, string, bool, complex64, complex128).
/// - output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128, seq(uint8, uint16, uint32, uint64, int8, int16, int32,
///   int64, float16, float32, float64, string, bool, complex64, complex128).
Value OptionalGetElement(const Operand& input);

/// Whether an optional holds anything.
/// Needs opset 18.
/// - input: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128, optional(uint8, uint16, uint32, uint64, int8, int16,
///   int32, int64, float16, float32, float64, string, bool, complex64, complex128),
///   optional(seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64, string, bool, complex64, complex128)), seq(uint8, uint16, uint32, uint64, int8,
///   int16, int32, int64, float16, float32, float64, string, bool, complex64, complex128).
/// - output: bool.
Value OptionalHasElement(GraphBuilder& builder, const Operand& input = none);

/// Logical or, broadcast.
/// Needs opset 7.
/// - a, b: bool.
/// - c: bool.
Value Or(const Operand& a, const Operand& b);

/// `x` where positive, else `slope * x`.
/// Needs opset 16.
/// - x, slope, y: bfloat16, float16, float32, float64, uint32, uint64, int32, int64.
Value PRelu(const Operand& x, const Operand& slope);

/// The attributes of `Pad`, for designated initializers.
struct PadAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue mode{};  ///< string, default "constant"
};
/// Extends or trims the edges of axes.
/// Needs opset 18.
/// - data, constant_value, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64,
///   bfloat16, float16, float32, float64, string, bool, complex64, complex128; from opset 21
///   float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, uint4, int4; from opset 23
///   float4e2m1; from opset 24 float8e8m0; from opset 25 uint2, int2.
/// - pads: int64.
/// - axes: int32, int64.
template <class = void> Value Pad(const Operand& data, const Operand& pads, const Operand&
    constant_value = none, const Operand& axes = none);
Value Pad(const Operand& data, const Operand& pads, const PadAttributes& attributes);
Value Pad(const Operand& data, const Operand& pads, const Operand& constant_value, const
    PadAttributes& attributes);
Value Pad(const Operand& data, const Operand& pads, const Operand& constant_value, const Operand&
    axes, const PadAttributes& attributes);

/// `x` to the power `y`, broadcast, in the dtype of `x`.
/// Needs opset 15.
/// - x, z: int32, int64, float16, float32, float64, bfloat16.
/// - y: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
Value Pow(const Operand& x, const Operand& y);

/// The attributes of `QLinearConv`, for designated initializers.
struct QLinearConvAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue auto_pad{};  ///< string, default "NOTSET"
  AttributeValue dilations{};  ///< ints
  AttributeValue group{};  ///< int, default 1
  AttributeValue kernel_shape{};  ///< ints
  AttributeValue pads{};  ///< ints
  AttributeValue strides{};  ///< ints
};
/// A convolution of quantized input and filters, quantized again.
/// Needs opset 10.
/// - x, x_zero_point: int8, uint8.
/// - x_scale, w_scale, y_scale: float32.
/// - w, w_zero_point: int8, uint8.
/// - y_zero_point, y: int8, uint8.
/// - b: int32.
template <class = void> Value QLinearConv(const Operand& x, const Operand& x_scale, const Operand&
    x_zero_point, const Operand& w, const Operand& w_scale, const Operand& w_zero_point, const
    Operand& y_scale, const Operand& y_zero_point, const Operand& b = none);
Value QLinearConv(const Operand& x, const Operand& x_scale, const Operand& x_zero_point, const
    Operand& w, const Operand& w_scale, const Operand& w_zero_point, const Operand& y_scale, const
    Operand& y_zero_point, const QLinearConvAttributes& attributes);
Value QLinearConv(const Operand& x, const Operand& x_scale, const Operand& x_zero_point, const
    Operand& w, const Operand& w_scale, const Operand& w_zero_point, const Operand& y_scale, const
    Operand& y_zero_point, const Operand& b, const QLinearConvAttributes& attributes);

/// A matrix product of quantized inputs, quantized again.
/// Needs opset 10.
/// - a, a_zero_point: int8, uint8; from opset 21 float8e4m3fn, float8e4m3fnuz, float8e5m2,
///   float8e5m2fnuz.
/// - a_scale, b_scale, y_scale: float32; from opset 21 float16, bfloat16.
/// - b, b_zero_point: int8, uint8; from opset 21 float8e4m3fn, float8e4m3fnuz, float8e5m2,
///   float8e5m2fnuz.
/// - y_zero_point, y: int8, uint8; from opset 21 float8e4m3fn, float8e4m3fnuz, float8e5m2,
///   float8e5m2fnuz.
Value QLinearMatMul(const Operand& a, const Operand& a_scale, const Operand& a_zero_point, const
    Operand& b, const Operand& b_scale, const Operand& b_zero_point, const Operand& y_scale, const
    Operand& y_zero_point);

/// The attributes of `QuantizeLinear`, for designated initializers.
struct QuantizeLinearAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default 1
  AttributeValue block_size{};  ///< int, default 0, from opset 21
  AttributeValue output_dtype{};  ///< int, default 0, from opset 21
  AttributeValue precision{};  ///< int, default 0, from opset 23
  AttributeValue saturate{};  ///< int, default 1, from opset 19
};
/// `x / scale + zero_point`, rounded and saturated, per tensor, axis or block.
/// Needs opset 13.
/// - x: float32, int32; from opset 19 float16, bfloat16.
/// - y_scale: float32; from opset 19 float16, bfloat16, int32; from opset 24 float8e8m0.
/// - y_zero_point, y: int8, uint8; from opset 19 float8e4m3fn, float8e4m3fnuz, float8e5m2,
///   float8e5m2fnuz; from opset 21 int16, uint16, uint4, int4; from opset 23 float4e2m1; from opset
///   25 uint2, int2.
template <class = void> Value QuantizeLinear(const Operand& x, const Operand& y_scale, const
    Operand& y_zero_point = none);
Value QuantizeLinear(const Operand& x, const Operand& y_scale, const QuantizeLinearAttributes&
    attributes);
Value QuantizeLinear(const Operand& x, const Operand& y_scale, const Operand& y_zero_point, const
    QuantizeLinearAttributes& attributes);

/// The attributes of `RMSNormalization`, for designated initializers.
struct RMSNormalizationAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default -1
  AttributeValue epsilon{};  ///< float, default 1e-05
  AttributeValue stash_type{};  ///< int, default 1
};
/// Divides by the root mean square over the axes from `axis` on, then scales.
/// Needs opset 23.
/// - x: float16, float32, float64, bfloat16.
/// - scale, y: float16, float32, float64, bfloat16.
Value RMSNormalization(const Operand& x, const Operand& scale, const RMSNormalizationAttributes&
    attributes = {});

/// The attributes of `RNN`, for designated initializers.
struct RNNAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue activation_alpha{};  ///< floats
  AttributeValue activation_beta{};  ///< floats
  AttributeValue activations{};  ///< strings, default {"Tanh", "Tanh"}
  AttributeValue clip{};  ///< float
  AttributeValue direction{};  ///< string, default "forward"
  AttributeValue hidden_size{};  ///< int
  AttributeValue layout{};  ///< int, default 0
};
/// The outputs of `RNN`, under ONNX's names and in its order.
struct RNNResults {
  Value y;
  Value y_h;
};
/// One plain recurrent layer over a sequence.
/// Needs opset 14.
/// - x, w, r, b, initial_h, y, y_h: float16, float32, float64; from opset 22 bfloat16.
/// - sequence_lens: int32.
template <class = void> RNNResults RNN(const Operand& x, const Operand& w, const Operand& r, const
    Operand& b = none, const Operand& sequence_lens = none, const Operand& initial_h = none);
RNNResults RNN(const Operand& x, const Operand& w, const Operand& r, const RNNAttributes&
    attributes);
RNNResults RNN(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    RNNAttributes& attributes);
RNNResults RNN(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const RNNAttributes& attributes);
RNNResults RNN(const Operand& x, const Operand& w, const Operand& r, const Operand& b, const
    Operand& sequence_lens, const Operand& initial_h, const RNNAttributes& attributes);

/// The attributes of `RandomNormal`, for designated initializers.
struct RandomNormalAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue dtype{};  ///< int, default 1
  AttributeValue mean{};  ///< float, default 0
  AttributeValue scale{};  ///< float, default 1
  AttributeValue seed{};  ///< float
  AttributeValue shape{};  ///< ints, required
};
/// Normally distributed numbers of a fixed shape.
/// Needs opset 1.
/// - output: float16, float32, float64; from opset 22 bfloat16.
Value RandomNormal(GraphBuilder& builder, const RandomNormalAttributes& attributes, Location where =
    Location::current());

/// The attributes of `RandomNormalLike`, for designated initializers.
struct RandomNormalLikeAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue dtype{};  ///< int
  AttributeValue mean{};  ///< float, default 0
  AttributeValue scale{};  ///< float, default 1
  AttributeValue seed{};  ///< float
};
/// Normally distributed numbers in the input's shape.
/// Needs opset 1.
/// - input: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128; from opset 22 bfloat16.
/// - output: float16, float32, float64; from opset 22 bfloat16.
Value RandomNormalLike(const Operand& input, const RandomNormalLikeAttributes& attributes = {});

/// The attributes of `RandomUniform`, for designated initializers.
struct RandomUniformAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue dtype{};  ///< int, default 1
  AttributeValue high{};  ///< float, default 1
  AttributeValue low{};  ///< float, default 0
  AttributeValue seed{};  ///< float
  AttributeValue shape{};  ///< ints, required
};
/// Uniformly distributed numbers of a fixed shape.
/// Needs opset 1.
/// - output: float16, float32, float64; from opset 22 bfloat16.
Value RandomUniform(GraphBuilder& builder, const RandomUniformAttributes& attributes, Location where
    = Location::current());

/// The attributes of `RandomUniformLike`, for designated initializers.
struct RandomUniformLikeAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue dtype{};  ///< int
  AttributeValue high{};  ///< float, default 1
  AttributeValue low{};  ///< float, default 0
  AttributeValue seed{};  ///< float
};
/// Uniformly distributed numbers in the input's shape.
/// Needs opset 1.
/// - input: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128; from opset 22 bfloat16.
/// - output: float16, float32, float64; from opset 22 bfloat16.
Value RandomUniformLike(const Operand& input, const RandomUniformLikeAttributes& attributes = {});

/// The attributes of `Range`, for designated initializers.
struct RangeAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue stash_type{};  ///< int, default 1, from opset 27
};
/// The numbers from `start` up to but without `limit`, `delta` apart.
/// Needs opset 11.
/// - start, limit, delta, output: float32, float64, int16, int32, int64; from opset 27 float16,
///   bfloat16.
Value Range(const Operand& start, const Operand& limit, const Operand& delta, const RangeAttributes&
    attributes = {});
Value Range(GraphBuilder& builder, const Operand& start, const Operand& limit, const Operand& delta,
    const RangeAttributes& attributes = {});

/// `1 / x`.
/// Needs opset 13.
/// - x, y: float16, float32, float64, bfloat16.
Value Reciprocal(const Operand& x);

/// The attributes of `ReduceL1`, for designated initializers.
struct ReduceL1Attributes {
  AttributeTag tag{};  ///< never given
  AttributeValue keepdims{};  ///< int, default 1
  AttributeValue noop_with_empty_axes{};  ///< int, default 0
};
/// The sum of magnitudes over axes, all by default.
/// Needs opset 18.
/// - data, reduced: uint32, uint64, int32, int64, float16, float32, float64, bfloat16.
/// - axes: int64.
template <class = void> Value ReduceL1(const Operand& data, const Operand& axes = none);
Value ReduceL1(const Operand& data, const ReduceL1Attributes& attributes);
Value ReduceL1(const Operand& data, const Operand& axes, const ReduceL1Attributes& attributes);

/// The attributes of `ReduceL2`, for designated initializers.
struct ReduceL2Attributes {
  AttributeTag tag{};  ///< never given
  AttributeValue keepdims{};  ///< int, default 1
  AttributeValue noop_with_empty_axes{};  ///< int, default 0
};
/// The Euclidean norm over axes, all by default.
/// Needs opset 18.
/// - data, reduced: uint32, uint64, int32, int64, float16, float32, float64, bfloat16.
/// - axes: int64.
template <class = void> Value ReduceL2(const Operand& data, const Operand& axes = none);
Value ReduceL2(const Operand& data, const ReduceL2Attributes& attributes);
Value ReduceL2(const Operand& data, const Operand& axes, const ReduceL2Attributes& attributes);

/// The attributes of `ReduceLogSum`, for designated initializers.
struct ReduceLogSumAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue keepdims{};  ///< int, default 1
  AttributeValue noop_with_empty_axes{};  ///< int, default 0
};
/// The logarithm of the sum over axes, all by default.
/// Needs opset 18.
/// - data, reduced: uint32, uint64, int32, int64, float16, float32, float64, bfloat16.
/// - axes: int64.
template <class = void> Value ReduceLogSum(const Operand& data, const Operand& axes = none);
Value ReduceLogSum(const Operand& data, const ReduceLogSumAttributes& attributes);
Value ReduceLogSum(const Operand& data, const Operand& axes, const ReduceLogSumAttributes&
    attributes);

/// The attributes of `ReduceLogSumExp`, for designated initializers.
struct ReduceLogSumExpAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue keepdims{};  ///< int, default 1
  AttributeValue noop_with_empty_axes{};  ///< int, default 0
};
/// The logarithm of the sum of exponentials over axes, all by default.
/// Needs opset 18.
/// - data, reduced: uint32, uint64, int32, int64, float16, float32, float64, bfloat16.
/// - axes: int64.
template <class = void> Value ReduceLogSumExp(const Operand& data, const Operand& axes = none);
Value ReduceLogSumExp(const Operand& data, const ReduceLogSumExpAttributes& attributes);
Value ReduceLogSumExp(const Operand& data, const Operand& axes, const ReduceLogSumExpAttributes&
    attributes);

/// The attributes of `ReduceMax`, for designated initializers.
struct ReduceMaxAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue keepdims{};  ///< int, default 1
  AttributeValue noop_with_empty_axes{};  ///< int, default 0
};
/// The maximum over axes, all by default.
/// Needs opset 18.
/// - data, reduced: uint32, uint64, int32, int64, float16, float32, float64, bfloat16, uint8, int8;
///   from opset 20 bool.
/// - axes: int64.
template <class = void> Value ReduceMax(const Operand& data, const Operand& axes = none);
Value ReduceMax(const Operand& data, const ReduceMaxAttributes& attributes);
Value ReduceMax(const Operand& data, const Operand& axes, const ReduceMaxAttributes& attributes);

/// The attributes of `ReduceMean`, for designated initializers.
struct ReduceMeanAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue keepdims{};  ///< int, default 1
  AttributeValue noop_with_empty_axes{};  ///< int, default 0
};
/// The mean over axes, all by default.
/// Needs opset 18.
/// - data, reduced: uint32, uint64, int32, int64, float16, float32, float64, bfloat16.
/// - axes: int64.
template <class = void> Value ReduceMean(const Operand& data, const Operand& axes = none);
Value ReduceMean(const Operand& data, const ReduceMeanAttributes& attributes);
Value ReduceMean(const Operand& data, const Operand& axes, const ReduceMeanAttributes& attributes);

/// The attributes of `ReduceMin`, for designated initializers.
struct ReduceMinAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue keepdims{};  ///< int, default 1
  AttributeValue noop_with_empty_axes{};  ///< int, default 0
};
/// The minimum over axes, all by default.
/// Needs opset 18.
/// - data, reduced: uint32, uint64, int32, int64, float16, float32, float64, bfloat16, uint8, int8;
///   from opset 20 bool.
/// - axes: int64.
template <class = void> Value ReduceMin(const Operand& data, const Operand& axes = none);
Value ReduceMin(const Operand& data, const ReduceMinAttributes& attributes);
Value ReduceMin(const Operand& data, const Operand& axes, const ReduceMinAttributes& attributes);

/// The attributes of `ReduceProd`, for designated initializers.
struct ReduceProdAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue keepdims{};  ///< int, default 1
  AttributeValue noop_with_empty_axes{};  ///< int, default 0
};
/// The product over axes, all by default.
/// Needs opset 18.
/// - data, reduced: uint32, uint64, int32, int64, float16, float32, float64, bfloat16.
/// - axes: int64.
template <class = void> Value ReduceProd(const Operand& data, const Operand& axes = none);
Value ReduceProd(const Operand& data, const ReduceProdAttributes& attributes);
Value ReduceProd(const Operand& data, const Operand& axes, const ReduceProdAttributes& attributes);

/// The attributes of `ReduceSum`, for designated initializers.
struct ReduceSumAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue keepdims{};  ///< int, default 1
  AttributeValue noop_with_empty_axes{};  ///< int, default 0
};
/// The sum over axes, all by default.
/// Needs opset 13.
/// - data, reduced: uint32, uint64, int32, int64, float16, float32, float64, bfloat16.
/// - axes: int64.
template <class = void> Value ReduceSum(const Operand& data, const Operand& axes = none);
Value ReduceSum(const Operand& data, const ReduceSumAttributes& attributes);
Value ReduceSum(const Operand& data, const Operand& axes, const ReduceSumAttributes& attributes);

/// The attributes of `ReduceSumSquare`, for designated initializers.
struct ReduceSumSquareAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue keepdims{};  ///< int, default 1
  AttributeValue noop_with_empty_axes{};  ///< int, default 0
};
/// The sum of squares over axes, all by default.
/// Needs opset 18.
/// - data, reduced: uint32, uint64, int32, int64, float16, float32, float64, bfloat16.
/// - axes: int64.
template <class = void> Value ReduceSumSquare(const Operand& data, const Operand& axes = none);
Value ReduceSumSquare(const Operand& data, const ReduceSumSquareAttributes& attributes);
Value ReduceSumSquare(const Operand& data, const Operand& axes, const ReduceSumSquareAttributes&
    attributes);

/// The attributes of `RegexFullMatch`, for designated initializers.
struct RegexFullMatchAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue pattern{};  ///< string
};
/// Whether each string matches a pattern from end to end.
/// Needs opset 20.
/// - x: string.
/// - y: bool.
Value RegexFullMatch(const Operand& x, const RegexFullMatchAttributes& attributes = {});

/// `x` where positive, else 0.
/// Needs opset 14.
/// - x, y: float32, int32, int8, int16, int64, float16, float64, bfloat16.
Value Relu(const Operand& x);

/// The attributes of `Reshape`, for designated initializers.
struct ReshapeAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue allowzero{};  ///< int, default 0
};
/// The same elements in another shape; -1 is solved, and 0 copies a size unless `allowzero`.
/// Needs opset 14.
/// - data, reshaped: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128; from opset 19 float8e4m3fn,
///   float8e4m3fnuz, float8e5m2, float8e5m2fnuz; from opset 21 uint4, int4; from opset 23
///   float4e2m1; from opset 24 float8e8m0; from opset 25 uint2, int2.
/// - shape: int64.
Value Reshape(const Operand& data, const Operand& shape, const ReshapeAttributes& attributes = {});

/// The attributes of `Resize`, for designated initializers.
struct ResizeAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue antialias{};  ///< int, default 0
  AttributeValue axes{};  ///< ints
  AttributeValue coordinate_transformation_mode{};  ///< string, default "half_pixel"
  AttributeValue cubic_coeff_a{};  ///< float, default -0.75
  AttributeValue exclude_outside{};  ///< int, default 0
  AttributeValue extrapolation_value{};  ///< float, default 0
  AttributeValue keep_aspect_ratio_policy{};  ///< string, default "stretch"
  AttributeValue mode{};  ///< string, default "nearest"
  AttributeValue nearest_mode{};  ///< string, default "round_prefer_floor"
};
/// Interpolates to new sizes, given as `scales` or as `sizes`.
/// Needs opset 18.
/// - x, y: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32,
///   float64, string, bool, complex64, complex128.
/// - roi: float16, float32, float64.
/// - scales: float32.
/// - sizes: int64.
template <class = void> Value Resize(const Operand& x, const Operand& roi = none, const Operand&
    scales = none, const Operand& sizes = none);
Value Resize(const Operand& x, const ResizeAttributes& attributes);
Value Resize(const Operand& x, const Operand& roi, const ResizeAttributes& attributes);
Value Resize(const Operand& x, const Operand& roi, const Operand& scales, const ResizeAttributes&
    attributes);
Value Resize(const Operand& x, const Operand& roi, const Operand& scales, const Operand& sizes,
    const ResizeAttributes& attributes);

/// The attributes of `ReverseSequence`, for designated initializers.
struct ReverseSequenceAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue batch_axis{};  ///< int, default 1
  AttributeValue time_axis{};  ///< int, default 0
};
/// Reverses the leading part of each sequence in a batch.
/// Needs opset 10.
/// - input, y: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128.
/// - sequence_lens: int64.
Value ReverseSequence(const Operand& input, const Operand& sequence_lens, const
    ReverseSequenceAttributes& attributes = {});

/// The attributes of `RoiAlign`, for designated initializers.
struct RoiAlignAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue coordinate_transformation_mode{};  ///< string, default "half_pixel"
  AttributeValue mode{};  ///< string, default "avg"
  AttributeValue output_height{};  ///< int, default 1
  AttributeValue output_width{};  ///< int, default 1
  AttributeValue sampling_ratio{};  ///< int, default 0
  AttributeValue spatial_scale{};  ///< float, default 1
};
/// Interpolates and pools each region of interest to a fixed size.
/// Needs opset 16.
/// - x, rois, y: float16, float32, float64; from opset 22 bfloat16.
/// - batch_indices: int64.
Value RoiAlign(const Operand& x, const Operand& rois, const Operand& batch_indices, const
    RoiAlignAttributes& attributes = {});

/// The attributes of `RotaryEmbedding`, for designated initializers.
struct RotaryEmbeddingAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue interleaved{};  ///< int, default 0
  AttributeValue num_heads{};  ///< int
  AttributeValue rotary_embedding_dim{};  ///< int, default 0
};
/// Rotates pairs of features by angles that depend on position.
/// Needs opset 23.
/// - x, cos_cache, sin_cache, y: float32, float16, bfloat16.
/// - position_ids: int64.
template <class = void> Value RotaryEmbedding(const Operand& x, const Operand& cos_cache, const
    Operand& sin_cache, const Operand& position_ids = none);
Value RotaryEmbedding(const Operand& x, const Operand& cos_cache, const Operand& sin_cache, const
    RotaryEmbeddingAttributes& attributes);
Value RotaryEmbedding(const Operand& x, const Operand& cos_cache, const Operand& sin_cache, const
    Operand& position_ids, const RotaryEmbeddingAttributes& attributes);

/// Rounds each element to the nearest integer, and halves to even.
/// Needs opset 11.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value Round(const Operand& x);

/// The attributes of `STFT`, for designated initializers.
struct STFTAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue onesided{};  ///< int, default 1
};
/// The Fourier transform of each windowed frame of a signal.
/// Needs opset 17.
/// - signal, window, output: float32, float16, float64, bfloat16.
/// - frame_step, frame_length: int32, int64.
template <class = void> Value STFT(const Operand& signal, const Operand& frame_step, const Operand&
    window = none, const Operand& frame_length = none);
Value STFT(const Operand& signal, const Operand& frame_step, const STFTAttributes& attributes);
Value STFT(const Operand& signal, const Operand& frame_step, const Operand& window, const
    STFTAttributes& attributes);
Value STFT(const Operand& signal, const Operand& frame_step, const Operand& window, const Operand&
    frame_length, const STFTAttributes& attributes);

/// The attributes of `Scan`, for designated initializers.
struct ScanAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue body{};  ///< graph, required
  AttributeValue num_scan_inputs{};  ///< int, required
  AttributeValue scan_input_axes{};  ///< ints
  AttributeValue scan_input_directions{};  ///< ints
  AttributeValue scan_output_axes{};  ///< ints
  AttributeValue scan_output_directions{};  ///< ints
};
/// Runs a subgraph on each slice of its inputs, carrying state. `scan` builds it from a lambda.
/// Needs opset 16.
/// - initial_state_and_scan_inputs, final_state_and_scan_outputs: uint8, uint16, uint32, uint64,
///   int8, int16, int32, int64, bfloat16, float16, float32, float64, string, bool, complex64,
///   complex128; from opset 19 float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz; from opset
///   21 uint4, int4; from opset 23 float4e2m1; from opset 24 float8e8m0; from opset 25 uint2, int2.
Values Scan(const Operands& initial_state_and_scan_inputs, const ScanAttributes& attributes);

/// The attributes of `Scatter`, for designated initializers.
struct ScatterAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default 0
};
/// The former name of `ScatterElements`.
/// Needs opset 9, and was removed in opset 11.
/// - data, updates, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16,
///   float32, float64, string, bool, complex64, complex128.
/// - indices: int32, int64.
Value Scatter(const Operand& data, const Operand& indices, const Operand& updates, const
    ScatterAttributes& attributes = {});

/// The attributes of `ScatterElements`, for designated initializers.
struct ScatterElementsAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default 0
  AttributeValue reduction{};  ///< string, default "none"
};
/// A copy of the data with one element written along an axis for each index.
/// Needs opset 18.
/// - data, updates, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16,
///   float16, float32, float64, string, bool, complex64, complex128.
/// - indices: int32, int64.
Value ScatterElements(const Operand& data, const Operand& indices, const Operand& updates, const
    ScatterElementsAttributes& attributes = {});

/// The attributes of `ScatterND`, for designated initializers.
struct ScatterNDAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue reduction{};  ///< string, default "none"
};
/// A copy of the data with slices written at tuples of indices.
/// Needs opset 18.
/// - data, updates, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16,
///   float16, float32, float64, string, bool, complex64, complex128.
/// - indices: int64.
Value ScatterND(const Operand& data, const Operand& indices, const Operand& updates, const
    ScatterNDAttributes& attributes = {});

/// The attributes of `Selu`, for designated initializers.
struct SeluAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue alpha{};  ///< float, default 1.67326
  AttributeValue gamma{};  ///< float, default 1.0507
};
/// `gamma` times the ELU of `x`.
/// Needs opset 6.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value Selu(const Operand& x, const SeluAttributes& attributes = {});

/// One tensor of a sequence.
/// Needs opset 11.
/// - input_sequence: seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16,
///   float32, float64, string, bool, complex64, complex128).
/// - position: int32, int64.
/// - tensor: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128.
Value SequenceAt(const Operand& input_sequence, const Operand& position);

/// A sequence of the given tensors.
/// Needs opset 11.
/// - inputs: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128.
/// - output_sequence: seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16,
///   float32, float64, string, bool, complex64, complex128).
Value SequenceConstruct(const Operands& inputs);

/// The attributes of `SequenceEmpty`, for designated initializers.
struct SequenceEmptyAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue dtype{};  ///< int
};
/// A sequence with no tensors.
/// Needs opset 11.
/// - output: seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64, string, bool, complex64, complex128).
Value SequenceEmpty(GraphBuilder& builder, const SequenceEmptyAttributes& attributes = {}, Location
    where = Location::current());

/// A sequence without one of its tensors, the last by default.
/// Needs opset 11.
/// - input_sequence, output_sequence: seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64,
///   float16, float32, float64, string, bool, complex64, complex128).
/// - position: int32, int64.
Value SequenceErase(const Operand& input_sequence, const Operand& position = none);

/// A sequence with one more tensor, at the end by default.
/// Needs opset 11.
/// - input_sequence, output_sequence: seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64,
///   float16, float32, float64, string, bool, complex64, complex128).
/// - tensor: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128.
/// - position: int32, int64.
Value SequenceInsert(const Operand& input_sequence, const Operand& tensor, const Operand& position =
    none);

/// The number of tensors in a sequence.
/// Needs opset 11.
/// - input_sequence: seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16,
///   float32, float64, string, bool, complex64, complex128).
/// - length: int64.
Value SequenceLength(const Operand& input_sequence);

/// The attributes of `SequenceMap`, for designated initializers.
struct SequenceMapAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue body{};  ///< graph, required
};
/// Runs a subgraph on each tensor of a sequence.
/// Needs opset 17.
/// - input_sequence, out_sequence: seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64,
///   float16, float32, float64, string, bool, complex64, complex128).
/// - additional_inputs: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64, string, bool, complex64, complex128, seq(uint8, uint16, uint32, uint64, int8, int16,
///   int32, int64, float16, float32, float64, string, bool, complex64, complex128).
Values SequenceMap(const Operand& input_sequence, const Operands& additional_inputs, const
    SequenceMapAttributes& attributes);

/// The attributes of `Shape`, for designated initializers.
struct ShapeAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue end{};  ///< int
  AttributeValue start{};  ///< int, default 0
};
/// The sizes of a tensor's axes. `Value::size` gives them without a node.
/// Needs opset 15.
/// - data: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32,
///   float64, string, bool, complex64, complex128; from opset 19 float8e4m3fn, float8e4m3fnuz,
///   float8e5m2, float8e5m2fnuz; from opset 21 uint4, int4; from opset 23 float4e2m1; from opset 24
///   float8e8m0; from opset 25 uint2, int2.
/// - shape: int64.
Value Shape(const Operand& data, const ShapeAttributes& attributes = {});

/// The attributes of `Shrink`, for designated initializers.
struct ShrinkAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue bias{};  ///< float, default 0
  AttributeValue lambd{};  ///< float, default 0.5
};
/// 0 within `lambd` of zero, and elsewhere `x` moved toward zero by `bias`.
/// Needs opset 9.
/// - input, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64.
Value Shrink(const Operand& input, const ShrinkAttributes& attributes = {});

/// `1 / (1 + exp(-x))`.
/// Needs opset 13.
/// - x, y: float16, float32, float64, bfloat16.
Value Sigmoid(const Operand& x);

/// -1, 0 or 1 for each element.
/// Needs opset 13.
/// - input, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64, bfloat16.
Value Sign(const Operand& input);

/// The sine of each element.
/// Needs opset 7.
/// - input, output: float16, float32, float64; from opset 22 bfloat16.
Value Sin(const Operand& input);

/// The hyperbolic sine of each element.
/// Needs opset 9.
/// - input, output: float16, float32, float64; from opset 22 bfloat16.
Value Sinh(const Operand& input);

/// The number of elements.
/// Needs opset 13.
/// - data: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16, float32,
///   float64, string, bool, complex64, complex128; from opset 19 float8e4m3fn, float8e4m3fnuz,
///   float8e5m2, float8e5m2fnuz; from opset 21 uint4, int4; from opset 23 float4e2m1; from opset 24
///   float8e8m0; from opset 25 uint2, int2.
/// - size: int64.
Value Size(const Operand& data);

/// A strided range of positions along some axes.
/// Needs opset 13.
/// - data, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128.
/// - starts, ends, axes, steps: int32, int64.
Value Slice(const Operand& data, const Operand& starts, const Operand& ends, const Operand& axes =
    none, const Operand& steps = none);

/// The attributes of `Softmax`, for designated initializers.
struct SoftmaxAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default -1
};
/// Exponentials that are scaled to sum to 1 along an axis.
/// Needs opset 13.
/// - input, output: float16, float32, float64, bfloat16.
Value Softmax(const Operand& input, const SoftmaxAttributes& attributes = {});

/// The attributes of `SoftmaxCrossEntropyLoss`, for designated initializers.
struct SoftmaxCrossEntropyLossAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue ignore_index{};  ///< int
  AttributeValue reduction{};  ///< string, default "mean"
};
/// The outputs of `SoftmaxCrossEntropyLoss`, under ONNX's names and in its order.
struct SoftmaxCrossEntropyLossResults {
  Value output;
  Value log_prob;
};
/// The cross entropy between the softmax of scores and target classes.
/// Needs opset 13.
/// - scores, weights, output, log_prob: float16, float32, float64, bfloat16.
/// - labels: int32, int64.
template <class = void> Value SoftmaxCrossEntropyLoss(const Operand& scores, const Operand& labels,
    const Operand& weights = none);
Value SoftmaxCrossEntropyLoss(const Operand& scores, const Operand& labels, const
    SoftmaxCrossEntropyLossAttributes& attributes);
Value SoftmaxCrossEntropyLoss(const Operand& scores, const Operand& labels, const Operand& weights,
    const SoftmaxCrossEntropyLossAttributes& attributes);
namespace full {
/// With its optional outputs too.
template <class = void> SoftmaxCrossEntropyLossResults SoftmaxCrossEntropyLoss(const Operand&
    scores, const Operand& labels, const Operand& weights = none);
SoftmaxCrossEntropyLossResults SoftmaxCrossEntropyLoss(const Operand& scores, const Operand& labels,
    const SoftmaxCrossEntropyLossAttributes& attributes);
SoftmaxCrossEntropyLossResults SoftmaxCrossEntropyLoss(const Operand& scores, const Operand& labels,
    const Operand& weights, const SoftmaxCrossEntropyLossAttributes& attributes);
}  // namespace full

/// `log(1 + exp(x))`.
/// Needs opset 1.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value Softplus(const Operand& x);

/// `x / (1 + |x|)`.
/// Needs opset 1.
/// - input, output: float16, float32, float64; from opset 22 bfloat16.
Value Softsign(const Operand& input);

/// The attributes of `SpaceToDepth`, for designated initializers.
struct SpaceToDepthAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue blocksize{};  ///< int, required
};
/// Moves blocks of height and width into channels.
/// Needs opset 13.
/// - input, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128.
Value SpaceToDepth(const Operand& input, const SpaceToDepthAttributes& attributes);

/// The attributes of `Split`, for designated initializers.
struct SplitAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default 0
  AttributeValue num_outputs{};  ///< int
};
/// Cuts an axis into parts of given sizes, or into `num_outputs` parts.
/// Needs opset 18.
/// - input, outputs: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128.
/// - split: int64.
template <class = void> Values Split(const Operand& input, const Operand& split = none);
Values Split(const Operand& input, const SplitAttributes& attributes);
Values Split(const Operand& input, const Operand& split, const SplitAttributes& attributes);

/// The attributes of `SplitToSequence`, for designated initializers.
struct SplitToSequenceAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default 0
  AttributeValue keepdims{};  ///< int, default 1
};
/// Cuts an axis into a sequence of parts.
/// Needs opset 11.
/// - input: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128; from opset 24 bfloat16.
/// - split: int32, int64.
/// - output_sequence: seq(uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16,
///   float32, float64, string, bool, complex64, complex128); from opset 24 seq(bfloat16).
template <class = void> Value SplitToSequence(const Operand& input, const Operand& split = none);
Value SplitToSequence(const Operand& input, const SplitToSequenceAttributes& attributes);
Value SplitToSequence(const Operand& input, const Operand& split, const SplitToSequenceAttributes&
    attributes);

/// The square root of each element.
/// Needs opset 13.
/// - x, y: float16, float32, float64, bfloat16.
Value Sqrt(const Operand& x);

/// Removes axes of size 1, all of them by default.
/// Needs opset 13.
/// - data, squeezed: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128; from opset 21 float8e4m3fn,
///   float8e4m3fnuz, float8e5m2, float8e5m2fnuz, uint4, int4; from opset 23 float4e2m1; from opset
///   24 float8e8m0; from opset 25 uint2, int2.
/// - axes: int64.
Value Squeeze(const Operand& data, const Operand& axes = none);

/// Joins two strings at each position, broadcast.
/// Needs opset 20.
/// - x, y, z: string.
Value StringConcat(const Operand& x, const Operand& y);

/// The attributes of `StringNormalizer`, for designated initializers.
struct StringNormalizerAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue case_change_action{};  ///< string, default "NONE"
  AttributeValue is_case_sensitive{};  ///< int, default 0
  AttributeValue locale{};  ///< string
  AttributeValue stopwords{};  ///< strings
};
/// Drops stop words and changes case.
/// Needs opset 10.
/// - x, y: string.
Value StringNormalizer(const Operand& x, const StringNormalizerAttributes& attributes = {});

/// The attributes of `StringSplit`, for designated initializers.
struct StringSplitAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue delimiter{};  ///< string
  AttributeValue maxsplit{};  ///< int
};
/// The outputs of `StringSplit`, under ONNX's names and in its order.
struct StringSplitResults {
  Value y;
  Value z;
};
/// Cuts each string at a delimiter, and counts the pieces.
/// Needs opset 20.
/// - x: string.
/// - y: string.
/// - z: int64.
StringSplitResults StringSplit(const Operand& x, const StringSplitAttributes& attributes = {});

/// `a - b`, broadcast.
/// Needs opset 14.
/// - a, b, c: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   bfloat16.
Value Sub(const Operand& a, const Operand& b);

/// The sum of the inputs at each position, broadcast.
/// Needs opset 13.
/// - data_0, sum: float16, float32, float64, bfloat16.
Value Sum(const Operands& data_0);

/// The attributes of `Swish`, for designated initializers.
struct SwishAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue alpha{};  ///< float, default 1
};
/// `x * sigmoid(alpha * x)`.
/// Needs opset 24.
/// - x, y: float16, float32, bfloat16, float64.
Value Swish(const Operand& x, const SwishAttributes& attributes = {});

/// The tangent of each element.
/// Needs opset 7.
/// - input, output: float16, float32, float64; from opset 22 bfloat16.
Value Tan(const Operand& input);

/// The hyperbolic tangent of each element.
/// Needs opset 13.
/// - input, output: bfloat16, float16, float32, float64.
Value Tanh(const Operand& input);

/// The attributes of `TensorScatter`, for designated initializers.
struct TensorScatterAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default -2
  AttributeValue mode{};  ///< string, default "linear"
};
/// Writes new entries into a fixed-size cache along its sequence axis.
/// Needs opset 24.
/// - past_cache, update, present_cache: uint8, uint16, uint32, uint64, int8, int16, int32, int64,
///   bfloat16, float16, float32, float64, string, bool, complex64, complex128, float8e4m3fn,
///   float8e4m3fnuz, float8e5m2, float8e5m2fnuz, uint4, int4, float4e2m1, float8e8m0.
/// - write_indices: int64.
template <class = void> Value TensorScatter(const Operand& past_cache, const Operand& update, const
    Operand& write_indices = none);
Value TensorScatter(const Operand& past_cache, const Operand& update, const TensorScatterAttributes&
    attributes);
Value TensorScatter(const Operand& past_cache, const Operand& update, const Operand& write_indices,
    const TensorScatterAttributes& attributes);

/// The attributes of `TfIdfVectorizer`, for designated initializers.
struct TfIdfVectorizerAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue max_gram_length{};  ///< int, required
  AttributeValue max_skip_count{};  ///< int, required
  AttributeValue min_gram_length{};  ///< int, required
  AttributeValue mode{};  ///< string, required
  AttributeValue ngram_counts{};  ///< ints, required
  AttributeValue ngram_indexes{};  ///< ints, required
  AttributeValue pool_int64s{};  ///< ints
  AttributeValue pool_strings{};  ///< strings
  AttributeValue weights{};  ///< floats
};
/// Counts or weighs the n-grams of a sequence.
/// Needs opset 9.
/// - x: string, int32, int64.
/// - y: float32.
Value TfIdfVectorizer(const Operand& x, const TfIdfVectorizerAttributes& attributes);

/// The attributes of `ThresholdedRelu`, for designated initializers.
struct ThresholdedReluAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue alpha{};  ///< float, default 1
};
/// `x` where it exceeds `alpha`, else 0.
/// Needs opset 10.
/// - x, y: float16, float32, float64; from opset 22 bfloat16.
Value ThresholdedRelu(const Operand& x, const ThresholdedReluAttributes& attributes = {});

/// Repeats a tensor along each axis.
/// Needs opset 13.
/// - input, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128.
/// - repeats: int64.
Value Tile(const Operand& input, const Operand& repeats);

/// The attributes of `TopK`, for designated initializers.
struct TopKAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int, default -1
  AttributeValue largest{};  ///< int, default 1
  AttributeValue sorted{};  ///< int, default 1
};
/// The outputs of `TopK`, under ONNX's names and in its order.
struct TopKResults {
  Value values;
  Value indices;
};
/// The `k` largest or smallest elements along an axis, and their positions.
/// Needs opset 11.
/// - x, values: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32,
///   float64; from opset 24 bfloat16.
/// - k: int64.
/// - indices: int64.
TopKResults TopK(const Operand& x, const Operand& k, const TopKAttributes& attributes = {});

/// The attributes of `Transpose`, for designated initializers.
struct TransposeAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue perm{};  ///< ints
};
/// Permutes the axes, reversing them by default.
/// Needs opset 13.
/// - data, transposed: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128; from opset 21 float8e4m3fn,
///   float8e4m3fnuz, float8e5m2, float8e5m2fnuz, uint4, int4; from opset 23 float4e2m1; from opset
///   24 float8e8m0; from opset 25 uint2, int2.
Value Transpose(const Operand& data, const TransposeAttributes& attributes = {});

/// The attributes of `Trilu`, for designated initializers.
struct TriluAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue upper{};  ///< int, default 1
};
/// Zeroes all but the upper or lower triangle of each matrix.
/// Needs opset 14.
/// - input, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128.
/// - k: int64.
template <class = void> Value Trilu(const Operand& input, const Operand& k = none);
Value Trilu(const Operand& input, const TriluAttributes& attributes);
Value Trilu(const Operand& input, const Operand& k, const TriluAttributes& attributes);

/// The attributes of `Unique`, for designated initializers.
struct UniqueAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue axis{};  ///< int
  AttributeValue sorted{};  ///< int, default 1
};
/// The outputs of `Unique`, under ONNX's names and in its order.
struct UniqueResults {
  Value y;
  Value indices;
  Value inverse_indices;
  Value counts;
};
/// The distinct elements, or the distinct slices along an axis.
/// Needs opset 11.
/// - x, y: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128.
/// - indices, inverse_indices, counts: int64.
Value Unique(const Operand& x, const UniqueAttributes& attributes = {});
namespace full {
/// With its optional outputs too.
UniqueResults Unique(const Operand& x, const UniqueAttributes& attributes = {});
}  // namespace full

/// Inserts axes of size 1.
/// Needs opset 13.
/// - data, expanded: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128; from opset 21 float8e4m3fn,
///   float8e4m3fnuz, float8e5m2, float8e5m2fnuz, uint4, int4; from opset 23 float4e2m1; from opset
///   24 float8e8m0; from opset 25 uint2, int2.
/// - axes: int64.
Value Unsqueeze(const Operand& data, const Operand& axes);

/// The attributes of `Upsample`, for designated initializers.
struct UpsampleAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue mode{};  ///< string, default "nearest"
};
/// The forerunner of `Resize`.
/// Needs opset 9, and was removed in opset 10.
/// - x, y: uint8, uint16, uint32, uint64, int8, int16, int32, int64, float16, float32, float64,
///   string, bool, complex64, complex128.
/// - scales: float32.
Value Upsample(const Operand& x, const Operand& scales, const UpsampleAttributes& attributes = {});

/// `x` where the condition holds and `y` elsewhere, broadcast.
/// Needs opset 16.
/// - condition: bool.
/// - x, y, output: uint8, uint16, uint32, uint64, int8, int16, int32, int64, bfloat16, float16,
///   float32, float64, string, bool, complex64, complex128.
Value Where(const Operand& condition, const Operand& x, const Operand& y);

/// Logical exclusive or, broadcast.
/// Needs opset 7.
/// - a, b: bool.
/// - c: bool.
Value Xor(const Operand& a, const Operand& b);

namespace ml {

/// Picks features from the last axis by index.
/// Needs opset 1 of ai.onnx.ml.
/// - x, z: float32, float64, int64, int32, string.
/// - y: int64.
Value ArrayFeatureExtractor(const Operand& x, const Operand& y);

/// The attributes of `Binarizer`, for designated initializers.
struct BinarizerAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue threshold{};  ///< float, default 0
};
/// 1 where an element exceeds a threshold, else 0.
/// Needs opset 1 of ai.onnx.ml.
/// - x, y: float32, float64, int64, int32.
Value Binarizer(const Operand& x, const BinarizerAttributes& attributes = {});

/// The attributes of `CastMap`, for designated initializers.
struct CastMapAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue cast_to{};  ///< string, default "TO_FLOAT"
  AttributeValue map_form{};  ///< string, default "DENSE"
  AttributeValue max_map{};  ///< int, default 1
};
/// A map's values as a tensor, in the order of its keys.
/// Needs opset 1 of ai.onnx.ml.
/// - x: map(int64, string), map(int64, float32).
/// - y: string, float32, int64.
Value CastMap(const Operand& x, const CastMapAttributes& attributes = {});

/// The attributes of `CategoryMapper`, for designated initializers.
struct CategoryMapperAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue cats_int64s{};  ///< ints
  AttributeValue cats_strings{};  ///< strings
  AttributeValue default_int64{};  ///< int, default -1
  AttributeValue default_string{};  ///< string, default "_Unused"
};
/// Translates strings to integers, or integers to strings.
/// Needs opset 1 of ai.onnx.ml.
/// - x: string, int64.
/// - y: string, int64.
Value CategoryMapper(const Operand& x, const CategoryMapperAttributes& attributes = {});

/// The attributes of `DictVectorizer`, for designated initializers.
struct DictVectorizerAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue int64_vocabulary{};  ///< ints
  AttributeValue string_vocabulary{};  ///< strings
};
/// A map's values as a dense row, laid out by a vocabulary.
/// Needs opset 1 of ai.onnx.ml.
/// - x: map(string, int64), map(int64, string), map(int64, float32), map(int64, float64),
///   map(string, float32), map(string, float64).
/// - y: int64, float32, float64, string.
Value DictVectorizer(const Operand& x, const DictVectorizerAttributes& attributes = {});

/// The attributes of `FeatureVectorizer`, for designated initializers.
struct FeatureVectorizerAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue inputdimensions{};  ///< ints
};
/// Joins the features of several inputs into one float32 row for each sample.
/// Needs opset 1 of ai.onnx.ml.
/// - x: int32, int64, float32, float64.
/// - y: float32.
Value FeatureVectorizer(const Operands& x, const FeatureVectorizerAttributes& attributes = {});

/// The attributes of `Imputer`, for designated initializers.
struct ImputerAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue imputed_value_floats{};  ///< floats
  AttributeValue imputed_value_int64s{};  ///< ints
  AttributeValue replaced_value_float{};  ///< float, default 0
  AttributeValue replaced_value_int64{};  ///< int, default 0
};
/// Replaces each occurrence of a missing-value marker.
/// Needs opset 1 of ai.onnx.ml.
/// - x, y: float32, float64, int64, int32.
Value Imputer(const Operand& x, const ImputerAttributes& attributes = {});

/// The attributes of `LabelEncoder`, for designated initializers.
struct LabelEncoderAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue classes_strings{};  ///< strings, until opset 1
  AttributeValue default_float{};  ///< float, default -0, from opset 2
  AttributeValue default_int64{};  ///< int, default -1
  AttributeValue default_string{};  ///< string, default "_Unused"
  AttributeValue default_tensor{};  ///< tensor, from opset 4
  AttributeValue keys_floats{};  ///< floats, from opset 2
  AttributeValue keys_int64s{};  ///< ints, from opset 2
  AttributeValue keys_strings{};  ///< strings, from opset 2
  AttributeValue keys_tensor{};  ///< tensor, from opset 4
  AttributeValue values_floats{};  ///< floats, from opset 2
  AttributeValue values_int64s{};  ///< ints, from opset 2
  AttributeValue values_strings{};  ///< strings, from opset 2
  AttributeValue values_tensor{};  ///< tensor, from opset 4
};
/// Translates each element through a table of keys and values.
/// Needs opset 1 of ai.onnx.ml.
/// - x: string, int64; from opset 2 float32; from opset 4 int32, int16, float64.
/// - y: string, int64; from opset 2 float32; from opset 4 int32, int16, float64.
Value LabelEncoder(const Operand& x, const LabelEncoderAttributes& attributes = {});

/// The attributes of `LinearClassifier`, for designated initializers.
struct LinearClassifierAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue classlabels_ints{};  ///< ints
  AttributeValue classlabels_strings{};  ///< strings
  AttributeValue coefficients{};  ///< floats, required
  AttributeValue intercepts{};  ///< floats
  AttributeValue multi_class{};  ///< int, default 0
  AttributeValue post_transform{};  ///< string, default "NONE"
};
/// The outputs of `LinearClassifier`, under ONNX's names and in its order.
struct LinearClassifierResults {
  Value y;
  Value z;
};
/// The label and the class scores of a linear model.
/// Needs opset 1 of ai.onnx.ml.
/// - x: float32, float64, int64, int32.
/// - y: string, int64.
/// - z: float32.
LinearClassifierResults LinearClassifier(const Operand& x, const LinearClassifierAttributes&
    attributes);

/// The attributes of `LinearRegressor`, for designated initializers.
struct LinearRegressorAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue coefficients{};  ///< floats
  AttributeValue intercepts{};  ///< floats
  AttributeValue post_transform{};  ///< string, default "NONE"
  AttributeValue targets{};  ///< int, default 1
};
/// The predictions of a linear model.
/// Needs opset 1 of ai.onnx.ml.
/// - x: float32, float64, int64, int32.
/// - y: float32.
Value LinearRegressor(const Operand& x, const LinearRegressorAttributes& attributes = {});

/// The attributes of `Normalizer`, for designated initializers.
struct NormalizerAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue norm{};  ///< string, default "MAX"
};
/// Divides each row by its maximum, 1-norm or 2-norm.
/// Needs opset 1 of ai.onnx.ml.
/// - x: float32, float64, int64, int32.
/// - y: float32.
Value Normalizer(const Operand& x, const NormalizerAttributes& attributes = {});

/// The attributes of `OneHotEncoder`, for designated initializers.
struct OneHotEncoderAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue cats_int64s{};  ///< ints
  AttributeValue cats_strings{};  ///< strings
  AttributeValue zeros{};  ///< int, default 1
};
/// Expands categories along a new last axis into zeros and a one.
/// Needs opset 1 of ai.onnx.ml.
/// - x: string, int64, int32, float32, float64.
/// - y: float32.
Value OneHotEncoder(const Operand& x, const OneHotEncoderAttributes& attributes = {});

/// The attributes of `SVMClassifier`, for designated initializers.
struct SVMClassifierAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue classlabels_ints{};  ///< ints
  AttributeValue classlabels_strings{};  ///< strings
  AttributeValue coefficients{};  ///< floats
  AttributeValue kernel_params{};  ///< floats
  AttributeValue kernel_type{};  ///< string, default "LINEAR"
  AttributeValue post_transform{};  ///< string, default "NONE"
  AttributeValue prob_a{};  ///< floats
  AttributeValue prob_b{};  ///< floats
  AttributeValue rho{};  ///< floats
  AttributeValue support_vectors{};  ///< floats
  AttributeValue vectors_per_class{};  ///< ints
};
/// The outputs of `SVMClassifier`, under ONNX's names and in its order.
struct SVMClassifierResults {
  Value y;
  Value z;
};
/// The label and the class scores of a support vector machine.
/// Needs opset 1 of ai.onnx.ml.
/// - x: float32, float64, int64, int32.
/// - y: string, int64.
/// - z: float32.
SVMClassifierResults SVMClassifier(const Operand& x, const SVMClassifierAttributes& attributes =
    {});

/// The attributes of `SVMRegressor`, for designated initializers.
struct SVMRegressorAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue coefficients{};  ///< floats
  AttributeValue kernel_params{};  ///< floats
  AttributeValue kernel_type{};  ///< string, default "LINEAR"
  AttributeValue n_supports{};  ///< int, default 0
  AttributeValue one_class{};  ///< int, default 0
  AttributeValue post_transform{};  ///< string, default "NONE"
  AttributeValue rho{};  ///< floats
  AttributeValue support_vectors{};  ///< floats
};
/// The predictions of a support vector machine.
/// Needs opset 1 of ai.onnx.ml.
/// - x: float32, float64, int64, int32.
/// - y: float32.
Value SVMRegressor(const Operand& x, const SVMRegressorAttributes& attributes = {});

/// The attributes of `Scaler`, for designated initializers.
struct ScalerAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue offset{};  ///< floats
  AttributeValue scale{};  ///< floats
};
/// `(x - offset) * scale` for each feature.
/// Needs opset 1 of ai.onnx.ml.
/// - x: float32, float64, int64, int32.
/// - y: float32.
Value Scaler(const Operand& x, const ScalerAttributes& attributes = {});

/// The attributes of `TreeEnsemble`, for designated initializers.
struct TreeEnsembleAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue aggregate_function{};  ///< int, default 1
  AttributeValue leaf_targetids{};  ///< ints, required
  AttributeValue leaf_weights{};  ///< tensor, required
  AttributeValue membership_values{};  ///< tensor
  AttributeValue n_targets{};  ///< int
  AttributeValue nodes_falseleafs{};  ///< ints, required
  AttributeValue nodes_falsenodeids{};  ///< ints, required
  AttributeValue nodes_featureids{};  ///< ints, required
  AttributeValue nodes_hitrates{};  ///< tensor
  AttributeValue nodes_missing_value_tracks_true{};  ///< ints
  AttributeValue nodes_modes{};  ///< tensor, required
  AttributeValue nodes_splits{};  ///< tensor, required
  AttributeValue nodes_trueleafs{};  ///< ints, required
  AttributeValue nodes_truenodeids{};  ///< ints, required
  AttributeValue post_transform{};  ///< int, default 0
  AttributeValue tree_roots{};  ///< ints, required
};
/// The aggregated leaf values of decision trees.
/// Needs opset 5 of ai.onnx.ml.
/// - x, y: float32, float64, float16.
Value TreeEnsemble(const Operand& x, const TreeEnsembleAttributes& attributes);

/// The attributes of `TreeEnsembleClassifier`, for designated initializers.
struct TreeEnsembleClassifierAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue base_values{};  ///< floats
  AttributeValue base_values_as_tensor{};  ///< tensor, from opset 3
  AttributeValue class_ids{};  ///< ints
  AttributeValue class_nodeids{};  ///< ints
  AttributeValue class_treeids{};  ///< ints
  AttributeValue class_weights{};  ///< floats
  AttributeValue class_weights_as_tensor{};  ///< tensor, from opset 3
  AttributeValue classlabels_int64s{};  ///< ints
  AttributeValue classlabels_strings{};  ///< strings
  AttributeValue nodes_falsenodeids{};  ///< ints
  AttributeValue nodes_featureids{};  ///< ints
  AttributeValue nodes_hitrates{};  ///< floats
  AttributeValue nodes_hitrates_as_tensor{};  ///< tensor, from opset 3
  AttributeValue nodes_missing_value_tracks_true{};  ///< ints
  AttributeValue nodes_modes{};  ///< strings
  AttributeValue nodes_nodeids{};  ///< ints
  AttributeValue nodes_treeids{};  ///< ints
  AttributeValue nodes_truenodeids{};  ///< ints
  AttributeValue nodes_values{};  ///< floats
  AttributeValue nodes_values_as_tensor{};  ///< tensor, from opset 3
  AttributeValue post_transform{};  ///< string, default "NONE"
};
/// The outputs of `TreeEnsembleClassifier`, under ONNX's names and in its order.
struct TreeEnsembleClassifierResults {
  Value y;
  Value z;
};
/// The label and the class scores of decision trees.
/// Needs opset 1 of ai.onnx.ml, and was removed in opset 5.
/// - x: float32, float64, int64, int32.
/// - y: string, int64.
/// - z: float32.
TreeEnsembleClassifierResults TreeEnsembleClassifier(const Operand& x, const
    TreeEnsembleClassifierAttributes& attributes = {});

/// The attributes of `TreeEnsembleRegressor`, for designated initializers.
struct TreeEnsembleRegressorAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue aggregate_function{};  ///< string, default "SUM"
  AttributeValue base_values{};  ///< floats
  AttributeValue base_values_as_tensor{};  ///< tensor, from opset 3
  AttributeValue n_targets{};  ///< int
  AttributeValue nodes_falsenodeids{};  ///< ints
  AttributeValue nodes_featureids{};  ///< ints
  AttributeValue nodes_hitrates{};  ///< floats
  AttributeValue nodes_hitrates_as_tensor{};  ///< tensor, from opset 3
  AttributeValue nodes_missing_value_tracks_true{};  ///< ints
  AttributeValue nodes_modes{};  ///< strings
  AttributeValue nodes_nodeids{};  ///< ints
  AttributeValue nodes_treeids{};  ///< ints
  AttributeValue nodes_truenodeids{};  ///< ints
  AttributeValue nodes_values{};  ///< floats
  AttributeValue nodes_values_as_tensor{};  ///< tensor, from opset 3
  AttributeValue post_transform{};  ///< string, default "NONE"
  AttributeValue target_ids{};  ///< ints
  AttributeValue target_nodeids{};  ///< ints
  AttributeValue target_treeids{};  ///< ints
  AttributeValue target_weights{};  ///< floats
  AttributeValue target_weights_as_tensor{};  ///< tensor, from opset 3
};
/// The predictions of decision trees.
/// Needs opset 1 of ai.onnx.ml, and was removed in opset 5.
/// - x: float32, float64, int64, int32.
/// - y: float32.
Value TreeEnsembleRegressor(const Operand& x, const TreeEnsembleRegressorAttributes& attributes =
    {});

/// The attributes of `ZipMap`, for designated initializers.
struct ZipMapAttributes {
  AttributeTag tag{};  ///< never given
  AttributeValue classlabels_int64s{};  ///< ints
  AttributeValue classlabels_strings{};  ///< strings
};
/// Pairs each row's scores with class labels, as a sequence of maps.
/// Needs opset 1 of ai.onnx.ml.
/// - x: float32.
/// - z: seq(map(string, float32)), seq(map(int64, float32)).
Value ZipMap(const Operand& x, const ZipMapAttributes& attributes = {});

}  // namespace ml
}  // namespace onnxwright::op

// NOLINTEND
