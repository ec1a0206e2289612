#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

Tensor scalar(DType dtype, double number) { return tensor_of(dtype, {number}, Sizes{}); }

}  // namespace

TEST_CASE("cond keeps the sizes on which its branches agree") {
  GraphBuilder g("g");
  const Value c = g.input("c", DType::Bool, {});
  const Value x = g.input("x", DType::Float32, {"n", 2});
  const Values y = cond(
      c, [&] { return Values{x, op::NonZero(x)}; },
      [&] { return Values{op::Concat({x, x}, {.axis = 1}), op::NonZero(-x)}; });
  CHECK(y[0].size(0) == x.size(0));
  CHECK(y[0].size(1).kind() == Dim::Kind::Symbol);
  CHECK_ERROR(cond(c, [&] { return x; }, [&] { return x > 0; }), "differ in type");
  CHECK_ERROR(cond(c, [&] { return Values{x}; }, [&] { return Values{x, x}; }), "returns");
  CHECK_ERROR(cond(x > 0, [&] { return x; }, [&] { return x; }), "one element");
  g.output("sizes", g.value({y[0].size(1), y[1].size(1)}));
  const Model model = g.finish();
  CHECK(run(model, {{"c", scalar(DType::Bool, 1)}, {"x", counting({3, 2})}}).at("sizes") ==
        integers({2, 5}));
  CHECK(run(model, {{"c", scalar(DType::Bool, 0)}, {"x", counting({0, 2})}}).at("sizes") ==
        integers({4, 0}));
}

TEST_CASE("a literal branch takes the other's dtype") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float64, {});
  g.output("first", cond(x > 0, [] { return 0.1; }, [&] { return x; }));
  g.output("both", cond(x > 0, [] { return 1; }, [] { return 2.5; }));
  const auto outputs = run(g.finish(), {{"x", scalar(DType::Float64, 3)}});
  CHECK(outputs.at("first") == scalar(DType::Float64, 0.1));
  CHECK(outputs.at("both") == scalar(DType::Float32, 1));
}

TEST_CASE("an error inside a body names the body's line") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {2, 3});
  const std::string line = std::to_string(__LINE__ + 1);
  const auto bad = [&](Value, Value state) { return op::MatMul(state + x, x); };
  CHECK(error_of([&] { for_loop(2, x, bad); }).ends_with("control_flow_test.cpp:" + line));
  CHECK(g.node_count() == 0);
}

TEST_CASE("a loop's sizes give way to the initial ones only once proved invariant") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", 2});
  const Value steps = g.input("steps", DType::Int32, {});
  const Values last = for_loop(steps, {x, x, 0}, [&](Value i, const Values& state) {
    CHECK_FALSE(state[1].size(0) == x.size(0));
    return Values{state[0] + x, op::Concat({state[1], x}, {.axis = 0}),
                  state[2] + i + state[1].size(0)};
  });
  CHECK(type_of(last[0]) == "float32[n, 2]");
  CHECK(last[1].size(0) != x.size(0));
  CHECK(last[1].size(1) == 2);
  g.output("sum", last[0]);
  g.output("grown", last[1]);
  g.output("count", last[2]);
  const Model model = g.finish();
  const auto after = [&](int count) {
    return run(model, {{"x", counting({1, 2})}, {"steps", scalar(DType::Int32, count)}});
  };
  CHECK(numbers(after(3).at("sum")) == Numbers{0, 4});
  CHECK(after(3).at("grown").shape() == Sizes{4, 2});
  CHECK(numbers(after(3).at("count")) == Numbers{9});
  CHECK(after(0).at("grown") == counting({1, 2}));
  CHECK(after(-1).at("sum") == counting({1, 2}));
}

TEST_CASE("state that swaps its sizes is not taken for invariant") {
  GraphBuilder g("g");
  const Value a = g.input("a", DType::Float32, {2});
  const Values last = for_loop(2, {a, a, floats({1, 2, 3})}, [](Value, const Values& state) {
    return Values{state[1], state[2], state[0]};
  });
  CHECK(evaluate(g, last[0], {{"a", counting({2})}}) == floats({1, 2, 3}));
}

