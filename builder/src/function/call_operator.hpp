#pragma once

#include "graph/store.hpp"

namespace onnxwright::detail {

/// What a call of the finished function is checked against, apart from its preconditions. Inputs
/// and outputs that the body needs to be of one type share a type variable, so that literal
/// arguments are typed as for any operator.
Operator make_call_operator(const Store& body);

}  // namespace onnxwright::detail
