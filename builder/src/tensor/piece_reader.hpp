#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "tensor/tensor_data.hpp"

namespace onnxwright::detail {

/// Reads the packed bytes of a tensor of numbers from first to last, in bounded memory.
class PieceReader {
 public:
  /// The number of elements in a piece that reads `data` fastest.
  static std::int64_t best_length(const TensorData& data);

  explicit PieceReader(const TensorData& data) : PieceReader(data, best_length(data)) {}

  /// `length` is a multiple of 4, so that no two pieces share a byte.
  PieceReader(const TensorData& data, std::int64_t length) : data_(data), length_(length) {}

  ~PieceReader() { pages_.drop(); }

  bool done() const { return position_ == data_.count; }

  /// The next piece, valid until the one after it is asked for.
  std::span<const std::byte> next();

 private:
  const TensorData& data_;
  std::int64_t length_;
  std::int64_t position_ = 0;
  Buffer buffer_;
  ResidentPages pages_;
};

}  // namespace onnxwright::detail
