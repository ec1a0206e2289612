#pragma once

#include <random>

#include "ops/indexing/reference.hpp"

namespace reference {

/// A small shape and a subscript that is valid for it, the same for a seed on any platform.
class RandomSubscript {
 public:
  explicit RandomSubscript(unsigned seed) : engine_(seed) {
    shape.resize(between(0, 4));
    for (std::int64_t& size : shape) size = one_in(9) ? 0 : between(1, 4);
    length_ = one_in(8) ? 0 : between(1, 3);

    const std::int64_t rank = std::ssize(shape);
    bool has_ellipsis = false;
    for (std::int64_t axis = 0; axis < rank ? has_ellipsis || !one_in(8) : one_in(4);) {
      const std::int64_t choice = between(0, 11);
      if (choice == 0) {
        entries.push_back({Entry::Sort::NewAxis});
      } else if (choice == 1 && !has_ellipsis) {
        has_ellipsis = true;
        entries.push_back({Entry::Sort::Ellipsis});
        axis = between(axis, rank);
      } else if (choice <= 3) {
        axis += add_mask({shape.begin() + axis, shape.begin() + between(axis, rank)});
      } else if (axis < rank) {
        choice <= 7 ? add_positions(shape[axis]) : add_slice();
        ++axis;
      }
    }
  }

  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(engine_() % (high - low + 1));
  }

  bool one_in(std::int64_t count) { return between(1, count) == 1; }

  Integers shape;
  std::vector<Entry> entries;

 private:
  std::optional<std::int64_t> bound() {
    const Integers extremes{INT64_MIN, -INT64_MAX, INT32_MIN, INT32_MAX, 1LL << 31, INT64_MAX};
    if (one_in(3)) return std::nullopt;
    return one_in(6) ? extremes[between(0, 5)] : between(-6, 6) / between(1, 2);
  }

  void add_slice() {
    entries.push_back({Entry::Sort::Slice, {}, bound(), bound(), bound()});
    if (entries.back().step == 0) entries.back().step = -1;
  }

  void add_positions(std::int64_t size) {
    const std::vector<Integers> shapes{{}, {}, {1}, {length_}, {2, 1}, {2, length_}, {1, length_}};
    Array array{shapes[between(0, 6)]};
    if (size == 0 && count_of(array.shape) > 0) return add_slice();
    array.elements.resize(count_of(array.shape));
    for (std::int64_t& position : array.elements) position = between(-size, size - 1);
    entries.push_back({Entry::Sort::Positions, array});
  }

  /// Returns the number of axes that it covers.
  std::int64_t add_mask(const Integers& covered) {
    Array mask{covered, Integers(count_of(covered))};
    const std::int64_t count = length_ <= count_of(covered) ? length_ : 1;
    if (count > count_of(covered)) return 0;
    while (std::ranges::count(mask.elements, 1) < count) {
      mask.elements[between(0, count_of(covered) - 1)] = 1;
    }
    entries.push_back({Entry::Sort::Mask, mask});
    return std::ssize(covered);
  }

  std::mt19937 engine_;
  std::int64_t length_;  // of the last axis of the arrays, once they are broadcast
};

}  // namespace reference
