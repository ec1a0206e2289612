// What `onnxwright infer` does, with libonnx alone: load, infer, save.
//
//     libonnx_infer IN OUT [--sync]

#include <fcntl.h>
#include <iostream>
#include <string_view>
#include <unistd.h>

#include <onnx/shape_inference/implementation.h>

int main(int argc, char** argv) try {
  if (argc < 3) throw std::runtime_error("usage: libonnx_infer IN OUT [--sync]");
  const bool syncs = argc > 3 && argv[3] == std::string_view("--sync");

  onnx::ModelProto model;
  const int input = open(argv[1], O_RDONLY);
  if (input < 0 || !model.ParseFromFileDescriptor(input)) throw std::runtime_error("cannot read");

  onnx::ShapeInferenceOptions options;
  options.enable_data_propagation = true;
  onnx::shape_inference::InferShapes(model, onnx::OpSchemaRegistry::Instance(), options);

  const int output = open(argv[2], O_WRONLY | O_CREAT | O_TRUNC, 0666);
  if (output < 0 || !model.SerializeToFileDescriptor(output) || (syncs && fsync(output) != 0)) {
    throw std::runtime_error("cannot write");
  }
  // It is spared freeing the model.
  std::quick_exit(0);
} catch (const std::exception& error) {
  std::cerr << "libonnx_infer: " << error.what() << '\n';
  return 1;
}
