#include "pt2/weights.hpp"

#include <algorithm>

#include "pt2/strides.hpp"

namespace onnxwright::pt2 {
namespace {

std::int64_t number_of(const RecordedSize& size) {
  if (!size.is_constant()) throw Error("its layout is not plain numbers");
  return *size.example;
}

std::int64_t element_size(const RecordedTensor& layout) {
  return bit_width(layout.dtype) / (layout.is_complex ? 4 : 8);
}

struct Axis {
  std::int64_t size;
  /// In bytes.
  std::int64_t stride;
};

/// Copies the elements in row-major order, and returns where the next would go.
std::uint8_t* copy_elements(const std::uint8_t* source, std::span<const Axis> axes,
                            std::int64_t width, std::uint8_t* target) {
  if (axes.empty()) return std::copy_n(source, width, target);
  for (std::int64_t i = 0; i < axes.front().size; ++i) {
    target = copy_elements(source + i * axes.front().stride, axes.subspan(1), width, target);
  }
  return target;
}

/// Spells out a view that has gaps or overlaps.
Tensor gathered(const Archive& archive, const Weight& weight, const Sizes& shape) {
  // `Dim` throws where its arithmetic overflows.
  const RecordedTensor& layout = weight.layout;
  const Dim width = element_size(layout);
  const Dim start = width * number_of(layout.offset);
  Dim size = width;
  Dim end = start + width;
  std::vector<Axis> axes;
  for (std::size_t axis = 0; axis < layout.sizes.size(); ++axis) {
    if (shape[axis] == 1) continue;
    const Dim stride = width * number_of(layout.strides[axis]);
    axes.push_back({shape[axis], stride.constant()});
    size = size * shape[axis];
    end = end + stride * (shape[axis] - 1);
  }
  const Tensor storage = archive.bytes(weight.entry);
  if (end.constant() > storage.element_count()) throw Error("its data is too short");
  archive.expand_by(size.constant(), "make the weight contiguous before exporting");

  const auto owner = std::make_shared<std::vector<std::uint8_t>>(size.constant());
  copy_elements(storage.data<std::uint8_t>().data() + start.constant(), axes, width.constant(),
                owner->data());
  return Tensor::view(layout.dtype, shape, std::as_bytes(std::span(*owner)), owner);
}

}  // namespace

Tensor load_weight(const Archive& archive, const Weight& weight) {
  const RecordedTensor& layout = weight.layout;
  if (layout.is_sparse) throw Error("it is sparse");
  Sizes shape;
  for (const RecordedSize& size : layout.sizes) shape.push_back(number_of(size));
  if (layout.is_complex) shape.push_back(2);
  if (std::ranges::contains(shape, 0)) return Tensor::from_bytes(layout.dtype, shape, {});
  if (archive.size_of(weight.entry) == 0) {
    throw Error(
        "it has no data, as a weight on the meta device has none; load the weights before "
        "exporting");
  }

  std::ranges::for_each(layout.strides, number_of);
  std::optional<Sizes> order = dense_order(layout);
  if (!order) return gathered(archive, weight, shape);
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
