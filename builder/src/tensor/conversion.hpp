#pragma once

// Conversions between the real dtypes and bool, on unpacked elements at any alignment.

#include <cstddef>
#include <cstdint>
#include <span>

#include <onnxwright/scalar.hpp>

namespace onnxwright::detail {

Scalar load_scalar(DType dtype, const std::byte* element);

void store_scalars(std::span<const Scalar> numbers, DType dtype, std::byte* target);

void convert(DType from, const std::byte* source, DType to, std::byte* target, std::int64_t count);

/// Whether it is a float of at least 16 bits. Those convert to one another without saturating.
inline bool is_ordinary_float(DType dtype) { return is_floating(dtype) && bit_width(dtype) >= 16; }

}  // namespace onnxwright::detail
