// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=[1], SymInt[1] padding=[0], SymInt[1] dilation=[1], SymInt groups=1) -> Tensor`
Value conv1d(const TensorLike& input, const TensorLike& weight, const Operand& bias = none, const Shape& stride = {1}, const Shape& padding = {0}, const Shape& dilation = {1}, const Dim& groups = 1, Location line = Location::current());

/// `aten::conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=[1, 1], SymInt[2] padding=[0, 0], SymInt[2] dilation=[1, 1], SymInt groups=1) -> Tensor`
Value conv2d(const TensorLike& input, const TensorLike& weight, const Operand& bias = none, const Shape& stride = {1, 1}, const Shape& padding = {0, 0}, const Shape& dilation = {1, 1}, const Dim& groups = 1, Location line = Location::current());

/// `aten::conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=[1, 1, 1], SymInt[3] padding=[0, 0, 0], SymInt[3] dilation=[1, 1, 1], SymInt groups=1) -> Tensor`
Value conv3d(const TensorLike& input, const TensorLike& weight, const Operand& bias = none, const Shape& stride = {1, 1, 1}, const Shape& padding = {0, 0, 0}, const Shape& dilation = {1, 1, 1}, const Dim& groups = 1, Location line = Location::current());

/// `aten::conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=[1], str padding="valid", SymInt[1] dilation=[1], SymInt groups=1) -> Tensor`
Value conv1d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, Text padding, const Shape& dilation = {1}, const Dim& groups = 1, Location line = Location::current());

/// `aten::conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=[1, 1], str padding="valid", SymInt[2] dilation=[1, 1], SymInt groups=1) -> Tensor`
Value conv2d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, Text padding, const Shape& dilation = {1, 1}, const Dim& groups = 1, Location line = Location::current());

/// `aten::conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=[1, 1, 1], str padding="valid", SymInt[3] dilation=[1, 1, 1], SymInt groups=1) -> Tensor`
Value conv3d(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, Text padding, const Shape& dilation = {1, 1, 1}, const Dim& groups = 1, Location line = Location::current());

/// `aten::_convolution_mode(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, str padding, SymInt[] dilation, SymInt groups) -> Tensor`
Value _convolution_mode(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, Text padding, const Shape& dilation, const Dim& groups, Location line = Location::current());

/// `aten::conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=[1], SymInt[1] padding=[0], SymInt[1] output_padding=[0], SymInt groups=1, SymInt[1] dilation=[1]) -> Tensor`
Value conv_transpose1d(const TensorLike& input, const TensorLike& weight, const Operand& bias = none, const Shape& stride = {1}, const Shape& padding = {0}, const Shape& output_padding = {0}, const Dim& groups = 1, const Shape& dilation = {1}, Location line = Location::current());

/// `aten::conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=[1, 1], SymInt[2] padding=[0, 0], SymInt[2] output_padding=[0, 0], SymInt groups=1, SymInt[2] dilation=[1, 1]) -> Tensor`
Value conv_transpose2d(const TensorLike& input, const TensorLike& weight, const Operand& bias = none, const Shape& stride = {1, 1}, const Shape& padding = {0, 0}, const Shape& output_padding = {0, 0}, const Dim& groups = 1, const Shape& dilation = {1, 1}, Location line = Location::current());

/// `aten::conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=[1, 1, 1], SymInt[3] padding=[0, 0, 0], SymInt[3] output_padding=[0, 0, 0], SymInt groups=1, SymInt[3] dilation=[1, 1, 1]) -> Tensor`
Value conv_transpose3d(const TensorLike& input, const TensorLike& weight, const Operand& bias = none, const Shape& stride = {1, 1, 1}, const Shape& padding = {0, 0, 0}, const Shape& output_padding = {0, 0, 0}, const Dim& groups = 1, const Shape& dilation = {1, 1, 1}, Location line = Location::current());

/// `aten::convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor`
Value convolution(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, Flag transposed, const Shape& output_padding, const Dim& groups, Location line = Location::current());

/// `aten::_convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32) -> Tensor`
Value _convolution(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, Flag transposed, const Shape& output_padding, const Dim& groups, Flag benchmark, Flag deterministic, Flag cudnn_enabled, Flag allow_tf32, Location line = Location::current());

/// `aten::_convolution.deprecated(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, int[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled) -> Tensor`
Value _convolution(const TensorLike& input, const TensorLike& weight, const Operand& bias, const Shape& stride, const Shape& padding, const Shape& dilation, Flag transposed, const Sizes& output_padding, const Dim& groups, Flag benchmark, Flag deterministic, Flag cudnn_enabled, Location line = Location::current());

/// `aten::conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor`
Value conv_tbc(const TensorLike& self, const TensorLike& weight, const TensorLike& bias, std::int64_t pad = 0, Location line = Location::current());

/// `aten::convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> convolution_backward(const TensorLike& grad_output, const TensorLike& input, const TensorLike& weight, const Optional<Shape>& bias_sizes, const Shape& stride, const Shape& padding, const Shape& dilation, Flag transposed, const Shape& output_padding, const Dim& groups, const std::vector<bool>& output_mask, Location line = Location::current());

/// `aten::im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor`
Value im2col(const TensorLike& self, const Sizes& kernel_size, const Sizes& dilation, const Sizes& padding, const Sizes& stride, Location line = Location::current());

/// `aten::col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor`
Value col2im(const TensorLike& self, const Shape& output_size, const Sizes& kernel_size, const Sizes& dilation, const Sizes& padding, const Sizes& stride, Location line = Location::current());

/// `aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=[0], bool ceil_mode=False, bool count_include_pad=True) -> Tensor`
Value avg_pool1d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride = {}, const Sizes& padding = {0}, Flag ceil_mode = false, Flag count_include_pad = true, Location line = Location::current());

