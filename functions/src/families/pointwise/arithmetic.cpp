// Sums, products, quotients and powers.

#include <cmath>

#include "families/adding.hpp"
#include "families/pointwise/complex_functions.hpp"
#include "families/pointwise/elementwise.hpp"
#include "toolkit/provenance.hpp"

namespace onnxwright::lowering {
namespace {

bool is_integral(DType dtype) { return dtype == DType::Bool || is_integer(dtype); }

Value scaled(Value x, const Operand& alpha) {
  if (is_integral(x.type().dtype()) && is_floating(result_type({&alpha}))) {
    throw Error("integers cannot be scaled by the floating-point " + to_string(alpha));
  }
  return is_number(alpha, 1) ? x : x * as_dtype_of(x, alpha);
}

Complex scaled(const Complex& z, const Complex& alpha) {
  return is_number(alpha.real, 1) && is_number(alpha.imag, 0) ? z : z * alpha;
}

Value add(const Operand& self, const Operand& other, const Operand& alpha) {
  const auto [a, b] = in_common_dtype(self, other);
  return a + scaled(b, alpha);
}

Value subtract(const Operand& self, const Operand& other, const Operand& alpha) {
  const auto [a, b] = in_common_dtype(self, other);
  return a - scaled(b, alpha);
}

/// Whether a factor beside a tensor of 16-bit floats may be out of their range. PyTorch keeps such
/// a number in float32.
bool needs_float32(const Operand& factor, DType dtype) {
  if (formula_dtype(dtype) == dtype) return false;
  if (factor.value()) return factor.value()->dtype() != dtype && factor.value()->rank() == 0;
  const std::optional<Scalar> number = known_number(factor);
  return !number || !number->fits(dtype) ||
         std::abs(number->to_double()) < limits_of(dtype).smallest_normal;
}

/// If `factor` is `rsqrt(mean(x ** 2, -1, keepdim=True) + eps)`, the root in it. ONNX Runtime fuses
/// a division by that root into one operator, which is right only for this very form.
OptionalValue root_mean_square_in(Value factor, Value x) {
  const auto reciprocal = producer_if(factor, "Reciprocal");
  const auto root = reciprocal ? producer_if(reciprocal->inputs[0], "Sqrt") : std::nullopt;
  const auto sum = root ? producer_if(root->inputs[0], "Add") : std::nullopt;
  const auto mean = sum ? producer_if(sum->inputs[0], "ReduceMean") : std::nullopt;
  const auto square = mean ? producer_if(mean->inputs[0], "Pow") : std::nullopt;
  if (!square || !square->inputs[0].is(x) || !is_number(square->inputs[1], 2)) return {};
  if (x.type().dtype() != DType::Float32 || !x.type().has_shape() || x.rank() < 2) return {};
  const bool is_over_last_axis = mean->inputs.size() == 2 &&
                                 known_integers(mean->inputs[1]) == Sizes{x.rank() - 1} &&
                                 factor.shape() == shape_with(x, -1, 1);
  if (!is_over_last_axis || !provably_less(1, x.size(-1)) || !known_number(sum->inputs[1]))
    return {};
  return reciprocal->inputs[0];
}

Value multiply(const Operand& self, const Operand& other) {
  if (self.value() && other.value()) {
    if (const OptionalValue root = root_mean_square_in(*other.value(), *self.value())) {
      return op::Div(self, *root);
    }
  }
  const DType dtype = result_type({&self, &other});
  if (needs_float32(self, dtype) || needs_float32(other, dtype)) {
    return in_formula(self, other, [](Value a, Value b) { return a * b; });
  }
  return promoting<onnxwright::operator*>(self, other);
}

Value true_divide(const Operand& self, const Operand& other) {
  const DType dtype = result_type({&self, &other});
  if (is_integral(dtype) || needs_float32(other, dtype)) {
    return in_formula(self, other, [](Value a, Value b) { return a / b; });
  }
  return promoting<onnxwright::operator/ >(self, other);
}

bool may_be_minus_one(const Operand& divisor) {
  if (known_number(divisor)) return is_number(divisor, -1);
  const Dim* size = divisor.single() ? divisor.single()->size() : nullptr;
  return !size || !provably_less(-1, *size);
}

/// The operands of a division that keeps integers.
std::array<Value, 2> dividend_and_divisor(const Operand& self, const Operand& other) {
  const auto [a, b] = in_common_dtype(self, other);
  const DType dtype = b.type().dtype();
  if (is_integer(dtype) && is_number(b, 0)) throw Error("integer division by zero");
  if ((dtype != DType::Int32 && dtype != DType::Int64) || !may_be_minus_one(other)) return {a, b};
  // The processor traps on the least integer over -1. With both negated, the quotient wraps.
  const Value sign = where(b == -1, b, 1);
  return {a * sign, b * sign};
}

Value truncated_quotient(const Operand& self, const Operand& other) {
  if (is_integral(result_type({&self, &other}))) {
    const auto [a, b] = dividend_and_divisor(self, other);
    return a / b;
  }
  if (!other.value()) return in_formula(self, other, [](Value a, Value b) { return trunc(a / b); });
  // Of two tensors, PyTorch rounds the quotient to 16 bits first. ONNX Runtime would skip that
  // rounding between two float16 operators, but keeps it between casts.
  const Value quotient = in_formula(self, other, [](Value a, Value b) { return a / b; });
  return in_formula(quotient, [](Value x) { return trunc(x); });
}

/// Python's `//`. Unlike `floor(a / b)`, it agrees with the remainder: 1 // 0.1 is 9.
Value floored_real_quotient(Value a, Value b) {
  const Value rest = fmod(a, b);
  const Value overshoots = rest * op::Sign(b) < 0;
  const Value nearly_whole = (a - rest) / b - as_dtype_of(a, overshoots);
  const Value below = floor(nearly_whole);
  const Value whole = where(nearly_whole - below > 0.5, below + 1, below);
  const Value quotient = a / b;
  return where(b == 0, quotient, where(abs(whole) > 0, whole, quotient * 0));
}

Value floored_quotient(const Operand& self, const Operand& other) {
  if (!is_integral(result_type({&self, &other}))) {
    return in_formula(self, other, &floored_real_quotient);
  }
  const auto [a, b] = dividend_and_divisor(self, other);
  const Value truncated = a / b;
  if (is_unsigned(a.dtype())) return truncated;
  const Value product = truncated * b;
  const std::optional<Scalar> divisor = known_number(b);
  const Value overshoots = divisor && divisor->to_double() > 0
                               ? product > a
                               : (product != a) & ((product > a) ^ (b < 0));
  return truncated - cast(overshoots, a.dtype());
}

Value divide(const Operand& self, const Operand& other, std::optional<std::string_view> mode) {
  if (!mode) return true_divide(self, other);
  if (mode == "trunc") return truncated_quotient(self, other);
  if (mode == "floor") return floored_quotient(self, other);
  throw Error("rounding_mode must be None, 'trunc' or 'floor', not '" + std::string(*mode) + "'");
}

Complex divide_complex(const Complex& self, const Complex& other,
                       std::optional<std::string_view> mode) {
  if (mode) throw Error("a complex quotient cannot be rounded");
  return self / other;
}

Value primitive_divide(const Operand& self, const Operand& other) {
  return is_integral(result_type({&self, &other})) ? truncated_quotient(self, other)
                                                   : true_divide(self, other);
}

template <Value (*Remainder)(const Operand&, const Operand&)>
Value remainder_by(const Operand& self, const Operand& other) {
  const auto [a, b] = dividend_and_divisor(self, other);
  return Remainder(a, b);
}

Value greatest_common_divisor(const Operand& self, const Operand& other) {
  const auto [a, b] = in_common_dtype(self, other);
  if (!is_integer(a.dtype())) throw Error("expected integers");
  const Shape shape = broadcast_shapes(a.shape(), b.shape());
  // Euclid's steps, until the slowest pair is done. A pair that is done divides by 1.
  const Values last = while_loop(
      {broadcast(abs(a), shape), broadcast(abs(b), shape)},
      [](const Values& pair) { return any_over(pair[1], axis_range(0, pair[1].rank())); },
      [](const Values& pair) {
        const Value is_done = pair[1] == 0;
        return Values{where(is_done, pair[0], pair[1]), pair[0] % where(is_done, 1, pair[1])};
      });
  return reshape(last[0], shape);
}

Value least_common_multiple(const Operand& self, const Operand& other) {
  const auto [a, b] = in_common_dtype(self, other);
  const Value divisor = greatest_common_divisor(a, b);
  return abs(a / where(divisor == 0, 1, divisor) * b);
}

Value power(const Operand& self, const Operand& exponent) {
  const auto [base, converted_exponent] = in_common_dtype(self, exponent);
  // A literal exponent gives fewer nodes, and PyTorch treats some of them specially.
  const std::optional<Scalar> literal = exponent.value() ? std::nullopt : known_number(exponent);
  const bool is_plain = literal && (!base.type().is_typed() || literal->fits(base.dtype()));
  return is_plain ? pow(base, exponent) : pow(base, converted_exponent);
}

Complex complex_power(const Complex& self, const Complex& exponent) { return pow(self, exponent); }

Value float_power(GraphBuilder& builder, const Operand& self, const Operand& exponent) {
  const Value base = as_dtype(builder, self, DType::Float64);
  return power(base, promoted(builder, exponent, DType::Float64));
}

Complex complex_float_power(GraphBuilder& builder, const Operand& self, const Operand& exponent) {
  const auto in_complex128 = [&](const Operand& operand) -> Complex {
    if (operand.value()) return parts_of(converted(*operand.value(), DType::Complex128));
    const auto [real, imag] = parts_of_number(operand);
    return {builder.constant(real, DType::Float64), builder.constant(imag, DType::Float64)};
  };
  const Complex base = in_complex128(self);
  return pow(base, in_complex128(exponent));
}

/// Computes a formula of three operands in their common dtype, rounding 16-bit floats only once.
Value rounding_once(const Operand& first, const Operand& second, const Operand& third,
                    Callback<Value(Value, Value, Value)> formula) {
  std::array<Value, 3> operands = in_common_dtype(first, second, third);
  const DType dtype = operands[0].type().dtype();
  const bool widens = formula_dtype(dtype) != dtype;
  for (Value& operand : operands) operand = widens ? for_formula(operand) : operand;
  const Value result = formula(operands[0], operands[1], operands[2]);
  return widens ? cast(result, dtype) : result;
}

Value add_product(Value self, Value tensor1, Value tensor2, const Operand& value) {
  return rounding_once(self, tensor1, tensor2, [&](Value sum, Value a, Value b) {
    return sum + scaled(a, as_dtype_of(a, value)) * b;
  });
}

Value add_quotient(Value self, Value tensor1, Value tensor2, const Operand& value) {
  if (is_integral(tensor1.type().dtype()) && is_integral(tensor2.type().dtype())) {
    throw Error("tensor1 and tensor2 cannot both hold integers");
  }
  return rounding_once(self, tensor1, tensor2,
                       [&](Value sum, Value a, Value b) { return sum + scaled(a, value) / b; });
}

// Both forms of lerp start from the nearer end, so that the weights 0 and 1 are exact.

Value lerp(Value self, Value end, const Operand& weight) {
  if (is_integral(self.type().dtype())) throw Error("expected floating-point numbers");
  return in_formula(self, end, [&](Value from, Value to) {
    const Value share = as_dtype_of(from, weight);
    const Value span = to - from;
    if (const std::optional<Scalar> known = known_number(share)) {
      return std::abs(known->to_double()) < 0.5 ? from + share * span : to + (share - 1) * span;
    }
    const Value is_near = abs(share) < 0.5;
    const Value step = where(is_near, share, share - 1) * span;
    return where(is_near, from, to) + step;
  });
}

Complex complex_lerp(const Complex& self, const Complex& end, const Complex& weight) {
  const Value is_near = squared_magnitude(weight) < 0.25;
  const Complex share{where(is_near, weight.real, weight.real - 1), weight.imag};
  const Complex step = share * (end - self);
  return where(is_near, self, end) + step;
}

void define_sums_and_differences(Table& table) {
  table.add("aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor", add)
      .also("aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor")
      .on_complex([](const Complex& self, const Complex& other, const Complex& alpha) {
        return self + scaled(other, alpha);
      });
  table.add("aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor", subtract)
      .also("aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor")
      .also("aten::subtract.Tensor")
      .also("aten::subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor")
      .on_complex([](const Complex& self, const Complex& other, const Complex& alpha) {
        return self - scaled(other, alpha);
      });
  table
      .add("aten::rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor",
           [](const Operand& subtrahend, const Operand& minuend, const Operand& alpha) {
             return subtract(minuend, subtrahend, alpha);
           })
      .also("aten::rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor")
      .on_complex([](const Complex& self, const Complex& other, const Complex& alpha) {
        return other - scaled(self, alpha);
      });
  add_binary(table, {"prims::add"}, promoting<onnxwright::operator+ >).on_parts("self other");
  add_binary(table, {"prims::sub"}, promoting<onnxwright::operator- >).on_parts("self other");
  add_unary(table, {"aten::neg", "aten::negative", "prims::neg"}, [](Value x) {
    return -x;
  }).on_parts();
  table.add("aten::positive(Tensor(a) self) -> Tensor(a)", [](Value x) { return x; }).on_parts();

  constexpr std::string_view fused =
      "(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor";
  add_named(table, {"aten::addcmul"}, fused, add_product)
      .on_complex([](const Complex& self, const Complex& a, const Complex& b,
                     const Complex& value) { return self + scaled(a, value) * b; });
  add_named(table, {"aten::addcdiv"}, fused, add_quotient)
      .on_complex([](const Complex& self, const Complex& a, const Complex& b,
                     const Complex& value) { return self + scaled(a, value) / b; });
  table.add("aten::lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor", lerp)
      .also("aten::lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor")
      .on_complex(complex_lerp);
}

void define_quotients(Table& table) {
  const auto complex_quotient = [](const Complex& a, const Complex& b) { return a / b; };
  add_binary(table,
             {"aten::div.Tensor", "aten::div.Scalar", "aten::divide.Tensor", "aten::divide.Scalar",
              "aten::true_divide.Tensor", "aten::true_divide.Scalar"},
             true_divide)
      .on_complex(complex_quotient);
  add_binary(table, {"prims::div"}, primitive_divide).on_complex(complex_quotient);
  add_named(table, {"aten::div.Tensor_mode", "aten::divide.Tensor_mode"},
            "(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor", divide)
      .also("aten::div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor")
      .also("aten::divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor")
      .on_complex(divide_complex);
  add_binary(table, {"aten::floor_divide", "aten::floor_divide.Scalar"}, floored_quotient);
  add_binary(table,
             {"aten::remainder.Tensor", "aten::remainder.Scalar", "aten::remainder.Scalar_Tensor",
              "prims::remainder"},
             remainder_by<remainder>);
  add_binary(table, {"aten::fmod.Tensor", "aten::fmod.Scalar", "prims::fmod"}, remainder_by<fmod>);
  add_binary(table, {"aten::gcd", "prims::gcd"}, greatest_common_divisor);
  add_binary(table, {"aten::lcm"}, least_common_multiple);
}

void define_products_and_powers(Table& table) {
  add_binary(table,
             {"aten::mul.Tensor", "aten::mul.Scalar", "aten::multiply.Tensor",
              "aten::multiply.Scalar", "aten::mul", "prims::mul"},
             multiply)
      .on_complex([](const Complex& self, const Complex& other) { return self * other; });
  add_unary(table, {"aten::square"}, [](Value x) {
    return power(x, 2);
  }).on_complex([](const Complex& z) { return z * z; });
  table.add("aten::pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor", power)
      .also("aten::pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor")
      .also("aten::pow.Scalar(Scalar self, Tensor exponent) -> Tensor")
      .also("prims::pow(Tensor self, Tensor other) -> Tensor")
      .on_complex(complex_power);
  table.add("aten::float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor", float_power)
      .also("aten::float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor")
      .also("aten::float_power.Scalar(Scalar self, Tensor exponent) -> Tensor")
      .on_complex(complex_float_power);
}

}  // namespace

void define_arithmetic(Table& table) {
  define_sums_and_differences(table);
  define_products_and_powers(table);
  define_quotients(table);
}

}  // namespace onnxwright::lowering
