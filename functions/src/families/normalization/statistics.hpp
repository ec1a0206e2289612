#pragma once

// What every normalization is made of.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

/// The mean and the biased variance, in the dtype of `for_formula` and with the axes kept.
struct Moments {
  Value mean;
  Value variance;
};
Moments moments_over(Value x, const Sizes& axes);

/// `(x - mean) / sqrt(variance + eps)`, in the dtype of the moments.
Value standardized(Value x, const Moments& moments, double eps);

/// `x * weight + bias`, in the dtype of `x`.
Value scaled_and_shifted(Value x, OptionalValue weight, OptionalValue bias);

/// A layer's parameters may be float32 while its input has 16 bits. PyTorch then returns the
/// statistics as float32 too.
DType parameter_dtype(Value input, std::initializer_list<OptionalValue> parameters);

/// The dtype in which to run ONNX's own operator for the layer. Nothing for float64, since those
/// operators hold `eps` as a float32.
std::optional<DType> fused_dtype(Value input, std::initializer_list<OptionalValue> parameters);

/// The parameter in the dtype of `x`, or if there is none, `neutral` in the given shape.
Value parameter_or(OptionalValue parameter, double neutral, const Shape& shape, Value x);

/// The gradient of `standardized(x)` with respect to `x`, from the one with respect to its result.
Value standardized_gradient(Value gradient, Value result, Value inverse_deviation,
                            const Sizes& axes);

/// The gradients that `output_mask` asks for, in the dtypes of the input and of the parameters.
std::array<Value, 3> chosen_gradients(std::array<Value, 3> gradients, Value input, Value mean,
                                      const std::vector<bool>& output_mask);

}  // namespace onnxwright::lowering
