#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

Value matrix_product(Value a, Value b) {
  return widened("MatMul", {a, b, a.type().dtype()},
                 [](Value x, Value y) { return op::MatMul(x, y); });
}

Complex matrix_product(const Complex& a, const Complex& b) {
  const Value real = matrix_product(a.real, b.real) - matrix_product(a.imag, b.imag);
  return {real, matrix_product(a.real, b.imag) + matrix_product(a.imag, b.real)};
}

}  // namespace onnxwright::lowering
