// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/activation.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value relu(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::relu.default"}, ArgumentList{self.operand}, line)[0];
}

Value relu6(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::relu6.default"}, ArgumentList{self.operand}, line)[0];
}

Value leaky_relu(const TensorLike& self, const Operand& negative_slope, Location line) {
  return binding::call_typed(nullptr, {"aten::leaky_relu.default"}, ArgumentList{self.operand, negative_slope}, line)[0];
}

Value prelu(const TensorLike& self, const TensorLike& weight, Location line) {
  return binding::call_typed(nullptr, {"aten::prelu.default"}, ArgumentList{self.operand, weight.operand}, line)[0];
}

Value _prelu_kernel(const TensorLike& self, const TensorLike& weight, Location line) {
  return binding::call_typed(nullptr, {"aten::_prelu_kernel.default"}, ArgumentList{self.operand, weight.operand}, line)[0];
}

Value hardtanh(const TensorLike& self, const Operand& min_val, const Operand& max_val, Location line) {
  return binding::call_typed(nullptr, {"aten::hardtanh.default"}, ArgumentList{self.operand, min_val, max_val}, line)[0];
}

Value hardsigmoid(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::hardsigmoid.default"}, ArgumentList{self.operand}, line)[0];
}

Value hardswish(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::hardswish.default"}, ArgumentList{self.operand}, line)[0];
}

Value threshold(const TensorLike& self, const Operand& threshold, const Operand& value, Location line) {
  return binding::call_typed(nullptr, {"aten::threshold.default"}, ArgumentList{self.operand, threshold, value}, line)[0];
}

Value hardshrink(const TensorLike& self, const Operand& lambd, Location line) {
  return binding::call_typed(nullptr, {"aten::hardshrink.default"}, ArgumentList{self.operand, lambd}, line)[0];
}

Value softshrink(const TensorLike& self, const Operand& lambd, Location line) {
  return binding::call_typed(nullptr, {"aten::softshrink.default"}, ArgumentList{self.operand, lambd}, line)[0];
}

Value elu(const TensorLike& self, const Operand& alpha, const Operand& scale, const Operand& input_scale, Location line) {
  return binding::call_typed(nullptr, {"aten::elu.default"}, ArgumentList{self.operand, alpha, scale, input_scale}, line)[0];
}

Value selu(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::selu.default"}, ArgumentList{self.operand}, line)[0];
}

Value celu(const TensorLike& self, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::celu.default"}, ArgumentList{self.operand, alpha}, line)[0];
}

Value gelu(const TensorLike& self, Text approximate, Location line) {
  return binding::call_typed(nullptr, {"aten::gelu.default"}, ArgumentList{self.operand, approximate.value}, line)[0];
}

Value silu(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::silu.default"}, ArgumentList{self.operand}, line)[0];
}

Value mish(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::mish.default"}, ArgumentList{self.operand}, line)[0];
}

Value softplus(const TensorLike& self, const Operand& beta, const Operand& threshold, Location line) {
  return binding::call_typed(nullptr, {"aten::softplus.default"}, ArgumentList{self.operand, beta, threshold}, line)[0];
}

Value log_sigmoid(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::log_sigmoid.default"}, ArgumentList{self.operand}, line)[0];
}

std::array<Value, 2> log_sigmoid_forward(const TensorLike& self, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::log_sigmoid_forward.default"}, ArgumentList{self.operand}, line));
}

Value glu(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::glu.default"}, ArgumentList{self.operand, dim}, line)[0];
}

Value threshold_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& threshold, Location line) {
  return binding::call_typed(nullptr, {"aten::threshold_backward.default"}, ArgumentList{grad_output.operand, self.operand, threshold}, line)[0];
}

Value hardtanh_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& min_val, const Operand& max_val, Location line) {
  return binding::call_typed(nullptr, {"aten::hardtanh_backward.default"}, ArgumentList{grad_output.operand, self.operand, min_val, max_val}, line)[0];
}

Value leaky_relu_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& negative_slope, Flag self_is_result, Location line) {
  return binding::call_typed(nullptr, {"aten::leaky_relu_backward.default"}, ArgumentList{grad_output.operand, self.operand, negative_slope, self_is_result.value}, line)[0];
}

Value hardsigmoid_backward(const TensorLike& grad_output, const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::hardsigmoid_backward.default"}, ArgumentList{grad_output.operand, self.operand}, line)[0];
}

Value hardswish_backward(const TensorLike& grad_output, const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::hardswish_backward.default"}, ArgumentList{grad_output.operand, self.operand}, line)[0];
}

