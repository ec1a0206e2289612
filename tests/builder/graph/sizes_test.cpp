#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("any Dim can be an operand, and computes what it evaluates to") {
  int opset = default_opset;
  SUBCASE("at the default opset") {}
  SUBCASE("at an old opset") { opset = 11; }
  GraphBuilder g("g", {.opset = opset});
  const Value x = g.input("x", DType::Float32, {"a", "b"});
  const Dim a = x.size(0);
  const Dim b = x.size(1);
  const Dim k = g.dim(g.input("k", DType::Int32, {}));
  const Shape sizes{a + b,         a * a * b - 3, (a - 5) / 2, (a - b) % 3,           min(a, 2),
                    max(b - a, k), k / (b + 1),   k % -4,      min(a, 3'000'000'000), -k};
  CHECK(g.node_count() == 0);
  g.output("sizes", g.value(sizes));
  const Model model = g.finish();
  for (const Sizes& at : {Sizes{0, 0, -7}, Sizes{1, 4, 0}, Sizes{6, 1, 9}}) {
    Numbers expected;
    for (const Dim& size : sizes) {
      expected.push_back(size.evaluate([&](const std::string& name) {
        return at[name == "a" ? 0 : name == "b" ? 1 : 2];
      }));
    }
    const auto outputs = run(model, {{"x", counting({at[0], at[1]})},
                                     {"k", tensor_of(DType::Int32, {1.0 * at[2]}, Sizes{})}});
    CHECK(numbers(outputs.at("sizes")) == expected);
  }
}

TEST_CASE("a symbol is solved from an axis that holds it in an expression") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"2*past + seq", "seq"});
  CHECK_ERROR(g.value(Dim("elsewhere")), "cannot be read from any value in scope");
  CHECK(numbers(evaluate(g, g.value({Dim("past"), x.size(0) + 1}), {{"x", counting({7, 1})}})) ==
        Numbers{3, 8});
}

TEST_CASE("what cannot be proved gets a fresh symbol for each node, apart from users' names") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"_d0"});
  const Value y = g.input("y", DType::Float32, {"m"});
  const Dim first = op::NonZero(x).size(1);
  CHECK(first.kind() == Dim::Kind::Symbol);
  CHECK(first != x.size(0));
  CHECK(first != op::NonZero(op::Neg(x)).size(1));
  CHECK((x + y).size(0) != x.size(0));
  CHECK((x + y).size(0) != y.size(0));
  CHECK((x + floats({1, 2})).size(0) == 2);
  CHECK(evaluate(g, x + y, {{"x", floats({1})}, {"y", floats({})}}) == floats({}));
}

TEST_CASE("slices, ranges and splits state sizes that hold at 0 and 1 too") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Dim n = x.size(0);
  CHECK(g.output("head", op::Slice(x, {0}, {8})).size(0) == min(8, n));
  CHECK(g.output("tail", op::Slice(x, {1}, {INT64_MAX})).size(0) == max(n - 1, 0));
  CHECK(g.output("reversed", op::Slice(x, {-1}, {INT64_MIN}, {0}, {-1})).size(0) == n);
  CHECK(g.output("odd", op::Range(g, 1, n, 2)).size(0) == n / 2);
  CHECK(g.output("rest", op::Split(x, {n / 3, n - n / 3})[1]).size(0) == n - n / 3);
  const Model model = g.finish();
  for (const std::int64_t size : {0, 1, 2, 9}) run(model, {{"x", counting({size})}});
}

TEST_CASE("Reshape's 0 copies a size, so a size that may be 0 is not taken at its word") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"a", "b"});
  CHECK(op::Reshape(x, {x.size(1), x.size(0)}, {.allowzero = 1}).shape() == Shape{"b", "a"});
  const Value three = g.input("three", DType::Float32, {"a", "b", "c"});
  g.output("y", op::Reshape(three, {three.size(1), three.size(0), three.size(2)}));
  const auto outputs = run(g.finish(), {{"x", counting({0, 3})}, {"three", counting({0, 3, 0})}});
  CHECK(outputs.at("y").shape() == Sizes{3, 3, 0});
}
