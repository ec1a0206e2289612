// The methods of Tensor that derive one tensor from others: each checks its arguments and skips
// what would change nothing.

#include <algorithm>
#include <numeric>
#include <ranges>

#include <onnxwright/error.hpp>
#include <onnxwright/tensor.hpp>

#include "tensor/layout.hpp"
#include "tensor/lazy_data.hpp"
#include "tensor/stored_data.hpp"

namespace onnxwright {
namespace {

using detail::PerAxis;

bool is_real(DType dtype) {
  return is_floating(dtype) || is_integer(dtype) || dtype == DType::Bool;
}

std::size_t checked_axis(const char* method, const Tensor& tensor, std::int64_t axis) {
  const std::int64_t rank = std::ssize(tensor.shape());
  if (axis < -rank || axis >= rank) {
    throw Error(std::string(method) + ": " + to_string(tensor) + " has no axis " +
                std::to_string(axis));
  }
  return axis < 0 ? axis + rank : axis;
}

PerAxis row_major_strides(const Sizes& shape) {
  PerAxis strides(shape.size(), 1);
  for (std::size_t axis = shape.size(); axis-- > 1;)
    strides[axis - 1] = strides[axis] * shape[axis];
  return strides;
}

}  // namespace

Tensor Tensor::cast(DType dtype) const {
  if (dtype == this->dtype()) return *this;
  if (!is_real(dtype) || !is_real(this->dtype())) {
    throw Error("Tensor::cast: cannot convert " + to_string(*this) + " to " + to_string(dtype) +
                "; only real numbers and bools convert");
  }
  return Tensor(detail::make_cast(data_, dtype));
}

Tensor Tensor::transpose(const std::vector<std::int64_t>& permutation) const {
  const auto axes = std::views::iota(std::int64_t{0}, std::ssize(shape()));
  PerAxis order(permutation.begin(), permutation.end());
  if (order.empty()) {
    order.resize(shape().size());
    std::iota(order.rbegin(), order.rend(), 0);
  }
  if (std::ranges::equal(order, axes)) return *this;
  if (!std::ranges::is_permutation(order, axes)) {
    throw Error("Tensor::transpose: " + detail::describe(permutation) +
                " is not a permutation of the axes of " + to_string(*this));
  }
  const PerAxis source_strides = row_major_strides(shape());
  Sizes sizes(order.size());
  PerAxis strides(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    sizes[i] = shape()[order[i]];
    strides[i] = source_strides[order[i]];
  }
  return Tensor(detail::make_strided(data_, std::move(sizes), strides, 0));
}

Tensor Tensor::slice(std::int64_t axis, std::int64_t start, std::int64_t end) const {
  const std::size_t sliced = checked_axis("Tensor::slice", *this, axis);
  const std::int64_t size = shape()[sliced];
  const std::int64_t first = start < 0 ? start + size : start;
  const std::int64_t last = end < 0 ? end + size : end;
  if (first < 0 || first > last || last > size) {
    throw Error("Tensor::slice: [" + std::to_string(start) + ", " + std::to_string(end) +
                ") is not a range of axis " + std::to_string(axis) + " of " + to_string(*this));
  }
  if (last - first == size) return *this;
  Sizes sizes = shape();
  sizes[sliced] = last - first;
  const PerAxis strides = row_major_strides(shape());
  return Tensor(detail::make_strided(data_, std::move(sizes), strides, first * strides[sliced]));
}

Tensor Tensor::reshape(Sizes shape) const {
  if (shape == this->shape()) return *this;
  if (detail::checked_element_count(dtype(), shape) != element_count()) {
    throw Error("Tensor::reshape: " + to_string(*this) + " and " + detail::describe(shape) +
                " differ in their number of elements");
  }
  if (const detail::Storage* stored = data_->storage()) {
    return Tensor(std::make_shared<detail::StoredData>(dtype(), std::move(shape), *stored, data_));
  }
  const PerAxis strides = row_major_strides(shape);
  return Tensor(detail::make_strided(data_, std::move(shape), strides, 0));
}

Tensor Tensor::concat(const std::vector<Tensor>& parts, std::int64_t axis) {
  if (parts.empty()) throw Error("Tensor::concat: needs at least one tensor");
  const Tensor& first = parts.front();
  const std::size_t joined = checked_axis("Tensor::concat", first, axis);
  if (parts.size() == 1) return first;

  Sizes shape = first.shape();
  std::int64_t total = 0;
  std::vector<detail::SharedData> sources;
  for (const Tensor& part : parts) {
    if (part.shape().size() == shape.size()) shape[joined] = part.shape()[joined];
    if (part.dtype() != first.dtype() || part.shape() != shape) {
      throw Error("Tensor::concat: cannot join " + to_string(first) + " and " + to_string(part) +
                  " along axis " + std::to_string(axis));
    }
    if (__builtin_add_overflow(total, shape[joined], &total)) {
      throw Error("Tensor::concat: the result is too large");
    }
    sources.push_back(part.data_);
  }
  shape[joined] = total;
  return Tensor(detail::make_concatenation(std::move(sources), std::move(shape), joined));
}

}  // namespace onnxwright
