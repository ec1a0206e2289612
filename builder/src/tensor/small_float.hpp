#pragma once

#include <cstdint>
#include <optional>

#include <onnxwright/dtype.hpp>

namespace onnxwright::detail {

/// A floating-point format narrower than float32. A code is an element's bits.
struct SmallFloat {
  DType dtype;
  int mantissa_bits;
  int bias;
  /// 0 in float8e8m0, which holds only powers of two: it has no sign and no zero.
  std::uint16_t sign_bit;
  std::uint16_t largest;
  std::optional<std::uint16_t> infinity;
  /// Equal to `sign_bit` in the formats that give up -0 for it.
  std::optional<std::uint16_t> nan;
  /// Whether a cast turns too large a number into `largest` rather than `infinity`.
  bool saturates;

  /// Throws unless `dtype` is such a format.
  static const SmallFloat& of(DType dtype);

  float decode(std::uint16_t code) const;

  /// Rounds as ONNX's `Cast` does with its default attributes.
  std::uint16_t encode(double number) const;

  /// Whether `encode` does no more to the number than round it.
  bool holds(double number) const;
};

/// A double that every small float rounds just as it would the integer itself. The nearest double
/// would not do: it can land on a tie that the integer is not on.
double without_double_rounding(std::uint64_t number);
double without_double_rounding(std::int64_t number);

}  // namespace onnxwright::detail
