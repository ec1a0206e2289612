#pragma once

// Taking a view of a value, and the reverse.

#include <onnxwright/aten/memory.hpp>

namespace onnxwright::aten::views {

/// The view of `parent`.
Value take(const Table& table, const View& view, Value parent);

/// `parent`, with `contents` where the view looks.
Value put_back(const Table& table, const View& view, Value parent, Value contents);

/// The same through a `path` of views, the last of which is of `parent`. It serves any that only
/// select elements, by taking them of the elements' positions too.
Value scatter_back(const Table& table, const std::vector<const View*>& path, Value parent,
                   Value contents);

/// Whether two of the view's elements may be one of the parent's.
bool may_overlap(const View& view);

/// Whether the view conjugates or negates.
bool flips_sign(const View& view, Value contents);

}  // namespace onnxwright::aten::views
