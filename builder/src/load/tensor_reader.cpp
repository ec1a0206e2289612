#include "load/tensor_reader.hpp"

#include <algorithm>

#include <absl/strings/numbers.h>

namespace onnxwright::detail {

namespace {

using Nodes = google::protobuf::RepeatedPtrField<onnx::NodeProto>;

DataReference read_reference(const onnx::TensorProto& message) {
  DataReference reference;
  for (const auto& entry : message.external_data()) {
    const auto number = [&] {
      std::uint64_t parsed = 0;
      if (absl::SimpleAtoi(entry.value(), &parsed)) return parsed;
      throw Error("its " + entry.key() + " is '" + entry.value() + "', not a number of bytes");
    };
    if (entry.key() == "location") reference.location = entry.value();
    if (entry.key() == "offset") reference.offset = number();
    if (entry.key() == "length") reference.length = number();
  }
  return reference;
}

/// The bytes of a typed field, each entry of which holds one stored unit of `width` bytes.
template <class Field>
std::vector<std::byte> narrowed(const Field& entries, std::size_t width) {
  std::vector<std::byte> bytes;
  bytes.reserve(entries.size() * width);
  for (const auto& entry : entries) {
    const auto low = std::as_bytes(std::span(&entry, 1)).first(std::min(width, sizeof entry));
    bytes.insert(bytes.end(), low.begin(), low.end());
  }
  return bytes;
}

std::vector<std::byte> typed_bytes(const onnx::TensorProto& message, DType dtype) {
  const std::size_t width = std::max(bit_width(dtype) / 8, 1);
  switch (dtype) {
    case DType::Float32:
    case DType::Complex64: return narrowed(message.float_data(), width);
    case DType::Float64:
    case DType::Complex128: return narrowed(message.double_data(), width);
    case DType::Int64: return narrowed(message.int64_data(), width);
    case DType::UInt32:
    case DType::UInt64: return narrowed(message.uint64_data(), width);
    default: return narrowed(message.int32_data(), width);
  }
}

void for_each_subgraph(Nodes& nodes, Callback<void(onnx::GraphProto&)> visit) {
  const auto descend = [&](onnx::GraphProto& graph) {
    visit(graph);
    for_each_subgraph(*graph.mutable_node(), visit);
  };
  for (onnx::NodeProto& node : nodes) {
    for (onnx::AttributeProto& attribute : *node.mutable_attribute()) {
      if (attribute.has_g()) descend(*attribute.mutable_g());
      for (onnx::GraphProto& graph : *attribute.mutable_graphs()) descend(graph);
    }
  }
}

}  // namespace

Tensor read_tensor(const onnx::TensorProto& message, ExternalReader external) try {
  const DType dtype = dtype_from_code(message.data_type());
  Sizes shape(message.dims().begin(), message.dims().end());
  if (message.data_location() == onnx::TensorProto::EXTERNAL) {
    const DataReference reference = read_reference(message);
    Tensor tensor = external(reference, dtype, shape);
    if (reference.length.value_or(tensor.byte_size()) == tensor.byte_size()) return tensor;
    throw Error("it has " + std::to_string(*reference.length) + " bytes, but " + to_string(tensor) +
                " takes " + std::to_string(tensor.byte_size()));
  }
  if (dtype == DType::String) {
    return {std::vector(message.string_data().begin(), message.string_data().end()),
            std::move(shape)};
  }
  if (message.has_raw_data()) {
    return Tensor::from_bytes(dtype, std::move(shape),
                              std::as_bytes(std::span(message.raw_data())));
  }
  return Tensor::from_bytes(dtype, std::move(shape), typed_bytes(message, dtype));
} catch (const Error& error) {
  throw Error("tensor '" + message.name() + "': " + error.what());
}

SparseTensor read_sparse_tensor(const onnx::SparseTensorProto& message, ExternalReader external) {
  return {read_tensor(message.values(), external), read_tensor(message.indices(), external),
          Sizes(message.dims().begin(), message.dims().end())};
}

void for_each_graph(onnx::ModelProto& model, Callback<void(onnx::GraphProto&)> visit) {
  visit(*model.mutable_graph());
  for_each_subgraph(*model.mutable_graph()->mutable_node(), visit);
  for (auto& function : *model.mutable_functions())
    for_each_subgraph(*function.mutable_node(), visit);
}

void for_each_attribute(onnx::ModelProto& model, Callback<void(onnx::AttributeProto&)> visit) {
  const auto visit_nodes = [&](Nodes& nodes) {
    for (onnx::NodeProto& node : nodes) std::ranges::for_each(*node.mutable_attribute(), visit);
  };
  for_each_graph(model, [&](onnx::GraphProto& graph) { visit_nodes(*graph.mutable_node()); });
  for (auto& function : *model.mutable_functions()) {
    std::ranges::for_each(*function.mutable_attribute_proto(), visit);
    visit_nodes(*function.mutable_node());
  }
}

void for_each_tensor(onnx::ModelProto& model, Callback<void(onnx::TensorProto&)> visit) {
  for_each_graph(model, [&](onnx::GraphProto& graph) {
    std::ranges::for_each(*graph.mutable_initializer(), visit);
  });
  for_each_attribute(model, [&](onnx::AttributeProto& attribute) {
    if (attribute.has_t()) visit(*attribute.mutable_t());
    std::ranges::for_each(*attribute.mutable_tensors(), visit);
  });
}

}  // namespace onnxwright::detail
