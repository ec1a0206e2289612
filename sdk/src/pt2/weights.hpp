#pragma once

#include "pt2/archive.hpp"
#include "pt2/program.hpp"

namespace onnxwright::pt2 {

/// The weight's elements in row-major order, with a last axis of 2 if it is complex.
Tensor load_weight(const Archive& archive, const Weight& weight);

}  // namespace onnxwright::pt2
