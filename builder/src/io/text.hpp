#pragma once

// Writing ONNX's text format, through libonnx's printer.

#include <string>

#include <onnx/onnx_pb.h>

#include <onnxwright/tensor.hpp>

namespace onnxwright::detail {

bool is_text_path(const std::string& path);

/// Whether libonnx would print the tensor in a way that does not read back the same.
bool is_unprintable(const Tensor& tensor);

/// Rewrites the message's tensors into the fields that libonnx prints, and prints it.
std::string print_text(onnx::ModelProto& message);

/// The same, but throws unless the text reads back as what was printed.
std::string print_readable_back(onnx::ModelProto& message);

}  // namespace onnxwright::detail
