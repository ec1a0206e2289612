// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/convolution.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value conv1d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, const Dim& groups, Location line) {
  return binding::call_typed(nullptr, {"aten::conv1d.default"}, ArgumentList{input.operand, weight.operand, bias, stride, padding, dilation, groups}, line)[0];
}

Value conv2d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, const Dim& groups, Location line) {
  return binding::call_typed(nullptr, {"aten::conv2d.default"}, ArgumentList{input.operand, weight.operand, bias, stride, padding, dilation, groups}, line)[0];
}

Value conv3d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, const Dim& groups, Location line) {
  return binding::call_typed(nullptr, {"aten::conv3d.default"}, ArgumentList{input.operand, weight.operand, bias, stride, padding, dilation, groups}, line)[0];
}

Value conv1d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, Text padding, const Shape& dilation, const Dim& groups, Location line) {
  return binding::call_typed(nullptr, {"aten::conv1d.padding"}, ArgumentList{input.operand, weight.operand, bias, stride, padding.value, dilation, groups}, line)[0];
}

Value conv2d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, Text padding, const Shape& dilation, const Dim& groups, Location line) {
  return binding::call_typed(nullptr, {"aten::conv2d.padding"}, ArgumentList{input.operand, weight.operand, bias, stride, padding.value, dilation, groups}, line)[0];
}

Value conv3d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, Text padding, const Shape& dilation, const Dim& groups, Location line) {
  return binding::call_typed(nullptr, {"aten::conv3d.padding"}, ArgumentList{input.operand, weight.operand, bias, stride, padding.value, dilation, groups}, line)[0];
}

Value _convolution_mode(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, Text padding, const Shape& dilation, const Dim& groups, Location line) {
  return binding::call_typed(nullptr, {"aten::_convolution_mode.default"}, ArgumentList{input.operand, weight.operand, bias, stride, padding.value, dilation, groups}, line)[0];
}

Value conv_transpose1d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& output_padding, const Dim& groups, const Shape& dilation, Location line) {
  return binding::call_typed(nullptr, {"aten::conv_transpose1d.default"}, ArgumentList{input.operand, weight.operand, bias, stride, padding, output_padding, groups, dilation}, line)[0];
}

Value conv_transpose2d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& output_padding, const Dim& groups, const Shape& dilation, Location line) {
  return binding::call_typed(nullptr, {"aten::conv_transpose2d.input"}, ArgumentList{input.operand, weight.operand, bias, stride, padding, output_padding, groups, dilation}, line)[0];
}

Value conv_transpose3d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& output_padding, const Dim& groups, const Shape& dilation, Location line) {
  return binding::call_typed(nullptr, {"aten::conv_transpose3d.input"}, ArgumentList{input.operand, weight.operand, bias, stride, padding, output_padding, groups, dilation}, line)[0];
}

Value convolution(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, Flag transposed, const Shape& output_padding, const Dim& groups, Location line) {
  return binding::call_typed(nullptr, {"aten::convolution.default"}, ArgumentList{input.operand, weight.operand, bias, stride, padding, dilation, transposed.value, output_padding, groups}, line)[0];
}

Value _convolution(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, Flag transposed, const Shape& output_padding, const Dim& groups, Flag benchmark, Flag deterministic, Flag cudnn_enabled, Flag allow_tf32, Location line) {
  return binding::call_typed(nullptr, {"aten::_convolution.default"}, ArgumentList{input.operand, weight.operand, bias, stride, padding, dilation, transposed.value, output_padding, groups, benchmark.value, deterministic.value, cudnn_enabled.value, allow_tf32.value}, line)[0];
}

Value _convolution(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, Flag transposed, const Sizes& output_padding, const Dim& groups, Flag benchmark, Flag deterministic, Flag cudnn_enabled, Location line) {
  return binding::call_typed(nullptr, {"aten::_convolution.deprecated"}, ArgumentList{input.operand, weight.operand, bias, stride, padding, dilation, transposed.value, output_padding, groups, benchmark.value, deterministic.value, cudnn_enabled.value}, line)[0];
}

Value conv_tbc(const TensorLike& self, const TensorLike& weight, const TensorLike& bias, std::int64_t pad, Location line) {
  return binding::call_typed(nullptr, {"aten::conv_tbc.default"}, ArgumentList{self.operand, weight.operand, bias.operand, pad}, line)[0];
}

