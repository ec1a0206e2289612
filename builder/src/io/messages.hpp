#pragma once

// Our small types as libonnx's messages, and back.

#include <absl/base/config.h>
#include <onnx/onnx_pb.h>

#include <onnxwright/attribute.hpp>

namespace onnxwright::detail {

inline constexpr std::string_view producer_name = "onnxwright";

/// Messages that die together, the first few of which never touch the heap.
class ScratchMessages {
 public:
  template <class Message>
  Message& make() {
#ifdef ABSL_HAVE_ADDRESS_SANITIZER
    // Protobuf's inline code would poison arena memory that its uninstrumented library reuses.
    auto* message = new Message;
    arena_.Own(message);
    return *message;
#else
    return *google::protobuf::Arena::Create<Message>(&arena_);
#endif
  }

 private:
  alignas(std::max_align_t) char first_block_[4096];
  google::protobuf::Arena arena_{first_block_, sizeof first_block_};
};

/// Gives the `dim_param` for a symbolic size, or nothing to leave it unknown.
using SizeWriter = Callback<std::string(const Dim&)>;
using SizeReader = Callback<Dim(const std::string&)>;

void write_size(const Dim& size, SizeWriter param_of, onnx::TensorShapeProto::Dimension& message);
void write_type(const Type& type, SizeWriter param_of, onnx::TypeProto& message);
Type read_type(const onnx::TypeProto& message, SizeReader size_of);

void write_tensor(const Tensor& tensor, onnx::TensorProto& message);

/// Writes any attribute but a graph.
void write_attribute(const Attribute& attribute, onnx::AttributeProto& message);

/// Reads an attribute of numbers or strings; any other is not set.
AttributeValue read_plain_attribute(const onnx::AttributeProto& message);

}  // namespace onnxwright::detail
