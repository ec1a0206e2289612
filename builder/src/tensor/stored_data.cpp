#include "tensor/stored_data.hpp"

#include <algorithm>

#include <onnxwright/error.hpp>

#include "tensor/conversion.hpp"
#include "tensor/layout.hpp"
#include "tensor/tiles.hpp"

namespace onnxwright {
namespace detail {
namespace {

void expect_element_count(const TensorData& data, std::size_t given) {
  if (given == static_cast<std::size_t>(data.count)) return;
  throw Error("Tensor: " + describe(data.dtype, data.shape) + " has " + std::to_string(data.count) +
              " elements, got " + std::to_string(given));
}

void expect_byte_size(const TensorData& data, std::size_t given) {
  if (data.dtype == DType::String) throw Error("Tensor: strings cannot be made from bytes");
  const std::size_t size = packed_size(data.dtype, data.count);
  if (given == size) return;
  throw Error("Tensor: " + describe(data.dtype, data.shape) + " takes " + std::to_string(size) +
              " bytes, got " + std::to_string(given));
}

class StringData final : public TensorData {
 public:
  StringData(Sizes shape, std::vector<std::string> elements)
      : TensorData(DType::String, std::move(shape)), elements_(std::move(elements)) {
    expect_element_count(*this, elements_.size());
  }

  void read(const Region& region, std::byte* target, ResidentPages&) const override {
    auto* pointers = reinterpret_cast<const std::string**>(target);
    for_each_tile(region, [&](const Tile& tile) {
      tile.for_each([&](auto from, auto to) { pointers[to] = &elements_[from]; });
    });
  }

  std::span<const std::string> strings() const override { return elements_; }

 private:
  std::vector<std::string> elements_;
};

}  // namespace

StoredData::StoredData(DType dtype, Sizes shape, Storage storage, std::shared_ptr<const void> owner)
    : TensorData(dtype, std::move(shape)), storage_(storage), owner_(std::move(owner)) {
  expect_byte_size(*this, storage.bytes.size());
}

StoredData::StoredData(DType dtype, Sizes shape, std::size_t capacity,
                       Callback<void(const TensorData&, std::byte*)> fill)
    : TensorData(dtype, std::move(shape)) {
  if (capacity > sizeof small_) large_ = allocate(capacity);
  std::byte* bytes = large_ ? large_.get() : small_;
  fill(*this, bytes);
  storage_.bytes = {bytes, packed_size(dtype, count)};
}

const Storage* StoredData::storage() const {
  // Stray bits after the last element would make equal tensors differ. Repacking clears them.
  const int used_bits = count % 8 * bit_width(dtype) % 8;
  const bool has_stray_bits = used_bits > 0 && (storage_.bytes.back() >> used_bits) != std::byte{0};
  return has_stray_bits ? nullptr : &storage_;
}

void StoredData::read(const Region& region, std::byte* target, ResidentPages& pages) const {
  if (storage_.mapping.empty()) return copy(region, target);
  const std::int64_t extent = ResidentPages::budget / element_size(dtype);
  split_by_source_extent(region, extent, [&](const Region& part) {
    const std::size_t start = packed_size(dtype, part.source + 1) - element_size(dtype);
    const std::size_t end = packed_size(dtype, part.source + part.source_extent());
    pages.use(storage_.bytes.subspan(start, end - start), storage_.mapping);
    copy(part, target);
  });
}

void StoredData::copy(const Region& region, std::byte* target) const {
  const std::byte* source = storage_.bytes.data();
  if (!is_packed(dtype)) return copy_region(region, element_size(dtype), source, target);
  const int width = bit_width(dtype);
  for_each_tile(region, [&](const Tile& tile) {
    tile.for_each([=](auto from, auto to) { target[to] = unpack(source, width, from); });
  });
}

}  // namespace detail

using detail::StoredData;
using detail::TensorData;

Tensor Tensor::from_scalars(DType dtype, Sizes shape, std::span<const Scalar> elements) {
  const auto fill = [&](const TensorData& data, std::byte* target) {
    detail::expect_element_count(data, elements.size());
    detail::store_scalars(elements, dtype, target);
    detail::pack(dtype, target, data.count);
  };
  const std::size_t capacity = elements.size() * detail::element_size(dtype);
  return Tensor(std::make_shared<StoredData>(dtype, std::move(shape), capacity, fill));
}

Tensor Tensor::from_bytes(DType dtype, Sizes shape, std::span<const std::byte> bytes) {
  const auto fill = [&](const TensorData& data, std::byte* target) {
    detail::expect_byte_size(data, bytes.size());
    std::copy(bytes.begin(), bytes.end(), target);
  };
  return Tensor(std::make_shared<StoredData>(dtype, std::move(shape), bytes.size(), fill));
}

Tensor Tensor::view(DType dtype, Sizes shape, std::span<const std::byte> bytes,
                    std::shared_ptr<const void> owner) {
  return Tensor(std::make_shared<StoredData>(dtype, std::move(shape), detail::Storage{bytes, {}},
                                             std::move(owner)));
}

Tensor Tensor::adopt(std::vector<bool>&& elements, Sizes shape) {
  const auto fill = [&](const TensorData& data, std::byte* target) {
    detail::expect_element_count(data, elements.size());
    for (const bool element : elements) *target++ = static_cast<std::byte>(element);
  };
  return Tensor(std::make_shared<StoredData>(DType::Bool, std::move(shape), elements.size(), fill));
}

Tensor Tensor::adopt(std::vector<std::string>&& elements, Sizes shape) {
  return Tensor(std::make_shared<detail::StringData>(std::move(shape), std::move(elements)));
}

}  // namespace onnxwright
