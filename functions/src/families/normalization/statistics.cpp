#include "families/normalization/statistics.hpp"

namespace onnxwright::lowering {

Moments moments_over(Value x, const Sizes& axes) {
  const Value wide = for_formula(x);
  // PyTorch's normalizations take the mean of no elements to be 0.
  const Dim count = max(product(sizes_at(x, axes)), 1);
  const Value mean = sum_over(wide, axes, true) / as_dtype_of(wide, count);
  const Value deviation = wide - mean;
  return {mean, mean_over(deviation * deviation, axes, true)};
}

Value standardized(Value x, const Moments& moments, double eps) {
  const Value deviation = for_formula(x) - moments.mean;
  return deviation * rsqrt(moments.variance + eps);
}

Value scaled_and_shifted(Value x, OptionalValue weight, OptionalValue bias) {
  if (weight) x *= cast(*weight, x.dtype());
  return bias ? x + cast(*bias, x.dtype()) : x;
}

DType parameter_dtype(Value input, std::initializer_list<OptionalValue> parameters) {
  DType dtype = input.dtype();
  if (!is_floating(dtype)) throw Error("the input must be floating-point, not " + to_string(dtype));
  for (const OptionalValue& parameter : parameters) {
    if (parameter) dtype = promote_types(dtype, parameter->dtype());
  }
  return dtype;
}

std::optional<DType> fused_dtype(Value input, std::initializer_list<OptionalValue> parameters) {
  const DType dtype = parameter_dtype(input, parameters);
  if (dtype == DType::Float64) return std::nullopt;
  return kernel_dtype("LayerNormalization", dtype);
}

Value parameter_or(OptionalValue parameter, double neutral, const Shape& shape, Value x) {
  return parameter ? cast(*parameter, x.dtype()) : filled(x.builder(), shape, neutral, x.dtype());
}

Value standardized_gradient(Value gradient, Value result, Value inverse_deviation,
                            const Sizes& axes) {
  const Value centered = gradient - mean_over(gradient, axes, true);
  return (centered - result * mean_over(gradient * result, axes, true)) * inverse_deviation;
}

std::array<Value, 3> chosen_gradients(std::array<Value, 3> gradients, Value input, Value mean,
                                      const std::vector<bool>& output_mask) {
  if (output_mask.size() != gradients.size()) throw Error("'output_mask' must have 3 entries");
  for (std::size_t i = 0; i < gradients.size(); ++i) {
    gradients[i] = output_mask[i] ? cast(gradients[i], (i == 0 ? input : mean).dtype()) : Value();
  }
  return gradients;
}

}  // namespace onnxwright::lowering
