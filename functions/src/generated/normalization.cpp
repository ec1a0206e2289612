// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/normalization.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value layer_norm(const TensorLike& input, const Shape& normalized_shape, const Operand& weight, const Operand& bias, double eps, Flag cudnn_enable, Location line) {
  static const binding::Twins twins{"aten::layer_norm.default"};
  return twins.value(nullptr, ArgumentList{input.operand, normalized_shape, weight, bias, eps, cudnn_enable.value}, line);
}

std::array<Value, 3> native_layer_norm(const TensorLike& input, const Shape& normalized_shape, const Operand& weight, const Operand& bias, double eps, Location line) {
  static const binding::Twins twins{"aten::native_layer_norm.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{input.operand, normalized_shape, weight, bias, eps}, line));
}

std::array<Value, 3> native_layer_norm_backward(const TensorLike& grad_out, const TensorLike& input, const Shape& normalized_shape, const TensorLike& mean, const TensorLike& rstd, const Operand& weight, const Operand& bias, const std::vector<bool>& output_mask, Location line) {
  static const binding::Twins twins{"aten::native_layer_norm_backward.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{grad_out.operand, input.operand, normalized_shape, mean.operand, rstd.operand, weight, bias, output_mask}, line));
}

Value rms_norm(const TensorLike& input, const Shape& normalized_shape, const Operand& weight, const Optional<double>& eps, Location line) {
  static const binding::Twins twins{"aten::rms_norm.default"};
  return twins.value(nullptr, ArgumentList{input.operand, normalized_shape, weight, eps.value}, line);
}

std::array<Value, 2> _fused_rms_norm(const TensorLike& input, const Sizes& normalized_shape, const Operand& weight, const Optional<double>& eps, Location line) {
  static const binding::Twins twins{"aten::_fused_rms_norm.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{input.operand, normalized_shape, weight, eps.value}, line));
}

Value norm_except_dim(const TensorLike& v, std::int64_t pow, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::norm_except_dim.default"};
  return twins.value(nullptr, ArgumentList{v.operand, pow, dim}, line);
}

Value _weight_norm(const TensorLike& v, const TensorLike& g, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::_weight_norm.default"};
  return twins.value(nullptr, ArgumentList{v.operand, g.operand, dim}, line);
}

std::array<Value, 2> _weight_norm_interface(const TensorLike& v, const TensorLike& g, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::_weight_norm_interface.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{v.operand, g.operand, dim}, line));
}

Value batch_norm(const TensorLike& input, const Operand& weight, const Operand& bias, const Operand& running_mean, const Operand& running_var, Flag training, double momentum, double eps, Flag cudnn_enabled, Location line) {
  static const binding::Twins twins{"aten::batch_norm.default"};
  return twins.value(nullptr, ArgumentList{input.operand, weight, bias, running_mean, running_var, training.value, momentum, eps, cudnn_enabled.value}, line);
}

std::array<Value, 3> native_batch_norm(const TensorLike& input, const Operand& weight, const Operand& bias, const Operand& running_mean, const Operand& running_var, Flag training, double momentum, double eps, Location line) {
  static const binding::Twins twins{"aten::native_batch_norm.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{input.operand, weight, bias, running_mean, running_var, training.value, momentum, eps}, line));
}

std::array<Value, 3> _native_batch_norm_legit(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, Flag training, double momentum, double eps, Location line) {
  static const binding::Twins twins{"aten::_native_batch_norm_legit.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{input.operand, weight, bias, running_mean.operand, running_var.operand, training.value, momentum, eps}, line));
}

std::array<Value, 3> _native_batch_norm_legit(const TensorLike& input, const Operand& weight, const Operand& bias, Flag training, double momentum, double eps, Location line) {
  static const binding::Twins twins{"aten::_native_batch_norm_legit.no_stats"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{input.operand, weight, bias, training.value, momentum, eps}, line));
}

std::array<Value, 3> _native_batch_norm_legit_no_training(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, double momentum, double eps, Location line) {
  static const binding::Twins twins{"aten::_native_batch_norm_legit_no_training.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{input.operand, weight, bias, running_mean.operand, running_var.operand, momentum, eps}, line));
}

std::array<Value, 5> _native_batch_norm_legit_functional(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, Flag training, double momentum, double eps, Location line) {
  static const binding::Twins twins{"aten::_native_batch_norm_legit_functional.default"};
  return binding::several<5>(twins.values(nullptr, ArgumentList{input.operand, weight, bias, running_mean.operand, running_var.operand, training.value, momentum, eps}, line));
}

std::array<Value, 4> _batch_norm_with_update(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, double momentum, double eps, Location line) {
  static const binding::Twins twins{"aten::_batch_norm_with_update.default"};
  return binding::several<4>(twins.values(nullptr, ArgumentList{input.operand, weight, bias, running_mean.operand, running_var.operand, momentum, eps}, line));
}

std::array<Value, 6> _batch_norm_with_update_functional(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, double momentum, double eps, Location line) {
  static const binding::Twins twins{"aten::_batch_norm_with_update_functional.default"};
  return binding::several<6>(twins.values(nullptr, ArgumentList{input.operand, weight, bias, running_mean.operand, running_var.operand, momentum, eps}, line));
}

std::array<Value, 4> _batch_norm_no_update(const TensorLike& input, const Operand& weight, const Operand& bias, const Operand& running_mean, const Operand& running_var, double momentum, double eps, Location line) {
  static const binding::Twins twins{"aten::_batch_norm_no_update.default"};
  return binding::several<4>(twins.values(nullptr, ArgumentList{input.operand, weight, bias, running_mean, running_var, momentum, eps}, line));
}

Value instance_norm(const TensorLike& input, const Operand& weight, const Operand& bias, const Operand& running_mean, const Operand& running_var, Flag use_input_stats, double momentum, double eps, Flag cudnn_enabled, Location line) {
  static const binding::Twins twins{"aten::instance_norm.default"};
  return twins.value(nullptr, ArgumentList{input.operand, weight, bias, running_mean, running_var, use_input_stats.value, momentum, eps, cudnn_enabled.value}, line);
}

Value group_norm(const TensorLike& input, std::int64_t num_groups, const Operand& weight, const Operand& bias, double eps, Flag cudnn_enabled, Location line) {
  static const binding::Twins twins{"aten::group_norm.default"};
  return twins.value(nullptr, ArgumentList{input.operand, num_groups, weight, bias, eps, cudnn_enabled.value}, line);
}

std::array<Value, 3> native_group_norm(const TensorLike& input, const Operand& weight, const Operand& bias, const Dim& N, const Dim& C, const Dim& HxW, std::int64_t group, double eps, Location line) {
  static const binding::Twins twins{"aten::native_group_norm.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{input.operand, weight, bias, N, C, HxW, group, eps}, line));
}

std::array<Value, 3> native_group_norm_backward(const TensorLike& grad_out, const TensorLike& input, const TensorLike& mean, const TensorLike& rstd, const Operand& weight, const Dim& N, const Dim& C, const Dim& HxW, std::int64_t group, const std::vector<bool>& output_mask, Location line) {
  static const binding::Twins twins{"aten::native_group_norm_backward.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{grad_out.operand, input.operand, mean.operand, rstd.operand, weight, N, C, HxW, group, output_mask}, line));
}

}  // namespace onnxwright::aten

// NOLINTEND
