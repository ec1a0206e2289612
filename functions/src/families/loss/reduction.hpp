#pragma once

// What every loss ends with.

#include <string>

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

/// The schema's `int reduction`.
enum class Reduction : std::uint8_t { None, Mean, Sum };

inline Reduction reduction_of(std::int64_t code) {
  if (code < 0 || code > 2) throw Error("there is no reduction " + std::to_string(code));
  return static_cast<Reduction>(code);
}

/// The losses as they are, or the mean or sum of all.
inline Value reduced_loss(Value losses, std::int64_t reduction) {
  if (reduction_of(reduction) == Reduction::None) return losses;
  const Sizes axes = axis_range(0, losses.rank());
  if (reduction_of(reduction) == Reduction::Mean) return mean_over(losses, axes);
  return sum_over(cast(losses, sum_dtype(losses.dtype(), DType::Unknown)), axes);
}

/// `x` in float32 if it has 16-bit floats. Integers stay, since PyTorch lets them wrap on the way.
inline Value at_working_precision(Value x) { return cast(x, formula_dtype(x.dtype())); }

/// `reduced_loss`, rounded once to the floating dtype that the `inputs` promote to.
inline Value reduced_loss(Value losses, std::int64_t reduction, const Operands& inputs) {
  return cast(reduced_loss(losses, reduction), floating_dtype(result_type(inputs)));
}

}  // namespace onnxwright::lowering
