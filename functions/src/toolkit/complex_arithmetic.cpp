#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

Complex operator+(const Complex& a, const Complex& b) { return {a.real + b.real, a.imag + b.imag}; }

Complex operator-(const Complex& a, const Complex& b) { return {a.real - b.real, a.imag - b.imag}; }

Complex operator*(const Complex& a, const Complex& b) {
  return {a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real};
}

Complex operator/(const Complex& a, const Complex& b) {
  // Smith's method, as in PyTorch: both are multiplied by the conjugate of `b` over its larger
  // part, so that nothing is squared.
  const Value width = abs(b.real);
  const Value is_wide = width >= abs(b.imag);
  const Value larger = where(is_wide, b.real, b.imag);
  const Value smaller = where(is_wide, b.imag, b.real);
  const Value ratio = smaller / larger;
  const Complex turned = a * Complex{where(is_wide, 1, ratio), -where(is_wide, ratio, 1)};
  const Complex quotient = turned / (larger + smaller * ratio);
  const Complex by_zero = a / width;
  return where(larger == 0, by_zero, quotient);
}

Complex operator-(const Complex& z) { return {-z.real, -z.imag}; }

Complex operator*(const Complex& z, const Operand& factor) {
  return {z.real * factor, z.imag * factor};
}

Complex operator/(const Complex& z, const Operand& divisor) {
  return {z.real / divisor, z.imag / divisor};
}

Complex conjugate(const Complex& z) { return {z.real, -z.imag}; }

Value magnitude(const Complex& z) {
  const Value scale = max(abs(z.real), abs(z.imag));
  const Value finite = where(scale == 0, 0, scale * sqrt(squared_magnitude(z / scale)));
  return where((abs(z.real) == infinity) | (abs(z.imag) == infinity), infinity, finite);
}

Value squared_magnitude(const Complex& z) { return z.real * z.real + z.imag * z.imag; }

Complex where(Value condition, const Complex& yes, const Complex& no) {
  return {onnxwright::where(condition, yes.real, no.real),
          onnxwright::where(condition, yes.imag, no.imag)};
}

Complex each_part(const Complex& z, Callback<Value(Value)> change) {
  return {change(z.real), change(z.imag)};
}

}  // namespace onnxwright::lowering
