// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/activation.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value relu(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::relu.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value relu6(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::relu6.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value leaky_relu(const TensorLike& self, const Operand& negative_slope, Location line) {
  static const binding::Twins twins{"aten::leaky_relu.default"};
  return twins.value(nullptr, ArgumentList{self.operand, negative_slope}, line);
}

Value prelu(const TensorLike& self, const TensorLike& weight, Location line) {
  static const binding::Twins twins{"aten::prelu.default"};
  return twins.value(nullptr, ArgumentList{self.operand, weight.operand}, line);
}

Value _prelu_kernel(const TensorLike& self, const TensorLike& weight, Location line) {
  static const binding::Twins twins{"aten::_prelu_kernel.default"};
  return twins.value(nullptr, ArgumentList{self.operand, weight.operand}, line);
}

Value hardtanh(const TensorLike& self, const Operand& min_val, const Operand& max_val, Location line) {
  static const binding::Twins twins{"aten::hardtanh.default"};
  return twins.value(nullptr, ArgumentList{self.operand, min_val, max_val}, line);
}

Value hardsigmoid(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::hardsigmoid.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value hardswish(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::hardswish.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value threshold(const TensorLike& self, const Operand& threshold, const Operand& value, Location line) {
  static const binding::Twins twins{"aten::threshold.default"};
  return twins.value(nullptr, ArgumentList{self.operand, threshold, value}, line);
}

Value hardshrink(const TensorLike& self, const Operand& lambd, Location line) {
  static const binding::Twins twins{"aten::hardshrink.default"};
  return twins.value(nullptr, ArgumentList{self.operand, lambd}, line);
}

Value softshrink(const TensorLike& self, const Operand& lambd, Location line) {
  static const binding::Twins twins{"aten::softshrink.default"};
  return twins.value(nullptr, ArgumentList{self.operand, lambd}, line);
}

Value elu(const TensorLike& self, const Operand& alpha, const Operand& scale, const Operand& input_scale, Location line) {
  static const binding::Twins twins{"aten::elu.default"};
  return twins.value(nullptr, ArgumentList{self.operand, alpha, scale, input_scale}, line);
}

Value selu(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::selu.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value celu(const TensorLike& self, const Operand& alpha, Location line) {
  static const binding::Twins twins{"aten::celu.default"};
  return twins.value(nullptr, ArgumentList{self.operand, alpha}, line);
}

Value gelu(const TensorLike& self, Text approximate, Location line) {
  static const binding::Twins twins{"aten::gelu.default"};
  return twins.value(nullptr, ArgumentList{self.operand, approximate.value}, line);
}

Value silu(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::silu.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value mish(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::mish.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value softplus(const TensorLike& self, const Operand& beta, const Operand& threshold, Location line) {
  static const binding::Twins twins{"aten::softplus.default"};
  return twins.value(nullptr, ArgumentList{self.operand, beta, threshold}, line);
}

Value log_sigmoid(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::log_sigmoid.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

std::array<Value, 2> log_sigmoid_forward(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::log_sigmoid_forward.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand}, line));
}

Value glu(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::glu.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim}, line);
}

Value threshold_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& threshold, Location line) {
  static const binding::Twins twins{"aten::threshold_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, threshold}, line);
}

Value hardtanh_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& min_val, const Operand& max_val, Location line) {
  static const binding::Twins twins{"aten::hardtanh_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, min_val, max_val}, line);
}

Value leaky_relu_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& negative_slope, Flag self_is_result, Location line) {
  static const binding::Twins twins{"aten::leaky_relu_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, negative_slope, self_is_result.value}, line);
}

Value hardsigmoid_backward(const TensorLike& grad_output, const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::hardsigmoid_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand}, line);
}

Value hardswish_backward(const TensorLike& grad_output, const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::hardswish_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand}, line);
}

Value softshrink_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& lambd, Location line) {
  static const binding::Twins twins{"aten::softshrink_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, lambd}, line);
}

Value hardshrink_backward(const TensorLike& grad_out, const TensorLike& self, const Operand& lambd, Location line) {
  static const binding::Twins twins{"aten::hardshrink_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_out.operand, self.operand, lambd}, line);
}

Value elu_backward(const TensorLike& grad_output, const Operand& alpha, const Operand& scale, const Operand& input_scale, Flag is_result, const TensorLike& self_or_result, Location line) {
  static const binding::Twins twins{"aten::elu_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, alpha, scale, input_scale, is_result.value, self_or_result.operand}, line);
}

Value gelu_backward(const TensorLike& grad_output, const TensorLike& self, Text approximate, Location line) {
  static const binding::Twins twins{"aten::gelu_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, approximate.value}, line);
}

Value silu_backward(const TensorLike& grad_output, const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::silu_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand}, line);
}

Value mish_backward(const TensorLike& grad_output, const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::mish_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand}, line);
}

Value softplus_backward(const TensorLike& grad_output, const TensorLike& self, const Operand& beta, const Operand& threshold, Location line) {
  static const binding::Twins twins{"aten::softplus_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, beta, threshold}, line);
}

Value glu_backward(const TensorLike& grad_output, const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::glu_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, dim}, line);
}

Value logit_backward(const TensorLike& grad_output, const TensorLike& self, const Optional<double>& eps, Location line) {
  static const binding::Twins twins{"aten::logit_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, eps.value}, line);
}

Value log_sigmoid_backward(const TensorLike& grad_output, const TensorLike& self, const TensorLike& buffer, Location line) {
  static const binding::Twins twins{"aten::log_sigmoid_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, self.operand, buffer.operand}, line);
}

Value sigmoid_backward(const TensorLike& grad_output, const TensorLike& output, Location line) {
  static const binding::Twins twins{"aten::sigmoid_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, output.operand}, line);
}

Value tanh_backward(const TensorLike& grad_output, const TensorLike& output, Location line) {
  static const binding::Twins twins{"aten::tanh_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, output.operand}, line);
}

Value softmax(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::softmax.int"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, dtype}, line);
}

Value special_softmax(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::special_softmax.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, dtype}, line);
}

Value log_softmax(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::log_softmax.int"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, dtype}, line);
}

Value special_log_softmax(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::special_log_softmax.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, dtype}, line);
}

Value _safe_softmax(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::_safe_softmax.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, dtype}, line);
}

Value _softmax(const TensorLike& self, std::int64_t dim, Flag half_to_float, Location line) {
  static const binding::Twins twins{"aten::_softmax.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, half_to_float.value}, line);
}

Value _log_softmax(const TensorLike& self, std::int64_t dim, Flag half_to_float, Location line) {
  static const binding::Twins twins{"aten::_log_softmax.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, half_to_float.value}, line);
}

Value _softmax_backward_data(const TensorLike& grad_output, const TensorLike& output, std::int64_t dim, DType input_dtype, Location line) {
  static const binding::Twins twins{"aten::_softmax_backward_data.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, output.operand, dim, input_dtype}, line);
}

Value _log_softmax_backward_data(const TensorLike& grad_output, const TensorLike& output, std::int64_t dim, DType input_dtype, Location line) {
  static const binding::Twins twins{"aten::_log_softmax_backward_data.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, output.operand, dim, input_dtype}, line);
}

}  // namespace onnxwright::aten

// NOLINTEND
