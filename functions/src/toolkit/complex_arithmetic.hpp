#pragma once

// Arithmetic on complex tensors whose parts have one dtype.

#include <onnxwright/aten/complex.hpp>

namespace onnxwright::lowering {

using aten::Complex;

Complex operator+(const Complex& a, const Complex& b);
Complex operator-(const Complex& a, const Complex& b);
Complex operator*(const Complex& a, const Complex& b);
Complex operator/(const Complex& a, const Complex& b);
Complex operator-(const Complex& z);
/// By a real tensor or number.
Complex operator*(const Complex& z, const Operand& factor);
Complex operator/(const Complex& z, const Operand& divisor);

Complex conjugate(const Complex& z);
/// `|z|`, without overflow on the way.
Value magnitude(const Complex& z);
Value squared_magnitude(const Complex& z);
Complex where(Value condition, const Complex& yes, const Complex& no);
/// `change` applied to each part.
Complex each_part(const Complex& z, Callback<Value(Value)> change);

}  // namespace onnxwright::lowering
