#pragma once

// C++'s operators on values. They broadcast, and promote mixed dtypes as PyTorch does.

#include <onnxwright/operand.hpp>

namespace onnxwright {

/// Integers wrap. Between bools, `+` is or, `*` is and, and `-`, `/` and `%` are errors.
Value operator+(const Operand& a, const Operand& b);
Value operator-(const Operand& a, const Operand& b);
Value operator*(const Operand& a, const Operand& b);

/// As in C++: integers round toward zero.
Value operator/(const Operand& a, const Operand& b);

/// As in C++: the result has the sign of `a`. On floating-point values, `fmod`.
Value operator%(const Operand& a, const Operand& b);

/// Unsigned integers wrap.
Value operator-(const Operand& x);

/// Bit by bit on integers, and logical on bools.
Value operator&(const Operand& a, const Operand& b);
Value operator|(const Operand& a, const Operand& b);
Value operator^(const Operand& a, const Operand& b);
Value operator~(const Operand& x);

/// On integers and bools; `>>` keeps the sign. A count that is negative, or at least the width,
/// shifts every bit out.
Value operator<<(const Operand& a, const Operand& count);
Value operator>>(const Operand& a, const Operand& count);

/// True where `x` is zero.
Value operator!(const Operand& x);

/// Each gives bools. With a NaN, only `!=` is true.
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
inline Value& operator%=(Value& a, const Operand& b) { return a = Operand(a, b.location()) % b; }
inline Value& operator&=(Value& a, const Operand& b) { return a = Operand(a, b.location()) & b; }
inline Value& operator|=(Value& a, const Operand& b) { return a = Operand(a, b.location()) | b; }
inline Value& operator^=(Value& a, const Operand& b) { return a = Operand(a, b.location()) ^ b; }
inline Value& operator<<=(Value& a, const Operand& b) { return a = Operand(a, b.location()) << b; }
inline Value& operator>>=(Value& a, const Operand& b) { return a = Operand(a, b.location()) >> b; }

}  // namespace onnxwright
