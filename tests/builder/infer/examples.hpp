#pragma once

#include "support/models.hpp"

namespace onnxwright::testing {

/// A graph of `x: float32[a, b, c]`, each of whose checked values is also held against runs.
struct Example {
  explicit Example(int opset = default_opset) : g("g", {.opset = opset}) {}

  Value node(std::string_view type, const Operands& operands, const Attributes& attributes = {}) {
    return g.op(type, operands, attributes).front();
  }

  /// Makes the value an output, and returns its shape.
  Shape shape(Value value) { return g.output("y" + std::to_string(outputs++), value).shape(); }

  void run_at(const std::vector<Sizes>& shapes) {
    const Model model = g.finish();
    for (const Sizes& at : shapes) run(model, {{"x", counting(at)}});
  }

  GraphBuilder g;
  Value x = g.input("x", DType::Float32, {"a", "b", "c"});
  Dim a = "a";
  Dim b = "b";
  Dim c = "c";
  int outputs = 0;
};

}  // namespace onnxwright::testing
