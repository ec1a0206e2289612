#pragma once

// Elementwise mathematics with PyTorch's meaning. Integers and bools become float32 unless a
// comment says otherwise. docs/accuracy.md gives each function's accuracy.

#include <optional>

#include <onnxwright/operand.hpp>

namespace onnxwright {

/// Of an angle in radians.
Value sin(Value x, Location where = Location::current());
Value cos(Value x, Location where = Location::current());
Value tan(Value x, Location where = Location::current());

/// Their inverses, in radians.
Value asin(Value x, Location where = Location::current());
Value acos(Value x, Location where = Location::current());
Value atan(Value x, Location where = Location::current());

/// The angle of the point (x, y), from -pi to pi.
Value atan2(const Operand& y, const Operand& x);

/// The hyperbolic functions.
Value sinh(Value x, Location where = Location::current());
Value cosh(Value x, Location where = Location::current());
Value tanh(Value x, Location where = Location::current());

/// `1 / (1 + exp(-x))`. Unlike ONNX Runtime's `Sigmoid`, it keeps its digits where it is small.
Value sigmoid(Value x, Location where = Location::current());

/// e to the power `x`.
Value exp(Value x, Location where = Location::current());

/// `exp(x) - 1`, accurate near 0.
Value expm1(Value x, Location where = Location::current());

/// To the bases e, 2 and 10; the last two are exact at powers of their base.
Value log(Value x, Location where = Location::current());
Value log2(Value x, Location where = Location::current());
Value log10(Value x, Location where = Location::current());

/// `log(1 + x)`, accurate near 0.
Value log1p(Value x, Location where = Location::current());

/// The error function.
Value erf(Value x, Location where = Location::current());

/// `1 - erf(x)`, accurate in the tail. The dtype must be known.
Value erfc(Value x, Location where = Location::current());

/// The logarithm of the gamma function's magnitude. The dtype must be known.
Value lgamma(Value x, Location where = Location::current());

/// The square root, and its reciprocal.
Value sqrt(Value x, Location where = Location::current());
Value rsqrt(Value x, Location where = Location::current());

/// A power of integers is an integer, exact until it wraps. A negative power of an integer is 0
/// unless the base is 1 or -1, and an error if the exponent is a literal.
Value pow(const Operand& base, const Operand& exponent);

/// The magnitude. Integers stay integers.
Value abs(Value x, Location where = Location::current());

/// Round up, down, to the nearest (a tie to the even one) and toward zero. Integers are unchanged.
Value ceil(Value x, Location where = Location::current());
Value floor(Value x, Location where = Location::current());
Value round(Value x, Location where = Location::current());
Value trunc(Value x, Location where = Location::current());

/// `x - trunc(x)`, of floating-point values only.
Value frac(Value x, Location where = Location::current());

/// The remainder with the sign of `a`: `a % b`. Integers stay integers.
Value fmod(const Operand& a, const Operand& b);

/// The remainder with the sign of `b`, as Python's `%` and unlike C's `remainder`. Integers stay
/// integers.
Value remainder(const Operand& a, const Operand& b);

/// Bools; all false for integers.
Value isnan(Value x, Location where = Location::current());

/// For `rand`.
struct RandomOptions {
  /// float16, bfloat16, float32 or float64.
  DType dtype = DType::Float32;
  /// With a seed, each session draws the same sequence. ONNX holds it as a float32.
  std::optional<float> seed{};
};

/// Numbers drawn uniformly from [0, 1), anew in each run.
Value rand(GraphBuilder& builder, const Shape& shape, const RandomOptions& options = {},
           Location where = Location::current());

}  // namespace onnxwright
