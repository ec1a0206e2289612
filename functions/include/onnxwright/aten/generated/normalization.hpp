// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1.0000000000000001e-05, bool cudnn_enable=True) -> Tensor`
Value layer_norm(const TensorLike& input, const Shape& normalized_shape, const Operand& weight = none, const Operand& bias = none, double eps = 1e-05, Flag cudnn_enable = true, Location line = Location::current());

/// `aten::native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> native_layer_norm(const TensorLike& input, const Shape& normalized_shape, const Operand& weight, const Operand& bias, double eps, Location line = Location::current());

/// `aten::native_layer_norm_backward(Tensor grad_out, Tensor input, SymInt[] normalized_shape, Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> native_layer_norm_backward(const TensorLike& grad_out, const TensorLike& input, const Shape& normalized_shape, const TensorLike& mean, const TensorLike& rstd, const Operand& weight, const Operand& bias, const std::vector<bool>& output_mask, Location line = Location::current());

/// `aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor`
Value rms_norm(const TensorLike& input, const Shape& normalized_shape, const Operand& weight = none, const Optional<double>& eps = none, Location line = Location::current());

/// `aten::_fused_rms_norm(Tensor input, int[] normalized_shape, Tensor? weight, float? eps) -> (Tensor, Tensor)`
std::array<Value, 2> _fused_rms_norm(const TensorLike& input, const Sizes& normalized_shape, const Operand& weight, const Optional<double>& eps, Location line = Location::current());

/// `aten::norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor`
Value norm_except_dim(const TensorLike& v, std::int64_t pow = 2, std::int64_t dim = 0, Location line = Location::current());

/// `aten::_weight_norm(Tensor v, Tensor g, int dim=0) -> Tensor`
Value _weight_norm(const TensorLike& v, const TensorLike& g, std::int64_t dim = 0, Location line = Location::current());

/// `aten::_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)`
std::array<Value, 2> _weight_norm_interface(const TensorLike& v, const TensorLike& g, std::int64_t dim = 0, Location line = Location::current());

/// `aten::batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor`
Value batch_norm(const TensorLike& input, const Operand& weight, const Operand& bias, const Operand& running_mean, const Operand& running_var, Flag training, double momentum, double eps, Flag cudnn_enabled, Location line = Location::current());

/// `aten::native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> native_batch_norm(const TensorLike& input, const Operand& weight, const Operand& bias, const Operand& running_mean, const Operand& running_var, Flag training, double momentum, double eps, Location line = Location::current());

/// `aten::_native_batch_norm_legit(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> _native_batch_norm_legit(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, Flag training, double momentum, double eps, Location line = Location::current());

/// `aten::_native_batch_norm_legit.no_stats(Tensor input, Tensor? weight, Tensor? bias, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> _native_batch_norm_legit(const TensorLike& input, const Operand& weight, const Operand& bias, Flag training, double momentum, double eps, Location line = Location::current());

/// `aten::_native_batch_norm_legit_no_training(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> _native_batch_norm_legit_no_training(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, double momentum, double eps, Location line = Location::current());

/// `aten::_native_batch_norm_legit_functional(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor running_mean_out, Tensor running_var_out)`
std::array<Value, 5> _native_batch_norm_legit_functional(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, Flag training, double momentum, double eps, Location line = Location::current());

/// `aten::_batch_norm_with_update(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor)`
std::array<Value, 4> _batch_norm_with_update(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, double momentum, double eps, Location line = Location::current());

/// `aten::_batch_norm_with_update_functional(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor, Tensor running_mean_out, Tensor running_var_out)`
std::array<Value, 6> _batch_norm_with_update_functional(const TensorLike& input, const Operand& weight, const Operand& bias, const TensorLike& running_mean, const TensorLike& running_var, double momentum, double eps, Location line = Location::current());

/// `aten::_batch_norm_no_update(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor)`
std::array<Value, 4> _batch_norm_no_update(const TensorLike& input, const Operand& weight, const Operand& bias, const Operand& running_mean, const Operand& running_var, double momentum, double eps, Location line = Location::current());

/// `aten::instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor`
Value instance_norm(const TensorLike& input, const Operand& weight, const Operand& bias, const Operand& running_mean, const Operand& running_var, Flag use_input_stats, double momentum, double eps, Flag cudnn_enabled, Location line = Location::current());

/// `aten::group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1.0000000000000001e-05, bool cudnn_enabled=True) -> Tensor`
Value group_norm(const TensorLike& input, std::int64_t num_groups, const Operand& weight = none, const Operand& bias = none, double eps = 1e-05, Flag cudnn_enabled = true, Location line = Location::current());

/// `aten::native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> native_group_norm(const TensorLike& input, const Operand& weight, const Operand& bias, const Dim& N, const Dim& C, const Dim& HxW, std::int64_t group, double eps, Location line = Location::current());

/// `aten::native_group_norm_backward(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd, Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> native_group_norm_backward(const TensorLike& grad_out, const TensorLike& input, const TensorLike& mean, const TensorLike& rstd, const Operand& weight, const Dim& N, const Dim& C, const Dim& HxW, std::int64_t group, const std::vector<bool>& output_mask, Location line = Location::current());

}  // namespace onnxwright::aten

// NOLINTEND
