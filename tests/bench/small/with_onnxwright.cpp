// The README's model. footprint.py times compiling it beside with_libonnx.cpp.

#include <onnxwright/onnxwright.hpp>

using namespace onnxwright;

int main() {
  GraphBuilder g("classifier");
  const Value x = g.input("x", DType::Float32, {"batch", 3});
  const Value w = g.initializer("weight", Tensor(std::vector<float>{1, 2, 3, 4, 5, 6}, {3, 2}));
  g.output("scores", op::Relu(op::MatMul(x, w) + 1));
  g.finish().save("classifier.onnx");
}
