#pragma once

// NumPy's indexing, an element at a time, on a tensor that holds 0, 1, 2 and so on.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace reference {

using Integers = std::vector<std::int64_t>;

struct Array {
  Integers shape{};
  Integers elements{};
};

/// One entry of a subscript. An integer is `Positions` of rank 0.
struct Entry {
  enum class Sort : std::uint8_t { Positions, Mask, Slice, NewAxis, Ellipsis } sort;
  Array array{};
  std::optional<std::int64_t> start{}, stop{}, step{};
};

inline std::int64_t count_of(const Integers& shape) {
  std::int64_t count = 1;
  for (const std::int64_t size : shape) count *= size;
  return count;
}

inline Integers coordinates_of(std::int64_t offset, const Integers& shape) {
  Integers coordinates(shape.size());
  for (std::size_t axis = shape.size(); axis-- > 0; offset /= shape[axis]) {
    coordinates[axis] = offset % shape[axis];
  }
  return coordinates;
}

inline Integers slice_positions(const Entry& slice, std::int64_t size) {
  const std::int64_t step = std::clamp(slice.step.value_or(1), -size - 1, size + 1);
  const std::int64_t lowest = step > 0 ? 0 : -1;
  const std::int64_t highest = lowest + size;
  const auto bound = [&](std::optional<std::int64_t> given, std::int64_t otherwise) {
    return given ? std::clamp(*given < 0 ? *given + size : *given, lowest, highest) : otherwise;
  };
  const std::int64_t stop = bound(slice.stop, step > 0 ? highest : lowest);
  Integers positions;
  for (std::int64_t i = bound(slice.start, step > 0 ? lowest : highest);
       step > 0 ? i < stop : i > stop; i += step) {
    positions.push_back(i);
  }
  return positions;
}

/// Each entry becomes arrays of offsets. Those of slices get an axis of the result each, and all
/// others broadcast into one block of axes.
class Indexer {
 public:
  Indexer(Integers shape, const std::vector<Entry>& subscript) : shape_(std::move(shape)) {
    std::int64_t spare = std::ssize(shape_);
    for (const Entry& entry : subscript) {
      spare -= entry.sort == Entry::Sort::Positions || entry.sort == Entry::Sort::Slice;
      if (entry.sort == Entry::Sort::Mask) spare -= std::ssize(entry.array.shape);
    }
    int runs = 0;
    bool in_run = false;
    for (const Entry& entry : subscript) {
      const bool advanced = entry.sort == Entry::Sort::Positions || entry.sort == Entry::Sort::Mask;
      if (advanced && !in_run) block_position_ = ++runs == 1 ? std::ssize(axes_) : 0;
      in_run = advanced;
      if (entry.sort == Entry::Sort::Positions) add_positions(entry.array);
      if (entry.sort == Entry::Sort::Mask) add_mask(entry.array);
      if (entry.sort == Entry::Sort::Slice) add_slice(entry);
      if (entry.sort == Entry::Sort::NewAxis) axes_.push_back({0});
      for (; entry.sort == Entry::Sort::Ellipsis && spare > 0; --spare) add_slice(entry);
    }
    for (; spare > 0; --spare) add_slice({Entry::Sort::Slice});
  }

  Array result() const {
    Array result;
    for (const Integers& axis : axes_) result.shape.push_back(std::ssize(axis));
    result.shape.insert(result.shape.begin() + block_position_, block_.begin(), block_.end());
    for (std::int64_t i = 0; i < count_of(result.shape); ++i) {
      Integers at = coordinates_of(i, result.shape);
      const auto block_end = at.begin() + block_position_ + std::ssize(block_);
      std::int64_t element = 0;
      for (const Array& array : arrays_) {
        auto coordinate = block_end - std::ssize(array.shape);
        std::int64_t offset = 0;
        for (const std::int64_t size : array.shape) offset = offset * size + *coordinate++ % size;
        element += array.elements[offset];
      }
      at.erase(at.begin() + block_position_, block_end);
      for (std::size_t axis = 0; axis < at.size(); ++axis) element += axes_[axis][at[axis]];
      result.elements.push_back(element);
    }
    return result;
  }

 private:
  /// Positions on the next `width` axes, taken as one, as offsets.
  Integers consume(Integers positions, std::int64_t width) {
    const std::int64_t size = count_of({shape_.begin(), shape_.begin() + width});
    shape_.erase(shape_.begin(), shape_.begin() + width);
    for (std::int64_t& i : positions) i = (i < 0 ? i + size : i) * count_of(shape_);
    return positions;
  }

  void add_slice(const Entry& slice) {
    axes_.push_back(consume(slice_positions(slice, shape_.front()), 1));
  }

  void add_positions(const Array& array, std::int64_t width = 1) {
    arrays_.push_back({array.shape, consume(array.elements, width)});
    while (block_.size() < array.shape.size()) block_.insert(block_.begin(), 1);
    auto common = block_.end() - std::ssize(array.shape);
    for (const std::int64_t size : array.shape) {
      if (size != 1) *common = size;
      ++common;
    }
  }

  void add_mask(const Array& mask) {
    Integers positions;
    for (std::int64_t i = 0; i < std::ssize(mask.elements); ++i) {
      if (mask.elements[i] != 0) positions.push_back(i);
    }
    add_positions({{std::ssize(positions)}, positions}, std::ssize(mask.shape));
  }

  Integers shape_;  // the axes that no entry has taken yet
  std::vector<Integers> axes_;
  std::vector<Array> arrays_;
  Integers block_;
  std::int64_t block_position_ = 0;
};

}  // namespace reference
