// A user's program that needs libonnx's headers and libraries, which `onnxwright::proto` brings.

#include <onnxwright/proto.hpp>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const onnx::ModelProto message = onnxwright::to_proto(onnxwright::Model::load(argv[1]));
  return message.graph().name() == "classifier" ? 0 : 1;
}
