#pragma once

// How elements lie in memory. Stored and streamed bytes are packed, as in ONNX. On their way
// through lazy tensors elements are unpacked: a narrow one fills the low bits of a whole byte, and
// a string is a pointer to it.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include <onnxwright/dtype.hpp>

namespace onnxwright::detail {

static_assert(std::endian::native == std::endian::little, "ONNX's bytes are used in place");

/// Whether several elements share a byte.
bool is_packed(DType dtype);

/// The bytes of one unpacked element.
std::size_t element_size(DType dtype);

/// The bytes of `count` packed elements.
std::size_t packed_size(DType dtype, std::int64_t count);

/// Throws if the dtype is unknown, a size is negative, or offsets into the tensor could overflow.
std::int64_t checked_element_count(DType dtype, std::span<const std::int64_t> shape);

/// Packs `count` elements in place, padding the last byte with zeros. Leaves wide dtypes alone.
void pack(DType dtype, std::byte* elements, std::int64_t count);

/// The element at `position` among packed ones of `width` bits.
inline std::byte unpack(const std::byte* packed, int width, std::uint64_t position) {
  const std::uint64_t bit = position * width;
  return (packed[bit / 8] >> (bit % 8)) & ~(std::byte{0xFF} << width);
}

/// Calls `visit` with an `element_size` as its template argument.
void visit_element_size(std::size_t size, const auto& visit) {
  switch (size) {
    case 1: return visit.template operator()<1>();
    case 2: return visit.template operator()<2>();
    case 4: return visit.template operator()<4>();
    case 8: return visit.template operator()<8>();
    default: return visit.template operator()<16>();
  }
}

/// `[2, 3]`.
std::string describe(std::span<const std::int64_t> numbers);

/// `float32[2, 3]`.
std::string describe(DType dtype, std::span<const std::int64_t> shape);

}  // namespace onnxwright::detail
