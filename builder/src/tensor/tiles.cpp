#include "tensor/tiles.hpp"

#include <algorithm>
#include <cstring>
#include <tuple>
#include <utility>

#include "tensor/layout.hpp"

namespace onnxwright::detail {
namespace {

constexpr std::int64_t tile_side = 64;
constexpr std::size_t vector_size = 16;

bool is_contiguous(Step step) { return step.source == 1 && step.target == 1; }

void cut_into_tiles(const Tile& plane, Callback<void(const Tile&)> visit) {
  if (is_contiguous(plane.columns)) return visit(plane);
  const auto& [source, target, rows, columns] = plane;
  for (std::int64_t column = 0; column < columns.count; column += tile_side) {
    for (std::int64_t row = 0; row < rows.count; row += tile_side) {
      visit({source + row * rows.source + column * columns.source,
             target + row * rows.target + column * columns.target,
             {std::min(tile_side, rows.count - row), rows.source, rows.target},
             {std::min(tile_side, columns.count - column), columns.source, columns.target}});
    }
  }
}

void repeat(Tile plane, std::span<const Step> steps, Callback<void(const Tile&)> visit) {
  if (steps.empty()) return cut_into_tiles(plane, visit);
  for (std::int64_t turn = 0; turn < steps.back().count; ++turn) {
    repeat(plane, steps.first(steps.size() - 1), visit);
    plane.source += steps.back().source;
    plane.target += steps.back().target;
  }
}

template <std::size_t size>
using Lane =
    std::tuple_element_t<std::countr_zero(size),
                         std::tuple<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t>>;

// Transposes a square whose rows are one vector each: interleaving the upper half of the rows with
// the lower half, once for each bit of a row's number, swaps that number with the column's.
template <std::size_t size, std::size_t... lane>
void transpose_square(const std::byte* source, std::int64_t source_stride, std::byte* target,
                      std::int64_t target_stride, std::index_sequence<lane...>) {
  using Vector [[gnu::vector_size(vector_size)]] = Lane<size>;
  constexpr std::size_t side = sizeof...(lane);
  Vector rows[side];
  (std::memcpy(&rows[lane], source + lane * source_stride, vector_size), ...);
#pragma GCC unroll 4
  for (std::size_t bit = 1; bit < side; bit *= 2) {
    const Vector before[] = {rows[lane]...};
#pragma GCC unroll 8
    for (std::size_t i = 0; i < side / 2; ++i) {
      const Vector upper = before[i];
      const Vector lower = before[i + side / 2];
      rows[2 * i] = __builtin_shufflevector(upper, lower, (lane / 2 + lane % 2 * side)...);
      rows[2 * i + 1] =
          __builtin_shufflevector(upper, lower, (side / 2 + lane / 2 + lane % 2 * side)...);
    }
  }
  (std::memcpy(target + lane * target_stride, &rows[lane], vector_size), ...);
}

// Rows that lie a power of two apart evict each other from the cache. Going through a local tile
// lets each source row be read, and each target row written, in one go.
template <std::size_t size>
void transpose_tile(const Tile& tile, const std::byte* source, std::byte* target) {
  constexpr std::int64_t side = vector_size / size;
  const std::int64_t source_stride = tile.columns.source * size;
  source += tile.source * size;
  target += tile.target * size;
  std::byte local[tile_side][tile_side * size];
  for (std::int64_t column = 0; column < tile.columns.count; column += side) {
    for (std::int64_t row = 0; row < tile.rows.count; row += side) {
      transpose_square<size>(source + column * source_stride + row * size, source_stride,
                             &local[row][column * size], sizeof local[0],
                             std::make_index_sequence<side>());
    }
  }
  for (std::int64_t row = 0; row < tile.rows.count; ++row) {
    std::memcpy(target + row * tile.rows.target * size, local[row], tile.columns.count * size);
  }
}

template <std::size_t size>
void copy_tile(const Tile& tile, const std::byte* source, std::byte* target) {
  const Step rows = tile.rows;
  const Step columns = tile.columns;
  if (is_contiguous(columns)) {
    return Tile{tile.source, tile.target, {}, rows}.for_each([=](auto from, auto to) {
      std::memcpy(target + to * size, source + from * size, columns.count * size);
    });
  }
  if constexpr (size < vector_size) {
    constexpr std::int64_t side = vector_size / size;
    if (rows.source == 1 && columns.target == 1 && rows.count % side == 0 &&
        columns.count % side == 0) {
      return transpose_tile<size>(tile, source, target);
    }
  }
  tile.for_each(
      [=](auto from, auto to) { std::memcpy(target + to * size, source + from * size, size); });
}

}  // namespace

void for_each_tile(Region region, Callback<void(const Tile&)> visit) {
  region.simplify();
  auto& steps = region.steps;
  while (steps.size() < 2) steps.emplace_back();
  // Columns write neighbouring elements, so let rows read neighbouring ones.
  std::iter_swap(steps.begin() + 1,
                 std::min_element(steps.begin() + 1, steps.end(),
                                  [](Step a, Step b) { return a.source < b.source; }));
  repeat({region.source, region.target, steps[1], steps[0]}, std::span(steps).subspan(2), visit);
}

void copy_region(const Region& region, std::size_t element_size, const std::byte* source,
                 std::byte* target) {
  visit_element_size(element_size, [&]<std::size_t size>() {
    for_each_tile(region, [&](const Tile& tile) { copy_tile<size>(tile, source, target); });
  });
}

}  // namespace onnxwright::detail
