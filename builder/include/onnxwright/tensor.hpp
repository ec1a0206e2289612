#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <onnxwright/callback.hpp>
#include <onnxwright/dtype.hpp>
#include <onnxwright/scalar.hpp>

namespace onnxwright {

namespace detail {
class TensorData;
}

/// The sizes of a tensor's axes.
using Sizes = std::vector<std::int64_t>;

/// The dtype whose elements are stored as the C++ type `T`, or `Unknown`.
template <class T>
constexpr DType dtype_of() {
  if (std::same_as<T, bool>) return DType::Bool;
  if (std::same_as<T, float>) return DType::Float32;
  if (std::same_as<T, double>) return DType::Float64;
  if (std::same_as<T, std::string>) return DType::String;
  if (!std::integral<T>) return DType::Unknown;
  switch (sizeof(T)) {
    case 1: return std::is_signed_v<T> ? DType::Int8 : DType::UInt8;
    case 2: return std::is_signed_v<T> ? DType::Int16 : DType::UInt16;
    case 4: return std::is_signed_v<T> ? DType::Int32 : DType::UInt32;
    default: return std::is_signed_v<T> ? DType::Int64 : DType::UInt64;
  }
}

/// A C++ type that is the element of some dtype.
template <class T>
concept Element = dtype_of<T>() != DType::Unknown;

/// An immutable array, cheap to copy and safe to share between threads. It owns its bytes, views
/// memory or a mapped file, or is a lazy cast, transpose, slice or concatenation of other tensors.
/// Bytes are laid out as in ONNX's `raw_data`: row-major, little-endian, narrow elements packed.
class Tensor {
 public:
  /// A float32 tensor of shape [0].
  Tensor();

  /// Takes over `elements`, whose count must match `shape`.
  template <Element T>
  Tensor(std::vector<T> elements, Sizes shape);

  /// Takes over `elements` as a tensor of rank 1.
  template <Element T>
  explicit Tensor(std::vector<T> elements);

  /// Converts each number to `dtype` as `cast` does.
  static Tensor from_scalars(DType dtype, Sizes shape, std::span<const Scalar> elements);

  /// Copies `bytes`.
  static Tensor from_bytes(DType dtype, Sizes shape, std::span<const std::byte> bytes);

  /// Views `bytes`, which must stay valid and unchanged for as long as `owner` is held.
  static Tensor view(DType dtype, Sizes shape, std::span<const std::byte> bytes,
                     std::shared_ptr<const void> owner);

  /// Known without computing a lazy tensor. A scalar has an empty shape and one element.
  DType dtype() const;
  const Sizes& shape() const;
  std::int64_t element_count() const;

  /// The size of `bytes()`; for strings, the sum of their lengths.
  std::size_t byte_size() const;

  /// The elements, valid while any copy of this tensor lives. Throws unless `T` is the dtype's own
  /// type. A lazy tensor is computed, once.
  template <Element T>
  std::span<const T> data() const;

  /// The bytes, on the terms of `data`. Throws for strings.
  std::span<const std::byte> bytes() const;

  /// The element at a row-major position, of any real dtype or bool. Throws if out of range.
  Scalar at(std::int64_t position) const;

  /// Hands the bytes to `sink` in order, a piece at a time, in bounded memory. Throws for strings.
  void stream(Callback<void(std::span<const std::byte>)> sink) const;

  /// Lazily converts as ONNX's `Cast` does: to nearest even, saturating to float8 and float4.
  /// As there, float8e8m0 rounds up. Strings and complex numbers do not convert.
  Tensor cast(DType dtype) const;

  /// Lazily permutes the axes; with no permutation, reverses them.
  Tensor transpose(const std::vector<std::int64_t>& permutation = {}) const;

  /// Lazily takes positions [start, end) of an axis. Negative numbers count from the end.
  /// Throws if the range leaves the axis.
  Tensor slice(std::int64_t axis, std::int64_t start, std::int64_t end) const;

  /// The same elements under another shape, which cannot have a -1. Throws if the counts differ.
  Tensor reshape(Sizes shape) const;

  /// Lazily joins tensors along an axis.
  static Tensor concat(const std::vector<Tensor>& parts, std::int64_t axis);

  /// Equal for equal tensors. Of a large one it reads only the dtype, the shape and the start.
  std::size_t hash() const;

  /// Whether dtype, shape and bit pattern are all the same.
  bool operator==(const Tensor& other) const;

 private:
  friend class MappedFile;

  explicit Tensor(std::shared_ptr<const detail::TensorData> data) : data_(std::move(data)) {}

  template <Element T>
  static Tensor adopt(std::vector<T>&& elements, Sizes shape);
  static Tensor adopt(std::vector<bool>&& elements, Sizes shape);
  static Tensor adopt(std::vector<std::string>&& elements, Sizes shape);

  const void* elements_of(DType dtype) const;

  std::shared_ptr<const detail::TensorData> data_;
};

/// The dtype and shape: `float32[2, 3]`.
std::string to_string(const Tensor& tensor);

template <Element T>
Tensor::Tensor(std::vector<T> elements, Sizes shape)
    : Tensor(adopt(std::move(elements), std::move(shape))) {}

template <Element T>
Tensor::Tensor(std::vector<T> elements) {
  Sizes shape{static_cast<std::int64_t>(elements.size())};
  *this = adopt(std::move(elements), std::move(shape));
}

template <Element T>
std::span<const T> Tensor::data() const {
  return {static_cast<const T*>(elements_of(dtype_of<T>())),
          static_cast<std::size_t>(element_count())};
}

template <Element T>
Tensor Tensor::adopt(std::vector<T>&& elements, Sizes shape) {
  auto owner = std::make_shared<const std::vector<T>>(std::move(elements));
  const auto bytes = std::as_bytes(std::span(*owner));
  return view(dtype_of<T>(), std::move(shape), bytes, std::move(owner));
}

}  // namespace onnxwright
