#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <absl/container/inlined_vector.h>

#include <onnxwright/callback.hpp>

namespace onnxwright::detail {

/// One loop of a copy: how often it runs, and how many elements it advances on either side.
struct Step {
  std::int64_t count = 1;
  std::int64_t source = 1;
  std::int64_t target = 1;
};

/// A copy of elements as nested loops in any order, from row-major positions of a tensor to
/// positions in a buffer. Lazy tensors translate regions until one reaches stored bytes, so a
/// chain of them moves each element once. A region is never empty, and its strides are positive.
struct Region {
  std::int64_t source = 0;
  std::int64_t target = 0;
  absl::InlinedVector<Step, 4> steps;

  /// Copies `count` consecutive elements to the start of the buffer.
  static Region run(std::int64_t start, std::int64_t count) { return {start, 0, {{count}}}; }

  /// The distance from the first source element to just past the last.
  std::int64_t source_extent() const;

  /// Drops loops that run once, joins those that continue each other, and sorts the rest from the
  /// least target stride to the greatest.
  void simplify();
};

using RegionVisitor = Callback<void(const Region&)>;

/// The index at which the cell of an axis that holds `index` ends.
using CellEnd = Callback<std::int64_t(std::size_t axis, std::int64_t index)>;

/// Cuts a region of a tensor of `shape` into parts that stay within one cell of every axis. As no
/// index wraps around in a part, its indices are linear in the loop counters.
void split_into_cells(Region region, std::span<const std::int64_t> shape, CellEnd cell_end,
                      RegionVisitor visit);

/// Cuts a region into parts whose source extent is at most `extent`.
void split_by_source_extent(Region region, std::int64_t extent, RegionVisitor visit);

}  // namespace onnxwright::detail
