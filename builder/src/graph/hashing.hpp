#pragma once

#include <cstddef>

namespace onnxwright::detail {

/// Folds one hash into another. The tables mix the result again, so this need only keep order.
inline std::size_t combine_hashes(std::size_t seed, std::size_t hash) {
  return seed * 0x100000001b3 + hash + (seed >> 29);
}

}  // namespace onnxwright::detail
