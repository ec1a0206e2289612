#pragma once

#include <cstdint>
#include <map>
#include <string>

#include <onnxwright/file_output.hpp>
#include <onnxwright/tensor.hpp>

namespace onnxwright::detail {

/// The layout of a data file: each tensor at the next offset that can be mapped.
struct ExternalData {
  static constexpr std::uint64_t alignment = 4096;

  /// Inference reads sizes from small tensors, which it can only do inside the model.
  static bool is_large(const Tensor& tensor) {
    const std::size_t least = tensor.dtype() == DType::Int64 ? 4096 : 1024;
    return tensor.dtype() != DType::String && tensor.byte_size() >= least;
  }

  /// Returns the tensor's offset.
  std::uint64_t place(const Tensor& tensor) {
    const std::uint64_t offset = (size + alignment - 1) / alignment * alignment;
    size = offset + tensor.byte_size();
    tensors[offset] = tensor;
    return offset;
  }

  void write(ByteSink sink) const {
    static constexpr std::byte padding[alignment]{};
    std::uint64_t end = 0;
    for (const auto& [offset, tensor] : tensors) {
      sink({padding, offset - end});
      tensor.stream(sink);
      end = offset + tensor.byte_size();
    }
  }

  std::string file_name;
  bool (*takes)(const Tensor&) = is_large;  // never an empty one
  std::map<std::uint64_t, Tensor> tensors{};
  std::uint64_t size = 0;
};

}  // namespace onnxwright::detail
