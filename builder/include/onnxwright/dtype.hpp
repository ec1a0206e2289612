#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace onnxwright {

/// An element type. The numbers, and the float8 and float4 formats, are those of ONNX's
/// `TensorProto.DataType`. `Float32` and `Float64` are its `FLOAT` and `DOUBLE`.
enum class DType : std::uint8_t {
  Unknown = 0,
  Float32 = 1,
  UInt8 = 2,
  Int8 = 3,
  UInt16 = 4,
  Int16 = 5,
  Int32 = 6,
  Int64 = 7,
  String = 8,
  Bool = 9,
  Float16 = 10,
  Float64 = 11,
  UInt32 = 12,
  UInt64 = 13,
  Complex64 = 14,
  Complex128 = 15,
  BFloat16 = 16,
  Float8E4M3FN = 17,
  Float8E4M3FNUZ = 18,
  Float8E5M2 = 19,
  Float8E5M2FNUZ = 20,
  UInt4 = 21,
  Int4 = 22,
  Float4E2M1 = 23,
  Float8E8M0 = 24,
  UInt2 = 25,
  Int2 = 26,
};

/// The dtype with ONNX's number `code`; 0 is `Unknown`. Throws if there is none.
DType dtype_from_code(std::int64_t code);

/// The name in messages: `float32`, `bfloat16`, `uint4`, or `?`.
std::string to_string(DType dtype);

/// The name inside generated names: `f32`, `bf16`, `u4`.
std::string_view short_name(DType dtype);

/// Bits per element; 0 for strings and for `Unknown`.
int bit_width(DType dtype);

/// Whether the dtype is a real floating-point type of any width.
bool is_floating(DType dtype);

/// Whether the dtype is a signed or unsigned integer; `Bool` is not.
bool is_integer(DType dtype);

/// Whether the dtype is an unsigned integer.
bool is_unsigned(DType dtype);

/// Whether the dtype is `Complex64` or `Complex128`.
bool is_complex(DType dtype);

}  // namespace onnxwright
