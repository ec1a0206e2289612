// Normalization over the last axes, and of weights.

#include "families/normalization/statistics.hpp"

namespace onnxwright::lowering {
namespace {

Sizes normalized_axes(Value input, const Shape& normalized_shape) {
  const std::int64_t first = input.rank() - std::ssize(normalized_shape);
  bool fits = first >= 0 && !normalized_shape.empty();
  for (std::int64_t axis = first; fits && axis < input.rank(); ++axis) {
    fits = !provably_different(input.size(axis), normalized_shape[axis - first]);
  }
  if (!fits) throw Error("the input's shape must end in " + to_string(normalized_shape));
  return axis_range(first, input.rank());
}

/// ONNX Runtime's fused operators fail when there is nothing to average.
bool has_elements_over(Value x, const Sizes& axes) {
  return provably_less(0, product(sizes_at(x, axes)));
}

Value layer_norm(Value input, const Shape& normalized_shape, OptionalValue weight,
                 OptionalValue bias, double eps, bool /*cudnn_enable*/ = false) {
  const Sizes axes = normalized_axes(input, normalized_shape);
  const std::optional<DType> fused = fused_dtype(input, {weight, bias});
  // ONNX Runtime takes the variance as E[x^2] - E[x]^2, which cancels when the elements lie close
  // together, as a few easily do.
  const bool has_few = provably_less(product(sizes_at(input, axes)), 8);
  if (!fused || has_few || !has_elements_over(input, axes)) {
    const Value unit = standardized(input, moments_over(input, axes), eps);
    return cast(scaled_and_shifted(unit, weight, bias), input.dtype());
  }
  const Value x = cast(input, *fused);
  const Value scale = parameter_or(weight, 1, sizes_at(x, axes), x);
  const Operand shift = bias ? Operand(cast(*bias, *fused)) : none;
  return cast(op::LayerNormalization(x, scale, shift, {.axis = -std::ssize(axes), .epsilon = eps}),
              input.dtype());
}

std::array<Value, 3> native_layer_norm(Value input, const Shape& normalized_shape,
                                       OptionalValue weight, OptionalValue bias, double eps) {
  const auto [mean, variance] = moments_over(input, normalized_axes(input, normalized_shape));
  const DType dtype = parameter_dtype(input, {weight, bias});
  return {layer_norm(input, normalized_shape, weight, bias, eps), cast(mean, dtype),
          cast(rsqrt(variance + eps), dtype)};
}

std::array<Value, 3> native_layer_norm_backward(Value grad_out, Value input,
                                                const Shape& normalized_shape, Value mean,
                                                Value rstd, OptionalValue weight,
                                                OptionalValue /*bias*/,
                                                const std::vector<bool>& output_mask) {
  const Sizes axes = normalized_axes(input, normalized_shape);
  const Sizes batch_axes = other_axes(axes, input.rank());
  const Shape per_row = joined(sizes_at(input, batch_axes), Shape(axes.size(), 1));
  const Value gradient = for_formula(grad_out);
  const Value inverse_deviation = reshape(for_formula(rstd), per_row);
  const Value center = reshape(for_formula(mean), per_row);
  const Value unit = (for_formula(input) - center) * inverse_deviation;
  const Value weighted = scaled_and_shifted(gradient, weight, std::nullopt);
  return chosen_gradients({standardized_gradient(weighted, unit, inverse_deviation, axes),
                           sum_over(gradient * unit, batch_axes), sum_over(gradient, batch_axes)},
                          input, mean, output_mask);
}

double rms_epsilon(Value input, std::optional<double> eps) {
  return eps.value_or(limits_of(formula_dtype(input.dtype())).epsilon);
}

Value root_mean_square(Value x, const Sizes& axes, double eps) {
  // ONNX Runtime fuses the first form, which is right only where its fused operator is.
  const bool may_fuse = x.dtype() == DType::Float32 && has_elements_over(x, axes);
  const Sizes from_end = axis_range(-std::ssize(axes), 0);
  return sqrt(
      (may_fuse ? op::ReduceMean(op::Pow(x, 2.0), from_end) : mean_over(x * x, axes, true)) + eps);
}

Value rms_norm(Value input, const Shape& normalized_shape, OptionalValue weight,
               std::optional<double> eps) {
  const Sizes axes = normalized_axes(input, normalized_shape);
  const double epsilon = rms_epsilon(input, eps);
  const std::optional<DType> fused = fused_dtype(input, {weight});
  if (fused && input.builder().opset() >= 23 && has_elements_over(input, axes)) {
    const Value x = cast(input, *fused);
    const Value scale = parameter_or(weight, 1, sizes_at(x, axes), x);
    return cast(op::RMSNormalization(x, scale, {.axis = -std::ssize(axes), .epsilon = epsilon}),
                input.dtype());
  }
  return in_formula(input, [&](Value x) {
    return scaled_and_shifted(x / root_mean_square(x, axes, epsilon), weight, std::nullopt);
  });
}

/// PyTorch squares the elements here, not their magnitudes.
Complex rms_norm_complex(const Complex& input, const Shape& normalized_shape,
                         const std::optional<Complex>& weight, std::optional<double> eps) {
  const Sizes axes = normalized_axes(input.real, normalized_shape);
  Complex mean_square =
      each_part(input * input, [&](Value part) { return mean_over(part, axes, true); });
  mean_square.real += rms_epsilon(input.real, eps);
  const Value scale = aten::call(input.real.builder(), "aten::rsqrt", {from_parts(mean_square)})[0];
  const Complex unit = input * parts_of(scale);
  return weight ? unit * *weight : unit;
}

std::array<Value, 2> fused_rms_norm(Value input, const Shape& normalized_shape,
                                    OptionalValue weight, std::optional<double> eps) {
  const Sizes axes = normalized_axes(input, normalized_shape);
  return {rms_norm(input, normalized_shape, weight, eps),
          1 / root_mean_square(for_formula(input), axes, rms_epsilon(input, eps))};
}

/// A `dim` of -1 means the norm of all the elements, not the last axis.
Value norm_except_dim(Value v, std::int64_t power, std::int64_t dim) {
  const auto norms_of_rows = [&](const Shape& rows, Value x) {
    return aten::call(v.builder(), "aten::linalg_vector_norm", {reshape(x, rows), power, {-1}})[0];
  };
  if (dim == -1) return norms_of_rows({element_count(v)}, v);
  const std::int64_t axis = wrap_axis(dim, v.rank());
  const Dim length = product(sizes_at(v, other_axes({axis}, v.rank())));
  Shape shape(v.rank(), 1);
  shape[axis] = v.size(axis);
  return reshape(norms_of_rows({v.size(axis), length}, moved(v, axis, 0)), shape);
}

std::array<Value, 2> weight_norm_interface(Value v, Value g, std::int64_t dim) {
  const Value wide = for_formula(v);
  const Value norm = norm_except_dim(wide, 2, dim);
  return {cast(wide * (for_formula(g) / norm), v.dtype()), norm};
}

}  // namespace

void define_layer_norms(Table& table) {
  table.add(
      "aten::layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? "
      "bias=None, float eps=1.0000000000000001e-05, bool cudnn_enable=True) -> Tensor",
      layer_norm);
  table.add(
      "aten::native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? "
      "bias, float eps) -> (Tensor, Tensor, Tensor)",
      native_layer_norm);
  table.add(
      "aten::native_layer_norm_backward(Tensor grad_out, Tensor input, SymInt[] normalized_shape, "
      "Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask) -> (Tensor, "
      "Tensor, Tensor)",
      native_layer_norm_backward);
  table
      .add(
          "aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? "
          "eps=None) -> Tensor",
          rms_norm)
      .on_complex(rms_norm_complex);
  table.add(
      "aten::_fused_rms_norm(Tensor input, int[] normalized_shape, Tensor? weight, float? eps) -> "
      "(Tensor, Tensor)",
      fused_rms_norm);
  table.add("aten::norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor", norm_except_dim);
  table.add("aten::_weight_norm(Tensor v, Tensor g, int dim=0) -> Tensor",
            [](Value v, Value g, std::int64_t dim) { return weight_norm_interface(v, g, dim)[0]; });
  table.add("aten::_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)",
            weight_norm_interface);
}

}  // namespace onnxwright::lowering
