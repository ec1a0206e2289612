#include <iostream>

#include <onnxwright/onnxwright.hpp>
#include <onnxwright/runtime.hpp>

using namespace onnxwright;

int main() {
  GraphBuilder g("classifier");
  Value x = g.input("x", DType::Float32, {"batch", 3});
  Value w = g.initializer("weight", Tensor(std::vector<float>{1, 2, 3, 4, 5, 6}, {3, 2}));
  g.output("scores", op::Relu(op::MatMul(x, w) + 1));  // float32[batch, 2]
  Model model = g.finish();
  model.save("classifier.onnx");

  auto outputs = Session(model).run({{"x", Tensor(std::vector<float>{0, 0, 1}, {1, 3})}});
  std::cout << outputs.at("scores").data<float>()[1] << '\n';  // 7
}
