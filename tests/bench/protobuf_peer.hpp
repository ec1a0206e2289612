#pragma once

#include <string>

#include <onnx/onnx_pb.h>

namespace bench {

/// Builds the same nodes and weights as a model's, field by field with libonnx's messages, then
/// runs `InferShapes` with data propagation. It is handed its names ready made, to its advantage.
class ProtobufPeer {
 public:
  explicit ProtobufPeer(const std::string& model);

  std::string build() const;

 private:
  onnx::ModelProto plan_;
};

}  // namespace bench
