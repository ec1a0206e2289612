#pragma once

#include <cstddef>
#include <memory>

#include "tensor/tensor_data.hpp"

namespace onnxwright::detail {

/// Numbers that are in memory or in a mapped file.
class StoredData final : public TensorData {
 public:
  /// Views bytes that `owner` keeps alive. Throws unless their size is that of the tensor.
  StoredData(DType dtype, Sizes shape, Storage storage, std::shared_ptr<const void> owner);

  /// Owns `capacity` bytes, at whose start `fill` puts the packed elements.
  StoredData(DType dtype, Sizes shape, std::size_t capacity,
             Callback<void(const TensorData&, std::byte*)> fill);

  void read(const Region& region, std::byte* target, ResidentPages& pages) const override;
  const Storage* storage() const override;

 private:
  void copy(const Region& region, std::byte* target) const;

  Storage storage_;
  std::shared_ptr<const void> owner_;
  Buffer large_;
  /// Spares literals, which are most tensors, an allocation.
  alignas(double) std::byte small_[32];
};

}  // namespace onnxwright::detail
