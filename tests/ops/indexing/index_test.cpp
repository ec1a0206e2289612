#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

Tensor integer(double number) { return integers({number}, Sizes{}); }

Tensor bools(const Numbers& elements, const Sizes& shape) {
  return tensor_of(DType::Bool, elements, shape);
}

}  // namespace

TEST_CASE("integers, slices and new axes take a node each") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"rows", "columns"});
  CHECK(index(x, {}).is(x));
  CHECK(index(x, {Slice{}, ellipsis, Slice{0, x.size(1), 1}}).is(x));
  const Value y = index(x, {Slice{.step = -1}, new_axis, -1});
  CHECK(type_of(y) == "float32[rows, 1]");
  g.output("y", y);
  const Model model = g.finish();
  CHECK(op_types(model) == Names{"Gather", "Slice", "Unsqueeze"});
  CHECK(run(model, {{"x", counting({2, 3})}}).at("y") == floats({5, 2}, Sizes{2, 1}));
}

TEST_CASE("slices state their sizes exactly") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Dim n = x.size(0);
  const Dim k = g.input("other", DType::Float32, {"k"}).size(0);
  const auto size = [&](const Slice& slice) { return index(x, {slice}).size(0); };
  CHECK(size({.stop = 8}) == min(n, 8));
  CHECK(size({.start = 1}) == max(n - 1, 0));
  CHECK(size({.stop = n - 1}) == max(n - 1, 0));
  CHECK(size({.stop = k}) == min(n, k));
  CHECK(size({.step = 2}) == (n + 1) / 2);
  CHECK(size({.step = -2}) == (n + 1) / 2);
  CHECK(size({.start = -3, .step = -1}) == max(n - 2, 0));
}

TEST_CASE("a slice's size follows from bounds and steps that only a run knows") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {5});
  const Slice slice{g.input("start", DType::Int64, {}), g.input("stop", DType::Int32, {}),
                    g.input("step", DType::Int8, {})};
  const Value y = index(x, {slice});
  CHECK(y.size(0).symbols().size() == 3);
  g.output("y", y);
  const Model model = g.finish();
  const auto sliced = [&](double start, double stop, double step) {
    return numbers(run(model, {{"x", counting({5})},
                               {"start", integer(start)},
                               {"stop", integer(stop).cast(DType::Int32)},
                               {"step", integer(step).cast(DType::Int8)}})
                       .at("y"));
  };
  CHECK(sliced(-4, 9, 2) == Numbers{1, 3});
  CHECK(sliced(9, -9, -2) == Numbers{4, 2, 0});
  CHECK(sliced(-6, -9, -1).empty());
  CHECK(sliced(3, INT32_MAX, -1).empty());
  CHECK_THROWS_AS(sliced(0, 5, 0), Error);
}

TEST_CASE("arrays go first if anything separates them, or them and an integer") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"a", "b", "c", "d"});
  const Value i = g.input("i", DType::Int64, {"m", 1});
  const Value j = g.input("j", DType::UInt8, {"k"});
  CHECK(type_of(index(x, {Slice{}, i, j})) == "float32[a, m, k, d]");
  CHECK(type_of(index(x, {Slice{}, i, Slice{}, j})) == "float32[m, k, a, c]");
  CHECK(type_of(index(x, {Slice{}, 0, j})) == "float32[a, k, d]");
  CHECK(type_of(index(x, {0, Slice{}, j})) == "float32[k, b, d]");
  CHECK(type_of(index(x, {Slice{}, j, new_axis, 0})) == "float32[k, a, 1, d]");
  CHECK(type_of(index(x, {Slice{}, Slice{}, j, ellipsis, j})) == "float32[k, a, b]");
  CHECK(type_of(index(x, {ellipsis, {0, x.size(3) - 1}})) == "float32[a, b, c, 2]");
  CHECK(type_of(index(x, {{}})) == "float32[0, b, c, d]");
  CHECK(type_of(index(x, {true, 0})) == "float32[1, b, c, d]");
}

TEST_CASE("a mask must have the shape of the axes that it covers") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"a", "b"});
  g.output("large", index(x, {x > 3}));
  g.output("y", index(x, {g.input("mask", DType::Bool, {"c", "d"})}));
  const Model model = g.finish();
  const auto masked = [&](const Sizes& shape) {
    return run(model, {{"x", counting({2, 3})}, {"mask", bools({0, 1, 1, 0, 0, 0}, shape)}});
  };
  CHECK(masked({2, 3}).at("large") == floats({4, 5}));
  CHECK(masked({2, 3}).at("y") == floats({1, 2}));
  CHECK_THROWS_AS(masked({3, 2}), Error);
}

