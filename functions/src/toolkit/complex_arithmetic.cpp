#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

Complex operator+(const Complex& a, const Complex& b) { return {a.real + b.real, a.imag + b.imag}; }

Complex operator-(const Complex& a, const Complex& b) { return {a.real - b.real, a.imag - b.imag}; }

Complex operator*(const Complex& a, const Complex& b) {
  return {a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real};
}

Complex operator/(const Complex& a, const Complex& b) {
  // Scaled down, the divisor can be squared without overflow.
  const Value scale = max(abs(b.real), abs(b.imag));
  const Complex unit = b / scale;
  return where(scale == 0, a / scale, a * conjugate(unit) / squared_magnitude(unit) / scale);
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
