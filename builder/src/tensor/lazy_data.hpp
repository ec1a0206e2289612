#pragma once

// Tensors that are computed from others as they are read. Callers have checked the arguments.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "tensor/tensor_data.hpp"

namespace onnxwright::detail {

SharedData make_cast(SharedData source, DType dtype);

/// The element at an index is the source's at the position `offset + dot(index, strides)`.
SharedData make_strided(SharedData source, Sizes shape, const Sizes& strides, std::int64_t offset);

SharedData make_concatenation(std::vector<SharedData> parts, Sizes shape, std::size_t axis);

}  // namespace onnxwright::detail
