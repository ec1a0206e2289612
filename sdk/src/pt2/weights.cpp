#include "pt2/weights.hpp"

#include <algorithm>

#include "pt2/strides.hpp"

namespace onnxwright::pt2 {
namespace {

/// An expanded weight is stored small, but has to be spelled out.
constexpr std::int64_t max_gathered_bytes = std::int64_t{1} << 32;

std::int64_t number_of(const RecordedSize& size) {
  if (!size.is_constant() || *size.example < 0) throw Error("its layout is not plain numbers");
  return *size.example;
}

std::int64_t element_size(const RecordedTensor& layout) {
  return bit_width(layout.dtype) / (layout.is_complex ? 4 : 8);
}

/// Copies the elements of a view that has gaps or overlaps.
Tensor gathered(const Tensor& storage, const RecordedTensor& layout, const Sizes& shape) {
  const std::int64_t width = element_size(layout);
  Dim size = width;
  Dim end = Dim(number_of(layout.offset)) + 1;
  for (std::size_t axis = 0; axis < layout.sizes.size(); ++axis) {
    size = size * shape[axis];
    end = end + Dim(shape[axis] - 1) * number_of(layout.strides[axis]);
  }
  if ((end * width).constant() > storage.element_count()) throw Error("its data is too short");
  if (size.constant() > max_gathered_bytes) throw Error("it is a strided view of over 4 GiB");

  std::vector<std::uint8_t> bytes(size.constant());
  const std::uint8_t* source = storage.data<std::uint8_t>().data();
  for (std::int64_t element = 0; element < size.constant() / width; ++element) {
    std::int64_t offset = number_of(layout.offset);
    for (std::int64_t axis = std::ssize(layout.sizes) - 1, rest = element; axis >= 0; --axis) {
      offset += rest % shape[axis] * *layout.strides[axis].example;
      rest /= shape[axis];
    }
    std::copy_n(source + offset * width, width, bytes.begin() + element * width);
  }
  const auto owner = std::make_shared<const std::vector<std::uint8_t>>(std::move(bytes));
  return Tensor::view(layout.dtype, shape, std::as_bytes(std::span(*owner)), owner);
}

}  // namespace

Tensor load_weight(const Archive& archive, const Weight& weight) {
  const RecordedTensor& layout = weight.layout;
  if (layout.is_sparse) throw Error("it is sparse");
  Sizes shape;
  for (const RecordedSize& size : layout.sizes) shape.push_back(number_of(size));
  if (layout.is_complex) shape.push_back(2);
  if (std::ranges::count(shape, 0) > 0) return Tensor::from_bytes(layout.dtype, shape, {});
  if (archive.size_of(weight.entry) == 0) {
    throw Error(
        "it has no data, as a weight on the meta device has none; load the weights before "
        "exporting");
  }

  std::optional<Sizes> order = dense_order(layout);
  if (!order) return gathered(archive.bytes(weight.entry), layout, shape);
  if (layout.is_complex) order->push_back(std::ssize(*order));
  Sizes stored_shape;
  Sizes inverse(order->size());
  for (const std::int64_t axis : *order) {
    inverse[axis] = std::ssize(stored_shape);
    stored_shape.push_back(shape[axis]);
  }
  const Dim offset = Dim(number_of(layout.offset)) * element_size(layout);
  const Tensor stored = archive.tensor(weight.entry, layout.dtype, stored_shape, offset.constant());
  return std::ranges::is_sorted(inverse) ? stored : stored.transpose(inverse);
}

}  // namespace onnxwright::pt2
