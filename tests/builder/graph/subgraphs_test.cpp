#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

Tensor flag(bool holds) { return {std::vector{holds}, {}}; }

}  // namespace

TEST_CASE("an operator on captured values lands inside the subgraph") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Value c = g.input("c", DType::Bool, {});
  const Value outer = op::Add(x, x);
  Value inner;
  const Subgraph first = g.subgraph({.name = "first"}, [&](GraphBuilder& body) {
    CHECK(body.parent() == &g);
    CHECK(&body.root() == &g);
    CHECK(&x.builder() == &body);
    inner = op::Add(x, outer);
    CHECK(inner.name() != outer.name());
    CHECK(body.node_count() == 1);
    CHECK_ERROR(g.output("early", x), "in a subgraph");
    CHECK_ERROR(g.finish(), "outside any body");
    return inner;
  });
  const Subgraph second =
      g.subgraph({.name = "second"}, [&](GraphBuilder& body) { body.output("y", x); });
  CHECK(g.node_count() == 1);
  CHECK_ERROR(op::Relu(inner), "closed subgraph 'first'");
  CHECK_ERROR(op::If(c, {.else_branch = first, .then_branch = first}), "already belongs to a node");
  g.output("y", op::If(c, {.else_branch = second, .then_branch = first})[0]);
  const Model model = g.finish();
  CHECK(run(model, {{"x", floats({2})}, {"c", flag(true)}}).at("y") == floats({6}));
  CHECK(run(model, {{"x", floats({2})}, {"c", flag(false)}}).at("y") == floats({2}));
}

TEST_CASE("a body's input named like a captured value stays distinct") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1});
  const Subgraph body = g.subgraph({.inputs = {"i", "goes_on", "x"}},
                                   [&](GraphBuilder&, Value, Value goes_on, Value state) {
                                     CHECK(state.name() != "x");
                                     return std::pair(goes_on, state * 2 + x);
                                   });
  const Value y = op::Loop(2, none, {x}, {.body = body})[0];
  CHECK(type_of(y) == "float32[1]");
  CHECK(evaluate(g, y, {{"x", floats({1})}}) == floats({7}));
}

TEST_CASE("declared outputs merge with the traced ones, or conflict") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", 2});
  const auto negate = [&](GraphBuilder&) { return op::Neg(x); };
  CHECK_ERROR(g.subgraph({.outputs = {{"y", DType::Int64}}}, negate), "contradicts");
  CHECK_ERROR(g.subgraph({.outputs = {{"y", DType::Float32, {"n", 3}}}}, negate), "contradicts");
  CHECK_ERROR(g.subgraph({.outputs = {"a", "b"}}, negate), "gives 1 outputs, but declares 2");
  CHECK_ERROR(g.subgraph({.inputs = {"a"}}, negate), "takes 0 values, but 1 inputs");

  Value traced;
  g.subgraph({.outputs = {{"found", DType::Int64, {2, 5}}}},
             [&](GraphBuilder&) { return traced = op::NonZero(x); });
  CHECK(traced.name() == "found");
  CHECK(type_of(traced) == "int64[2, 5]");
}

TEST_CASE("a subgraph inherits the scope, and its constants are the root's") {
  GraphBuilder g("g");
  const Value c = g.input("c", DType::Bool, {});
  const auto scope = g.scope("block");
  Value weight;
  const Value y = cond(
      c, [&] { return (weight = g.initializer("w", floats({3}))) + 1; },
      [&] { return weight * 2; });
  CHECK(weight.name() == "block.w");
  CHECK(evaluate(g, y + weight, {{"c", flag(false)}}) == floats({9}));
}

TEST_CASE("a size is computed once, and again where that is out of scope") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Value c = g.input("c", DType::Bool, {});
  const Dim size = x.size(0) * 2 + 1;
  const Value y = cond(c, [&] { return g.value(size) + 10; }, [&] { return g.value(size) + 20; });
  const Value outer = g.value(size);
  const std::size_t count = g.node_count();
  CHECK(g.value(size).is(outer));
  CHECK(g.node_count() == count);
  CHECK(numbers(evaluate(g, y + outer, {{"x", counting({3})}, {"c", flag(false)}})) == Numbers{34});
}

TEST_CASE("subgraphs nest up to a stated depth") {
  const auto nest = [](auto self, Value c, Value x, int depth) -> Value {
    if (depth == 0) return x + 1;
    return cond(c, [&] { return self(self, c, x, depth - 1); }, [&] { return x; });
  };
  GraphBuilder g("g");
  const Value c = g.input("c", DType::Bool, {});
  const Value x = g.input("x", DType::Float32, {1});
  CHECK_ERROR(nest(nest, c, x, 31), "nest at most 30 deep");
  g.output("y", nest(nest, c, x, 30));
  const Model model = g.finish();
  check_model(model);
  CHECK(model.node_count() == 61);
}
