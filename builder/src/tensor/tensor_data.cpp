#include "tensor/tensor_data.hpp"

#include <algorithm>

#include "tensor/layout.hpp"
#include "tensor/piece_reader.hpp"

namespace onnxwright::detail {

Buffer allocate(std::size_t size) { return std::make_unique_for_overwrite<std::byte[]>(size); }

TensorData::TensorData(DType dtype, Sizes shape)
    : dtype(dtype), shape(std::move(shape)), count(checked_element_count(dtype, this->shape)) {}

TensorData::~TensorData() = default;

std::span<const std::byte> TensorData::bytes() const {
  if (const Storage* stored = storage()) {
    const std::size_t alignment = std::min(element_size(dtype), alignof(double));
    const auto address = reinterpret_cast<std::uintptr_t>(stored->bytes.data());
    if (address % alignment == 0) return stored->bytes;
  }
  const std::size_t size = packed_size(dtype, count);
  const std::lock_guard lock(computing_);
  if (!computed_bytes_) {
    Buffer buffer = allocate(size);
    std::byte* end = buffer.get();
    for (PieceReader reader(*this); !reader.done();) {
      const auto piece = reader.next();
      end = std::copy(piece.begin(), piece.end(), end);
    }
    computed_bytes_ = std::move(buffer);
  }
  return {computed_bytes_.get(), size};
}

std::span<const std::string> TensorData::strings() const {
  const std::lock_guard lock(computing_);
  if (std::ssize(computed_strings_) != count) {
    std::vector<const std::string*> elements(count);
    ResidentPages pages;
    read(Region::run(0, count), reinterpret_cast<std::byte*>(elements.data()), pages);
    computed_strings_.clear();
    for (const std::string* element : elements) computed_strings_.push_back(*element);
  }
  return computed_strings_;
}

}  // namespace onnxwright::detail
