#pragma once

// Running a function of one tensor whose sizes only the run knows.

#include "support/models.hpp"

namespace onnxwright::testing {

inline Tensor evaluate_on(const Tensor& x, Callback<Value(Value)> function) {
  Shape shape;
  while (shape.size() < x.shape().size()) shape.emplace_back("n" + std::to_string(shape.size()));
  GraphBuilder g("symbolic");
  return evaluate(g, function(g.input("x", x.dtype(), shape)), {{"x", x}});
}

inline Numbers result_of(const Tensor& x, Callback<Value(Value)> function) {
  return numbers(evaluate_on(x, function));
}

}  // namespace onnxwright::testing
