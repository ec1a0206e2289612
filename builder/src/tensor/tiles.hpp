#pragma once

#include <cstddef>
#include <cstdint>

#include <onnxwright/callback.hpp>

#include "tensor/region.hpp"

namespace onnxwright::detail {

/// Two loops of a region that together use the cache well. Columns are nearest in the target.
struct Tile {
  std::int64_t source;
  std::int64_t target;
  Step rows;
  Step columns;

  /// Calls `move(source, target)` with the positions of each element.
  void for_each(const auto& move) const {
    const Tile tile = *this;  // A local stays in registers, whatever `move` writes to.
    for (std::int64_t row = 0; row < tile.rows.count; ++row) {
      for (std::int64_t column = 0; column < tile.columns.count; ++column) {
        move(tile.source + row * tile.rows.source + column * tile.columns.source,
             tile.target + row * tile.rows.target + column * tile.columns.target);
      }
    }
  }
};

void for_each_tile(Region region, Callback<void(const Tile&)> visit);

/// Carries out a region's copy on elements of `element_size` bytes, at any alignment.
void copy_region(const Region& region, std::size_t element_size, const std::byte* source,
                 std::byte* target);

}  // namespace onnxwright::detail
