// Normalization of `[batch, channel, ...]` with a weight and a bias for each channel.

#include "families/normalization/statistics.hpp"

namespace onnxwright::lowering {
namespace {

Dim channel_count(Value input) {
  if (input.rank() < 2) throw Error("the input must have a batch axis and a channel axis");
  return input.size(1);
}

Value by_channel(Value vector, Value x) { return along_axis(flattened(vector), 1, x.rank()); }

/// `unit * weight + bias`, in the dtype of `input`.
Value with_channel_parameters(Value unit, OptionalValue weight, OptionalValue bias, Value input) {
  if (weight) weight = by_channel(*weight, unit);
  if (bias) bias = by_channel(*bias, unit);
  return cast(scaled_and_shifted(unit, weight, bias), input.dtype());
}

/// The parameters that the batch and instance normalizations share.
struct Layer {
  OptionalValue weight;
  OptionalValue bias;
  OptionalValue running_mean;
  OptionalValue running_var;
  double momentum;
  double eps;
};

Value with_running_statistics(Value input, const Layer& layer) {
  const auto& [weight, bias, mean, variance, momentum, eps] = layer;
  if (!mean || !variance) throw Error("outside training, the running statistics must be given");
  const Shape channels{channel_count(input)};
  if (const auto fused = fused_dtype(input, {weight, bias, mean, variance})) {
    const Value x = cast(input, *fused);
    const Values parameters{parameter_or(weight, 1, channels, x),
                            parameter_or(bias, 0, channels, x), cast(*mean, *fused),
                            cast(*variance, *fused)};
    return cast(op::BatchNormalization(x, parameters[0], parameters[1], parameters[2],
                                       parameters[3], {.epsilon = eps}),
                input.dtype());
  }
  const Moments moments{by_channel(*mean, input), by_channel(*variance, input)};
  return with_channel_parameters(standardized(input, moments, eps), weight, bias, input);
}

/// The new running mean and variance, or no value for one that is not kept. Instances that have
/// moments of their own are averaged, and an empty input changes nothing.
std::array<Value, 2> updated_statistics(Value input, const Sizes& axes, const Layer& layer) {
  const auto updated = [&](OptionalValue running, Value observed) {
    if (!running) return Value();
    const Value old = for_formula(*running);
    const Value current = mean_over(observed, other_axes({1}, input.rank())) * layer.momentum;
    const Value blend = current + old * (1 - layer.momentum);
    if (!may_be_empty(input)) return cast(blend, running->dtype());
    const Value has_nothing = input.builder().value(element_count(input)) == 0;
    return cast(where(has_nothing, old, blend), running->dtype());
  };
  const auto [mean, variance] = moments_over(input, axes);
  const Value count = as_dtype_of(variance, product(sizes_at(input, axes)));
  const Value correction = count / (count - 1);
  return {updated(layer.running_mean, mean), updated(layer.running_var, variance * correction)};
}

/// A result, and the running statistics as `updated_statistics` gives them.
using WithStatistics = std::pair<Value, std::array<Value, 2>>;

struct BatchNorm {
  Value output;
  /// Those of this batch; empty outside training.
  Value mean;
  Value inverse_deviation;
  /// As `updated_statistics`; no values outside training.
  std::array<Value, 2> running{};
};

BatchNorm normalize_batch(Value input, const Layer& layer, bool training) {
  const DType dtype =
      parameter_dtype(input, {layer.weight, layer.bias, layer.running_mean, layer.running_var});
  if (!training) {
    const Value nothing = filled(input.builder(), {0}, 0, dtype);
    return {with_running_statistics(input, layer), nothing, nothing};
  }
  const Shape channels{channel_count(input)};
  const Sizes axes = other_axes({1}, input.rank());
  const Moments moments = moments_over(input, axes);
  const Value unit = standardized(input, moments, layer.eps);
  return {with_channel_parameters(unit, layer.weight, layer.bias, input),
          cast(reshape(moments.mean, channels), dtype),
          cast(reshape(rsqrt(moments.variance + layer.eps), channels), dtype),
          updated_statistics(input, axes, layer)};
}

WithStatistics batch_norm(Value input, OptionalValue weight, OptionalValue bias,
                          OptionalValue running_mean, OptionalValue running_var, bool training,
                          double momentum, double eps, bool /*cudnn_enabled*/) {
  if (is_empty(input)) return {input, {}};
  const BatchNorm result =
      normalize_batch(input, {weight, bias, running_mean, running_var, momentum, eps}, training);
  return {result.output, result.running};
}

/// Three results, then the running statistics as `updated_statistics` gives them.
Values native_batch_norm(Value input, OptionalValue weight, OptionalValue bias,
                         OptionalValue running_mean, OptionalValue running_var, bool training,
                         double momentum, double eps) {
  const auto [output, mean, inverse_deviation, running] =
      normalize_batch(input, {weight, bias, running_mean, running_var, momentum, eps}, training);
  return {output, mean, inverse_deviation, running[0], running[1]};
}

Values first_three(const Values& results) { return {results.begin(), results.begin() + 3}; }

Values batch_norm_functional(Value input, OptionalValue weight, OptionalValue bias,
                             Value running_mean, Value running_var, bool training, double momentum,
                             double eps) {
  const Values results =
      native_batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps);
  return training ? results : Values{results[0], results[1], results[2], running_mean, running_var};
}

Values batch_norm_without_statistics(Value input, OptionalValue weight, OptionalValue bias,
                                     bool training, double momentum, double eps) {
  return first_three(native_batch_norm(input, weight, bias, {}, {}, training, momentum, eps));
}

Values batch_norm_without_training(Value input, OptionalValue weight, OptionalValue bias,
                                   OptionalValue running_mean, OptionalValue running_var,
                                   double momentum, double eps) {
  return first_three(
      native_batch_norm(input, weight, bias, running_mean, running_var, false, momentum, eps));
}

/// These overloads have a fourth result: cuDNN's scratch memory, which is empty on a CPU.
template <bool Updates>
Values batch_norm_with_reserve(Value input, OptionalValue weight, OptionalValue bias,
                               OptionalValue running_mean, OptionalValue running_var,
                               double momentum, double eps) {
  Values results =
      native_batch_norm(input, weight, bias, running_mean, running_var, Updates, momentum, eps);
  if (!Updates) results = first_three(results);
  results.insert(results.begin() + 3, filled(input.builder(), {0}, 0, DType::UInt8));
  return results;
}

/// Normalizes each channel of each sample by itself.
Value normalize_instances(Value input, OptionalValue weight, OptionalValue bias, double eps) {
  const Shape channels{channel_count(input)};
  const std::optional<DType> fused = fused_dtype(input, {weight, bias});
  if (!fused || input.rank() == 2) {
    const Moments moments = moments_over(input, axis_range(2, input.rank()));
    return with_channel_parameters(standardized(input, moments, eps), weight, bias, input);
  }
  const Value x = cast(input, *fused);
  const Value scale = parameter_or(weight, 1, channels, x);
  const Value shift = parameter_or(bias, 0, channels, x);
  return cast(op::InstanceNormalization(x, scale, shift, {.epsilon = eps}), input.dtype());
}

WithStatistics instance_norm(Value input, OptionalValue weight, OptionalValue bias,
                             OptionalValue running_mean, OptionalValue running_var,
                             bool use_input_stats, double momentum, double eps,
                             bool /*cudnn_enabled*/) {
  const Layer layer{weight, bias, running_mean, running_var, momentum, eps};
  if (!use_input_stats) return {with_running_statistics(input, layer), {}};
  return {normalize_instances(input, weight, bias, eps),
          updated_statistics(input, axis_range(2, input.rank()), layer)};
}

/// `x` as `[batch, group, element]`.
Value in_groups(Value x, std::int64_t groups) {
  const Dim channels = channel_count(x);
  if (groups <= 0 || provably_different(channels % groups, 0)) {
    throw Error(to_string(channels) + " channels do not divide into " + std::to_string(groups) +
                " groups");
  }
  return reshape(x,
                 {x.size(0), groups, channels / groups * product(sizes_between(x, 2, x.rank()))});
}

/// ONNX Runtime has no kernel for GroupNormalization, whose meaning also changed at opset 21.
Value group_norm(Value input, std::int64_t num_groups, OptionalValue weight, OptionalValue bias,
                 double eps, bool /*cudnn_enabled*/ = false) {
  const Value x = cast(input, fused_dtype(input, {weight, bias}).value_or(DType::Float64));
  const Value unit =
      reshape(normalize_instances(in_groups(x, num_groups), {}, {}, eps), input.shape());
  if (!weight || !bias || x.dtype() == DType::Float64) {
    return with_channel_parameters(unit, weight, bias, input);
  }
  // With neutral statistics this scales and shifts in one pass, where Mul and Add take two.
  const Shape channels{channel_count(x)};
  const Value mean = filled(x.builder(), channels, 0, x.dtype());
  const Value variance = filled(x.builder(), channels, 1, x.dtype());
  const Layer layer{flattened(*weight), flattened(*bias), mean, variance, 0, 0};
  return cast(with_running_statistics(unit, layer), input.dtype());
}

/// `x` as `[batch, channel, position]`, which the native overloads take whatever its own shape.
Value in_planes(Value x, const Dim& batch, const Dim& channels, const Dim& positions) {
  const bool is_so = x.rank() >= 2 && x.size(0) == batch && x.size(1) == channels;
  return is_so ? x : reshape(x, {batch, channels, positions});
}

std::array<Value, 3> native_group_norm(Value input, OptionalValue weight, OptionalValue bias,
                                       const Dim& batch, const Dim& channels, const Dim& positions,
                                       std::int64_t groups, double eps) {
  const Value x = in_planes(input, batch, channels, positions);
  const auto [mean, variance] = moments_over(in_groups(x, groups), {2});
  const DType dtype = parameter_dtype(input, {weight, bias});
  return {reshape(group_norm(x, groups, weight, bias, eps), input.shape()),
          cast(squeezed(mean, {2}), dtype), cast(squeezed(rsqrt(variance + eps), {2}), dtype)};
}

std::array<Value, 3> native_group_norm_backward(Value grad_out, Value input, Value mean, Value rstd,
                                                OptionalValue weight, const Dim& batch,
                                                const Dim& channels, const Dim& positions,
                                                std::int64_t groups,
                                                const std::vector<bool>& output_mask) {
  const Value x = for_formula(in_planes(input, batch, channels, positions));
  const Value gradient = reshape(for_formula(grad_out), x.shape());
  const Value inverse_deviation = reshape(for_formula(rstd), {batch, groups, 1});
  const Value center = reshape(for_formula(mean), {batch, groups, 1});
  const Value unit = (in_groups(x, groups) - center) * inverse_deviation;
  const Value weighted = in_groups(with_channel_parameters(gradient, weight, {}, x), groups);
  const Sizes axes = other_axes({1}, x.rank());
  return chosen_gradients(
      {reshape(standardized_gradient(weighted, unit, inverse_deviation, {2}), input.shape()),
       sum_over(gradient * reshape(unit, x.shape()), axes), sum_over(gradient, axes)},
      input, mean, output_mask);
}

}  // namespace

