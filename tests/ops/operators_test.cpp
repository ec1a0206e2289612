#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("operators promote by PyTorch's table") {
  using enum DType;
  GraphBuilder g("g");
  const auto of = [&](DType dtype) { return g.constant({1, 1}, dtype); };
  const auto scalar = [&](DType dtype) { return g.constant(1, dtype); };
  CHECK((of(Int64) + of(Float16)).dtype() == Float16);
  CHECK((of(UInt8) + of(Int8)).dtype() == Int16);
  CHECK((of(Float16) + of(BFloat16)).dtype() == Float32);
  CHECK((of(Bool) * of(Int32)).dtype() == Int32);
  CHECK((of(Int32) + scalar(Int64)).dtype() == Int32);
  CHECK((of(Int32) + scalar(Float64)).dtype() == Float64);
  CHECK((of(Float16) * 0.5).dtype() == Float16);
  CHECK((of(Int64) * 0.5).dtype() == Float32);
  CHECK((of(Bool) + 1).dtype() == Int64);
  CHECK_ERROR(of(UInt64) + of(Int64), "do not promote");
  CHECK_ERROR(of(UInt8) + 300, "does not fit uint8");
  CHECK(evaluate(g, of(Int64) < 1.5) == tensor_of(Bool, {1, 1}));
}

TEST_CASE("integer division and remainder are C++'s, at full width") {
  const Sizes a{7, -7, 7, -7, (1LL << 60) + 1};
  const Sizes b{2, 2, -2, -2, 2};
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Int64, {5});
  g.output("quotient", x / b);
  g.output("remainder", x % b);
  g.output("real", g.constant(-7.5) % 2);
  const auto outputs = run(g.finish(), {{"x", Tensor(a)}});
  CHECK(outputs.at("quotient") == Tensor(Sizes{3, -3, -3, 3, 1LL << 59}));
  CHECK(outputs.at("remainder") == Tensor(Sizes{1, -1, 1, -1, 1}));
  CHECK(numbers(outputs.at("real")) == Numbers{-1.5});
}

TEST_CASE("the six comparisons") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {3});
  const Value all = op::Concat({x == 1, x != 1, x < 1, x <= 1, x > 1, 1 <= x}, {.axis = 0});
  CHECK(numbers(evaluate(g, all, {{"x", counting({3})}})) ==
        Numbers{0, 1, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 0, 0, 1, 0, 1, 1});
}

TEST_CASE("an operator's error names its caller's line, and its casts are undone") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {3});
  const Value n = g.input("n", DType::Int64, {2});
  CHECK(error_of([&] { x + n; }).ends_with("operators_test.cpp:" + std::to_string(__LINE__)));
  CHECK(g.node_count() == 0);
}

TEST_CASE("reshape solves one -1, and 0 means zero") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"a", "b", 6});
  const Dim a = x.size(0);
  const Dim b = x.size(1);
  CHECK(reshape(x, {a, b, 6}).is(x));
  CHECK(g.output("split", reshape(x, {a, b, 2, -1})).shape() == Shape{a, b, 2, 3});
  CHECK(g.output("flat", reshape(x, {-1, 3})).shape() == Shape{2 * a * b, 3});
  CHECK(g.node_count() == 2);
  CHECK(g.output("swapped", reshape(x, {b, -1})).shape() == Shape{b, 6 * a});
  CHECK(g.output("zero", reshape(op::Slice(x, {0}, {0}), {5, 0})).shape() == Shape{5, 0});
  CHECK_ERROR(reshape(x, {-1, -1}), "only one size can be -1");
  CHECK_ERROR(reshape(x, {-2, 3}), "cannot be negative");
  CHECK_ERROR(reshape(x, {0, -1}), "could be any size");
  CHECK_ERROR(reshape(g.constant(counting({6})), {4, -1}), "do not fill");
  const Model model = g.finish();
  for (const Sizes& shape : {Sizes{2, 3, 6}, Sizes{0, 3, 6}, Sizes{2, 0, 6}, Sizes{1, 1, 6}}) {
    CHECK(run(model, {{"x", counting(shape)}}).at("swapped") == counting({shape[1], 6 * shape[0]}));
  }
}

TEST_CASE("reshape gives a rank to a value that has none") {
  const Function rows =
      build_function({.domain = "test", .name = "Rows", .inputs = {{"x", DType::Float32}}},
                     [](GraphBuilder&, Value x) {
                       const Value y = reshape(x, {-1, 2});
                       CHECK(y.rank() == 2);
                       return y;
                     });
  GraphBuilder g("g");
  const Value y = g.call(rows, {g.input("x", DType::Float32, {"n", 4})})[0];
  CHECK(type_of(y) == "float32[2*n, 2]");
  CHECK(evaluate(g, y, {{"x", counting({3, 4})}}) == counting({6, 2}));
}

TEST_CASE("a float64 constant counts even if float32 would round it to 0 or 1") {
  constexpr double tiny = 1e-50;
  constexpr double nearly_one = 1 + 1e-9;
  GraphBuilder g("g");
  const Value x = abs(g.input("x", DType::Float64, {1}));
  const Values results{x + tiny,       tiny + x,       x - tiny,
                       x * nearly_one, nearly_one * x, x / nearly_one};
  CHECK(numbers(evaluate(g, op::Concat(results, {.axis = 0}),
                         {{"x", tensor_of(DType::Float64, {tiny})}})) ==
        Numbers{2 * tiny, 2 * tiny, 0, tiny * nearly_one, tiny * nearly_one, tiny / nearly_one});
}