TEST_CASE("state keeps its dtype, rank and count") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Int64, {2});
  CHECK_ERROR(for_loop(2, x, [](Value, Value v) { return v * 0.5; }), "leaves it as float32");
  CHECK_ERROR(for_loop(2, x, [](Value, Value v) { return op::Unsqueeze(v, {0}); }),
              "leaves it as int64[1, 2]");
  CHECK_ERROR(for_loop(2, {x}, [&](Value, const Values&) { return Values{x, x}; }),
              "returns 2 values for a state of 1");
  CHECK_ERROR(for_loop(2.5, x, [](Value, Value v) { return v; }), "does not fit");
}

TEST_CASE("while_loop tests first") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1});
  g.output("y", while_loop(x, [](Value v) { return v < 100; }, [](Value v) { return v * 3; }));
  const Model model = g.finish();
  CHECK(run(model, {{"x", floats({2})}}).at("y") == floats({162}));
  CHECK(run(model, {{"x", floats({500})}}).at("y") == floats({500}));
}

TEST_CASE("scan works on any length, 0 too") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", "m"});
  const auto add = [](Value total, Value row) { return std::pair(total + row, total + row); };
  const auto [last, running] = scan(op::ConstantOfShape(g, {x.size(1)}), x, add);
  CHECK(type_of(last) == "float32[m]");
  CHECK(type_of(running) == "float32[n, m]");
  g.output("last", last);
  g.output("running", running);
  g.output("backwards",
           scan(op::ConstantOfShape(g, {x.size(0)}), x, add, {.axis = -1, .reverse = true}).second);
  const Model model = g.finish();

  const auto outputs = run(model, {{"x", counting({3, 2})}});
  CHECK(outputs.at("last") == floats({6, 9}));
  CHECK(outputs.at("running") == floats({0, 1, 2, 4, 6, 9}, Sizes{3, 2}));
  CHECK(outputs.at("backwards") == floats({1, 5, 9, 1, 3, 5}, Sizes{2, 3}));
  const auto empty = run(model, {{"x", counting({0, 2})}});
  CHECK(empty.at("last") == floats({0, 0}));
  CHECK(empty.at("running").shape() == Sizes{0, 2});
}

TEST_CASE("scan refuses a state that changes its shape") {
  GraphBuilder g("g");
  const auto append = [](Value all, Value row) {
    return std::pair(op::Concat({all, row}, {.axis = 0}), row);
  };
  CHECK_ERROR(scan({1.0}, g.input("x", DType::Float32, {"n", 2}), append), "must keep its shape");
}

TEST_CASE("scan of a fixed length is one node, or none at all") {
  for (const std::int64_t length : {3, 0}) {
    GraphBuilder g("g");
    const Value x = g.input("x", DType::Float32, {length, 2});
    g.output("y", scan(0.0, x, [](Value count, Value row) {
                    return std::pair(count + 1, row * count);
                  }).second);
    const Model model = g.finish();
    if (length > 0) CHECK(op_types(model) == Names{"Scan"});
    CHECK(numbers(run(model, {{"x", counting({length, 2})}}).at("y")) ==
          (length > 0 ? Numbers{0, 0, 2, 3, 8, 10} : Numbers{}));
  }
}

TEST_CASE("scan works on untyped values") {
  const Function running_sum = build_function(
      {.domain = "test", .name = "RunningSum", .inputs = {"start", "x"}},
      [](GraphBuilder&, Value start, Value x) {
        return scan(start, x, [](Value sum, Value row) { return std::pair(sum + row, sum + row); });
      });
  GraphBuilder g("g");
  const Values results =
      g.call(running_sum, {floats({10, 20}), g.input("x", DType::Float32, {"n", 2})});
  g.output("last", results[0]);
  g.output("running", results[1]);
  const Model model = g.finish();
  CHECK(run(model, {{"x", counting({2, 2})}}).at("running") ==
        floats({10, 21, 12, 24}, Sizes{2, 2}));
  CHECK(run(model, {{"x", counting({0, 2})}}) ==
        NamedTensors{{"last", floats({10, 20})}, {"running", counting({0, 2})}});
}

TEST_CASE("loops whose state grows can nest deeply") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", 2});
  const Value steps = g.input("steps", DType::Int64, {});
  const auto nest = [&](auto self, Value state, int depth) -> Value {
    if (depth == 0) return op::Concat({state, x}, {.axis = 0});
    return for_loop(steps, x, [&](Value, Value inner) { return self(self, inner, depth - 1); });
  };
  const Value y = nest(nest, x, 24);
  CHECK(y.size(1) == 2);
  g.output("y", y);
  check_model(g.finish());
}
