#pragma once

// C++'s operators on values. They broadcast, and promote mixed dtypes as PyTorch does.

#include <onnxwright/operand.hpp>

namespace onnxwright {

Value operator+(const Operand& a, const Operand& b);
Value operator-(const Operand& a, const Operand& b);
Value operator*(const Operand& a, const Operand& b);

/// As in C++: integers round toward zero.
Value operator/(const Operand& a, const Operand& b);

/// As in C++: the result has the sign of `a`. On floating-point values, `fmod`.
Value operator%(const Operand& a, const Operand& b);

Value operator-(const Operand& x);

Value operator==(const Operand& a, const Operand& b);
Value operator!=(const Operand& a, const Operand& b);
Value operator<(const Operand& a, const Operand& b);
Value operator<=(const Operand& a, const Operand& b);
Value operator>(const Operand& a, const Operand& b);
Value operator>=(const Operand& a, const Operand& b);

/// Each points the handle `a` at the result; the value that it held is unchanged.
inline Value& operator+=(Value& a, const Operand& b) { return a = Operand(a, b.location()) + b; }
inline Value& operator-=(Value& a, const Operand& b) { return a = Operand(a, b.location()) - b; }
inline Value& operator*=(Value& a, const Operand& b) { return a = Operand(a, b.location()) * b; }
inline Value& operator/=(Value& a, const Operand& b) { return a = Operand(a, b.location()) / b; }

}  // namespace onnxwright
