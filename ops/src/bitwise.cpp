// The operators on bits and truth values.

#include <onnxwright/op.hpp>
#include <onnxwright/operators.hpp>
#include <onnxwright/transaction.hpp>
#include <onnxwright/widening.hpp>

namespace onnxwright {

namespace {

using Binary = Value (*)(const Operand&, const Operand&);

/// Throws unless `dtype` has bits to work on.
DType checked(DType dtype) {
  if (dtype == DType::Unknown) {
    throw Error("the dtype must be known, since it decides which operators to use; declare it");
  }
  if (dtype != DType::Bool && !is_integer(dtype)) {
    throw Error("expected integers or bools, got " + to_string(dtype));
  }
  return dtype;
}

/// The dtype of the operand that has one. An untyped value beside it must turn out to match.
DType stated_dtype(const Operand& a, const Operand& b) {
  const DType dtype = result_type({&a});
  return dtype != DType::Unknown ? dtype : result_type({&b});
}

Value combine(std::string_view name, Binary on_bools, Binary on_integers, const Operand& a,
              const Operand& b) {
  return with_promoted(name, a, b, [&](const Promoted& operands) {
    const DType dtype = operands.dtype != DType::Unknown ? operands.dtype : stated_dtype(a, b);
    return (checked(dtype) == DType::Bool ? on_bools : on_integers)(operands.a, operands.b);
  });
}

DType unsigned_of_width(int bits) {
  switch (bits) {
    case 64: return DType::UInt64;
    case 32: return DType::UInt32;
    case 16: return DType::UInt16;
    default: return DType::UInt8;
  }
}

bool is_constant_below(Value count, std::uint64_t limit) {
  const std::optional<Tensor> counts = count.constant();
  if (!counts) return false;
  for (std::int64_t i = 0; i < counts->element_count(); ++i) {
    if (counts->at(i).bits() >= limit) return false;
  }
  return true;
}

/// Shifts zeros in. Read as unsigned, a negative count is one more count that is too large.
Value logical_shift(const Promoted& operands, const char* direction) {
  const int width = bit_width(checked(operands.dtype));
  const DType bits = unsigned_of_width(width);
  const Promoted as_bits{cast(operands.a, bits), cast(operands.b, bits), bits};
  Value shifted = widened("BitShift", as_bits, [&](Value value, Value count) {
    return op::BitShift(value, count, {.direction = direction});
  });
  // ONNX Runtime takes the count modulo the width.
  if (!is_constant_below(operands.b, width)) shifted *= cast(as_bits.b < width, bits);
  return cast(shifted, operands.dtype);
}

Value shift_left(const Promoted& operands) { return logical_shift(operands, "LEFT"); }

Value shift_right(const Promoted& operands) {
  const auto [a, count, dtype] = operands;
  if (checked(dtype) == DType::Bool || is_unsigned(dtype)) return logical_shift(operands, "RIGHT");
  // Inverting a negative number before and after turns the zeros shifted in into ones.
  const Value sign_bits = -cast(a < 0, dtype);
  return logical_shift({a ^ sign_bits, count, dtype}, "RIGHT") ^ sign_bits;
}

}  // namespace

Value operator&(const Operand& a, const Operand& b) {
  return combine("operator&", op::And, op::BitwiseAnd, a, b);
}
Value operator|(const Operand& a, const Operand& b) {
  return combine("operator|", op::Or, op::BitwiseOr, a, b);
}
Value operator^(const Operand& a, const Operand& b) {
  return combine("operator^", op::Xor, op::BitwiseXor, a, b);
}

Value operator~(const Operand& x) {
  const Transaction transaction("operator~", {&x});
  return transaction.naming("operator~", [&] {
    return checked(result_type({&x})) == DType::Bool ? op::Not(x) : op::BitwiseNot(x);
  });
}

Value operator<<(const Operand& a, const Operand& count) {
  return with_promoted("operator<<", a, count, &shift_left);
}
Value operator>>(const Operand& a, const Operand& count) {
  return with_promoted("operator>>", a, count, &shift_right);
}

Value operator!(const Operand& x) {
  const Transaction transaction("operator!", {&x});
  return op::Not(cast(transaction.builder().value(x), DType::Bool));
}

}  // namespace onnxwright
