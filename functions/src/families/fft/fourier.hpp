#pragma once

// Discrete Fourier transforms of real or complex tensors. Axes are counted from the front.

#include <cstdint>

#include <onnxwright/value.hpp>

namespace onnxwright::lowering {

/// What the result is divided by, in the order of PyTorch's numbers for it.
enum class Normalization : std::uint8_t { None, ByRootOfCount, ByCount };

struct FourierTransform {
  Sizes axes;
  Normalization normalization = Normalization::None;
  /// Whether the exponent is negative.
  bool is_forward = true;

  /// The whole transform, which is complex.
  Value of(Value x) const;
  /// Of a real tensor, without the half of the last axis that mirrors the other.
  Value half_of(Value x) const;
  /// The real transform of the tensor of which `half` is such a half. Its last axis has `length`.
  Value of_mirrored(Value half, const Dim& length) const;
};

/// A real or complex tensor, with an axis cut short or padded with zeros to `length`.
Value with_length(Value x, std::int64_t axis, const Dim& length);

}  // namespace onnxwright::lowering
