// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/convolution.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value conv1d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, const Dim& groups, Location line) {
  static const binding::Twins twins{"aten::conv1d.default"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias, stride, padding, dilation, groups}, line);
}

Value conv2d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, const Dim& groups, Location line) {
  static const binding::Twins twins{"aten::conv2d.default"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias, stride, padding, dilation, groups}, line);
}

Value conv3d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, const Dim& groups, Location line) {
  static const binding::Twins twins{"aten::conv3d.default"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias, stride, padding, dilation, groups}, line);
}

Value conv1d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, Text padding, const Shape& dilation, const Dim& groups, Location line) {
  static const binding::Twins twins{"aten::conv1d.padding"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias, stride, padding.value, dilation, groups}, line);
}

Value conv2d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, Text padding, const Shape& dilation, const Dim& groups, Location line) {
  static const binding::Twins twins{"aten::conv2d.padding"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias, stride, padding.value, dilation, groups}, line);
}

Value conv3d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, Text padding, const Shape& dilation, const Dim& groups, Location line) {
  static const binding::Twins twins{"aten::conv3d.padding"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias, stride, padding.value, dilation, groups}, line);
}

Value _convolution_mode(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, Text padding, const Shape& dilation, const Dim& groups, Location line) {
  static const binding::Twins twins{"aten::_convolution_mode.default"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias, stride, padding.value, dilation, groups}, line);
}

Value conv_transpose1d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& output_padding, const Dim& groups, const Shape& dilation, Location line) {
  static const binding::Twins twins{"aten::conv_transpose1d.default"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias, stride, padding, output_padding, groups, dilation}, line);
}

Value conv_transpose2d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& output_padding, const Dim& groups, const Shape& dilation, Location line) {
  static const binding::Twins twins{"aten::conv_transpose2d.input"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias, stride, padding, output_padding, groups, dilation}, line);
}

Value conv_transpose3d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& output_padding, const Dim& groups, const Shape& dilation, Location line) {
  static const binding::Twins twins{"aten::conv_transpose3d.input"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias, stride, padding, output_padding, groups, dilation}, line);
}

Value convolution(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, Flag transposed, const Shape& output_padding, const Dim& groups, Location line) {
  static const binding::Twins twins{"aten::convolution.default"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias, stride, padding, dilation, transposed.value, output_padding, groups}, line);
}

Value _convolution(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, Flag transposed, const Shape& output_padding, const Dim& groups, Flag benchmark, Flag deterministic, Flag cudnn_enabled, Flag allow_tf32, Location line) {
  static const binding::Twins twins{"aten::_convolution.default"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias, stride, padding, dilation, transposed.value, output_padding, groups, benchmark.value, deterministic.value, cudnn_enabled.value, allow_tf32.value}, line);
}

Value _convolution(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, Flag transposed, const Sizes& output_padding, const Dim& groups, Flag benchmark, Flag deterministic, Flag cudnn_enabled, Location line) {
  static const binding::Twins twins{"aten::_convolution.deprecated"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, bias, stride, padding, dilation, transposed.value, output_padding, groups, benchmark.value, deterministic.value, cudnn_enabled.value}, line);
}

Value conv_tbc(const TensorLike& self, const TensorLike& weight, const TensorLike& bias, std::int64_t pad, Location line) {
  static const binding::Twins twins{"aten::conv_tbc.default"};
  return twins.value(nullptr, ArgumentList{self.operand, weight.operand, bias.operand, pad}, line);
}

