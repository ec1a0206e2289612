#pragma once

// The sliding window of a convolution or a pool.

#include <onnxwright/schema.hpp>

namespace onnxwright::detail {

/// A window along one spatial axis.
struct WindowAxis {
  /// The distance that the dilated kernel covers.
  Dim extent() const { return (kernel - 1) * dilation + 1; }

  Dim kernel;
  std::int64_t stride;
  std::int64_t dilation;
  std::int64_t pad_before;
  std::int64_t pad_after;
};

/// How far the window can move from its first position; negative if it does not fit.
Dim slack(const Dim& size, const WindowAxis& axis);

/// Throws for attributes that are wrong whatever the inputs are, such as a stride of 0.
void check_window(Inference& node);

/// Whether `auto_pad` leaves the padding to `pads`.
bool has_explicit_pads(const Inference& node);

/// Whether `auto_pad` pads by as much as makes the size depend on the stride alone.
bool pads_to_same(const Inference& node);

/// The window that the attributes describe around `kernel`. With `auto_pad`, its pads are 0.
std::vector<WindowAxis> read_window(const Inference& node, const Shape& kernel);

/// The same around the attribute `kernel_shape`.
std::vector<WindowAxis> read_window(const Inference& node);

}  // namespace onnxwright::detail
