#include <algorithm>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

Value sum(Value x) { return op::ReduceSum(x, {.keepdims = 0}); }

}  // namespace

TEST_CASE("a ramp has exactly its count of elements") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float64, {"n"});
  CHECK_ERROR(ramp(g, 0, 1, -1), "ramp: the size -1 is negative");
  CHECK_ERROR(ramp(0, 1, 3), "no operand is a value");
  CHECK(type_of(g.output("down", ramp(g, x.size(0), -2, x.size(0)))) == "int64[n]");
  g.output("flat", ramp(g, 7, 0, 2));
  g.output("floating", ramp(g, 0, 1.0, 2));
  g.output("fine", ramp(sum(x), 0.25, x.size(0) - 1));
  const Model model = g.finish();
  const Tensor three = counting({3}).cast(DType::Float64);
  const auto outputs = run(model, {{"x", three}});
  CHECK(outputs.at("down") == integers({3, 1, -1}));
  CHECK(outputs.at("flat") == integers({7, 7}));
  CHECK(outputs.at("floating") == floats({0, 1}));
  CHECK(outputs.at("fine") == tensor_of(DType::Float64, {3, 3.25}));
  CHECK(run(model, {{"x", three.slice(0, 0, 0)}}).at("fine").shape() == Sizes{0});
}

TEST_CASE("broadcast stretches only its operand") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"m"});
  const Dim n = g.input("other", DType::Float32, {"n"}).size(0);
  CHECK(broadcast(x, x.shape()).is(x));
  CHECK_ERROR(broadcast(x, {}), "does not stretch to []");
  CHECK_ERROR(broadcast(g.constant({1, 2}), {1}), "does not stretch to [1]");
  CHECK(type_of(g.output("y", broadcast(x, {2, n}))) == "float32[2, n]");
  g.output("none", -broadcast(op::Unsqueeze(sum(x), {0}), {0}));
  const Model model = g.finish();
  const auto outputs = run(model, {{"x", floats({5})}, {"other", counting({2})}});
  CHECK(outputs.at("y") == floats({5, 5, 5, 5}, Sizes{2, 2}));
  CHECK(outputs.at("none").shape() == Sizes{0});
  CHECK_THROWS_AS(run(model, {{"x", counting({2})}, {"other", counting({1})}}), Error);
}

TEST_CASE("flatten_index is row-major, and load takes an index for each axis") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {2, "n", 4});
  const Value j = g.constant({0, 2}, DType::Int8);
  CHECK_ERROR(flatten_index(x.shape(), {j}), "one index for each axis");
  CHECK_ERROR(load(x, {j, j}), "load: the shape [2, n, 4] needs one index for each axis, not 2");
  CHECK_ERROR(load(x, {0, true, 0}), "integer dtype");
  CHECK_ERROR(load(x, {j, 0, 0}), "load: the index 2 is out of range");
  g.output("offsets", flatten_index(x.shape(), {1, j, 3}));
  g.output("loaded", load(x, {1, j, -1}));
  const auto outputs = run(g.finish(), {{"x", counting({2, 50, 4})}});
  CHECK(outputs.at("offsets") == integers({203, 211}));
  CHECK(outputs.at("loaded") == floats({203, 211}));
}

TEST_CASE("index_map is vectorised, and right for any bounds") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"rows", "columns"});
  const Value y =
      index_map(g, {x.size(1), x.size(0)}, [&](Value i, Value j) { return load(x, {j, i}) + i; });
  CHECK(type_of(g.output("y", y)) == "float32[columns, rows]");
  const Model model = g.finish();
  for (const char* control : {"Loop", "Scan", "If"}) {
    CHECK(!std::ranges::contains(op_types(model), control));
  }
  CHECK(run(model, {{"x", counting({2, 3})}}).at("y") == floats({0, 3, 2, 5, 4, 7}, Sizes{3, 2}));
  for (const Sizes& shape : {Sizes{0, 3}, Sizes{2, 0}, Sizes{0, 0}, Sizes{1, 1}}) {
    CHECK(run(model, {{"x", counting(shape)}}).at("y").shape() == Sizes{shape[1], shape[0]});
  }
}

