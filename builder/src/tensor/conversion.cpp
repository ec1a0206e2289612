#include "tensor/conversion.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "tensor/codecs.hpp"
#include "tensor/layout.hpp"

namespace onnxwright::detail {
namespace {

// Loops of a fixed length over local arrays are the ones that compilers vectorize at -O2.
constexpr std::size_t block_length = 256;

template <class T>
using Block = std::array<T, block_length>;

template <class Wide>
[[gnu::noinline]] void encode_block(const Block<Wide>& numbers, DType dtype, std::byte* target,
                                    std::size_t count) {
  visit_codec(dtype, [&]<class Codec>(const Codec& codec) {
    Block<typename Codec::Stored> elements;
    for (std::size_t i = 0; i < block_length; ++i) elements[i] = codec.encode(numbers[i]);
    std::memcpy(target, elements.data(), count * sizeof elements[0]);
  });
}

void convert_in_blocks(DType from, const std::byte* source, DType to, std::byte* target,
                       std::size_t count) {
  const std::size_t target_size = element_size(to);
  visit_codec(from, [&]<class Codec>(const Codec& codec) {
    Block<typename Codec::Stored> elements{};
    Block<decltype(codec.decode({}))> numbers;
    for (std::size_t done = 0; done < count; done += block_length) {
      const std::size_t length = std::min(block_length, count - done);
      std::memcpy(elements.data(), source + done * sizeof elements[0], length * sizeof elements[0]);
      for (std::size_t i = 0; i < block_length; ++i) numbers[i] = codec.decode(elements[i]);
      encode_block(numbers, to, target + done * target_size, length);
    }
  });
}

// An element of one byte has so few values that it pays to convert each of them just once.
void convert_by_table(DType from, const std::byte* source, DType to, std::byte* target,
                      std::size_t count) {
  std::array<std::byte, 256> codes;
  for (std::size_t i = 0; i < codes.size(); ++i) codes[i] = static_cast<std::byte>(i);
  visit_element_size(element_size(to), [&]<std::size_t size>() {
    std::array<std::byte, 256 * size> table;
    convert_in_blocks(from, codes.data(), to, table.data(), codes.size());
    for (std::size_t i = 0; i < count; ++i) {
      std::memcpy(target + i * size, &table[std::to_integer<std::size_t>(source[i]) * size], size);
    }
  });
}

auto encode(const auto& codec, Scalar number) {
  if (number.kind() == Scalar::Kind::Floating) return codec.encode(number.to_double());
  if (number.kind() == Scalar::Kind::Unsigned) return codec.encode(number.bits());
  return codec.encode(static_cast<std::int64_t>(number.bits()));
}

}  // namespace

Scalar load_scalar(DType dtype, const std::byte* element) {
  if (dtype == DType::Bool) return *element != std::byte{0};
  return visit_codec(dtype, [&]<class Codec>(const Codec& codec) {
    typename Codec::Stored stored;
    std::memcpy(&stored, element, sizeof stored);
    return Scalar(codec.decode(stored));
  });
}

void store_scalars(std::span<const Scalar> numbers, DType dtype, std::byte* target) {
  visit_codec(dtype, [&](const auto& codec) {
    for (const Scalar number : numbers) {
      const auto element = encode(codec, number);
      std::memcpy(target, &element, sizeof element);
      target += sizeof element;
    }
  });
}

void convert(DType from, const std::byte* source, DType to, std::byte* target, std::int64_t count) {
  if (element_size(from) == 1) {
    convert_by_table(from, source, to, target, count);
  } else {
    convert_in_blocks(from, source, to, target, count);
  }
}

}  // namespace onnxwright::detail
