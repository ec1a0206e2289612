#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include <onnxwright/tensor.hpp>

#include "tensor/region.hpp"
#include "tensor/resident_pages.hpp"

namespace onnxwright::detail {

/// Bytes in ONNX's layout that are in memory already.
struct Storage {
  std::span<const std::byte> bytes;
  /// The whole mapped file that holds `bytes`, if one does.
  std::span<const std::byte> mapping;
};

/// Uninitialized bytes, aligned for any element.
using Buffer = std::unique_ptr<std::byte[]>;

Buffer allocate(std::size_t size);

/// What a `Tensor` points to: a dtype, a shape, and a way to get at the elements.
class TensorData {
 public:
  TensorData(DType dtype, Sizes shape);
  virtual ~TensorData();

  /// Copies a region's elements, unpacked, into `target`.
  virtual void read(const Region& region, std::byte* target, ResidentPages& pages) const = 0;

  /// The bytes, if they need no computing.
  virtual const Storage* storage() const { return nullptr; }

  /// Whether consecutive elements come from all over a source, so that few large reads beat many
  /// small ones.
  virtual bool is_scattered() const { return false; }

  /// The packed and aligned bytes, computed on first use unless they are stored so.
  std::span<const std::byte> bytes() const;

  /// The elements of a tensor of strings, on the same terms.
  virtual std::span<const std::string> strings() const;

  const DType dtype;
  const Sizes shape;
  const std::int64_t count;

 private:
  mutable std::mutex computing_;
  mutable Buffer computed_bytes_;
  mutable std::vector<std::string> computed_strings_;
};

using SharedData = std::shared_ptr<const TensorData>;

}  // namespace onnxwright::detail