/// `aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`
Value avg_pool2d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride = {}, const Sizes& padding = {0}, Flag ceil_mode = false, Flag count_include_pad = true, const Optional<std::int64_t>& divisor_override = none, Location line = Location::current());

/// `aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`
Value avg_pool3d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride = {}, const Sizes& padding = {0}, Flag ceil_mode = false, Flag count_include_pad = true, const Optional<std::int64_t>& divisor_override = none, Location line = Location::current());

/// `aten::avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor`
Value avg_pool2d_backward(const TensorLike& grad_output, const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, Flag ceil_mode, Flag count_include_pad, const Optional<std::int64_t>& divisor_override, Location line = Location::current());

/// `aten::avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor`
Value avg_pool3d_backward(const TensorLike& grad_output, const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, Flag ceil_mode, Flag count_include_pad, const Optional<std::int64_t>& divisor_override, Location line = Location::current());

/// `aten::adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor`
Value adaptive_avg_pool1d(const TensorLike& self, const Sizes& output_size, Location line = Location::current());

/// `aten::adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor`
Value adaptive_avg_pool2d(const TensorLike& self, const Shape& output_size, Location line = Location::current());

/// `aten::adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor`
Value adaptive_avg_pool3d(const TensorLike& self, const Shape& output_size, Location line = Location::current());

/// `aten::_adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor`
Value _adaptive_avg_pool2d(const TensorLike& self, const Shape& output_size, Location line = Location::current());

/// `aten::_adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor`
Value _adaptive_avg_pool3d(const TensorLike& self, const Shape& output_size, Location line = Location::current());

/// `aten::_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor`
Value _adaptive_avg_pool2d_backward(const TensorLike& grad_output, const TensorLike& self, Location line = Location::current());

/// `aten::_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor`
Value _adaptive_avg_pool3d_backward(const TensorLike& grad_output, const TensorLike& self, Location line = Location::current());

/// `aten::max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=[0], int[1] dilation=[1], bool ceil_mode=False) -> Tensor`
Value max_pool1d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride = {}, const Sizes& padding = {0}, const Sizes& dilation = {1}, Flag ceil_mode = false, Location line = Location::current());

/// `aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`
Value max_pool2d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride = {}, const Sizes& padding = {0}, const Sizes& dilation = {1}, Flag ceil_mode = false, Location line = Location::current());

/// `aten::max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`
Value max_pool3d(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride = {}, const Sizes& padding = {0}, const Sizes& dilation = {1}, Flag ceil_mode = false, Location line = Location::current());

/// `aten::max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=[0], int[1] dilation=[1], bool ceil_mode=False) -> (Tensor, Tensor)`
std::array<Value, 2> max_pool1d_with_indices(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride = {}, const Sizes& padding = {0}, const Sizes& dilation = {1}, Flag ceil_mode = false, Location line = Location::current());

/// `aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
std::array<Value, 2> max_pool2d_with_indices(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride = {}, const Sizes& padding = {0}, const Sizes& dilation = {1}, Flag ceil_mode = false, Location line = Location::current());

/// `aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
std::array<Value, 2> max_pool3d_with_indices(const TensorLike& self, const Sizes& kernel_size, const Sizes& stride = {}, const Sizes& padding = {0}, const Sizes& dilation = {1}, Flag ceil_mode = false, Location line = Location::current());

/// `aten::max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices) -> Tensor`
Value max_pool2d_with_indices_backward(const TensorLike& grad_output, const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, const TensorLike& indices, Location line = Location::current());

/// `aten::max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices) -> Tensor`
Value max_pool3d_with_indices_backward(const TensorLike& grad_output, const TensorLike& self, const Sizes& kernel_size, const Sizes& stride, const Sizes& padding, const Sizes& dilation, Flag ceil_mode, const TensorLike& indices, Location line = Location::current());

/// `aten::adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)`
std::array<Value, 2> adaptive_max_pool1d(const TensorLike& self, const Sizes& output_size, Location line = Location::current());

/// `aten::adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)`
std::array<Value, 2> adaptive_max_pool2d(const TensorLike& self, const Sizes& output_size, Location line = Location::current());

/// `aten::adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)`
std::array<Value, 2> adaptive_max_pool3d(const TensorLike& self, const Sizes& output_size, Location line = Location::current());

/// `aten::adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor`
Value adaptive_max_pool2d_backward(const TensorLike& grad_output, const TensorLike& self, const TensorLike& indices, Location line = Location::current());

/// `aten::adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor`
Value adaptive_max_pool3d_backward(const TensorLike& grad_output, const TensorLike& self, const TensorLike& indices, Location line = Location::current());

/// `aten::fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples) -> (Tensor, Tensor)`
std::array<Value, 2> fractional_max_pool2d(const TensorLike& self, const Sizes& kernel_size, const Sizes& output_size, const TensorLike& random_samples, Location line = Location::current());

/// `aten::fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples) -> (Tensor, Tensor)`
std::array<Value, 2> fractional_max_pool3d(const TensorLike& self, const Sizes& kernel_size, const Sizes& output_size, const TensorLike& random_samples, Location line = Location::current());

/// `aten::max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor`
Value max_unpool2d(const TensorLike& self, const TensorLike& indices, const Shape& output_size, Location line = Location::current());

/// `aten::max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding) -> Tensor`
Value max_unpool3d(const TensorLike& self, const TensorLike& indices, const Shape& output_size, const Sizes& stride, const Sizes& padding, Location line = Location::current());

}  // namespace onnxwright::aten

// NOLINTEND
