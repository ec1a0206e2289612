// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/normalization.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value layer_norm(const TensorLike& input, const Shape& normalized_shape, const Operand& weight, const Operand& bias, double eps, Flag cudnn_enable, Location line) {
  return binding::call_typed(nullptr, {"aten::layer_norm.default"}, ArgumentList{input.operand, normalized_shape, weight, bias, eps, cudnn_enable.value}, line)[0];
}

std::array<Value, 3> native_layer_norm(const TensorLike& input, const Shape& normalized_shape, const Operand& weight, const Operand& bias, double eps, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::native_layer_norm.default"}, ArgumentList{input.operand, normalized_shape, weight, bias, eps}, line));
}

std::array<Value, 3> native_layer_norm_backward(const TensorLike& grad_out, const TensorLike& input, const Shape& normalized_shape, const TensorLike& mean, const TensorLike& rstd, const Operand& weight, const Operand& bias, const std::vector<bool>& output_mask, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::native_layer_norm_backward.default"}, ArgumentList{grad_out.operand, input.operand, normalized_shape, mean.operand, rstd.operand, weight, bias, output_mask}, line));
}

Value rms_norm(const TensorLike& input, const Shape& normalized_shape, const Operand& weight, const Optional<double>& eps, Location line) {
  return binding::call_typed(nullptr, {"aten::rms_norm.default"}, ArgumentList{input.operand, normalized_shape, weight, eps.value}, line)[0];
}

std::array<Value, 2> _fused_rms_norm(const TensorLike& input, const Sizes& normalized_shape, const Operand& weight, const Optional<double>& eps, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::_fused_rms_norm.default"}, ArgumentList{input.operand, normalized_shape, weight, eps.value}, line));
}

Value norm_except_dim(const TensorLike& v, std::int64_t pow, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::norm_except_dim.default"}, ArgumentList{v.operand, pow, dim}, line)[0];
}

Value _weight_norm(const TensorLike& v, const TensorLike& g, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::_weight_norm.default"}, ArgumentList{v.operand, g.operand, dim}, line)[0];
}

std::array<Value, 2> _weight_norm_interface(const TensorLike& v, const TensorLike& g, std::int64_t dim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::_weight_norm_interface.default"}, ArgumentList{v.operand, g.operand, dim}, line));
}

Value batch_norm(const TensorLike& input, const Operand& weight, const Operand& bias, const Operand& running_mean, const Operand& running_var, Flag training, double momentum, double eps, Flag cudnn_enabled, Location line) {
  return binding::call_typed(nullptr, {"aten::batch_norm.default"}, ArgumentList{input.operand, weight, bias, running_mean, running_var, training.value, momentum, eps, cudnn_enabled.value}, line)[0];
}

std::array<Value, 3> native_batch_norm(const TensorLike& input, const Operand& weight, const Operand& bias, const Operand& running_mean, const Operand& running_var, Flag training, double momentum, double eps, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::native_batch_norm.default"}, ArgumentList{input.operand, weight, bias, running_mean, running_var, training.value, momentum, eps}, line));
}

std::array<Value, 3> _native_batch_norm_legit(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, Flag training, double momentum, double eps, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::_native_batch_norm_legit.default"}, ArgumentList{input.operand, weight, bias, running_mean.operand, running_var.operand, training.value, momentum, eps}, line));
}

std::array<Value, 3> _native_batch_norm_legit(const TensorLike& input, const Operand& weight, const Operand& bias, Flag training, double momentum, double eps, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::_native_batch_norm_legit.no_stats"}, ArgumentList{input.operand, weight, bias, training.value, momentum, eps}, line));
}

std::array<Value, 3> _native_batch_norm_legit_no_training(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, double momentum, double eps, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::_native_batch_norm_legit_no_training.default"}, ArgumentList{input.operand, weight, bias, running_mean.operand, running_var.operand, momentum, eps}, line));
}

std::array<Value, 5> _native_batch_norm_legit_functional(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, Flag training, double momentum, double eps, Location line) {
  return binding::several<5>(binding::call_typed(nullptr, {"aten::_native_batch_norm_legit_functional.default"}, ArgumentList{input.operand, weight, bias, running_mean.operand, running_var.operand, training.value, momentum, eps}, line));
}

std::array<Value, 4> _batch_norm_with_update(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, double momentum, double eps, Location line) {
  return binding::several<4>(binding::call_typed(nullptr, {"aten::_batch_norm_with_update.default"}, ArgumentList{input.operand, weight, bias, running_mean.operand, running_var.operand, momentum, eps}, line));
}

std::array<Value, 6> _batch_norm_with_update_functional(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, double momentum, double eps, Location line) {
  return binding::several<6>(binding::call_typed(nullptr, {"aten::_batch_norm_with_update_functional.default"}, ArgumentList{input.operand, weight, bias, running_mean.operand, running_var.operand, momentum, eps}, line));
}

std::array<Value, 4> _batch_norm_no_update(const TensorLike& input, const Operand& weight, const Operand& bias, const Operand& running_mean, const Operand& running_var, double momentum, double eps, Location line) {
  return binding::several<4>(binding::call_typed(nullptr, {"aten::_batch_norm_no_update.default"}, ArgumentList{input.operand, weight, bias, running_mean, running_var, momentum, eps}, line));
}

Value instance_norm(const TensorLike& input, const Operand& weight, const Operand& bias, const Operand& running_mean, const Operand& running_var, Flag use_input_stats, double momentum, double eps, Flag cudnn_enabled, Location line) {
  return binding::call_typed(nullptr, {"aten::instance_norm.default"}, ArgumentList{input.operand, weight, bias, running_mean, running_var, use_input_stats.value, momentum, eps, cudnn_enabled.value}, line)[0];
}

Value group_norm(const TensorLike& input, std::int64_t num_groups, const Operand& weight, const Operand& bias, double eps, Flag cudnn_enabled, Location line) {
  return binding::call_typed(nullptr, {"aten::group_norm.default"}, ArgumentList{input.operand, num_groups, weight, bias, eps, cudnn_enabled.value}, line)[0];
}

std::array<Value, 3> native_group_norm(const TensorLike& input, const Operand& weight, const Operand& bias, const Dim& N, const Dim& C, const Dim& HxW, std::int64_t group, double eps, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::native_group_norm.default"}, ArgumentList{input.operand, weight, bias, N, C, HxW, group, eps}, line));
}

std::array<Value, 3> native_group_norm_backward(const TensorLike& grad_out, const TensorLike& input, const TensorLike& mean, const TensorLike& rstd, const Operand& weight, const Dim& N, const Dim& C, const Dim& HxW, std::int64_t group, const std::vector<bool>& output_mask, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::native_group_norm_backward.default"}, ArgumentList{grad_out.operand, input.operand, mean.operand, rstd.operand, weight, N, C, HxW, group, output_mask}, line));
}

}  // namespace onnxwright::aten

// NOLINTEND
