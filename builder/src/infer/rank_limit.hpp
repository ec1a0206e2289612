#pragma once

#include <cstdint>
#include <string>

#include <onnxwright/error.hpp>

namespace onnxwright::detail {

/// Twice NumPy's. Without one, a few dozen `Gather`s would double a rank past any memory.
inline constexpr std::int64_t max_rank = 128;

inline void check_rank(std::int64_t rank) {
  if (rank <= max_rank) return;
  throw Error("a shape cannot have " + std::to_string(rank) + " axes; the limit is " +
              std::to_string(max_rank));
}

}  // namespace onnxwright::detail
