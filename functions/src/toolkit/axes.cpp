#include "toolkit/axes.hpp"

#include <algorithm>
#include <numeric>

namespace onnxwright::lowering {

std::int64_t wrap_axis(std::int64_t dim, std::int64_t rank) {
  return static_cast<std::int64_t>(normalize_axis(dim, std::max<std::int64_t>(rank, 1)));
}

Sizes wrap_axes(const Sizes& dims, std::int64_t rank) {
  Sizes axes;
  axes.reserve(dims.size());
  for (const std::int64_t dim : dims) {
    const std::int64_t axis = wrap_axis(dim, rank);
    if (std::ranges::contains(axes, axis)) {
      throw Error("the axis " + std::to_string(axis) + " is given twice");
    }
    axes.push_back(axis);
  }
  return axes;
}

Sizes axis_range(std::int64_t first, std::int64_t end) {
  Sizes axes(std::max<std::int64_t>(end - first, 0));
  std::iota(axes.begin(), axes.end(), first);
  return axes;
}

Sizes other_axes(const Sizes& axes, std::int64_t rank) {
  Sizes others = axis_range(0, rank);
  std::erase_if(others, [&](std::int64_t axis) { return std::ranges::contains(axes, axis); });
  return others;
}

Sizes reduced_axes(const Sizes& dims, std::int64_t rank) {
  const Sizes axes = wrap_axes(dims, rank);
  return axes.empty() ? axis_range(0, rank) : other_axes(other_axes(axes, rank), rank);
}

Dim element_count(Value x) { return product(x.shape()); }

bool is_empty(Value x) { return std::ranges::contains(x.shape(), Dim(0)); }

bool may_be_empty(Value x) {
  return !std::ranges::all_of(x.shape(), [](const Dim& size) { return provably_less(0, size); });
}

Shape sizes_at(Value x, const Sizes& axes) {
  Shape sizes;
  sizes.reserve(axes.size());
  for (const std::int64_t axis : axes) sizes.push_back(x.size(axis));
  return sizes;
}

Shape sizes_between(Value x, std::int64_t first, std::int64_t end) {
  return sizes_at(x, axis_range(first, end));
}

Shape shape_with(Value x, std::int64_t axis, const Dim& size) {
  Shape shape = x.shape();
  shape[normalize_axis(axis, shape.size())] = size;
  return shape;
}

Shape joined(Shape front, const Shape& back) {
  front.insert(front.end(), back.begin(), back.end());
  return front;
}

std::int64_t fixed_size(const Dim& size, std::string_view role) {
  if (size.is_constant()) return size.constant();
  throw Error(std::string(role) + " must be known when the model is built, but is " +
              to_string(size));
}

}  // namespace onnxwright::lowering