std::array<Value, 3> convolution_backward(const TensorLike& grad_output, const TensorLike& input, const TensorLike& weight, const Optional<Shape>& bias_sizes, const Shape& stride, const Shape& padding, const Shape& dilation, Flag transposed, const Shape& output_padding, const Dim& groups, const std::vector<bool>& output_mask, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::convolution_backward.default"}, ArgumentList{grad_output.operand, input.operand, weight.operand, bias_sizes.value, stride, padding, dilation, transposed.value, output_padding, groups, output_mask}, line));
}

Value im2col(const TensorLike& self, const Sizes& kernel_size, const Sizes& dilation, const Sizes& padding, const Sizes& stride, Location line) {
  return binding::call_typed(nullptr, {"aten::im2col.default"}, ArgumentList{self.operand, kernel_size, dilation, padding, stride}, line)[0];
}

Value col2im(const TensorLike& self, const Shape& output_size, const Sizes& kernel_size, const Sizes& dilation, const Sizes& padding, const Sizes& stride, Location line) {
  return binding::call_typed(nullptr, {"aten::col2im.default"}, ArgumentList{self.operand, output_size, kernel_size, dilation, padding, stride}, line)[0];
}

Value avg_pool1d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, Flag ceil_mode, Flag count_include_pad, Location line) {
  return binding::call_typed(nullptr, {"aten::avg_pool1d.default"}, ArgumentList{self.operand, kernel_size, stride, padding, ceil_mode.value, count_include_pad.value}, line)[0];
}

Value avg_pool2d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, Flag ceil_mode, Flag count_include_pad, const Optional<std::int64_t>& divisor_override, Location line) {
  return binding::call_typed(nullptr, {"aten::avg_pool2d.default"}, ArgumentList{self.operand, kernel_size, stride, padding, ceil_mode.value, count_include_pad.value, divisor_override.value}, line)[0];
}

Value avg_pool3d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, Flag ceil_mode, Flag count_include_pad, const Optional<std::int64_t>& divisor_override, Location line) {
  return binding::call_typed(nullptr, {"aten::avg_pool3d.default"}, ArgumentList{self.operand, kernel_size, stride, padding, ceil_mode.value, count_include_pad.value, divisor_override.value}, line)[0];
}

Value avg_pool2d_backward(const TensorLike& grad_output, const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, Flag ceil_mode, Flag count_include_pad, const Optional<std::int64_t>& divisor_override, Location line) {
  return binding::call_typed(nullptr, {"aten::avg_pool2d_backward.default"}, ArgumentList{grad_output.operand, self.operand, kernel_size, stride, padding, ceil_mode.value, count_include_pad.value, divisor_override.value}, line)[0];
}

Value avg_pool3d_backward(const TensorLike& grad_output, const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, Flag ceil_mode, Flag count_include_pad, const Optional<std::int64_t>& divisor_override, Location line) {
  return binding::call_typed(nullptr, {"aten::avg_pool3d_backward.default"}, ArgumentList{grad_output.operand, self.operand, kernel_size, stride, padding, ceil_mode.value, count_include_pad.value, divisor_override.value}, line)[0];
}

Value adaptive_avg_pool1d(const TensorLike& self, const Sizes& output_size, Location line) {
  return binding::call_typed(nullptr, {"aten::adaptive_avg_pool1d.default"}, ArgumentList{self.operand, output_size}, line)[0];
}

Value adaptive_avg_pool2d(const TensorLike& self, const Shape& output_size, Location line) {
  return binding::call_typed(nullptr, {"aten::adaptive_avg_pool2d.default"}, ArgumentList{self.operand, output_size}, line)[0];
}

Value adaptive_avg_pool3d(const TensorLike& self, const Shape& output_size, Location line) {
  return binding::call_typed(nullptr, {"aten::adaptive_avg_pool3d.default"}, ArgumentList{self.operand, output_size}, line)[0];
}

Value _adaptive_avg_pool2d(const TensorLike& self, const Shape& output_size, Location line) {
  return binding::call_typed(nullptr, {"aten::_adaptive_avg_pool2d.default"}, ArgumentList{self.operand, output_size}, line)[0];
}

Value _adaptive_avg_pool3d(const TensorLike& self, const Shape& output_size, Location line) {
  return binding::call_typed(nullptr, {"aten::_adaptive_avg_pool3d.default"}, ArgumentList{self.operand, output_size}, line)[0];
}

Value _adaptive_avg_pool2d_backward(const TensorLike& grad_output, const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_adaptive_avg_pool2d_backward.default"}, ArgumentList{grad_output.operand, self.operand}, line)[0];
}

Value _adaptive_avg_pool3d_backward(const TensorLike& grad_output, const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_adaptive_avg_pool3d_backward.default"}, ArgumentList{grad_output.operand, self.operand}, line)[0];
}

