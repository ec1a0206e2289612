// Roots, exponentials, logarithms, and the circular and hyperbolic functions.

#include <numbers>

#include "families/adding.hpp"
#include "families/pointwise/complex_functions.hpp"
#include "families/pointwise/elementwise.hpp"

namespace onnxwright::lowering {
namespace {

using std::numbers::ln10;
using std::numbers::ln2;
using std::numbers::pi;

/// Past this, 1 is lost beside x^2 in float64.
constexpr double far_from_one = 1e8;

/// A real function that is one operator, whose result has the `floating_dtype` of `x`.
Value by_operator(std::string_view op_type, Value (*apply)(const Operand&), Value x) {
  return widened(op_type, x.type().is_typed() ? as_floating(x) : x, apply);
}

Value cube_root(Value self) {
  return in_formula(self, [](Value x) {
    const Value size = abs(x);
    const Value estimate = pow(size, 1.0 / 3);
    // One of Newton's steps makes up for the rounding of the exponent.
    const Value refined = estimate + (size / (estimate * estimate) - estimate) / 3;
    return with_sign_of(where(isnan(refined), estimate, refined), x);
  });
}

Value sinc(Value self) {
  return in_formula(self, [](Value x) {
    const Value turn = x * pi;
    return where(x == 0, 1, sin(turn) / turn);
  });
}

Complex complex_sinc(const Complex& z) {
  const Complex turn = z * pi;
  const Complex ratio = sin(turn) / turn;
  const Value is_zero = (z.real == 0) & (z.imag == 0);
  return {where(is_zero, 1, ratio.real), where(is_zero, 0, ratio.imag)};
}

Value logit(Value self, std::optional<double> eps) {
  if (eps && *eps >= 0) {
    // Not a clamp: where the bounds cross, the lower one wins.
    const Value x = as_floating(self);
    const Value capped = min(x, 1 - *eps);
    self = where(x < *eps, *eps, capped);
  }
  return in_formula(self, [](Value x) { return log(x / (1 - x)); });
}

/// The logarithm of `base^self + base^other`, for a base whose natural logarithm is `unit`.
Value log_of_sum(Value self, Value other, double unit) {
  return in_formula(self, other, [&](Value a, Value b) {
    // Equal infinities have no difference.
    const Value gap = where(a == b, 0, -abs(a - b));
    const Value gain = unit == 1 ? log1p(exp(gap)) : log1p(exp(gap * unit)) / unit;
    return max(a, b) + gain;
  });
}

Complex complex_log_of_sum(const Complex& self, const Complex& other) {
  const Value is_less = self.real < other.real;
  const Complex larger = where(is_less, other, self);
  const Complex gap = where(is_less, self, other) - larger;
  return larger + log1p(exp(Complex{where(self.real == other.real, 0, gap.real), gap.imag}));
}

Value xlogy(const Operand& self, const Operand& other) {
  return in_formula(self, other, [](Value x, Value y) {
    const Value product = x * log(y);
    return where((x == 0) & !isnan(y), 0, product);
  });
}

Value scaled_angle(Value self, double factor) {
  return in_formula(self, [&](Value x) { return x * factor; });
}

void add_function(Table& table, std::initializer_list<std::string_view> names, Value (*real)(Value),
                  Complex (*complex)(const Complex&)) {
  add_unary(table, names, real).on_complex(complex);
}

/// One of math.hpp's functions, without its last parameter.
template <Value (*Function)(Value, Location)>
Value real(Value x) {
  return Function(x, Location::current());
}

void define_roots(Table& table) {
  add_function(
      table, {"aten::reciprocal", "prims::reciprocal"},
      [](Value x) { return by_operator("Reciprocal", op::Reciprocal, x); }, reciprocal);
  add_function(table, {"aten::sqrt", "prims::sqrt"}, real<onnxwright::sqrt>, sqrt);
  add_function(table, {"aten::rsqrt", "prims::rsqrt"}, real<rsqrt>,
               [](const Complex& z) { return reciprocal(sqrt(z)); });
  add_unary(table, {"prims::cbrt"}, cube_root);
  add_binary(table, {"aten::hypot", "prims::hypot"}, [](Value self, Value other) {
    return in_formula(self, other, [](Value a, Value b) { return magnitude({a, b}); });
  });
}

void define_exponentials(Table& table) {
  add_function(table, {"aten::exp", "prims::exp"}, real<onnxwright::exp>, exp);
  add_function(
      table, {"aten::exp2", "aten::special_exp2", "prims::exp2"},
      [](Value x) { return pow(2.0, x); }, [](const Complex& z) { return exp(z * ln2); });
  add_function(table, {"aten::expm1", "aten::special_expm1", "prims::expm1"},
               real<onnxwright::expm1>, expm1);
  add_function(
      table, {"aten::sigmoid", "aten::special_expit"},
      [](Value x) { return is_float64(x) ? sigmoid(x) : by_operator("Sigmoid", op::Sigmoid, x); },
      sigmoid);
  add_unary(table, {"aten::erf", "aten::special_erf", "prims::erf"}, real<erf>);
  add_unary(table, {"aten::erfc", "aten::special_erfc", "prims::erfc"}, real<erfc>);
}

void define_logarithms(Table& table) {
  add_function(table, {"aten::log", "prims::log"}, real<onnxwright::log>, log);
  add_function(table, {"aten::log2", "prims::log2"}, real<log2>,
               [](const Complex& z) { return log(z) / ln2; });
  add_function(table, {"aten::log10", "prims::log10"}, real<log10>,
               [](const Complex& z) { return log(z) / ln10; });
  add_function(table, {"aten::log1p", "aten::special_log1p", "prims::log1p"},
               real<onnxwright::log1p>, log1p);
  table.add("aten::logit(Tensor self, float? eps=None) -> Tensor", logit)
      .also("aten::special_logit");
  add_binary(table, {"aten::logaddexp"}, [](Value a, Value b) {
    return log_of_sum(a, b, 1);
  }).on_complex(complex_log_of_sum);
  add_binary(table, {"aten::logaddexp2"}, [](Value a, Value b) { return log_of_sum(a, b, ln2); });
  add_binary(table, {"aten::xlogy.Tensor", "aten::special_xlogy"}, xlogy)
      .also("aten::xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor")
      .also("aten::xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor")
      .also("aten::special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor")
      .also("aten::special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor");
}

Value angle_of(const Operand& self, const Operand& other) {
  return in_formula(self, other, [](Value y, Value x) { return atan2(y, x); });
}

void define_circular(Table& table) {
  add_function(table, {"aten::sin", "prims::sin"}, real<onnxwright::sin>, sin);
  add_function(table, {"aten::cos", "prims::cos"}, real<onnxwright::cos>, cos);
  add_function(table, {"aten::tan", "prims::tan"}, real<onnxwright::tan>, tan);
  add_function(table, {"aten::asin", "aten::arcsin", "prims::asin"}, real<onnxwright::asin>, asin);
  add_function(table, {"aten::acos", "aten::arccos", "prims::acos"}, real<onnxwright::acos>, acos);
  add_function(table, {"aten::atan", "aten::arctan", "prims::atan"}, real<onnxwright::atan>, atan);
  add_binary(table, {"aten::atan2", "aten::arctan2", "prims::atan2"}, angle_of);
  // The rule for `out=` would serve, but Core ATen names this overload.
  table.add("aten::atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)",
            [](const Operand& self, const Operand& other, Value) { return angle_of(self, other); });
  add_function(table, {"aten::sinc", "aten::special_sinc"}, sinc, complex_sinc);
  add_unary(table, {"aten::deg2rad"}, [](Value x) { return scaled_angle(x, pi / 180); });
  add_unary(table, {"aten::rad2deg"}, [](Value x) { return scaled_angle(x, 180 / pi); });
}

void define_hyperbolic(Table& table) {
  add_function(table, {"aten::sinh", "prims::sinh"}, real<onnxwright::sinh>, sinh);
  add_function(table, {"aten::cosh", "prims::cosh"}, real<onnxwright::cosh>, cosh);
  add_function(
      table, {"aten::tanh", "prims::tanh"},
      [](Value x) { return by_operator("Tanh", op::Tanh, x); }, tanh);
  add_function(table, {"aten::asinh", "aten::arcsinh", "prims::asinh"}, asinh, asinh);
  add_function(table, {"aten::acosh", "aten::arccosh", "prims::acosh"}, acosh, acosh);
  add_function(table, {"aten::atanh", "aten::arctanh", "prims::atanh"}, atanh, atanh);
}

}  // namespace

Value asinh(Value x) {
  if (!is_float64(x)) return by_operator("Asinh", op::Asinh, x);
  const Value size = abs(x);
  const Value square = x * x;
  const Value near = log1p(size + square / (1 + sqrt(1 + square)));
  const Value far = log(size) + ln2;
  return with_sign_of(where(size > far_from_one, far, near), x);
}

Value acosh(Value x) {
  if (!is_float64(x)) return by_operator("Acosh", op::Acosh, x);
  const Value excess = x - 1;
  const Value root = sqrt(excess);
  const Value near = log1p(excess + root * sqrt(x + 1));
  const Value far = log(x) + ln2;
  return where(x > far_from_one, far, near);
}

Value atanh(Value x) {
  if (!is_float64(x)) return by_operator("Atanh", op::Atanh, x);
  const Value above = log1p(x);
  return (above - log1p(-x)) / 2;
}

void define_elementary_functions(Table& table) {
  define_roots(table);
  define_exponentials(table);
  define_logarithms(table);
  define_circular(table);
  define_hyperbolic(table);
}

}  // namespace onnxwright::lowering