TEST_CASE("index_map fills its bounds whatever the lambda ignores") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Dim n = x.size(0);
  const Value rows = index_map(g, {n - 1, 2}, [](Value i, Value) { return i; });
  CHECK(g.output("rows", rows).shape() == Shape{max(n - 1, 0), 2});
  g.output("columns", index_map(g, {2, n}, [](const Values& at) { return at[1]; }));
  g.output("literal", index_map(g, {n}, [](auto) { return 1.5; }));
  g.output("size", index_map(g, {2}, [&](Value) { return Dim(n); }));
  g.output("scalar", index_map(g, {}, [&] { return sum(x); }));
  g.output("empty", -index_map(g, {2, 0}, [&](Value i, Value j) { return i * n + j; }));
  const Model model = g.finish();
  const auto outputs = run(model, {{"x", counting({3})}});
  CHECK(outputs.at("rows") == integers({0, 0, 1, 1}, Sizes{2, 2}));
  CHECK(outputs.at("columns") == integers({0, 1, 2, 0, 1, 2}, Sizes{2, 3}));
  CHECK(outputs.at("literal") == floats({1.5, 1.5, 1.5}));
  CHECK(outputs.at("size") == integers({3, 3}));
  CHECK(outputs.at("scalar") == floats({3}, Sizes{}));
  CHECK(outputs.at("empty").shape() == Sizes{2, 0});
  CHECK(run(model, {{"x", counting({0})}}).at("rows").shape() == Sizes{0, 2});
}

TEST_CASE("index_map takes nested loads, and anything that does not depend on the indices") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", 2});
  const Value order = g.constant({2, 0, -2}, DType::Int32);
  const Value y = index_map(g, {3, 2}, [&](Value i, Value j) {
    const Value squares = index_map(g, {2}, [](Value k) { return (k + 1) * (k + 1); });
    const Value total = cond(sum(x) > 0, [&] { return sum(op::Transpose(x)); }, [] { return 0; });
    const Value picked = load(x, {load(order, {i}), j}) * load(squares, {j}) + load(x, {0, j});
    return op::Where(i > 0, op::Clip(picked, 0, 12), op::CastLike(total, picked)) + x.size(0);
  });
  CHECK(evaluate(g, y, {{"x", counting({3, 2})}}) == floats({18, 18, 3, 8, 5, 15}, Sizes{3, 2}));
}

TEST_CASE("index_map takes the math functions and operators") {
  const auto formula = [](Value v) {
    const Value whole = cast(v, DType::Int64);
    Value total = where((whole << 2) % 3 != 0, min(whole, 4), max(v, 2, NaNs::Ignore)) +
                  (~whole >> 1) + atan2(v, 2) + pow(v, 1.5) + remainder(whole, -4) + isnan(v);
    const Values terms{expm1(v), log1p(v), log2(v + 1),  erfc(v),    lgamma(v + 1), trunc(v),
                       frac(v),  round(v), rsqrt(v + 1), sigmoid(v), tan(v),        fmod(v, 2)};
    for (const Value term : terms) total += term;
    return total;
  };
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"m", "n"});
  const auto element = [&](Value i, Value j) { return formula(load(x, {i, j})); };
  g.output("mapped", index_map(g, x.shape(), element));
  g.output("whole", formula(x));
  const auto outputs = run(g.finish(), {{"x", counting({2, 3})}});
  CHECK(outputs.at("mapped") == outputs.at("whole"));
}

TEST_CASE("a load past the end of an axis fails the run") {
  for (const bool flat : {true, false}) {
    GraphBuilder g("g");
    const Value x = g.input("x", DType::Float32, {"m", "n"});
    const Value y = index_map(
        g, {x.size(1) + 1}, [&](Value j) { return flat ? load(x, {0, j}) : load(x, {j * 0, j}); });
    CHECK_THROWS_AS(evaluate(g, y, {{"x", counting({2, 2})}}), Error);
  }
}