std::array<Value, 3> convolution_backward(const TensorLike& grad_output, const TensorLike& input, const TensorLike& weight, const Optional<Shape>& bias_sizes, const Shape& stride, const Shape& padding, const Shape& dilation, Flag transposed, const Shape& output_padding, const Dim& groups, const std::vector<bool>& output_mask, Location line) {
  static const binding::Twins twins{"aten::convolution_backward.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{grad_output.operand, input.operand, weight.operand, bias_sizes.value, stride, padding, dilation, transposed.value, output_padding, groups, output_mask}, line));
}

Value im2col(const TensorLike& self, const Sizes& kernel_size, const Sizes& dilation, const Sizes& padding, const Sizes& stride, Location line) {
  static const binding::Twins twins{"aten::im2col.default"};
  return twins.value(nullptr, ArgumentList{self.operand, kernel_size, dilation, padding, stride}, line);
}

Value col2im(const TensorLike& self, const Shape& output_size, const Sizes& kernel_size, const Sizes& dilation, const Sizes& padding, const Sizes& stride, Location line) {
  static const binding::Twins twins{"aten::col2im.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, kernel_size, dilation, padding, stride}, line);
}

Value avg_pool1d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, Flag ceil_mode, Flag count_include_pad, Location line) {
  static const binding::Twins twins{"aten::avg_pool1d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, kernel_size, stride, padding, ceil_mode.value, count_include_pad.value}, line);
}

Value avg_pool2d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, Flag ceil_mode, Flag count_include_pad, const Optional<std::int64_t>& divisor_override, Location line) {
  static const binding::Twins twins{"aten::avg_pool2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, kernel_size, stride, padding, ceil_mode.value, count_include_pad.value, divisor_override.value}, line);
}

Value avg_pool3d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, Flag ceil_mode, Flag count_include_pad, const Optional<std::int64_t>& divisor_override, Location line) {
  static const binding::Twins twins{"aten::avg_pool3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, kernel_size, stride, padding, ceil_mode.value, count_include_pad.value, divisor_override.value}, line);
}

Value avg_pool2d_backward(const TensorLike& grad_output, const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, Flag ceil_mode, Flag count_include_pad, const Optional<std::int64_t>& divisor_override, Location line) {
  static const binding::Twins twins{"aten::avg_pool2d_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, kernel_size, stride, padding, ceil_mode.value, count_include_pad.value, divisor_override.value}, line);
}

Value avg_pool3d_backward(const TensorLike& grad_output, const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, Flag ceil_mode, Flag count_include_pad, const Optional<std::int64_t>& divisor_override, Location line) {
  static const binding::Twins twins{"aten::avg_pool3d_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, kernel_size, stride, padding, ceil_mode.value, count_include_pad.value, divisor_override.value}, line);
}

Value adaptive_avg_pool1d(const TensorLike& self, const Sizes& output_size, Location line) {
  static const binding::Twins twins{"aten::adaptive_avg_pool1d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size}, line);
}

Value adaptive_avg_pool2d(const TensorLike& self, const Shape& output_size, Location line) {
  static const binding::Twins twins{"aten::adaptive_avg_pool2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size}, line);
}

Value adaptive_avg_pool3d(const TensorLike& self, const Shape& output_size, Location line) {
  static const binding::Twins twins{"aten::adaptive_avg_pool3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size}, line);
}

Value _adaptive_avg_pool2d(const TensorLike& self, const Shape& output_size, Location line) {
  static const binding::Twins twins{"aten::_adaptive_avg_pool2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size}, line);
}

Value _adaptive_avg_pool3d(const TensorLike& self, const Shape& output_size, Location line) {
  static const binding::Twins twins{"aten::_adaptive_avg_pool3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size}, line);
}

Value _adaptive_avg_pool2d_backward(const TensorLike& grad_output, const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_adaptive_avg_pool2d_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand}, line);
}

Value _adaptive_avg_pool3d_backward(const TensorLike& grad_output, const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_adaptive_avg_pool3d_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand}, line);
}

Value max_pool1d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, Location line) {
  static const binding::Twins twins{"aten::max_pool1d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, kernel_size, stride, padding, dilation, ceil_mode.value}, line);
}

Value max_pool2d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, Location line) {
  static const binding::Twins twins{"aten::max_pool2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, kernel_size, stride, padding, dilation, ceil_mode.value}, line);
}

Value max_pool3d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, Location line) {
  static const binding::Twins twins{"aten::max_pool3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, kernel_size, stride, padding, dilation, ceil_mode.value}, line);
}

std::array<Value, 2> max_pool1d_with_indices(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, Location line) {
  static const binding::Twins twins{"aten::max_pool1d_with_indices.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, kernel_size, stride, padding, dilation, ceil_mode.value}, line));
}

std::array<Value, 2> max_pool2d_with_indices(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, Location line) {
  static const binding::Twins twins{"aten::max_pool2d_with_indices.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, kernel_size, stride, padding, dilation, ceil_mode.value}, line));
}

std::array<Value, 2> max_pool3d_with_indices(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, Location line) {
  static const binding::Twins twins{"aten::max_pool3d_with_indices.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, kernel_size, stride, padding, dilation, ceil_mode.value}, line));
}

Value max_pool2d_with_indices_backward(const TensorLike& grad_output, const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, const TensorLike& indices, Location line) {
  static const binding::Twins twins{"aten::max_pool2d_with_indices_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, kernel_size, stride, padding, dilation, ceil_mode.value, indices.operand}, line);
}

Value max_pool3d_with_indices_backward(const TensorLike& grad_output, const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, const TensorLike& indices, Location line) {
  static const binding::Twins twins{"aten::max_pool3d_with_indices_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, kernel_size, stride, padding, dilation, ceil_mode.value, indices.operand}, line);
}

std::array<Value, 2> adaptive_max_pool1d(const TensorLike& self, const Sizes& output_size, Location line) {
  static const binding::Twins twins{"aten::adaptive_max_pool1d.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, output_size}, line));
}

std::array<Value, 2> adaptive_max_pool2d(const TensorLike& self, const Sizes& output_size, Location line) {
  static const binding::Twins twins{"aten::adaptive_max_pool2d.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, output_size}, line));
}

std::array<Value, 2> adaptive_max_pool3d(const TensorLike& self, const Sizes& output_size, Location line) {
  static const binding::Twins twins{"aten::adaptive_max_pool3d.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, output_size}, line));
}

Value adaptive_max_pool2d_backward(const TensorLike& grad_output, const TensorLike& self, const TensorLike& indices, Location line) {
  static const binding::Twins twins{"aten::adaptive_max_pool2d_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, indices.operand}, line);
}

Value adaptive_max_pool3d_backward(const TensorLike& grad_output, const TensorLike& self, const TensorLike& indices, Location line) {
  static const binding::Twins twins{"aten::adaptive_max_pool3d_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, indices.operand}, line);
}

std::array<Value, 2> fractional_max_pool2d(const TensorLike& self, const Sizes& kernel_size, const Sizes& output_size, const TensorLike& random_samples, Location line) {
  static const binding::Twins twins{"aten::fractional_max_pool2d.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, kernel_size, output_size, random_samples.operand}, line));
}

std::array<Value, 2> fractional_max_pool3d(const TensorLike& self, const Sizes& kernel_size, const Sizes& output_size, const TensorLike& random_samples, Location line) {
  static const binding::Twins twins{"aten::fractional_max_pool3d.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, kernel_size, output_size, random_samples.operand}, line));
}

Value max_unpool2d(const TensorLike& self, const TensorLike& indices, const Shape& output_size, Location line) {
  static const binding::Twins twins{"aten::max_unpool2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, indices.operand, output_size}, line);
}

Value max_unpool3d(const TensorLike& self, const TensorLike& indices, const Shape& output_size, const Sizes& stride, const Sizes& padding, Location line) {
  static const binding::Twins twins{"aten::max_unpool3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, indices.operand, output_size, stride, padding}, line);
}

}  // namespace onnxwright::aten

// NOLINTEND
