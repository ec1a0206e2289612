#pragma once

// Tensors that are computed from others as they are read. Callers have checked the arguments.

#include <cstddef>
#include <cstdint>
#include <vector>

#include <absl/container/inlined_vector.h>

#include "tensor/tensor_data.hpp"

namespace onnxwright::detail {

using PerAxis = absl::InlinedVector<std::int64_t, 4>;

SharedData make_cast(SharedData source, DType dtype);

/// The element at an index is the source's at the position `offset + dot(index, strides)`.
SharedData make_strided(SharedData source, Sizes shape, const PerAxis& strides,
                        std::int64_t offset);

SharedData make_concatenation(std::vector<SharedData> parts, Sizes shape, std::size_t axis);

}  // namespace onnxwright::detail