TEST_CASE("a constant mask gives a constant size") {
  GraphBuilder g("g");
  const Value y = index(g.input("x", DType::Float32, {"n"}), {{true, false, true}});
  CHECK(type_of(g.output("y", y)) == "float32[2]");
  const Model model = g.finish();
  CHECK(run(model, {{"x", counting({3})}}).at("y") == floats({0, 2}));
  CHECK_THROWS_AS(run(model, {{"x", counting({4})}}), Error);
}

TEST_CASE("an index out of range fails the run") {
  for (const std::int64_t depth : {0, 2}) {
    GraphBuilder g("g");
    const Value x = g.input("x", DType::Float32, {"a", "b", "c"});
    g.output("y", index(x, {{1}, g.input("j", DType::Int64, {1})}));
    const Model model = g.finish();
    const auto at = [&](double j) {
      return run(model, {{"x", counting({3, 2, depth})}, {"j", integers({j})}}).at("y");
    };
    CHECK(at(-2).shape() == Sizes{1, depth});
    CHECK_THROWS_AS(at(2), Error);
    CHECK_THROWS_AS(at(-3), Error);
  }
  GraphBuilder g("g");
  const Value y = index(g.input("x", DType::Float32, {3}), {g.input("i", DType::UInt64, {})});
  const Tensor largest(std::vector<std::uint64_t>{UINT64_MAX}, {});
  CHECK_THROWS_AS(evaluate(g, y, {{"x", counting({3})}, {"i", largest}}), Error);
}

TEST_CASE("a range of positions is not taken for a slice") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  g.output("y", index(x, {op::Range(g.input("first", DType::Int64, {}), 2, 1)}));
  const Model model = g.finish();
  CHECK(run(model, {{"x", counting({4})}, {"first", integer(-2)}}).at("y") == floats({2, 3, 0, 1}));
  CHECK_THROWS_AS(run(model, {{"x", counting({1})}, {"first", integer(0)}}), Error);
}

TEST_CASE("a wrong subscript is refused at the user's line, and adds nothing") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", 3});
  CHECK_ERROR(index(x, {0, 3}), "index: the index 3 is out of range for an axis of size 3");
  CHECK_ERROR(index(x, {0, {0, -4}}), "the index -4 is out of range");
  CHECK_ERROR(index(x, {0, Sizes(500, 3)}), "the index 3 is out of range");
  CHECK_ERROR(index(x, {x.size(0)}), "the index n is out of range");
  CHECK_ERROR(index(x, {0, 0, 0}), "too many");
  CHECK_ERROR(index(x, {ellipsis, ellipsis}), "only one ellipsis");
  CHECK_ERROR(index(x, {0.5}), "integer dtype");
  CHECK_ERROR(index(x, {0, Slice{.step = 0}}), "step cannot be 0");
  CHECK_ERROR(index(x, {Slice{.stop = 1.0}}), "integer dtype");
  CHECK_ERROR(index(x, {Slice{.stop = {1, 2}}}), "must be a scalar");
  CHECK_ERROR(index(x, {Slice{}, {true, false}}), "must have the shape [n, 2], not [n, 3]");
  CHECK_ERROR(index(x, {g.input("mask", DType::Bool, {"n", 2})}), "the mask must have the shape");
  CHECK_ERROR(index(x, {{0, 1}, {0, 1, 2}}), "do not broadcast");
  CHECK_ERROR(index(x, {{0, 1}, {0, 1, 2}}), "index_test.cpp");
  CHECK(g.node_count() == 0);
}

TEST_CASE("an untyped function can use all but arrays and masks") {
  const Function pick = build_function(
      {.domain = "test", .name = "Pick", .inputs = {"x", {"step", DType::Int64, {}}}},
      [](GraphBuilder&, Value x, Value step) {
        CHECK_ERROR(index(x, {{0, 1}}), "need the dtype and rank");
        CHECK_ERROR(index(step, {x}), "is not known");
        return index(x,
                     {new_axis, 1, Slice{-2, none, -1}, ellipsis, Slice{.step = step}, new_axis});
      });
  GraphBuilder g("g");
  const Value y = g.call(pick, {g.input("x", DType::Float32, {2, "n", 3}), -2})[0];
  CHECK(y.size(1) == max(Dim("n") - 1, 0));
  CHECK(evaluate(g, y, {{"x", counting({2, 3, 3})}}) == floats({14, 12, 11, 9}, Sizes{1, 2, 2, 1}));
}

TEST_CASE("a loop's counter can be an index and a bound") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Value y = for_loop(x.size(0), g.constant(0.0), [&](Value i, Value total) {
    return total + index(x, {i}) * op::ReduceSum(index(x, {Slice{i, none, -1}}), {.keepdims = 0});
  });
  CHECK(numbers(evaluate(g, y, {{"x", counting({4})}})) == Numbers{25});
}
