#pragma once

#include <onnx/onnx_pb.h>

#include <onnxwright/attribute.hpp>

namespace onnxwright::detail {

/// Where a tensor's `external_data` says that its bytes are.
struct DataReference {
  std::string location;
  std::uint64_t offset = 0;
  std::optional<std::uint64_t> length{};
};

/// Makes a tensor's data external.
void write_reference(const DataReference& reference, onnx::TensorProto& message);

/// Gives the tensor that a reference leads to.
using ExternalReader = Callback<Tensor(const DataReference&, DType, const Sizes&)>;

/// Copies a tensor from whichever field holds it, or leaves it to `external`.
Tensor read_tensor(const onnx::TensorProto& message, ExternalReader external);
Tensor read_embedded_tensor(const onnx::TensorProto& message);
SparseTensor read_sparse_tensor(const onnx::SparseTensorProto& message, ExternalReader external);

}  // namespace onnxwright::detail