Value max_pool1d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, Location line) {
  return binding::call_typed(nullptr, {"aten::max_pool1d.default"}, ArgumentList{self.operand, kernel_size, stride, padding, dilation, ceil_mode.value}, line)[0];
}

Value max_pool2d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, Location line) {
  return binding::call_typed(nullptr, {"aten::max_pool2d.default"}, ArgumentList{self.operand, kernel_size, stride, padding, dilation, ceil_mode.value}, line)[0];
}

Value max_pool3d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, Location line) {
  return binding::call_typed(nullptr, {"aten::max_pool3d.default"}, ArgumentList{self.operand, kernel_size, stride, padding, dilation, ceil_mode.value}, line)[0];
}

std::array<Value, 2> max_pool1d_with_indices(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::max_pool1d_with_indices.default"}, ArgumentList{self.operand, kernel_size, stride, padding, dilation, ceil_mode.value}, line));
}

std::array<Value, 2> max_pool2d_with_indices(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::max_pool2d_with_indices.default"}, ArgumentList{self.operand, kernel_size, stride, padding, dilation, ceil_mode.value}, line));
}

std::array<Value, 2> max_pool3d_with_indices(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::max_pool3d_with_indices.default"}, ArgumentList{self.operand, kernel_size, stride, padding, dilation, ceil_mode.value}, line));
}

Value max_pool2d_with_indices_backward(const TensorLike& grad_output, const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, const TensorLike& indices, Location line) {
  return binding::call_typed(nullptr, {"aten::max_pool2d_with_indices_backward.default"}, ArgumentList{grad_output.operand, self.operand, kernel_size, stride, padding, dilation, ceil_mode.value, indices.operand}, line)[0];
}

Value max_pool3d_with_indices_backward(const TensorLike& grad_output, const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, const TensorLike& indices, Location line) {
  return binding::call_typed(nullptr, {"aten::max_pool3d_with_indices_backward.default"}, ArgumentList{grad_output.operand, self.operand, kernel_size, stride, padding, dilation, ceil_mode.value, indices.operand}, line)[0];
}

std::array<Value, 2> adaptive_max_pool1d(const TensorLike& self, const Sizes& output_size, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::adaptive_max_pool1d.default"}, ArgumentList{self.operand, output_size}, line));
}

std::array<Value, 2> adaptive_max_pool2d(const TensorLike& self, const Sizes& output_size, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::adaptive_max_pool2d.default"}, ArgumentList{self.operand, output_size}, line));
}

std::array<Value, 2> adaptive_max_pool3d(const TensorLike& self, const Sizes& output_size, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::adaptive_max_pool3d.default"}, ArgumentList{self.operand, output_size}, line));
}

Value adaptive_max_pool2d_backward(const TensorLike& grad_output, const TensorLike& self, const TensorLike& indices, Location line) {
  return binding::call_typed(nullptr, {"aten::adaptive_max_pool2d_backward.default"}, ArgumentList{grad_output.operand, self.operand, indices.operand}, line)[0];
}

Value adaptive_max_pool3d_backward(const TensorLike& grad_output, const TensorLike& self, const TensorLike& indices, Location line) {
  return binding::call_typed(nullptr, {"aten::adaptive_max_pool3d_backward.default"}, ArgumentList{grad_output.operand, self.operand, indices.operand}, line)[0];
}

std::array<Value, 2> fractional_max_pool2d(const TensorLike& self, const Sizes& kernel_size, const Sizes& output_size, const TensorLike& random_samples, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::fractional_max_pool2d.default"}, ArgumentList{self.operand, kernel_size, output_size, random_samples.operand}, line));
}

std::array<Value, 2> fractional_max_pool3d(const TensorLike& self, const Sizes& kernel_size, const Sizes& output_size, const TensorLike& random_samples, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::fractional_max_pool3d.default"}, ArgumentList{self.operand, kernel_size, output_size, random_samples.operand}, line));
}

Value max_unpool2d(const TensorLike& self, const TensorLike& indices, const Shape& output_size, Location line) {
  return binding::call_typed(nullptr, {"aten::max_unpool2d.default"}, ArgumentList{self.operand, indices.operand, output_size}, line)[0];
}

Value max_unpool3d(const TensorLike& self, const TensorLike& indices, const Shape& output_size, const Sizes& stride, const Sizes& padding, Location line) {
  return binding::call_typed(nullptr, {"aten::max_unpool3d.default"}, ArgumentList{self.operand, indices.operand, output_size, stride, padding}, line)[0];
}

}  // namespace onnxwright::aten

// NOLINTEND
