// The methods of Tensor that read it.

#include <algorithm>
#include <string_view>

#include <onnxwright/error.hpp>
#include <onnxwright/tensor.hpp>

#include "tensor/conversion.hpp"
#include "tensor/layout.hpp"
#include "tensor/piece_reader.hpp"

namespace onnxwright {
namespace {

using detail::PieceReader;

std::string_view as_text(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

void expect_bytes(const Tensor& tensor) {
  if (tensor.dtype() != DType::String) return;
  throw Error("Tensor: " + to_string(tensor) + " has no raw bytes; use data<std::string>()");
}

}  // namespace

Tensor::Tensor() {
  static const Tensor empty = from_bytes(DType::Float32, {0}, {});
  data_ = empty.data_;
}

DType Tensor::dtype() const { return data_->dtype; }

const Sizes& Tensor::shape() const { return data_->shape; }

std::int64_t Tensor::element_count() const { return data_->count; }

std::size_t Tensor::byte_size() const {
  if (dtype() != DType::String) return detail::packed_size(dtype(), element_count());
  std::size_t size = 0;
  for (const std::string& element : data_->strings()) size += element.size();
  return size;
}

const void* Tensor::elements_of(DType dtype) const {
  if (dtype != this->dtype()) {
    throw Error("Tensor::data: " + to_string(*this) + " cannot be read as " + to_string(dtype));
  }
  if (dtype == DType::String) return data_->strings().data();
  return data_->bytes().data();
}

std::span<const std::byte> Tensor::bytes() const {
  expect_bytes(*this);
  return data_->bytes();
}

Scalar Tensor::at(std::int64_t position) const {
  if (position < 0 || position >= element_count()) {
    throw Error("Tensor::at: " + to_string(*this) + " has no position " + std::to_string(position));
  }
  const detail::Storage* stored = data_->storage();
  if (stored != nullptr && !detail::is_packed(dtype())) {
    return detail::load_scalar(dtype(), &stored->bytes[position * detail::element_size(dtype())]);
  }
  alignas(double) std::byte element[2 * sizeof(double)];
  detail::ResidentPages pages;  // Not dropped: the next call probably wants the same page.
  data_->read({position, 0, {}}, element, pages);
  return detail::load_scalar(dtype(), element);
}

void Tensor::stream(Callback<void(std::span<const std::byte>)> sink) const {
  expect_bytes(*this);
  for (PieceReader reader(*data_); !reader.done();) sink(reader.next());
}

std::size_t Tensor::hash() const {
  // Literals that differ only near their end are told apart, while a large weight is barely read.
  constexpr std::int64_t max_whole_length = 1 << 16;
  const std::int64_t prefix_length = element_count() <= max_whole_length ? element_count() : 32;
  auto hash = static_cast<std::size_t>(dtype());
  const auto mix = [&](std::string_view text) {
    hash = hash * 31 + std::hash<std::string_view>()(text);
  };
  mix(as_text(std::as_bytes(std::span(shape()))));
  if (dtype() == DType::String) {
    for (const auto& element : data_->strings().first(prefix_length)) mix(element);
  } else if (const detail::Storage* stored = data_->storage(); stored && stored->mapping.empty()) {
    const auto prefix = stored->bytes.first(detail::packed_size(dtype(), prefix_length));
    if (element_count() > 0) mix(as_text(prefix));
  } else if (element_count() > 0) {
    mix(as_text(PieceReader(*data_, prefix_length).next()));
  }
  return hash;
}

bool Tensor::operator==(const Tensor& other) const {
  if (data_ == other.data_) return true;
  if (dtype() != other.dtype() || shape() != other.shape()) return false;
  if (dtype() == DType::String) {
    const auto strings = data_->strings();
    return std::equal(strings.begin(), strings.end(), other.data_->strings().begin());
  }
  const detail::Storage* stored = data_->storage();
  const detail::Storage* other_stored = other.data_->storage();
  if (stored && other_stored && stored->bytes.data() == other_stored->bytes.data()) return true;

  const std::int64_t length =
      std::max(PieceReader::best_length(*data_), PieceReader::best_length(*other.data_));
  for (PieceReader left(*data_, length), right(*other.data_, length); !left.done();) {
    if (as_text(left.next()) != as_text(right.next())) return false;
  }
  return true;
}

std::string to_string(const Tensor& tensor) {
  return detail::describe(tensor.dtype(), tensor.shape());
}

}  // namespace onnxwright
