#pragma once

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// The function rebuilt at `opsets`, or itself if it imports none of them at another version. A
/// model holds one version of each domain.
Function at_opsets(const Function& function, const Opsets& opsets);

}  // namespace onnxwright::detail
