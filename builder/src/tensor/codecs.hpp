#pragma once

// A codec stands for one real dtype. `Stored` is an unpacked element, `decode` widens it without
// loss to float, double, int64 or uint64, and `encode` narrows any of those four as ONNX's `Cast`
// does. So every conversion rounds once.

#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>

#include <onnxwright/dtype.hpp>
#include <onnxwright/error.hpp>

#include "tensor/small_float.hpp"

namespace onnxwright::detail {

template <class T, class Wide = std::int64_t>
struct NativeCodec {
  using Stored = T;

  static Wide decode(T element) { return element; }

  template <class Number>
  static T encode(Number number) {
    if constexpr (std::integral<T> && std::floating_point<Number>) {
      // Undefined in ONNX and in C++ alike; equal programs must still give equal bytes.
      using Limits = std::numeric_limits<T>;
      if (std::isnan(number)) return 0;
      if (number <= static_cast<Number>(Limits::min())) return Limits::min();
      if (number >= static_cast<Number>(Limits::max())) return Limits::max();
    }
    return static_cast<T>(number);
  }
};

struct BoolCodec {
  using Stored = std::uint8_t;

  static std::int64_t decode(Stored element) { return element != 0 ? 1 : 0; }
  static Stored encode(auto number) { return number != 0; }
};

/// Integers of 4 and 2 bits. Unlike wider ones, ONNX rounds to them rather than truncating.
struct NarrowIntegerCodec {
  using Stored = std::uint8_t;
  int mask;
  int sign_bit;

  explicit NarrowIntegerCodec(DType dtype)
      : mask((1 << bit_width(dtype)) - 1), sign_bit(is_unsigned(dtype) ? 0 : (mask + 1) / 2) {}

  std::int64_t decode(Stored element) const { return (element ^ sign_bit) - sign_bit; }
  Stored encode(std::integral auto number) const { return number & mask; }
  Stored encode(std::floating_point auto number) const {
    return encode(NativeCodec<std::int64_t>::encode(std::nearbyint(number)));
  }
};

template <class Code>
struct SmallFloatCodec {
  using Stored = Code;
  const SmallFloat& format;

  float decode(Code element) const { return format.decode(element); }
  Code encode(double number) const { return format.encode(number); }
  Code encode(std::integral auto number) const { return encode(without_double_rounding(number)); }
};

/// `condition ? yes : no` with no branch, so that loops over it vectorize.
inline std::uint32_t blend(bool condition, std::uint32_t yes, std::uint32_t no) {
  const std::uint32_t mask = -static_cast<std::uint32_t>(condition);
  return (yes & mask) | (no & ~mask);
}

// Most checkpoints are bfloat16 or float16, so these two have short cuts from and to float32.

struct BFloat16Codec : SmallFloatCodec<std::uint16_t> {
  using SmallFloatCodec::encode;

  static float decode(Stored element) { return std::bit_cast<float>(std::uint32_t{element} << 16); }

  Stored encode(float number) const {
    const auto bits = std::bit_cast<std::uint32_t>(number);
    const std::uint32_t rounded = bits + 0x7FFF + ((bits >> 16) & 1);
    return blend(std::isnan(number), (bits & 0x8000'0000) | 0x7FC0'0000, rounded) >> 16;
  }
};

struct Float16Codec : SmallFloatCodec<std::uint16_t> {
  using SmallFloatCodec::encode;
  static constexpr int extra_mantissa_bits = 23 - 10;
  static constexpr std::uint32_t extra_bias = (127 - 15) << 23;

  static float decode(Stored element) {
    const std::int32_t magnitude = element & 0x7FFF;
    const std::uint32_t normal = (magnitude << extra_mantissa_bits) + extra_bias;
    const auto subnormal = std::bit_cast<std::uint32_t>(static_cast<float>(magnitude) * 0x1p-24F);
    std::uint32_t bits = blend(magnitude < 0x0400, subnormal, normal);
    bits = blend(magnitude >= 0x7C00, normal | 0x7F80'0000, bits);
    return std::bit_cast<float>(bits | ((element & 0x8000U) << 16));
  }

  Stored encode(float number) const {
    const float magnitude = std::abs(number);
    const auto bits = std::bit_cast<std::uint32_t>(magnitude);
    const std::uint32_t odd = (bits >> extra_mantissa_bits) & 1;
    const std::uint32_t normal = (bits - extra_bias + 0x0FFF + odd) >> extra_mantissa_bits;
    // Floats just above 0.5 are 2^-24 apart, like subnormal float16s: the addition rounds for us.
    const std::uint32_t subnormal = std::bit_cast<std::uint32_t>(magnitude + 0.5F) & 0x07FF;
    std::uint32_t code = blend(magnitude < 0x1p-14F, subnormal, normal);
    code = blend(magnitude >= 0x1p16F, 0x7C00, code);
    code = blend(std::isnan(number), 0x7E00, code);
    return code | ((std::bit_cast<std::uint32_t>(number) >> 16) & 0x8000);
  }
};

/// Calls `visit` with the codec of `dtype`. Throws if it has none.
auto visit_codec(DType dtype, const auto& visit) {
  switch (dtype) {
    case DType::Bool: return visit(BoolCodec{});
    case DType::Int8: return visit(NativeCodec<std::int8_t>{});
    case DType::Int16: return visit(NativeCodec<std::int16_t>{});
    case DType::Int32: return visit(NativeCodec<std::int32_t>{});
    case DType::Int64: return visit(NativeCodec<std::int64_t>{});
    case DType::UInt8: return visit(NativeCodec<std::uint8_t>{});
    case DType::UInt16: return visit(NativeCodec<std::uint16_t>{});
    case DType::UInt32: return visit(NativeCodec<std::uint32_t>{});
    case DType::UInt64: return visit(NativeCodec<std::uint64_t, std::uint64_t>{});
    case DType::Float32: return visit(NativeCodec<float, float>{});
    case DType::Float64: return visit(NativeCodec<double, double>{});
    case DType::Float16: return visit(Float16Codec{{SmallFloat::of(dtype)}});
    case DType::BFloat16: return visit(BFloat16Codec{{SmallFloat::of(dtype)}});
    default: break;
  }
  if (is_integer(dtype)) return visit(NarrowIntegerCodec(dtype));
  if (is_floating(dtype)) return visit(SmallFloatCodec<std::uint8_t>{SmallFloat::of(dtype)});
  throw Error("Tensor: " + to_string(dtype) + " elements are not real numbers");
}

}  // namespace onnxwright::detail
