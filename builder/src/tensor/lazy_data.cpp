#include "tensor/lazy_data.hpp"

#include <algorithm>

#include "tensor/conversion.hpp"
#include "tensor/layout.hpp"
#include "tensor/tiles.hpp"

namespace onnxwright::detail {
namespace {

// The same copy, from a tensor in which the positions of a part from `split_into_cells` are
// `offset + dot(index, strides)`.
Region translate(Region part, std::span<const std::int64_t> shape,
                 std::span<const std::int64_t> strides, std::int64_t offset) {
  const auto relocate = [&](std::int64_t position) {
    std::int64_t relocated = 0;
    for (std::size_t axis = shape.size(); axis-- > 0; position /= shape[axis]) {
      relocated += position % shape[axis] * strides[axis];
    }
    return relocated;
  };
  part.source = offset + relocate(part.source);
  for (Step& step : part.steps) step.source = relocate(step.source);
  return part;
}

class CastData final : public TensorData {
 public:
  CastData(SharedData source, DType dtype)
      : TensorData(dtype, source->shape), source_(std::move(source)) {}

  void read(const Region& region, std::byte* target, ResidentPages& pages) const override {
    // Conversion works on consecutive elements, so the copy is made in two: into a buffer with no
    // gaps, and out of it.
    Region scatter = region;
    scatter.simplify();
    Region gather = scatter;
    gather.target = scatter.source = 0;
    std::int64_t length = 1;
    bool target_has_gaps = false;
    for (std::size_t i = 0; i < gather.steps.size(); ++i) {
      target_has_gaps |= scatter.steps[i].target != length;
      gather.steps[i].target = scatter.steps[i].source = length;
      length *= gather.steps[i].count;
    }

    const Buffer original = allocate(length * element_size(source_->dtype));
    source_->read(gather, original.get(), pages);
    const std::size_t size = element_size(dtype);
    if (!target_has_gaps) {
      return convert(source_->dtype, original.get(), dtype, target + region.target * size, length);
    }
    const Buffer converted = allocate(length * size);
    convert(source_->dtype, original.get(), dtype, converted.get(), length);
    copy_region(scatter, size, converted.get(), target);
  }

  bool is_scattered() const override { return source_->is_scattered(); }

 private:
  SharedData source_;
};

class StridedData final : public TensorData {
 public:
  StridedData(SharedData source, Sizes sizes, const PerAxis& strides, std::int64_t offset)
      : TensorData(source->dtype, std::move(sizes)), source_(std::move(source)), offset_(offset) {
    // The fewer the axes, the fewer the cuts in a region.
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
      if (shape[axis] == 1) continue;
      if (!sizes_.empty() && strides_.back() == shape[axis] * strides[axis]) {
        sizes_.back() *= shape[axis];
        strides_.back() = strides[axis];
      } else {
        sizes_.push_back(shape[axis]);
        strides_.push_back(strides[axis]);
      }
    }
    is_scattered_ = source_->is_scattered() || !std::is_sorted(strides_.rbegin(), strides_.rend());
  }

  void read(const Region& region, std::byte* target, ResidentPages& pages) const override {
    const auto axis_end = [&](std::size_t axis, std::int64_t) { return sizes_[axis]; };
    split_into_cells(region, sizes_, axis_end, [&](const Region& part) {
      source_->read(translate(part, sizes_, strides_, offset_), target, pages);
    });
  }

  bool is_scattered() const override { return is_scattered_; }

 private:
  SharedData source_;
  PerAxis sizes_;
  PerAxis strides_;
  std::int64_t offset_;
  bool is_scattered_;
};

// Seen as matrices with a row for each index before the axis, the parts stand side by side.
class ConcatenatedData final : public TensorData {
 public:
  ConcatenatedData(std::vector<SharedData> parts, Sizes sizes, std::size_t axis)
      : TensorData(parts.front()->dtype, std::move(sizes)), parts_(std::move(parts)) {
    for (std::size_t i = 0; i < axis; ++i) row_count_ *= shape[i];
    for (const SharedData& part : parts_) {
      borders_.push_back(borders_.back() + (count == 0 ? 0 : part->count / row_count_));
      is_scattered_ |= part->is_scattered();
    }
  }

  void read(const Region& region, std::byte* target, ResidentPages& pages) const override {
    const std::int64_t matrix[] = {row_count_, borders_.back()};
    const auto cell_end = [&](std::size_t axis, std::int64_t index) {
      return axis == 0 ? row_count_ : borders_[part_at(index) + 1];
    };
    split_into_cells(region, matrix, cell_end, [&](const Region& cell) {
      const std::size_t part = part_at(cell.source % borders_.back());
      const std::int64_t strides[] = {borders_[part + 1] - borders_[part], 1};
      parts_[part]->read(translate(cell, matrix, strides, -borders_[part]), target, pages);
    });
  }

  bool is_scattered() const override { return is_scattered_; }

 private:
  std::size_t part_at(std::int64_t column) const {
    return std::upper_bound(borders_.begin(), borders_.end(), column) - borders_.begin() - 1;
  }

  std::vector<SharedData> parts_;
  std::int64_t row_count_ = 1;
  /// The first column of each part, then the number of columns.
  Sizes borders_{0};
  bool is_scattered_ = false;
};

}  // namespace

SharedData make_cast(SharedData source, DType dtype) {
  return std::make_shared<CastData>(std::move(source), dtype);
}

SharedData make_strided(SharedData source, Sizes shape, const PerAxis& strides,
                        std::int64_t offset) {
  return std::make_shared<StridedData>(std::move(source), std::move(shape), strides, offset);
}

SharedData make_concatenation(std::vector<SharedData> parts, Sizes shape, std::size_t axis) {
  return std::make_shared<ConcatenatedData>(std::move(parts), std::move(shape), axis);
}

}  // namespace onnxwright::detail
