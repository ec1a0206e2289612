#include <onnxwright/cast.hpp>
#include <onnxwright/op.hpp>
#include <onnxwright/transaction.hpp>

namespace onnxwright {

Value cast(Value value, DType dtype, Location where) {
  const Type& type = value.type(where);
  if (type.is_tensor() && type.dtype() == dtype) return value;
  return op::Cast(Operand(value, where), {.to = dtype});
}

Value bit_cast(Value value, DType dtype, Location where) {
  const Transaction transaction(value.builder(where), where);
  const DType from = value.dtype();
  if (bit_width(from) != bit_width(dtype)) {
    transaction.fail("bit_cast: " + to_string(from) + " and " + to_string(dtype) +
                     " differ in width");
  }
  if (from == dtype || (is_integer(from) && is_integer(dtype))) return cast(value, dtype);
  return op::BitCast(value, {.to = dtype});
}

}  // namespace onnxwright
