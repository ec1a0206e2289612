#pragma once

// Operators whose meaning rests on what only the archive knows: the layout of memory, and the
// guards under which PyTorch traced.

#include "pt2/operator_call.hpp"

namespace onnxwright::pt2 {

/// Binds the result of a question about strides, such as `sym_stride`. False for other nodes.
bool answer_from_record(Frame& frame, const Node& node, Call& call);

/// Rewrites the call to say what PyTorch knew: which axes `squeeze` drops, how many parts `split`
/// gives, and what storage `as_strided` reads.
void restate_from_record(Frame& frame, const Node& node, Call& call);

}  // namespace onnxwright::pt2
