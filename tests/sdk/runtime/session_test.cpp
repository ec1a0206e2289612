#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("a session reports what ONNX Runtime refuses") {
  GraphBuilder g("g");
  g.output("y", -g.input("x", DType::Float32, {2}));
  const Session session(g.finish());
  CHECK(session.run({{"x", floats({1, -2})}}).at("y") == floats({-1, 2}));
  CHECK_ERROR(session.run({}), "ONNX Runtime");
  CHECK_ERROR(session.run({{"x", floats({1})}}), "invalid dimensions");
  CHECK_ERROR(session.run({{"x", integers({1, 2})}}), "data type");
  CHECK_ERROR(session.run({{"misspelt", floats({1, 2})}}), "\n  x: not given");
  CHECK_ERROR(session.run({{"x", integers({1, 2})}}), "\n  x: int64[2]");
  CHECK_ERROR(Session("no such file.onnx"), "no such file.onnx");
}

TEST_CASE("lazy and narrow tensors go in and come out") {
  GraphBuilder g("g");
  g.output("y", op::Transpose(g.input("x", DType::Float16, {3, 2})));
  const Tensor half = counting({2, 3}).cast(DType::Float16);
  CHECK(Session(g.finish(), {.optimize = false}).run({{"x", half.transpose()}}).at("y") == half);
}

TEST_CASE("an output that is not a tensor is refused by name") {
  GraphBuilder g("g");
  g.output("pieces", op::SplitToSequence(g.constant({1, 2})));
  CHECK_ERROR(Session(g.finish()).run({}), "'pieces' is not a tensor");
}
