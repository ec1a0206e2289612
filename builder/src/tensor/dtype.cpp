#include <array>

#include <onnxwright/dtype.hpp>
#include <onnxwright/error.hpp>

namespace onnxwright {
namespace {

enum class Family : std::uint8_t { Other, Signed, Unsigned, Floating, Complex };

struct Traits {
  std::string_view name;
  std::string_view short_name;
  int bit_width;
  Family family;
};

// In the order of ONNX's numbers.
constexpr auto all_traits = std::to_array<Traits>({
    {"?", "?", 0, Family::Other},
    {"float32", "f32", 32, Family::Floating},
    {"uint8", "u8", 8, Family::Unsigned},
    {"int8", "i8", 8, Family::Signed},
    {"uint16", "u16", 16, Family::Unsigned},
    {"int16", "i16", 16, Family::Signed},
    {"int32", "i32", 32, Family::Signed},
    {"int64", "i64", 64, Family::Signed},
    {"string", "str", 0, Family::Other},
    {"bool", "bool", 8, Family::Other},
    {"float16", "f16", 16, Family::Floating},
    {"float64", "f64", 64, Family::Floating},
    {"uint32", "u32", 32, Family::Unsigned},
    {"uint64", "u64", 64, Family::Unsigned},
    {"complex64", "c64", 64, Family::Complex},
    {"complex128", "c128", 128, Family::Complex},
    {"bfloat16", "bf16", 16, Family::Floating},
    {"float8e4m3fn", "f8e4m3fn", 8, Family::Floating},
    {"float8e4m3fnuz", "f8e4m3fnuz", 8, Family::Floating},
    {"float8e5m2", "f8e5m2", 8, Family::Floating},
    {"float8e5m2fnuz", "f8e5m2fnuz", 8, Family::Floating},
    {"uint4", "u4", 4, Family::Unsigned},
    {"int4", "i4", 4, Family::Signed},
    {"float4e2m1", "f4e2m1", 4, Family::Floating},
    {"float8e8m0", "f8e8m0", 8, Family::Floating},
    {"uint2", "u2", 2, Family::Unsigned},
    {"int2", "i2", 2, Family::Signed},
});
static_assert(all_traits.size() == static_cast<std::size_t>(DType::Int2) + 1);

const Traits& traits(DType dtype) { return all_traits.at(static_cast<std::size_t>(dtype)); }

}  // namespace

DType dtype_from_code(std::int64_t code) {
  if (code < 0 || code >= std::ssize(all_traits)) {
    throw Error("there is no element type with the number " + std::to_string(code));
  }
  return static_cast<DType>(code);
}

std::string to_string(DType dtype) { return std::string(traits(dtype).name); }

std::string_view short_name(DType dtype) { return traits(dtype).short_name; }

int bit_width(DType dtype) { return traits(dtype).bit_width; }

bool is_floating(DType dtype) { return traits(dtype).family == Family::Floating; }

bool is_integer(DType dtype) {
  return traits(dtype).family == Family::Signed || is_unsigned(dtype);
}

bool is_unsigned(DType dtype) { return traits(dtype).family == Family::Unsigned; }

bool is_complex(DType dtype) { return traits(dtype).family == Family::Complex; }

}  // namespace onnxwright
