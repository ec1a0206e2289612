#include "load/tensor_reader.hpp"

#include <algorithm>
#include <cstring>

#include <absl/strings/numbers.h>

#include "infer/rank_limit.hpp"

namespace onnxwright::detail {

namespace {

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
    // To ONNX's own reader and to ONNX Runtime, a length of 0 is none.
    if (entry.key() == "length" && number() > 0) reference.length = number();
  }
  return reference;
}

/// The bytes of a typed field, each entry of which holds one stored unit of `width` bytes.
template <class Field>
std::vector<std::byte> narrowed(const Field& entries, std::size_t width) {
  width = std::min(width, sizeof entries[0]);
  std::vector<std::byte> bytes(entries.size() * width);
  for (int i = 0; i < entries.size(); ++i) std::memcpy(&bytes[i * width], &entries[i], width);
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

}  // namespace

void write_reference(const DataReference& reference, onnx::TensorProto& message) {
  const auto add = [&](const char* key, const std::string& text) {
    auto& entry = *message.add_external_data();
    entry.set_key(key);
    entry.set_value(text);
  };
  message.set_data_location(onnx::TensorProto::EXTERNAL);
  message.clear_external_data();
  add("location", reference.location);
  add("offset", std::to_string(reference.offset));
  if (reference.length) add("length", std::to_string(*reference.length));
}

Tensor read_tensor(const onnx::TensorProto& message, ExternalReader external) try {
  const DType dtype = dtype_from_code(message.data_type());
  check_rank(message.dims_size());
  if (message.has_segment()) throw Error("tensors in segments are not supported");
  Sizes shape(message.dims().begin(), message.dims().end());
  if (message.data_location() == onnx::TensorProto::EXTERNAL) {
    if (dtype == DType::String) throw Error("strings cannot be external data");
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

Tensor read_embedded_tensor(const onnx::TensorProto& message) {
  return read_tensor(message, [](const DataReference&, DType, const Sizes&) -> Tensor {
    throw Error("its data cannot be external here");
  });
}

SparseTensor read_sparse_tensor(const onnx::SparseTensorProto& message, ExternalReader external) {
  check_rank(message.dims_size());
  const Tensor indices =
      message.has_indices() ? read_tensor(message.indices(), external) : Tensor(Sizes());
  return {read_tensor(message.values(), external), indices,
          Sizes(message.dims().begin(), message.dims().end())};
}

}  // namespace onnxwright::detail
