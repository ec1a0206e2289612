#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("a lowering that reads nothing becomes a function of any dtype and rank") {
  GraphBuilder g("generic");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Value y = g.input("y", DType::Float64, {1, 2});
  const Function silu = aten::as_function("aten::silu", {x});
  CHECK(silu.signature().name == "aten_silu");
  g.output("a", g.call(silu, {x})[0]);
  g.output("b", g.call(silu, {y})[0]);
  const NamedTensors results =
      run(g.finish(), {{"x", floats({1})}, {"y", tensor_of(DType::Float64, {0, -1}, Sizes{1, 2})}});
  CHECK(numbers(results.at("a"))[0] == doctest::Approx(0.7310586));
  CHECK(numbers(results.at("b"))[1] == doctest::Approx(-0.2689414214).epsilon(1e-9));
}

TEST_CASE("what the lowering read is a precondition") {
  GraphBuilder g("preconditions");
  const Value x = g.input("x", DType::Float32, {2, 3});
  const Value counts = g.input("counts", DType::Int64, {"n", 3});
  const Value cube = g.input("cube", DType::Float32, {2, 3, 4});
  const Value pairs = g.input("pairs", Type(DType::Float32, {3, 2}).with_complex(true));

  CHECK_ERROR(g.call(aten::as_function("aten::t", {x}), {cube}), "expected");
  CHECK_ERROR(g.call(aten::as_function("aten::div.Tensor", {x, x}), {counts, counts}), "expected");
  CHECK_ERROR(g.call(aten::as_function("aten::silu", {x}), {pairs}), "expected");
  const Function rows = aten::as_function("aten::unbind.int", {x});
  CHECK(g.call(rows, {x}).size() == 2);
  CHECK_ERROR(g.call(rows, {g.input("taller", DType::Float32, {3, 3})}), "expected");
  CHECK_ERROR(aten::as_function("aten::unbind.int", {counts}), "as_function_test.cpp");
}

TEST_CASE("each specialisation has its own name, and sizes become inputs") {
  GraphBuilder g("specialisations");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Value y = g.input("y", DType::Float32, {"m"});
  const Function by_one = aten::as_function("aten::roll", {x, {1}, {0}});
  const Function by_two = aten::as_function("aten::roll", {x, {2}, {0}});
  const Function by_any = aten::as_function("aten::roll", {x, {y.size(0)}, {0}});
  CHECK(by_one.signature().name != by_two.signature().name);
  CHECK(by_one.signature().name == aten::as_function("aten::roll", {y, {1}, {0}}).signature().name);
  g.output("one", g.call(by_one, {x})[0]);
  g.output("two", g.call(by_two, {x})[0]);
  g.output("any", g.call(by_any, {x, y.size(0)})[0]);
  const NamedTensors results = run(g.finish(), {{"x", counting({4})}, {"y", counting({7})}});
  CHECK(numbers(results.at("one")) == Numbers{3, 0, 1, 2});
  CHECK(numbers(results.at("two")) == Numbers{2, 3, 0, 1});
  CHECK(numbers(results.at("any")) == Numbers{1, 2, 3, 0});
}

TEST_CASE("repeated calls share a function, and report their writes") {
  GraphBuilder g("calls");
  const Value x = g.input("x", DType::Float32, {2});
  aten::FunctionCalls calls;
  const Value once = *calls.apply(g, "aten::mul.Tensor", {x, 3}).results[0].value();
  const Value twice = *calls.apply(g, "aten::mul.Tensor", {once, 3}).results[0].value();
  CHECK(g.functions().size() == 1);
  CHECK(calls.apply(g, "aten::clone", {x}).results[0].value()->is(x));
  const aten::Outcome added = calls.apply(g, "aten::add_.Tensor", {twice, x});
  REQUIRE(added.writes.size() == 1);
  CHECK(numbers(evaluate(g, added.writes[0].contents, {{"x", floats({1, 2})}})) == Numbers{10, 20});
}
