#pragma once

// The lowest IR version that has a feature.

#include "graph/store.hpp"

namespace onnxwright::detail {

/// The one that was current when the latest of the opsets came out, and at least 4, from which an
/// initializer need not be an input.
int ir_version_for(const Opsets& opsets);

int ir_version_for(DType dtype);
int ir_version_for(const Type& type);

/// For the tensors and types that it holds.
int ir_version_for(const AttributeValue& value);

}  // namespace onnxwright::detail
