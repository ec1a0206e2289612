#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <type_traits>

#include <onnxwright/dtype.hpp>

namespace onnxwright {

/// A C++ bool, integer or floating-point type.
template <class T>
concept Number = std::is_arithmetic_v<T>;

/// A number that has no dtype yet, held without loss.
class Scalar {
 public:
  /// `Unsigned` is only for integers past the range of int64.
  enum class Kind : std::uint8_t { Bool, Integer, Unsigned, Floating };

  /// Keeps the sort of number but not its width. A `long double` is rounded to a double.
  template <Number T>
  Scalar(T number) {
    if constexpr (std::floating_point<T>) {
      kind_ = Kind::Floating;
      bits_ = __builtin_bit_cast(std::uint64_t, static_cast<double>(number));
    } else {
      bits_ = static_cast<std::uint64_t>(+number);
      if (std::same_as<T, bool>) kind_ = Kind::Bool;
      if (std::is_unsigned_v<T> && bits_ > INT64_MAX) kind_ = Kind::Unsigned;
    }
  }

  /// Follows the C++ type that it was made from: 2.0 is `Floating`.
  Kind kind() const { return kind_; }

  /// With `kind`, tells any two numbers apart, 0.0 and -0.0 too.
  std::uint64_t bits() const { return bits_; }

  /// The nearest double.
  double to_double() const;

  /// The number as an int64. Throws unless it fits.
  std::int64_t to_integer() const;

  /// Whether `dtype` holds the number: exactly for integers and bool, and for floating-point
  /// dtypes after rounding, without overflow. Infinity and NaN fit only where they exist.
  bool fits(DType dtype) const;

 private:
  std::uint64_t bits_;
  Kind kind_ = Kind::Integer;
};

/// The shortest text that reads back as the same number: `true`, `-3`, `0.1`, `2.0`, `-inf`, `nan`.
std::string to_string(Scalar number);

}  // namespace onnxwright
