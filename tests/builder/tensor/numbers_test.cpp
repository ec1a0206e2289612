// Dtypes, scalars, and the conversion of single numbers.

#include <cmath>
#include <limits>

#include <onnxwright/tensor.hpp>

#include "support/errors.hpp"

using namespace onnxwright;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

Tensor scalar(Scalar number, DType dtype) { return Tensor::from_scalars(dtype, {}, {&number, 1}); }

double rounded(Scalar number, DType dtype) { return scalar(number, dtype).at(0).to_double(); }

int code(Scalar number, DType dtype) {
  const Tensor tensor = scalar(number, dtype);
  const auto bytes = tensor.bytes();
  return std::to_integer<int>(bytes[0]) |
         (bytes.size() > 1 ? std::to_integer<int>(bytes[1]) << 8 : 0);
}

// The codes 0 to `count` - 1 of a dtype of 8 or 16 bits.
Tensor first_codes(DType dtype, int count) {
  std::vector<std::uint16_t> codes(count);
  for (int i = 0; i < count; ++i) codes[i] = i;
  const Tensor wide(codes);
  const Tensor stored = bit_width(dtype) == 16  ? wide
                        : bit_width(dtype) == 8 ? wide.cast(DType::UInt8)
                                                : wide.cast(DType::UInt4);
  return Tensor::from_bytes(dtype, {count}, stored.bytes());
}

struct Format {
  DType dtype;
  int largest_code;
  double least;
  double largest;
};

constexpr Format formats[] = {
    {DType::Float16, 0x7BFF, 0x1p-24, 65504},  {DType::BFloat16, 0x7F7F, 0x1p-133, 0x1.FEp127},
    {DType::Float8E4M3FN, 0x7E, 0x1p-9, 448},  {DType::Float8E4M3FNUZ, 0x7F, 0x1p-10, 240},
    {DType::Float8E5M2, 0x7B, 0x1p-16, 57344}, {DType::Float8E5M2FNUZ, 0x7F, 0x1p-17, 57344},
    {DType::Float4E2M1, 0x7, 0.5, 6},
};

// Each number of a format with the midpoint above it and that midpoint's neighbours in `Wide`
// must round to the nearest number, or to the even code.
template <class Wide>
void check_rounding(const Format& format) {
  const Tensor exact = first_codes(format.dtype, format.largest_code + 1).cast(dtype_of<Wide>());
  const auto numbers = exact.data<Wide>();
  CHECK(numbers[1] == format.least);
  CHECK(numbers.back() == format.largest);
  std::vector<Wide> given;
  std::vector<Wide> expected;
  for (int i = 0; i < format.largest_code; ++i) {
    const Wide low = numbers[i];
    const Wide high = numbers[i + 1];
    const Wide middle = low + (high - low) / 2;
    given.insert(given.end(),
                 {low, std::nextafter(middle, low), middle, std::nextafter(middle, high), -high});
    expected.insert(expected.end(), {low, low, i % 2 == 0 ? low : high, high, -high});
  }
  CHECK(Tensor(given).cast(format.dtype).cast(dtype_of<Wide>()) == Tensor(expected));
}

}  // namespace

TEST_CASE("dtypes have ONNX's numbers, names and widths") {
  CHECK(dtype_from_code(0) == DType::Unknown);
  CHECK(to_string(dtype_from_code(16)) == "bfloat16");
  CHECK(short_name(DType::UInt4) == std::string("u4"));
  CHECK(bit_width(DType::Int2) == 2);
  CHECK(is_floating(DType::Float8E8M0));
  CHECK(is_unsigned(DType::UInt2));
  CHECK(is_complex(DType::Complex128));
  CHECK_FALSE(is_integer(DType::Bool));
  CHECK_ERROR(dtype_from_code(27), "27");
  CHECK_ERROR(dtype_from_code(-1), "-1");
}

TEST_CASE("scalars print as the shortest text that reads back") {
  CHECK(to_string(Scalar(true)) == "true");
  CHECK(to_string(Scalar(-3)) == "-3");
  CHECK(to_string(Scalar(UINT64_MAX)) == "18446744073709551615");
  CHECK(to_string(Scalar(0.1)) == "0.1");
  CHECK(to_string(Scalar(-0.0)) == "-0.0");
  CHECK(to_string(Scalar(1e30)) == "1e+30");
  CHECK(to_string(Scalar(-infinity)) == "-inf");
  CHECK(to_string(Scalar(-not_a_number)) == "nan");
}