void define_channel_norms(Table& table) {
  constexpr std::string_view statistics = "running_mean running_var";
  table
      .add(
          "aten::batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, "
          "Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> "
          "Tensor",
          batch_norm)
      .writes(statistics);
  table
      .add(
          "aten::native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? "
          "running_mean, Tensor? running_var, bool training, float momentum, float eps) -> "
          "(Tensor, Tensor, Tensor)",
          native_batch_norm)
      .also(
          "aten::_native_batch_norm_legit(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) "
          "running_mean, Tensor(b!) running_var, bool training, float momentum, float eps) -> "
          "(Tensor, Tensor, Tensor)")
      .writes(statistics);
  table.add(
      "aten::_native_batch_norm_legit.no_stats(Tensor input, Tensor? weight, Tensor? bias, bool "
      "training, float momentum, float eps) -> (Tensor, Tensor, Tensor)",
      batch_norm_without_statistics);
  table.add(
      "aten::_native_batch_norm_legit_no_training(Tensor input, Tensor? weight, Tensor? bias, "
      "Tensor running_mean, Tensor running_var, float momentum, float eps) -> (Tensor, Tensor, "
      "Tensor)",
      batch_norm_without_training);
  table.add(
      "aten::_native_batch_norm_legit_functional(Tensor input, Tensor? weight, Tensor? bias, "
      "Tensor running_mean, Tensor running_var, bool training, float momentum, float eps) -> "
      "(Tensor, Tensor, Tensor, Tensor running_mean_out, Tensor running_var_out)",
      batch_norm_functional);
  table
      .add(
          "aten::_batch_norm_with_update(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) "
          "running_mean, Tensor(b!) running_var, float momentum, float eps) -> (Tensor, Tensor, "
          "Tensor, Tensor)",
          batch_norm_with_reserve<true>)
      .writes(statistics);
  table.add(
      "aten::_batch_norm_with_update_functional(Tensor input, Tensor? weight, Tensor? bias, Tensor "
      "running_mean, Tensor running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, "
      "Tensor, Tensor running_mean_out, Tensor running_var_out)",
      batch_norm_with_reserve<true>);
  table.add(
      "aten::_batch_norm_no_update(Tensor input, Tensor? weight, Tensor? bias, Tensor? "
      "running_mean, Tensor? running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, "
      "Tensor)",
      batch_norm_with_reserve<false>);
  table
      .add(
          "aten::instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, "
          "Tensor? running_var, bool use_input_stats, float momentum, float eps, bool "
          "cudnn_enabled) -> Tensor",
          instance_norm)
      .writes(statistics);
  table.add(
      "aten::group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, "
      "float eps=1.0000000000000001e-05, bool cudnn_enabled=True) -> Tensor",
      group_norm);
  table.add(
      "aten::native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, "
      "SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)",
      native_group_norm);
  table.add(
      "aten::native_group_norm_backward(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd, "
      "Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask) -> (Tensor, "
      "Tensor, Tensor)",
      native_group_norm_backward);
}

}  // namespace onnxwright::lowering
