#pragma once

// What a tensor's recorded strides say of its memory. PyTorch made its own choices from the
// example's numbers, so those serve for symbolic sizes too.

#include "pt2/program.hpp"

namespace onnxwright::pt2 {

/// The order of axes in which the tensor is contiguous; nothing if it has gaps or overlaps.
std::optional<Sizes> dense_order(const RecordedTensor& tensor);

/// Whether the two have the same dtype and device, and their elements, in row-major order, lie at
/// the same places.
bool have_same_layout(const RecordedTensor& a, const RecordedTensor& b);

/// For a `memory_format` of the archive's numbering.
bool is_contiguous(const RecordedTensor& tensor, std::int64_t memory_format);

}  // namespace onnxwright::pt2
