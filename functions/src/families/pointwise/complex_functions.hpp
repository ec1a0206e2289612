#pragma once

// The elementary functions of a complex tensor, with C's branch cuts: on a cut, the sign of a zero
// part chooses the side.

#include <onnxwright/aten/complex.hpp>

namespace onnxwright::lowering {

using aten::Complex;

/// The argument, from -pi to pi.
Value angle(const Complex& z);
Complex reciprocal(const Complex& z);
Complex sqrt(const Complex& z);
Complex pow(const Complex& base, const Complex& exponent);

Complex exp(const Complex& z);
Complex expm1(const Complex& z);
Complex log(const Complex& z);
Complex log1p(const Complex& z);
Complex sigmoid(const Complex& z);

Complex sin(const Complex& z);
Complex cos(const Complex& z);
Complex tan(const Complex& z);
Complex sinh(const Complex& z);
Complex cosh(const Complex& z);
Complex tanh(const Complex& z);

Complex asin(const Complex& z);
Complex acos(const Complex& z);
Complex atan(const Complex& z);
Complex asinh(const Complex& z);
Complex acosh(const Complex& z);
Complex atanh(const Complex& z);

}  // namespace onnxwright::lowering
