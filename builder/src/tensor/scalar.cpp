#include <bit>
#include <charconv>
#include <cmath>

#include <onnxwright/error.hpp>
#include <onnxwright/scalar.hpp>

#include "tensor/small_float.hpp"

namespace onnxwright {
namespace {

// Whether the number is whole, and has at most `value_bits` bits beside its sign.
bool fits_integer(Scalar number, int value_bits, bool is_signed) {
  if (number.kind() == Scalar::Kind::Floating) {
    const double value = number.to_double();
    const double end = std::ldexp(1.0, value_bits);
    return value == std::trunc(value) && value >= (is_signed ? -end : 0) && value < end;
  }
  if (number.to_double() < 0) return is_signed && std::countl_one(number.bits()) >= 64 - value_bits;
  return std::countl_zero(number.bits()) >= 64 - value_bits;
}

}  // namespace

double Scalar::to_double() const {
  if (kind_ == Kind::Floating) return std::bit_cast<double>(bits_);
  if (kind_ == Kind::Unsigned) return static_cast<double>(bits_);
  return static_cast<double>(static_cast<std::int64_t>(bits_));
}

std::int64_t Scalar::to_integer() const {
  if (!fits(DType::Int64)) throw Error(to_string(*this) + " does not fit int64");
  return kind_ == Kind::Floating ? static_cast<std::int64_t>(to_double())
                                 : static_cast<std::int64_t>(bits_);
}

bool Scalar::fits(DType dtype) const {
  if (dtype == DType::Bool) return fits_integer(*this, 1, false);
  if (is_unsigned(dtype)) return fits_integer(*this, bit_width(dtype), false);
  if (is_integer(dtype)) return fits_integer(*this, bit_width(dtype) - 1, true);
  if (!is_floating(dtype)) return false;
  if (dtype == DType::Float64) return true;
  const double value = to_double();
  if (dtype == DType::Float32) return std::isinf(static_cast<float>(value)) == std::isinf(value);
  return detail::SmallFloat::of(dtype).holds(value);
}

std::string to_string(Scalar number) {
  switch (number.kind()) {
    case Scalar::Kind::Bool: return number.bits() != 0 ? "true" : "false";
    case Scalar::Kind::Integer: return std::to_string(number.to_integer());
    case Scalar::Kind::Unsigned: return std::to_string(number.bits());
    case Scalar::Kind::Floating: break;
  }
  if (std::isnan(number.to_double())) return "nan";
  char buffer[32];
  std::string text(buffer, std::to_chars(buffer, std::end(buffer), number.to_double()).ptr);
  const bool reads_as_integer = text.find_first_not_of("-0123456789") == std::string::npos;
  return reads_as_integer ? text + ".0" : text;
}

}  // namespace onnxwright