TEST_CASE("index_map refuses a lambda that is not elementwise") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Int64, {3});
  const Value square = g.input("square", DType::Int64, {3, 3});
  const Value flag = g.input("flag", DType::Bool, {});
  const auto error = [&](Callback<Value(Value)> element, const Dim& bound = 3) {
    return doctest::String(error_of([&] { index_map(g, {bound}, element); }).c_str());
  };
  using doctest::Contains;
  CHECK(error([](Value i) { return i + sum(i); }) == Contains("applies ReduceSum"));
  CHECK(error([](Value i) { return reshape(i, {3, 1}); }) == Contains("applies Reshape"));
  CHECK(error([&](Value i) { return op::MatMul(square, i); }) == Contains("applies MatMul"));
  CHECK(error([](Value i) { return op::CumSum(i, 0); }) == Contains("applies CumSum"));
  CHECK(error([](Value i) { return i + op::Size(i); }) == Contains("applies Size"));
  CHECK(error([](Value i) { return op::Shape(i); }) == Contains("applies Shape"));
  CHECK(error([](Value i) { return load(i, {2 - i}); }) == Contains("applies Gather"));
  CHECK(error([&](Value i) { return index(square, {i}); }) == Contains("applies Gather"));
  CHECK(error([&](Value i) { return i + x; }) == Contains("Add broadcasts"));
  CHECK(error([&](Value i) { return load(square, {i, x}); }) == Contains("broadcasts"));
  CHECK(error([&](Value) { return x; }) == Contains("must return a scalar, not int64[3]"));

  const auto captured = [&](Value i) { return cond(flag, [&] { return i; }, [&] { return -i; }); };
  const auto tested = [](Value i) { return cond(i > 0, [] { return 1; }, [] { return 2; }); };
  CHECK(error(captured) == Contains("applies If"));
  CHECK(error(tested, 1) == Contains("applies If"));

  const auto mixed = [&](Value i) { return index_map(g, {3}, [&](Value j) { return i + j; }); };
  const auto outer = [&](Value i) { return index_map(g, {3}, [&](Value) { return i; }); };
  CHECK(error(mixed) == Contains("broadcasts"));
  CHECK(error(outer) == Contains("must return a scalar"));
  CHECK(error(outer) == Contains("index_expressions_test.cpp"));
  CHECK_ERROR(index_map(g, {2, 2}, [](Value i) { return i; }), "index_map: the body takes 1");
  CHECK(g.node_count() == 0);
}

TEST_CASE("the check visits each node of a long chain of diamonds once") {
  GraphBuilder g("g");
  const auto chain = [](Value i) {
    for (int step = 0; step < 50'000; ++step) i = op::Max({i, i});
    return i;
  };
  CHECK(type_of(index_map(g, {2}, chain)) == "int64[2]");
  CHECK_ERROR(index_map(g, {2}, [&](Value i) { return chain(op::CumSum(i, 0)); }), "CumSum");
}

TEST_CASE("index expressions work in functions and branches") {
  const Function shift = build_function(
      {.domain = "test", .name = "Shift", .inputs = {{"x", DType::Float32, {"m", "k"}}, "step"}},
      [](GraphBuilder& f, Value x, Value step) {
        CHECK_ERROR(load(step, {0}), "is not known");
        const Value shifted =
            index_map(f, x.shape(), [&](Value i, Value j) { return load(x, {i - 1, j}) * 0.5; });
        return shifted + ramp(0, step, x.size(1));
      });
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", 2});
  const Value y = cond(
      sum(x) > 0, [&] { return g.call(shift, {x, g.constant(10.0)})[0]; },
      [&] { return index_map(g, x.shape(), [&](Value i, Value j) { return load(x, {i, j}); }); });
  CHECK(type_of(y) == "float32[n, 2]");
  CHECK(evaluate(g, y, {{"x", counting({2, 2})}}) == floats({1, 11.5, 0, 10.5}, Sizes{2, 2}));
}