TEST_CASE("a scalar fits an integer dtype only exactly") {
  CHECK(Scalar(-128).fits(DType::Int8));
  CHECK_FALSE(Scalar(-129).fits(DType::Int8));
  CHECK_FALSE(Scalar(128).fits(DType::Int8));
  CHECK_FALSE(Scalar(-1).fits(DType::UInt64));
  CHECK(Scalar(UINT64_MAX).fits(DType::UInt64));
  CHECK(Scalar(-2).fits(DType::Int2));
  CHECK(Scalar(1.0).fits(DType::Bool));
  CHECK_FALSE(Scalar(2).fits(DType::Bool));
  CHECK_FALSE(Scalar(not_a_number).fits(DType::Int32));
  CHECK_FALSE(Scalar(1).fits(DType::String));
  CHECK(Scalar(-0x1p63).to_integer() == INT64_MIN);
  CHECK_ERROR(Scalar(0x1p63).to_integer(), "does not fit");
  CHECK_ERROR(Scalar(0.5).to_integer(), "0.5 does not fit");
}

TEST_CASE("a scalar fits a floating-point dtype unless it overflows") {
  CHECK(Scalar(65519.9).fits(DType::Float16));
  CHECK_FALSE(Scalar(65520).fits(DType::Float16));
  CHECK(Scalar(1e-300).fits(DType::Float16));
  CHECK_FALSE(Scalar(1e39).fits(DType::Float32));
  CHECK(Scalar(infinity).fits(DType::Float8E5M2));
  CHECK_FALSE(Scalar(infinity).fits(DType::Float8E4M3FN));
  CHECK_FALSE(Scalar(not_a_number).fits(DType::Float4E2M1));
  CHECK_FALSE(Scalar(0).fits(DType::Float8E8M0));
}

TEST_CASE("small floats round to nearest even, from float32 and from float64") {
  for (const Format& format : formats) {
    CAPTURE(to_string(format.dtype));
    check_rounding<float>(format);
    check_rounding<double>(format);
  }
}

TEST_CASE("large integers are rounded once") {
  const std::int64_t past_tie = (std::int64_t{257} << 52) + 1;
  CHECK(rounded(past_tie, DType::BFloat16) == 258 * 0x1p52);
  CHECK(rounded(-past_tie, DType::BFloat16) == -258 * 0x1p52);
  CHECK(rounded(past_tie - 1, DType::BFloat16) == 256 * 0x1p52);
  CHECK(rounded((std::int64_t{0x1000001} << 36) + 1, DType::Float32) == 0x1000002 * 0x1p36);
  CHECK(rounded(INT64_MIN, DType::BFloat16) == -0x1p63);
}

TEST_CASE("special values follow the tables of ONNX's Cast") {
  for (const Format& format : formats) {
    CAPTURE(to_string(format.dtype));
    const Tensor specials(std::vector<double>{-infinity, 0x1.FFp127, not_a_number, -0.0});
    const Tensor result = specials.cast(format.dtype);
    const double limit = bit_width(format.dtype) == 16 ? infinity : format.largest;
    CHECK(result.at(0).to_double() == -limit);
    CHECK(result.at(1).to_double() == limit);
    CHECK(std::isnan(result.at(2).to_double()) == (format.dtype != DType::Float4E2M1));
    CHECK(result == specials.cast(DType::Float32).cast(format.dtype));
  }
  CHECK(code(-0.0, DType::Float8E4M3FN) == 0x80);
  CHECK(code(-0.0, DType::Float8E4M3FNUZ) == 0);
  CHECK(code(not_a_number, DType::Float8E5M2FNUZ) == 0x80);
  CHECK(rounded(not_a_number, DType::Float4E2M1) == 6);
}

TEST_CASE("float8e8m0 rounds up and saturates") {
  CHECK(code(1, DType::Float8E8M0) == 127);
  CHECK(rounded(1.01, DType::Float8E8M0) == 2);
  CHECK(rounded(0, DType::Float8E8M0) == 0x1p-127);
  CHECK(rounded(infinity, DType::Float8E8M0) == 0x1p127);
  CHECK(code(not_a_number, DType::Float8E8M0) == 0xFF);
}

TEST_CASE("integers wrap, and floats are truncated or clamped") {
  CHECK(rounded(200, DType::Int8) == -56);
  CHECK(rounded(9, DType::Int4) == -7);
  CHECK(rounded(-2.9, DType::Int32) == -2);
  CHECK(rounded(3.5, DType::Int4) == 4);
  CHECK(rounded(2.5, DType::UInt2) == 2);
  CHECK(rounded(not_a_number, DType::Int32) == 0);
  CHECK(scalar(1e30, DType::Int64).at(0).to_integer() == INT64_MAX);
  CHECK(scalar(UINT64_MAX, DType::UInt64).at(0).bits() == UINT64_MAX);
  CHECK(to_string(scalar(0.25, DType::Bool).at(0)) == "true");
}
