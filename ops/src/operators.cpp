#include <onnxwright/op.hpp>
#include <onnxwright/operators.hpp>
#include <onnxwright/promotion.hpp>
#include <onnxwright/transaction.hpp>

namespace onnxwright {

namespace {

using Binary = Value (*)(const Operand&, const Operand&);

Value promoting(std::string_view name, Binary apply, const Operand& a, const Operand& b) {
  const Transaction transaction(name, {&a, &b});
  return transaction.naming(name, [&] {
    const DType dtype = result_type({&a, &b});
    const Operand left = promoted(transaction.builder(), a, dtype);
    return apply(left, promoted(transaction.builder(), b, dtype));
  });
}

Value not_equal(const Operand& a, const Operand& b) { return op::Not(op::Equal(a, b)); }

Value truncated_remainder(const Operand& a, const Operand& b) {
  // ONNX Runtime's Mod goes through a double for this, which loses the low bits of large integers.
  const DType dtype = result_type({&a, &b});
  if (is_integer(dtype) && bit_width(dtype) == 64) return op::Sub(a, op::Mul(op::Div(a, b), b));
  return op::Mod(a, b, {.fmod = 1});
}

}  // namespace

Value operator+(const Operand& a, const Operand& b) {
  return promoting("operator+", op::Add, a, b);
}
Value operator-(const Operand& a, const Operand& b) {
  return promoting("operator-", op::Sub, a, b);
}
Value operator*(const Operand& a, const Operand& b) {
  return promoting("operator*", op::Mul, a, b);
}
Value operator/(const Operand& a, const Operand& b) {
  return promoting("operator/", op::Div, a, b);
}
Value operator%(const Operand& a, const Operand& b) {
  return promoting("operator%", truncated_remainder, a, b);
}

Value operator-(const Operand& x) { return op::Neg(x); }

Value operator==(const Operand& a, const Operand& b) {
  return promoting("operator==", op::Equal, a, b);
}
Value operator!=(const Operand& a, const Operand& b) {
  return promoting("operator!=", not_equal, a, b);
}
Value operator<(const Operand& a, const Operand& b) {
  return promoting("operator<", op::Less, a, b);
}
Value operator<=(const Operand& a, const Operand& b) {
  return promoting("operator<=", op::LessOrEqual, a, b);
}
Value operator>(const Operand& a, const Operand& b) {
  return promoting("operator>", op::Greater, a, b);
}
Value operator>=(const Operand& a, const Operand& b) {
  return promoting("operator>=", op::GreaterOrEqual, a, b);
}

}  // namespace onnxwright
