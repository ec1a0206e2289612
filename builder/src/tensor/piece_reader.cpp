#include "tensor/piece_reader.hpp"

#include <algorithm>

#include "tensor/layout.hpp"

namespace onnxwright::detail {

std::int64_t PieceReader::best_length(const TensorData& data) {
  // A piece should stay in the cache, unless each one costs a pass over the whole source.
  constexpr std::int64_t cached_length = 1 << 17;
  constexpr std::int64_t scattered_length = 1 << 23;
  return data.is_scattered() ? scattered_length : cached_length;
}

std::span<const std::byte> PieceReader::next() {
  const DType dtype = data_.dtype;
  const std::int64_t start = position_;
  const std::int64_t count = std::min(length_, data_.count - start);
  position_ += count;

  if (const Storage* stored = data_.storage()) {
    const auto piece = stored->bytes.subspan(packed_size(dtype, start), packed_size(dtype, count));
    if (!stored->mapping.empty()) pages_.use(piece, stored->mapping);
    return piece;
  }
  if (!buffer_) buffer_ = allocate(count * element_size(dtype));
  data_.read(Region::run(start, count), buffer_.get(), pages_);
  pack(dtype, buffer_.get(), count);
  return {buffer_.get(), packed_size(dtype, count)};
}

}  // namespace onnxwright::detail
