// Arithmetic and comparisons. The operators on bits are in bitwise.cpp.

#include <onnxwright/op.hpp>
#include <onnxwright/operators.hpp>
#include <onnxwright/transaction.hpp>
#include <onnxwright/widening.hpp>

namespace onnxwright {

namespace {

using Binary = Value (*)(const Operand&, const Operand&);

/// Whether ONNX's operator takes the two as they are: a float32 or float16 beside its like or
/// beside a number. These commonest operands skip promotion and its transaction.
bool are_plain(const Operand& a, const Operand& b) {
  if (!a.value() || !b.single()) return false;
  const DType dtype = a.value()->type(a.location()).dtype();
  if (dtype != DType::Float32 && dtype != DType::Float16) return false;
  return b.value() ? b.value()->type(a.location()).dtype() == dtype
                   : b.single()->number() != nullptr;
}

/// A C++ operator that is one of ONNX's.
Value binary(std::string_view name, std::string_view op_type, Binary apply, const Operand& a,
             const Operand& b) {
  if (are_plain(a, b)) return apply(a, b);
  return with_promoted(name, a, b,
                       [&](const Promoted& operands) { return widened(op_type, operands, apply); });
}

// ONNX Runtime's optimizer drops an operator whose float64 constant is 0 or 1 once rounded to
// float32, as in x + 1e-50 and x * (1 + 1e-9). The next functions hide such constants with signs.

bool passes_for(const Operand& operand, float identity) {
  if (!operand.value() || operand.value()->type().dtype() != DType::Float64) return false;
  const std::optional<Tensor> contents = operand.value()->constant();
  if (!contents || contents->element_count() != 1) return false;
  const double number = contents->at(0).to_double();
  return number != identity && static_cast<float>(number) == identity;
}

Value add(const Operand& a, const Operand& b) {
  if (passes_for(a, 0)) return op::Sub(a, op::Neg(b));
  return passes_for(b, 0) ? op::Sub(b, op::Neg(a)) : op::Add(a, b);
}

Value subtract(const Operand& a, const Operand& b) {
  return passes_for(b, 0) ? op::Neg(op::Sub(b, a)) : op::Sub(a, b);
}

Value multiply(const Operand& a, const Operand& b) {
  if (passes_for(a, 1)) return op::Neg(op::Mul(op::Neg(a), b));
  return passes_for(b, 1) ? op::Neg(op::Mul(a, op::Neg(b))) : op::Mul(a, b);
}

Value divide(const Operand& a, const Operand& b) {
  return passes_for(b, 1) ? op::Neg(op::Div(a, op::Neg(b))) : op::Div(a, b);
}

void refuse_bool(DType dtype) {
  if (dtype == DType::Bool) throw Error("not defined on bools; cast to an integer first");
}

Value difference(const Promoted& operands) {
  refuse_bool(operands.dtype);
  return widened("Sub", operands, &subtract);
}

bool is_one(Value value) {
  const std::optional<Tensor> contents = value.constant();
  return contents && contents->element_count() == 1 && contents->at(0).bits() == 1;
}

// ONNX Runtime's optimizer rewrites (1 / b) * c as c / b, for int32 and int64 too. In the next two
// functions a Neg keeps the Div away from any Mul.

Value quotient(const Promoted& operands) {
  const auto [a, b, dtype] = operands;
  refuse_bool(dtype);
  if ((dtype == DType::Int32 || dtype == DType::Int64) && is_one(a)) {
    return op::Neg(op::Div(op::Neg(a), b));
  }
  return widened("Div", operands, &divide);
}

Value truncated_remainder(const Promoted& operands) {
  const auto [a, b, dtype] = operands;
  refuse_bool(dtype);
  // With fmod set, ONNX Runtime's Mod goes through a double, which loses the low bits of 64.
  if (is_unsigned(dtype)) return op::Mod(a, b);
  if (dtype == DType::Int64) return op::Add(a, op::Mul(op::Neg(op::Div(a, b)), b));
  return widened("Mod", operands, [](Value x, Value y) { return op::Mod(x, y, {.fmod = 1}); });
}

}  // namespace

Value operator+(const Operand& a, const Operand& b) {
  return binary("operator+", "Add", add, a, b);
}
Value operator-(const Operand& a, const Operand& b) {
  return are_plain(a, b) ? op::Sub(a, b) : with_promoted("operator-", a, b, &difference);
}
Value operator*(const Operand& a, const Operand& b) {
  return binary("operator*", "Mul", multiply, a, b);
}
Value operator/(const Operand& a, const Operand& b) {
  return are_plain(a, b) ? op::Div(a, b) : with_promoted("operator/", a, b, &quotient);
}
Value operator%(const Operand& a, const Operand& b) {
  return with_promoted("operator%", a, b, &truncated_remainder);
}

Value operator-(const Operand& x) {
  const Transaction transaction("operator-", {&x});
  return transaction.naming("operator-", [&] {
    const Value value = transaction.builder().value(x);
    refuse_bool(value.type().dtype());
    return widened("Neg", value, &op::Neg);
  });
}

Value operator==(const Operand& a, const Operand& b) {
  return binary("operator==", "Equal", op::Equal, a, b);
}
Value operator!=(const Operand& a, const Operand& b) {
  return with_promoted("operator!=", a, b, [](const Promoted& operands) {
    return op::Not(widened("Equal", operands, &op::Equal));
  });
}
Value operator<(const Operand& a, const Operand& b) {
  return binary("operator<", "Less", op::Less, a, b);
}
Value operator<=(const Operand& a, const Operand& b) {
  return binary("operator<=", "LessOrEqual", op::LessOrEqual, a, b);
}
Value operator>(const Operand& a, const Operand& b) {
  return binary("operator>", "Greater", op::Greater, a, b);
}
Value operator>=(const Operand& a, const Operand& b) {
  return binary("operator>=", "GreaterOrEqual", op::GreaterOrEqual, a, b);
}

}  // namespace onnxwright