Value softshrink_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& lambd, Location line) {
  return binding::call_typed(nullptr, {"aten::softshrink_backward.default"}, ArgumentList{grad_output.operand, self.operand, lambd}, line)[0];
}

Value hardshrink_backward(const TensorLike& grad_out, const TensorLike& self, const Operand& lambd, Location line) {
  return binding::call_typed(nullptr, {"aten::hardshrink_backward.default"}, ArgumentList{grad_out.operand, self.operand, lambd}, line)[0];
}

Value elu_backward(const TensorLike& grad_output, const Operand& alpha, const Operand& scale, const Operand& input_scale, Flag is_result, const TensorLike& self_or_result, Location line) {
  return binding::call_typed(nullptr, {"aten::elu_backward.default"}, ArgumentList{grad_output.operand, alpha, scale, input_scale, is_result.value, self_or_result.operand}, line)[0];
}

Value gelu_backward(const TensorLike& grad_output, const TensorLike& self, Text approximate, Location line) {
  return binding::call_typed(nullptr, {"aten::gelu_backward.default"}, ArgumentList{grad_output.operand, self.operand, approximate.value}, line)[0];
}

Value silu_backward(const TensorLike& grad_output, const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::silu_backward.default"}, ArgumentList{grad_output.operand, self.operand}, line)[0];
}

Value mish_backward(const TensorLike& grad_output, const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::mish_backward.default"}, ArgumentList{grad_output.operand, self.operand}, line)[0];
}

Value softplus_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& beta, const Operand& threshold, Location line) {
  return binding::call_typed(nullptr, {"aten::softplus_backward.default"}, ArgumentList{grad_output.operand, self.operand, beta, threshold}, line)[0];
}

Value glu_backward(const TensorLike& grad_output, const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::glu_backward.default"}, ArgumentList{grad_output.operand, self.operand, dim}, line)[0];
}

Value logit_backward(const TensorLike& grad_output, const TensorLike& self, const Optional<double>& eps, Location line) {
  return binding::call_typed(nullptr, {"aten::logit_backward.default"}, ArgumentList{grad_output.operand, self.operand, eps.value}, line)[0];
}

Value log_sigmoid_backward(const TensorLike& grad_output, const TensorLike& self, const TensorLike& buffer, Location line) {
  return binding::call_typed(nullptr, {"aten::log_sigmoid_backward.default"}, ArgumentList{grad_output.operand, self.operand, buffer.operand}, line)[0];
}

Value sigmoid_backward(const TensorLike& grad_output, const TensorLike& output, Location line) {
  return binding::call_typed(nullptr, {"aten::sigmoid_backward.default"}, ArgumentList{grad_output.operand, output.operand}, line)[0];
}

Value tanh_backward(const TensorLike& grad_output, const TensorLike& output, Location line) {
  return binding::call_typed(nullptr, {"aten::tanh_backward.default"}, ArgumentList{grad_output.operand, output.operand}, line)[0];
}

Value softmax(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::softmax.int"}, ArgumentList{self.operand, dim, dtype}, line)[0];
}

Value special_softmax(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::special_softmax.default"}, ArgumentList{self.operand, dim, dtype}, line)[0];
}

Value log_softmax(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::log_softmax.int"}, ArgumentList{self.operand, dim, dtype}, line)[0];
}

Value special_log_softmax(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::special_log_softmax.default"}, ArgumentList{self.operand, dim, dtype}, line)[0];
}

Value _safe_softmax(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::_safe_softmax.default"}, ArgumentList{self.operand, dim, dtype}, line)[0];
}

Value _softmax(const TensorLike& self, std::int64_t dim, Flag half_to_float, Location line) {
  return binding::call_typed(nullptr, {"aten::_softmax.default"}, ArgumentList{self.operand, dim, half_to_float.value}, line)[0];
}

Value _log_softmax(const TensorLike& self, std::int64_t dim, Flag half_to_float, Location line) {
  return binding::call_typed(nullptr, {"aten::_log_softmax.default"}, ArgumentList{self.operand, dim, half_to_float.value}, line)[0];
}

Value _softmax_backward_data(const TensorLike& grad_output, const TensorLike& output, std::int64_t dim, DType input_dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::_softmax_backward_data.default"}, ArgumentList{grad_output.operand, output.operand, dim, input_dtype}, line)[0];
}

Value _log_softmax_backward_data(const TensorLike& grad_output, const TensorLike& output, std::int64_t dim, DType input_dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::_log_softmax_backward_data.default"}, ArgumentList{grad_output.operand, output.operand, dim, input_dtype}, line)[0];
}

}  // namespace onnxwright::aten

// NOLINTEND
