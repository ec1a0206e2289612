#pragma once

#include <onnx/onnx_pb.h>

#include <onnxwright/attribute.hpp>

namespace onnxwright::detail {

/// Where a tensor's `external_data` says that its bytes are.
struct DataReference {
  std::string location;
  std::uint64_t offset = 0;
  std::optional<std::uint64_t> length;
};

/// Gives the tensor that a reference leads to.
using ExternalReader = Callback<Tensor(const DataReference&, DType, const Sizes&)>;

/// Copies a tensor from whichever field holds it, or leaves it to `external`.
Tensor read_tensor(const onnx::TensorProto& message, ExternalReader external);
SparseTensor read_sparse_tensor(const onnx::SparseTensorProto& message, ExternalReader external);

/// Calls `visit` for each tensor in a model: initializers and attributes, at any depth.
void for_each_tensor(onnx::ModelProto& model, Callback<void(onnx::TensorProto&)> visit);

/// Calls `visit` for each attribute in a model, the defaults of functions too.
void for_each_attribute(onnx::ModelProto& model, Callback<void(onnx::AttributeProto&)> visit);

/// Calls `visit` for each graph in a model, outermost first.
void for_each_graph(onnx::ModelProto& model, Callback<void(onnx::GraphProto&)> visit);

}  // namespace onnxwright::detail
