#pragma once

#include "graph/store.hpp"

namespace onnxwright::detail {

/// Whether the operator gives its first input's elements, in their order, under another shape.
bool only_reshapes(const Operator& op);

/// The input that the node is sure to pass on unchanged, or `no_id`. `Sum`, `Max` and `Split` are
/// never taken for idle, so that they can serve as barriers to a runtime's optimizer, or as checks.
ValueId passed_input(const Store& store, const NodeRecord& node);

/// A `Transpose`'s permutation, unless it refers to an attribute or needs a rank that is not known.
std::optional<Sizes> permutation_of(const Store& store, const NodeRecord& transpose);

}  // namespace onnxwright::detail
