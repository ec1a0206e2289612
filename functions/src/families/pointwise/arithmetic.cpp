#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

Value scaled(Value x, const Operand& alpha) {
  return is_number(alpha, 1) ? x : x * as_dtype_of(x, alpha);
}

Value add(const Operand& self, const Operand& other, const Operand& alpha) {
  const auto [a, b] = in_common_dtype(self, other);
  return a + scaled(b, alpha);
}

Complex add_complex(const Complex& self, const Complex& other, const Complex& alpha) {
  const bool is_unit = is_number(alpha.real, 1) && is_number(alpha.imag, 0);
  return self + (is_unit ? other : other * alpha);
}

Value multiply(const Operand& self, const Operand& other) {
  const auto [a, b] = in_common_dtype(self, other);
  return a * b;
}

}  // namespace

void define_arithmetic(Table& table) {
  table.add("aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor", add)
      .also("aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor")
      .on_complex(add_complex);
  table.add("aten::mul.Tensor(Tensor self, Tensor other) -> Tensor", multiply)
      .also("aten::mul.Scalar(Tensor self, Scalar other) -> Tensor")
      .also("aten::multiply.Tensor")
      .on_complex([](const Complex& self, const Complex& other) { return self * other; });
}

}  // namespace onnxwright::lowering
