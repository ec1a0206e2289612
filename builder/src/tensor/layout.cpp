#include "tensor/layout.hpp"

#include <onnxwright/error.hpp>

namespace onnxwright::detail {

bool is_packed(DType dtype) { return bit_width(dtype) % 8 != 0; }

std::size_t element_size(DType dtype) {
  return dtype == DType::String ? sizeof(const std::string*) : (bit_width(dtype) + 7) / 8;
}

std::size_t packed_size(DType dtype, std::int64_t count) {
  const std::size_t width = bit_width(dtype);
  return count / 8 * width + (count % 8 * width + 7) / 8;
}

std::int64_t checked_element_count(DType dtype, std::span<const std::int64_t> shape) {
  if (dtype == DType::Unknown) throw Error("Tensor: the element type must be known");
  std::int64_t count = 1;
  // Empty axes are left out of the extent, since the strides of the others must not overflow.
  auto extent = static_cast<std::int64_t>(element_size(dtype));
  for (const std::int64_t size : shape) {
    if (size < 0) throw Error("Tensor: " + describe(dtype, shape) + " has a negative size");
    if (size > 0 && __builtin_mul_overflow(extent, size, &extent)) {
      throw Error("Tensor: " + describe(dtype, shape) + " is too large");
    }
    count *= size;
  }
  return count;
}

void pack(DType dtype, std::byte* elements, std::int64_t count) {
  if (!is_packed(dtype)) return;
  const int width = bit_width(dtype);
  std::byte* target = elements;
  for (std::int64_t position = 0; position < count;) {
    std::byte packed{};
    for (int shift = 0; shift < 8 && position < count; shift += width) {
      packed |= elements[position++] << shift;
    }
    *target++ = packed;
  }
}

std::string describe(std::span<const std::int64_t> numbers) {
  std::string text = "[";
  for (const std::int64_t number : numbers) {
    if (text.size() > 1) text += ", ";
    text += std::to_string(number);
  }
  return text + "]";
}

std::string describe(DType dtype, std::span<const std::int64_t> shape) {
  return to_string(dtype) + describe(shape);
}

}  // namespace onnxwright::detail
