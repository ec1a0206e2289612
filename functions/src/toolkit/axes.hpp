#pragma once

// PyTorch's `dim` arguments, and the arithmetic of shapes. `broadcast_shapes` is the builder's.

#include <onnxwright/schema.hpp>
#include <onnxwright/value.hpp>

namespace onnxwright::lowering {

/// `dim` counted from the front. A tensor of rank 0 takes 0 and -1, as if its rank were 1.
std::int64_t wrap_axis(std::int64_t dim, std::int64_t rank);
/// Each of `dims`, in their order. Throws if one is repeated.
Sizes wrap_axes(const Sizes& dims, std::int64_t rank);
/// The axes from `first` up to but without `end`.
Sizes axis_range(std::int64_t first, std::int64_t end);
/// The axes that are not among `axes`, in order.
Sizes other_axes(const Sizes& axes, std::int64_t rank);
/// What a reduction's `dim` means: every axis if it is empty, and none at rank 0. Sorted.
Sizes reduced_axes(const Sizes& dims, std::int64_t rank);

Dim element_count(Value x);
/// Whether `x` has no elements in every run, or in some run.
bool is_empty(Value x);
bool may_be_empty(Value x);
/// The sizes of the given axes.
Shape sizes_at(Value x, const Sizes& axes);
/// The sizes from axis `first` up to but without `end`.
Shape sizes_between(Value x, std::int64_t first, std::int64_t end);
/// The shape of `x` with another size at `axis`, which may be negative.
Shape shape_with(Value x, std::int64_t axis, const Dim& size);
Shape joined(Shape front, const Shape& back);
/// The size as a number. Throws, calling it `role`, if only a run knows it.
std::int64_t fixed_size(const Dim& size, std::string_view role);

}  // namespace onnxwright::lowering
