// The activation functions, and their derivatives.

#include <numbers>

#include "families/adding.hpp"
#include "families/pointwise/complex_functions.hpp"
#include "families/pointwise/elementwise.hpp"

namespace onnxwright::lowering {
namespace {

using std::numbers::inv_sqrtpi;
using std::numbers::sqrt2;

/// ONNX's own operator, or for float64 the formula that it stands for.
Value fused_or(std::string_view op_type, Value x, Callback<Value(Value)> fused,
               Callback<Value(Value)> formula) {
  const DType dtype = x.type().dtype();
  if (x.type().is_typed() && !is_floating(dtype)) throw Error("expected floating-point numbers");
  return is_float64(x) ? formula(x) : widened(op_type, x, fused);
}

Value relu(Value x) {
  const DType dtype = x.type().dtype();
  if (is_unsigned(dtype)) return x;
  return dtype == DType::Int64 ? max(x, 0) : widened("Relu", x, &op::Relu);
}

Value leaky_relu(Value self, double slope) {
  return fused_or(
      "LeakyRelu", self, [&](Value x) { return op::LeakyRelu(x, {.alpha = slope}); },
      [&](Value x) { return where(x > 0, x, x * slope); });
}

Value prelu_kernel(Value self, Value weight) {
  return fused_or(
      "PRelu", self, [&](Value x) { return op::PRelu(x, as_dtype_of(x, weight)); },
      [&](Value x) { return where(x > 0, x, x * weight); });
}

Value prelu(Value self, Value weight) {
  if (weight.rank() > 1) throw Error("the weight must be a scalar or a vector");
  if (weight.rank() == 0) return prelu_kernel(self, weight);
  return prelu_kernel(self,
                      self.rank() < 2 ? reshape(weight, {}) : along_axis(weight, 1, self.rank()));
}

Value hardtanh(Value self, const Operand& low, const Operand& high) {
  const std::optional<Scalar> least = known_number(low);
  if (is_unsigned(self.type().dtype()) && least && least->to_double() <= -1) {
    throw Error("unsigned integers cannot have a negative bound");
  }
  return clamped(self, low, high);
}

Value hardsigmoid(Value self) {
  return fused_or(
      "HardSigmoid", self, [](Value x) { return op::HardSigmoid(x, {.alpha = 1.0 / 6}); },
      [](Value x) { return clamped(x + 3, 0, 6) / 6; });
}

Value hardswish(Value self) {
  return fused_or("HardSwish", self, &op::HardSwish, [](Value x) { return x * hardsigmoid(x); });
}

/// `self` in the dtype in which PyTorch compares it with a threshold.
Value comparable(Value self) { return is_floating(self.type().dtype()) ? for_formula(self) : self; }

Value is_at_most(Value self, const Operand& threshold) {
  const Value x = comparable(self);
  return x <= as_dtype_of(x, threshold);
}

Value threshold(Value self, const Operand& threshold, const Operand& value) {
  const Value is_cut = is_at_most(self, threshold);
  return where(is_cut, as_dtype_of(self, value), self);
}

/// `x` where `self` is further than `lambd` from zero, and elsewhere zero.
Value beyond(Value x, Value self, const Operand& lambd) {
  const Value size = abs(self);
  return where(size <= as_dtype_of(self, lambd), 0, x);
}

Value softshrink(Value self, double lambd) {
  if (lambd < 0) throw Error("'lambd' cannot be negative");
  return in_formula(self, [&](Value x) { return x - clamped(x, -lambd, lambd); });
}

Value exponential_unit(Value x, double alpha, double scale, double input_scale) {
  const Value below = expm1(x * input_scale) * (alpha * scale);
  const Value above = x * scale;
  return where(x > 0, above, below);
}

Value elu(Value self, double alpha, double scale, double input_scale) {
  const auto formula = [&](Value x) { return exponential_unit(x, alpha, scale, input_scale); };
  if (input_scale != 1) return in_formula(self, formula);
  if (scale == 1) {
    return fused_or("Elu", self, [&](Value x) { return op::Elu(x, {.alpha = alpha}); }, formula);
  }
  return fused_or(
      "Selu", self, [&](Value x) { return op::Selu(x, {.alpha = alpha, .gamma = scale}); },
      formula);
}

Value selu(Value self) { return elu(self, 1.6732632423543772, 1.0507009873554805, 1); }

Value celu(Value self, double alpha) {
  if (alpha == 0) throw Error("'alpha' cannot be 0");
  // ONNX's Celu takes only float32.
  if (self.type().dtype() == DType::Float32) return op::Celu(self, {.alpha = alpha});
  return elu(self, alpha, 1, 1 / alpha);
}

Value logistic(Value self) {
  return fused_or("Sigmoid", self, &op::Sigmoid, [](Value x) { return sigmoid(x); });
}

Value silu(Value x) {
  // An untyped value may turn out to be float64, and ONNX Runtime 1.24 would then fuse this product
  // with Sigmoid into an operator that it cannot run.
  return x * (x.type().is_typed() ? logistic(x) : sigmoid(x));
}

Value log_one_plus_exp(Value self) {
  // In float16, ONNX Runtime may expand Softplus into its definition, whose exp() overflows at 12.
  return in_formula(self, [](Value x) {
    if (!is_float64(x)) return op::Softplus(x);
    const Value gain = log1p(exp(-abs(x)));
    return max(x, 0) + gain;
  });
}

Value softplus(Value self, double beta, double threshold) {
  // From 20 on, the function is the identity in float32 with or without a threshold.
  if (beta == 1 && threshold >= 20 && !is_float64(self)) return log_one_plus_exp(self);
  return in_formula(self, [&](Value x) {
    const Value scaled = x * beta;
    const Value smooth = log_one_plus_exp(scaled) / beta;
    return where(scaled > as_dtype_of(x, threshold), x, smooth);
  });
}

Value log_sigmoid(Value x) { return -log_one_plus_exp(-x); }

Value mish(Value self) {
  return fused_or("Mish", self, &op::Mish, [](Value x) { return x * tanh(log_one_plus_exp(x)); });
}

constexpr double gelu_slope = sqrt2 * inv_sqrtpi;
constexpr double gelu_cubic = 0.044715;

bool is_through_tanh(std::string_view approximate) {
  if (approximate != "none" && approximate != "tanh") {
    throw Error("approximate must be 'none' or 'tanh', not '" + std::string(approximate) + "'");
  }
  return approximate == "tanh";
}

/// `erf(x / sqrt(2))` or its approximation, in the forms that ONNX Runtime fuses.
Value gelu_gate(Value x, bool through_tanh) {
  if (through_tanh) return op::Tanh((x + pow(x, 3) * gelu_cubic) * gelu_slope);
  return is_float64(x) ? erf(x / sqrt2) : op::Erf(x / sqrt2);
}

Value gelu(Value self, std::string_view approximate) {
  const bool through_tanh = is_through_tanh(approximate);
  const auto formula = [&](Value x) {
    const Value half = x * 0.5;
    return half * (gelu_gate(x, through_tanh) + 1);
  };
  if (self.builder().opset() < 20) return in_formula(self, formula);
  const auto fused = [&](Value x) {
    return through_tanh ? op::Gelu(x, {.approximate = "tanh"}) : op::Gelu(x);
  };
  return fused_or("Gelu", self, fused, formula);
}

std::pair<Value, Value> halves(Value x, std::int64_t dim) {
  if (x.rank() == 0) throw Error("a tensor without axes cannot be halved");
  const std::int64_t axis = wrap_axis(dim, x.rank());
  if (x.size(axis) % 2 == 1) throw Error("the axis to halve must have an even size");
  const Dim half = x.size(axis) / 2;
  return {narrowed(x, axis, 0, half), narrowed(x, axis, half, half)};
}

Value glu(Value self, std::int64_t dim) {
  const auto [signal, gate] = halves(self, dim);
  return signal * logistic(gate);
}

/// The gradient times the `derivative` at `point`.
Value chained(Value grad_output, Value point, Callback<Value(Value)> derivative) {
  return in_formula(grad_output, point,
                    [&](Value gradient, Value x) { return gradient * derivative(x); });
}

Value hardtanh_backward(Value grad_output, Value self, const Operand& low, const Operand& high) {
  const Value x = comparable(self);
  const Value is_low = x <= as_dtype_of(x, low);
  return where(is_low | (x >= as_dtype_of(x, high)), 0, grad_output);
}

Value leaky_relu_backward(Value grad_output, Value self, double slope, bool self_is_result) {
  if (self_is_result && slope < 0) throw Error("with a negative slope, the result hides the side");
  return chained(grad_output, self,
                 [&](Value x) { return where(x > 0, 1, constant_like(x, slope)); });
}

Value hardsigmoid_backward(Value grad_output, Value self) {
  // PyTorch's slope is a float32, also for float64.
  const Value sloped = grad_output * (1.0F / 6);
  return where(abs(self) < 3, sloped, 0);
}

Value hardswish_backward(Value grad_output, Value self) {
  const Value sloped = chained(grad_output, self, [](Value x) { return x / 3 + 0.5; });
  const Value passed = where(self < 3, sloped, grad_output);
  return where(self <= -3, 0, passed);
}

Value elu_backward(Value grad_output, double alpha, double scale, double input_scale,
                   bool is_result, Value self_or_result) {
  if (is_result && alpha < 0) throw Error("with a negative alpha, the result hides the side");
  return chained(grad_output, self_or_result, [&](Value x) {
    const Value below = is_result ? x + alpha * scale : exp(x * input_scale) * (alpha * scale);
    const Value slope = below * input_scale;
    return where(x <= 0, slope, scale);
  });
}

Value gelu_backward(Value grad_output, Value self, std::string_view approximate) {
  const bool through_tanh = is_through_tanh(approximate);
  return chained(grad_output, self, [&](Value x) {
    const Value gate = gelu_gate(x, through_tanh);
    const Value square = x * x;
    Value bell = through_tanh ? 1 - gate * gate : exp(square / -2);
    if (through_tanh) bell *= square * (3 * gelu_cubic) + 1;
    return (x * bell * gelu_slope + gate + 1) / 2;
  });
}

Value silu_backward(Value grad_output, Value self) {
  return chained(grad_output, self, [](Value x) {
    const Value gate = sigmoid(x);
    return gate * (1 + x * (1 - gate));
  });
}

Value mish_backward(Value grad_output, Value self) {
  return chained(grad_output, self, [](Value x) {
    const Value gate = tanh(log_one_plus_exp(x));
    const Value steepness = 1 - gate * gate;
    return gate + x * sigmoid(x) * steepness;
  });
}

Value softplus_backward(Value grad_output, Value self, double beta, double threshold) {
  return chained(grad_output, self, [&](Value x) {
    const Value scaled = x * beta;
    const Value slope = sigmoid(scaled);
    return where(scaled > as_dtype_of(x, threshold), 1, slope);
  });
}

Value glu_backward(Value grad_output, Value self, std::int64_t dim) {
  return in_formula(grad_output, self, [&](Value gradient, Value x) {
    const auto [signal, gate] = halves(x, dim);
    const Value opening = sigmoid(gate);
    const Value of_signal = gradient * opening;
    const Value closing = 1 - opening;
    return concatenated({of_signal, of_signal * signal * closing}, dim);
  });
}

Value logit_backward(Value grad_output, Value self, std::optional<double> eps) {
  const bool clamps = eps && *eps >= 0;
  return in_formula(grad_output, self, [&](Value gradient, Value x) {
    const Value low = constant_like(x, clamps ? *eps : 0);
    const Value is_low = x < low;
    const Value is_outside = is_low | (x > 1 - low);
    return where(is_outside, clamps ? 0 : not_a_number, gradient / (x * (1 - x)));
  });
}

void define_piecewise_linear(Table& table) {
  add_unary(table, {"aten::relu"}, relu);
  add_unary(table, {"aten::relu6"}, [](Value x) { return clamped(x, 0, 6); });
  table.add("aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor", leaky_relu);
  table.add("aten::prelu(Tensor self, Tensor weight) -> Tensor", prelu);
  table.add("aten::_prelu_kernel(Tensor self, Tensor weight) -> Tensor", prelu_kernel);
  table.add("aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor", hardtanh);
  add_unary(table, {"aten::hardsigmoid"}, hardsigmoid);
  add_unary(table, {"aten::hardswish"}, hardswish);
  table.add("aten::threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor", threshold);
  table.add("aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor",
            [](Value self, const Operand& lambd) { return beyond(self, self, lambd); });
  table.add("aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor", softshrink);
}

void define_smooth(Table& table) {
  table.add(
      "aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor",
      elu);
  add_unary(table, {"aten::selu"}, selu);
  table.add("aten::celu(Tensor self, Scalar alpha=1.) -> Tensor", celu);
  table.add("aten::gelu(Tensor self, *, str approximate=\"none\") -> Tensor", gelu);
  add_unary(table, {"aten::silu"}, silu).on_complex([](const Complex& z) {
    return z * sigmoid(z);
  });
  add_unary(table, {"aten::mish"}, mish);
  table.add("aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor", softplus);
  add_unary(table, {"aten::log_sigmoid"}, log_sigmoid);
  table.add("aten::log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)",
            [](Value x) { return std::pair{log_sigmoid(x), exp(-abs(x))}; });
  table.add("aten::glu(Tensor self, int dim=-1) -> Tensor", glu);
}

void define_derivatives(Table& table) {
  const auto add = [&](std::string_view name, std::string_view rest, aten::binding::Body body) {
    const std::string signature = "(Tensor grad_output, " + std::string(rest) + ") -> Tensor";
    return add_named(table, {name}, signature, body);
  };
  add("aten::threshold_backward", "Tensor self, Scalar threshold",
      [](Value gradient, Value x, const Operand& threshold) {
        return where(is_at_most(x, threshold), 0, gradient);
      });
  add("aten::hardtanh_backward", "Tensor self, Scalar min_val, Scalar max_val", hardtanh_backward);
  add("aten::leaky_relu_backward", "Tensor self, Scalar negative_slope, bool self_is_result",
      leaky_relu_backward);
  add("aten::hardsigmoid_backward", "Tensor self", hardsigmoid_backward);
  add("aten::hardswish_backward", "Tensor self", hardswish_backward);
  add("aten::softshrink_backward", "Tensor self, Scalar lambd", beyond)
      .also("aten::hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor");
  add("aten::elu_backward",
      "Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result",
      elu_backward);
  add("aten::gelu_backward", "Tensor self, *, str approximate=\"none\"", gelu_backward);
  add("aten::silu_backward", "Tensor self", silu_backward);
  add("aten::mish_backward", "Tensor self", mish_backward);
  add("aten::softplus_backward", "Tensor self, Scalar beta, Scalar threshold", softplus_backward);
  add("aten::glu_backward", "Tensor self, int dim", glu_backward);
  add("aten::logit_backward", "Tensor self, float? eps=None", logit_backward);
  add("aten::log_sigmoid_backward", "Tensor self, Tensor buffer",
      [](Value gradient, Value self, Value /*buffer*/) {
        return chained(gradient, self, [](Value x) { return sigmoid(-x); });
      });
  add("aten::sigmoid_backward", "Tensor output", [](Value gradient, Value output) {
    return chained(gradient, output, [](Value y) { return y * (1 - y); });
  }).on_complex([](const Complex& gradient, const Complex& y) {
    return gradient * conjugate(y - y * y);
  });
  add("aten::tanh_backward", "Tensor output", [](Value gradient, Value output) {
    return chained(gradient, output, [](Value y) { return 1 - y * y; });
  }).on_complex([](const Complex& gradient, const Complex& y) {
    return gradient - gradient * conjugate(y * y);
  });
}

}  // namespace

void define_activations(Table& table) {
  define_piecewise_linear(table);
  define_smooth(table);
  define_derivatives(table);
}

}  // namespace onnxwright::lowering
