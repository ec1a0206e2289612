// Reading a tensor's bytes as another dtype. That is arithmetic, since `BitCast` needs opset 26.

#include "families/shape/bit_patterns.hpp"

#include <cmath>

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

/// The fields of an IEEE 754 number.
struct FloatFormat {
  explicit FloatFormat(DType dtype)
      : fraction_bits(-std::ilogb(limits_of(dtype).epsilon)),
        least_exponent(std::ilogb(limits_of(dtype).smallest_normal)),
        exponent_unit(std::int64_t{1} << fraction_bits),
        sign_bit(static_cast<std::int64_t>(std::uint64_t{1} << (bit_width(dtype) - 1))),
        infinity_bits((3 - 2 * least_exponent) * exponent_unit) {}

  int fraction_bits;
  int least_exponent;
  std::int64_t exponent_unit;
  std::int64_t sign_bit;
  std::int64_t infinity_bits;
};

Value encoded(Value x, const FloatFormat& format) {
  const Value size = where(abs(x) < infinity, abs(x), 0);
  const Value nearest = round(log2(max(size, std::ldexp(1.0, format.least_exponent))));
  const Value below = where(pow(2.0, nearest) > size, nearest - 1, nearest);
  const Value exponent = max(below, format.least_exponent);
  // The leading bit of a normal number carries into the exponent, and so completes its bias.
  const Value significand = cast(size / pow(2.0, exponent) * format.exponent_unit, DType::Int64);
  const Value finite =
      cast(exponent - format.least_exponent, DType::Int64) * format.exponent_unit + significand;
  const Value unsigned_bits = where(abs(x) == infinity, format.infinity_bits, finite);
  const Value bits = where((x < 0) | (1 / x < 0), unsigned_bits | format.sign_bit, unsigned_bits);
  return where(isnan(x), format.infinity_bits | format.exponent_unit / 2, bits);
}

Value decoded(Value bits, const FloatFormat& format) {
  const Value field = bits & format.infinity_bits;
  const Value fraction = bits & (format.exponent_unit - 1);
  const Value significand = where(field == 0, fraction, fraction + format.exponent_unit);
  const Value biased = max(cast(field / format.exponent_unit, DType::Float64), 1);
  const Value last_place = pow(2.0, biased + (format.least_exponent - 1 - format.fraction_bits));
  const Value special = where(fraction == 0, infinity, constant_like(biased, not_a_number));
  const Value size =
      where(field == format.infinity_bits, special, cast(significand, DType::Float64) * last_place);
  return size * where((bits & format.sign_bit) == 0, 1, constant_like(size, -1));
}

Value from_bits(Value bits, DType dtype) {
  if (dtype == DType::Bool) bits = cast(bits, DType::UInt8);
  return cast(is_floating(dtype) ? decoded(bits, FloatFormat(dtype)) : bits, dtype);
}

/// A vector of words of `from` bits as one of words of `to` bits, in little-endian order.
Value regrouped(Value words, int from, int to) {
  if (from == to) return words;
  if (from > to) {
    return flattened(unsqueezed(words, {1}) >> ramp(words.builder(), 0, to, from / to));
  }
  const int count = to / from;
  const Value pieces =
      reshape(words & ((std::int64_t{1} << from) - 1), {words.size(0) / count, count});
  Value whole = taken(pieces, 1, 0);
  for (int i = 1; i < count; ++i) whole |= taken(pieces, 1, i) << (i * from);
  return whole;
}

Value view_dtype(Value self, DType dtype) {
  const DType part = part_dtype(dtype);
  if (bit_width(self.dtype()) < 8 || bit_width(part) < 8) throw Error("a dtype has no whole bytes");
  const int from = bit_width(self.dtype()) * (holds_complex(self) ? 2 : 1);
  const int to = bit_width(dtype);
  Shape shape = torch_shape(self);
  if (from != to) {
    if (shape.empty() || provably_different(shape.back() * from % to, 0)) {
      throw Error("the last axis does not hold a whole number of " + to_string(dtype));
    }
    shape.back() = shape.back() * from / to;
  }
  if (is_complex(dtype)) shape.emplace_back(2);

  Value numbers = view_as_real(self);
  if (self.dtype() != part) {
    const bool is_cast = bit_width(self.dtype()) == bit_width(part) && !is_floating(self.dtype()) &&
                         !is_floating(part);
    numbers = is_cast ? cast(numbers, part)
                      : from_bits(regrouped(bits_of(flattened(numbers)), bit_width(self.dtype()),
                                            bit_width(part)),
                                  part);
  }
  return is_complex(dtype) ? view_as_complex(reshape(numbers, shape)) : reshape(numbers, shape);
}

}  // namespace

Value bits_of(Value x) {
  if (!is_floating(x.dtype())) return cast(x, DType::Int64);
  return encoded(cast(x, DType::Float64), FloatFormat(x.dtype()));
}

void define_bit_patterns(Table& table) {
  table.add("aten::view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)", view_dtype)
      .also("aten::view_copy.dtype")
      .on_complex(view_dtype);
}

}  // namespace onnxwright::lowering
