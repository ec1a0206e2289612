// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::relu(Tensor self) -> Tensor`
Value relu(const TensorLike& self, Location line = Location::current());

/// `aten::relu6(Tensor self) -> Tensor`
Value relu6(const TensorLike& self, Location line = Location::current());

/// `aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor`
Value leaky_relu(const TensorLike& self, const Operand& negative_slope = 0.01, Location line = Location::current());

/// `aten::prelu(Tensor self, Tensor weight) -> Tensor`
Value prelu(const TensorLike& self, const TensorLike& weight, Location line = Location::current());

/// `aten::_prelu_kernel(Tensor self, Tensor weight) -> Tensor`
Value _prelu_kernel(const TensorLike& self, const TensorLike& weight, Location line = Location::current());

/// `aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor`
Value hardtanh(const TensorLike& self, const Operand& min_val = -1, const Operand& max_val = 1, Location line = Location::current());

/// `aten::hardsigmoid(Tensor self) -> Tensor`
Value hardsigmoid(const TensorLike& self, Location line = Location::current());

/// `aten::hardswish(Tensor self) -> Tensor`
Value hardswish(const TensorLike& self, Location line = Location::current());

/// `aten::threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor`
Value threshold(const TensorLike& self, const Operand& threshold, const Operand& value, Location line = Location::current());

/// `aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor`
Value hardshrink(const TensorLike& self, const Operand& lambd = 0.5, Location line = Location::current());

/// `aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor`
Value softshrink(const TensorLike& self, const Operand& lambd = 0.5, Location line = Location::current());

/// `aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor`
Value elu(const TensorLike& self, const Operand& alpha = 1, const Operand& scale = 1, const Operand& input_scale = 1, Location line = Location::current());

/// `aten::selu(Tensor self) -> Tensor`
Value selu(const TensorLike& self, Location line = Location::current());

/// `aten::celu(Tensor self, Scalar alpha=1.) -> Tensor`
Value celu(const TensorLike& self, const Operand& alpha = 1.0, Location line = Location::current());

/// `aten::gelu(Tensor self, *, str approximate="none") -> Tensor`
Value gelu(const TensorLike& self, Text approximate = "none", Location line = Location::current());

/// `aten::silu(Tensor self) -> Tensor`
Value silu(const TensorLike& self, Location line = Location::current());

/// `aten::mish(Tensor self) -> Tensor`
Value mish(const TensorLike& self, Location line = Location::current());

/// `aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor`
Value softplus(const TensorLike& self, const Operand& beta = 1, const Operand& threshold = 20, Location line = Location::current());

/// `aten::log_sigmoid(Tensor self) -> Tensor`
Value log_sigmoid(const TensorLike& self, Location line = Location::current());

/// `aten::log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)`
std::array<Value, 2> log_sigmoid_forward(const TensorLike& self, Location line = Location::current());

/// `aten::glu(Tensor self, int dim=-1) -> Tensor`
Value glu(const TensorLike& self, std::int64_t dim = -1, Location line = Location::current());

/// `aten::threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor`
Value threshold_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& threshold, Location line = Location::current());

/// `aten::hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor`
Value hardtanh_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& min_val, const Operand& max_val, Location line = Location::current());

/// `aten::leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result) -> Tensor`
Value leaky_relu_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& negative_slope, Flag self_is_result, Location line = Location::current());

/// `aten::hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor`
Value hardsigmoid_backward(const TensorLike& grad_output, const TensorLike& self, Location line = Location::current());

/// `aten::hardswish_backward(Tensor grad_output, Tensor self) -> Tensor`
Value hardswish_backward(const TensorLike& grad_output, const TensorLike& self, Location line = Location::current());

/// `aten::softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor`
Value softshrink_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& lambd, Location line = Location::current());

/// `aten::hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor`
Value hardshrink_backward(const TensorLike& grad_out, const TensorLike& self, const Operand& lambd, Location line = Location::current());

/// `aten::elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result) -> Tensor`
Value elu_backward(const TensorLike& grad_output, const Operand& alpha, const Operand& scale, const Operand& input_scale, Flag is_result, const TensorLike& self_or_result, Location line = Location::current());

/// `aten::gelu_backward(Tensor grad_output, Tensor self, *, str approximate="none") -> Tensor`
Value gelu_backward(const TensorLike& grad_output, const TensorLike& self, Text approximate = "none", Location line = Location::current());

/// `aten::silu_backward(Tensor grad_output, Tensor self) -> Tensor`
Value silu_backward(const TensorLike& grad_output, const TensorLike& self, Location line = Location::current());

/// `aten::mish_backward(Tensor grad_output, Tensor self) -> Tensor`
Value mish_backward(const TensorLike& grad_output, const TensorLike& self, Location line = Location::current());

/// `aten::softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) -> Tensor`
Value softplus_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& beta, const Operand& threshold, Location line = Location::current());

/// `aten::glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor`
Value glu_backward(const TensorLike& grad_output, const TensorLike& self, std::int64_t dim, Location line = Location::current());

/// `aten::logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor`
Value logit_backward(const TensorLike& grad_output, const TensorLike& self, const Optional<double>& eps = none, Location line = Location::current());

/// `aten::log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor`
Value log_sigmoid_backward(const TensorLike& grad_output, const TensorLike& self, const TensorLike& buffer, Location line = Location::current());

/// `aten::sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor`
Value sigmoid_backward(const TensorLike& grad_output, const TensorLike& output, Location line = Location::current());

/// `aten::tanh_backward(Tensor grad_output, Tensor output) -> Tensor`
Value tanh_backward(const TensorLike& grad_output, const TensorLike& output, Location line = Location::current());

/// `aten::softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
Value softmax(const TensorLike& self, std::int64_t dim, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
Value special_softmax(const TensorLike& self, std::int64_t dim, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
Value log_softmax(const TensorLike& self, std::int64_t dim, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
Value special_log_softmax(const TensorLike& self, std::int64_t dim, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::_safe_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
Value _safe_softmax(const TensorLike& self, std::int64_t dim, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::_softmax(Tensor self, int dim, bool half_to_float) -> Tensor`
Value _softmax(const TensorLike& self, std::int64_t dim, Flag half_to_float, Location line = Location::current());

/// `aten::_log_softmax(Tensor self, int dim, bool half_to_float) -> Tensor`
Value _log_softmax(const TensorLike& self, std::int64_t dim, Flag half_to_float, Location line = Location::current());

/// `aten::_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor`
Value _softmax_backward_data(const TensorLike& grad_output, const TensorLike& output, std::int64_t dim, DType input_dtype, Location line = Location::current());

/// `aten::_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor`
Value _log_softmax_backward_data(const TensorLike& grad_output, const TensorLike& output, std::int64_t dim, DType input_dtype, Location line = Location::current());

}  // namespace onnxwright::aten

// NOLINTEND
