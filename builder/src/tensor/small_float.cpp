#include "tensor/small_float.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include <onnxwright/error.hpp>

namespace onnxwright::detail {
namespace {

// clang-format off
constexpr SmallFloat formats[] = {
    // dtype         mantissa  bias  sign    largest  infinity  NaN     saturates
    {DType::Float16,       10,   15, 0x8000, 0x7BFF,  0x7C00,   0x7E00, false},
    {DType::BFloat16,       7,  127, 0x8000, 0x7F7F,  0x7F80,   0x7FC0, false},
    {DType::Float8E4M3FN,   3,    7, 0x80,   0x7E,    {},       0x7F,   true},
    {DType::Float8E4M3FNUZ, 3,    8, 0x80,   0x7F,    {},       0x80,   true},
    {DType::Float8E5M2,     2,   15, 0x80,   0x7B,    0x7C,     0x7E,   true},
    {DType::Float8E5M2FNUZ, 2,   16, 0x80,   0x7F,    {},       0x80,   true},
    {DType::Float8E8M0,     0,  127, 0,      0xFE,    {},       0xFF,   true},
    {DType::Float4E2M1,     1,    1, 0x8,    0x7,     {},       {},     true},
};
// clang-format on

bool holds_only_powers_of_two(const SmallFloat& format) { return format.sign_bit == 0; }

std::uint64_t shift_right_to_nearest_even(std::uint64_t number, int shift) {
  const std::uint64_t half = std::uint64_t{1} << (shift - 1);
  return (number + half - 1 + ((number >> shift) & 1)) >> shift;
}

// The code of the rounded magnitude, were there no largest exponent.
std::int64_t unbounded_code(const SmallFloat& format, double number) {
  constexpr int fraction_bits = std::numeric_limits<double>::digits - 1;
  constexpr std::uint64_t leading_one = std::uint64_t{1} << fraction_bits;
  const auto bits = std::bit_cast<std::uint64_t>(std::abs(number));
  const std::uint64_t fraction = bits % leading_one;
  const int exponent = static_cast<int>(bits >> fraction_bits) - 1023 + format.bias;
  if (holds_only_powers_of_two(format)) return std::max(exponent + (fraction != 0 ? 1 : 0), 0);

  // Subnormal numbers share the least exponent, and give up mantissa bits instead.
  const int stored_exponent = std::max(exponent, 1);
  const int dropped_bits = fraction_bits - format.mantissa_bits + stored_exponent - exponent;
  const std::uint64_t mantissa =
      shift_right_to_nearest_even(leading_one + fraction, std::min(dropped_bits, 63));
  // The leading one adds to the exponent field, as does a carry out of the rounding.
  return (std::int64_t{stored_exponent - 1} << format.mantissa_bits) + mantissa;
}

}  // namespace

const SmallFloat& SmallFloat::of(DType dtype) {
  for (const SmallFloat& format : formats) {
    if (format.dtype == dtype) return format;
  }
  throw Error(to_string(dtype) + " is not a small floating-point type");
}

float SmallFloat::decode(std::uint16_t code) const {
  const int magnitude = code & ~sign_bit;
  const float sign = magnitude == code ? 1 : -1;
  if (magnitude == infinity) return sign * std::numeric_limits<float>::infinity();
  if (code == nan || magnitude > largest) return std::numeric_limits<float>::quiet_NaN();
  if (holds_only_powers_of_two(*this)) return std::ldexp(1.0F, code - bias);

  const int exponent = std::max(magnitude >> mantissa_bits, 1);
  const int mantissa = magnitude - ((exponent - 1) << mantissa_bits);
  return sign * std::ldexp(static_cast<float>(mantissa), exponent - bias - mantissa_bits);
}

std::uint16_t SmallFloat::encode(double number) const {
  const std::uint16_t sign = std::signbit(number) ? sign_bit : 0;
  if (std::isnan(number)) return nan ? sign | *nan : largest;
  const std::int64_t code = unbounded_code(*this, number);
  if (code > largest) return sign | (saturates ? largest : *infinity);
  if (code == 0 && nan == sign_bit) return 0;
  return sign | code;
}

bool SmallFloat::holds(double number) const {
  if (std::isnan(number)) return nan.has_value();
  if (std::isinf(number)) return infinity.has_value();
  if (holds_only_powers_of_two(*this) && number <= 0) return false;
  return unbounded_code(*this, number) <= largest;
}

double without_double_rounding(std::uint64_t number) {
  // Bits that a double may have no room for collapse into one, which records that some were set.
  constexpr std::uint64_t sticky_bit = 1 << 11;
  const std::uint64_t excess = number >> 53 == 0 ? 0 : number % sticky_bit;
  return static_cast<double>(excess == 0 ? number : (number - excess) | sticky_bit);
}

double without_double_rounding(std::int64_t number) {
  const auto bits = static_cast<std::uint64_t>(number);
  return number < 0 ? -without_double_rounding(-bits) : without_double_rounding(bits);
}

}  // namespace onnxwright::detail
