#include <algorithm>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("dead nodes and unused constants go, and repeated nodes merge") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1});
  op::Exp(x * 7 + g.initializer("unused", floats({1})));
  g.output("y", op::Abs(x + 1) * op::Abs(x + 1) + op::LeakyRelu(x, {.alpha = 1}) +
                    op::LeakyRelu(x, {.alpha = 2}));
  const Model model = g.finish();
  CHECK(model.node_count() == 7);
  CHECK(initializer_names(model) == Names{"const_1_f32"});
  CHECK(run(model, {{"x", floats({-3})}}).at("y") == floats({-5}));
}

TEST_CASE("nodes merge only into the same or an enclosing graph") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1});
  const Value before = op::Neg(x);
  const Value y = cond(
      g.input("c", DType::Bool, {}), [&] { return op::Neg(x) + op::Abs(x); },
      [&] { return op::Neg(x) * op::Abs(x); });
  g.output("y", y + before + op::Abs(x));
  const Model model = g.finish();
  CHECK(model.node_count() == 9);
  CHECK(run(model, {{"x", floats({-3})}, {"c", tensor_of(DType::Bool, {0}, Sizes{})}}).at("y") ==
        floats({15}));
}

TEST_CASE("random and unknown operators never merge, nor functions that hold them") {
  const Function noisy = build_function(
      {.domain = "test", .name = "Noisy", .inputs = {"x"}}, [](GraphBuilder& f, Value x) {
        return cond(f.constant(true), [&] { return op::RandomUniformLike(x); }, [&] { return x; });
      });
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {8});
  const auto unknown = [&] {
    return g.opset("com.microsoft", 1).op("QuickGelu", {x}, {}, {.types = {x.type()}})[0];
  };
  g.output("direct", op::RandomNormalLike(x) - op::RandomNormalLike(x));
  g.output("called", g.call(noisy, {x})[0] - g.call(noisy, {x})[0]);
  g.output("unknown", unknown() - unknown());
  const Model model = g.finish();
  CHECK(op_types(model).size() == 9);
  const auto outputs = run(model, {{"x", counting({8})}});
  CHECK(numbers(outputs.at("direct")) != Numbers(8, 0));
  CHECK(numbers(outputs.at("called")) != Numbers(8, 0));
}

TEST_CASE("shape arithmetic resolves, and folds away when it is constant") {
  for (const Dim& rows : {Dim(2), Dim("n")}) {
    GraphBuilder g("g");
    const Value x = g.input("x", DType::Float32, {rows, 3, 4});
    const Value target = op::Concat({op::Slice(op::Shape(x), {0}, {1}), {12}}, {.axis = 0});
    CHECK(g.output("y", op::Reshape(x, target)).shape() == Shape{rows, 12});
    const Model model = g.finish();
    CHECK(model.node_count() == (rows.is_constant() ? 1 : 4));
    CHECK(run(model, {{"x", counting({2, 3, 4})}}).at("y") == counting({2, 12}));
  }
}
