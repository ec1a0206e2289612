#pragma once

// Windows over the last axes of a tensor, its image. Where no ONNX operator serves, convolutions
// and pools are written with a table of the offsets that each window reads.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

/// How a window slides along one axis.
struct Slide {
  Dim kernel;
  std::int64_t stride = 1;
  std::int64_t dilation = 1;
  Dim before = 0;
  Dim after = 0;

  Dim extent() const { return (kernel - 1) * dilation + 1; }
};
using Slides = std::vector<Slide>;

/// PyTorch's argument `name`, in which one entry stands for every axis, with an entry for each.
template <class List>
List for_each_axis(const List& list, std::size_t rank, const std::string& name) {
  if (list.size() == 1) return List(rank, list.front());
  if (list.size() == rank) return list;
  throw Error("'" + name + "' needs 1 or " + std::to_string(rank) + " entries, got " +
              std::to_string(list.size()));
}

/// From such arguments.
Slides slides_of(const Shape& kernel, const Sizes& stride, const Shape& padding,
                 const Sizes& dilation);
/// The same for a pool, whose stride is by default its kernel.
Slides pool_slides(const Shape& kernel, const Sizes& stride, const Shape& padding,
                   const Sizes& dilation = {1});
/// The windows of an adaptive pool, if they are known to be of one size and side by side.
std::optional<Slides> even_slides(const Shape& image, const Shape& counts);
/// How many windows there are along each axis.
Shape window_counts(const Shape& image, const Slides& slides, bool ceil_mode = false);

/// As ONNX's attributes. The kernel and the pads must be numbers.
Sizes kernel_of(const Slides& slides);
Sizes strides_of(const Slides& slides);
Sizes dilations_of(const Slides& slides);
Sizes pads_of(const Slides& slides);

/// Whether ONNX Runtime's convolutions, average pools and resamplers take the dtype, as it is or
/// `widened`.
bool fits_float32(DType dtype);

/// The last `rank` sizes. Throws unless channels, and perhaps a batch, come before them.
Shape image_of(Value x, std::size_t rank);
/// `apply` on `x`, which has a batch axis for the while if it came without.
Value with_batch(Value x, std::size_t rank, Callback<Value(Value)> apply);
/// `x` with other sizes in place of its last `rank` axes.
Value with_last_axes(Value x, std::size_t rank, const Shape& sizes);

/// The positions that windows read along one axis, as int64[..., taps, windows]. Those that are
/// negative, or not below `end`, read nothing.
struct AxisReads {
  Value positions;
  Operand end;
};

/// What each of a grid of windows reads of an image.
class Windows {
 public:
  Windows(Shape image, const std::vector<AxisReads>& axes);
  static Windows sliding(GraphBuilder& builder, const Shape& image, const Slides& slides,
                         const Shape& counts);
  /// Windows that share the image out as evenly as they can, and may overlap by one.
  static Windows adaptive(GraphBuilder& builder, const Shape& image, const Shape& counts);

  /// Row-major offsets into the image, as [..., taps, windows]. They rise along a window's taps,
  /// but for those that read nothing, which have the image's area.
  Value offsets() const { return offsets_; }
  Dim area() const { return product(image_); }
  /// How many elements each window reads, in the shape of the grid.
  Value sizes() const;

  /// [..., image] to [..., taps, windows], with `filling` for a tap that reads nothing.
  Value read(Value x, const Operand& filling = 0) const;
  /// The reverse, which adds up the taps that meet.
  Value add_up(Value columns) const;
  /// [..., windows] to [..., grid], and back.
  Value as_grid(Value x) const { return with_last_axes(x, 1, counts_); }
  Value as_row(Value x) const { return with_last_axes(x, counts_.size(), {product(counts_)}); }

 private:
  Shape image_;
  Shape counts_;
  Value offsets_;
};

/// Rows of `length` zeros, with the last axis of `elements` put at `offsets`. The `reduction` is
/// ScatterElements's.
Value scattered_in_zeros(Value elements, Value offsets, const Dim& length, const char* reduction);

/// The greatest of each window of `columns`, [..., taps, windows], and its entry of `offsets`: that
/// of the first among equals, or of the last NaN. No offset is above `limit`.
std::pair<Value, Value> greatest_taps(Value columns, Value offsets, const Dim& limit);

}  // namespace onnxwright::lowering
