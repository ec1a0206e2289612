#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

Value sum(Value x) { return op::ReduceSum(x, {.keepdims = 0}); }

const auto same = [](Value x) { return x; };
const auto plus = [](Value a, Value b) { return a + b; };

/// Runs `check` on a float32 input "x" of each shape, declared with fixed and with symbolic sizes.
void for_each_matrix(Callback<void(GraphBuilder&, Value, const Sizes&)> check) {
  for (const Sizes& sizes : {Sizes{2, 3}, Sizes{1, 1}, Sizes{0, 3}, Sizes{2, 0}, Sizes{0, 0}}) {
    for (const Shape& shape : {Shape{sizes[0], sizes[1]}, Shape{"m", "n"}}) {
      INFO(to_string(shape), " as ", sizes);
      GraphBuilder g("g");
      CHECK_NOTHROW(check(g, g.input("x", DType::Float32, shape), sizes));
    }
  }
}

}  // namespace

TEST_CASE("map goes along an axis of each argument") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"m", "n"});
  const Value w = g.input("w", DType::Int64, {"k"});
  const Value y = map({along(x, -1), w}, [](Value column, Value weight) {
    return cond(weight > 0, [&] { return column * weight; }, [&] { return column - sum(column); });
  });
  CHECK(type_of(g.output("y", y)) == "float32[n, m]");
  const Model model = g.finish();
  CHECK(run(model, {{"x", counting({2, 3})}, {"w", integers({2, 0, 1})}}).at("y") ==
        floats({0, 6, -4, -1, 2, 5}, Sizes{3, 2}));
  CHECK_THROWS_AS(run(model, {{"x", counting({2, 3})}, {"w", integers({1, 1, 1, 1})}}), Error);
  CHECK_THROWS_AS(run(model, {{"x", counting({2, 0})}, {"w", integers({1})}}), Error);
}

TEST_CASE("map keeps its shape for any sizes") {
  for_each_matrix([](GraphBuilder& g, Value x, const Sizes& sizes) {
    CHECK(g.output("rows", map({x}, same)).shape() == x.shape());
    CHECK(g.output("columns", map({along(x, 1)}, same)).shape() == Shape{x.size(1), x.size(0)});
    const Value all =
        map({all_axes(x), all_axes(-x)}, [](Value a, Value b) { return Operand{a, b, 7}; });
    CHECK(g.output("all", all).shape() == Shape{x.size(0), x.size(1), 3});
    g.output("first", index(all, {ellipsis, 0}));
    const auto outputs = run(g.finish(), {{"x", counting(sizes)}});
    CHECK(outputs.at("rows") == counting(sizes));
    CHECK(outputs.at("columns") == counting(sizes).transpose());
    CHECK(outputs.at("first") == counting(sizes));
  });
}

TEST_CASE("outer_map has each argument's bounds in turn") {
  for_each_matrix([](GraphBuilder& g, Value x, const Sizes& sizes) {
    const Value gram = outer_map({x, x}, [](Value a, Value b) { return sum(a * b); });
    CHECK(g.output("gram", gram).shape() == Shape{x.size(0), x.size(0)});
    g.output("expected_gram", op::MatMul(x, op::Transpose(x)));
    const Value mixed =
        outer_map({all_axes(x), along(x, 1), all_axes(sum(x))},
                  [](const Values& parts) { return parts[0] - parts[1] + parts[2]; });
    CHECK(g.output("mixed", mixed).shape() == Shape{x.size(0), x.size(1), x.size(1), x.size(0)});
    g.output("expected_mixed", op::Unsqueeze(x, {2, 3}) - op::Transpose(x) + sum(x));
    const auto outputs = run(g.finish(), {{"x", counting(sizes)}});
    CHECK(outputs.at("gram") == outputs.at("expected_gram"));
    CHECK(outputs.at("mixed") == outputs.at("expected_mixed"));
  });
}

TEST_CASE("index_scan is right for any sizes, with a start or without") {
  for_each_matrix([](GraphBuilder& g, Value x, const Sizes& sizes) {
    const auto row = [&](Value i) { return index(x, {i}); };
    const auto cell = [&](Value i, Value j) { return load(x, {i, j}); };
    CHECK(g.output("rows", index_scan(g, {x.size(0)}, row, plus, same)).shape() == x.shape());
    CHECK(g.output("cells", index_scan(g, x.shape(), cell, plus, same, 5)).shape() == x.shape());
    const auto outputs = run(g.finish(), {{"x", counting(sizes)}});
    Numbers rows = numbers(counting(sizes));
    Numbers cells = rows;
    for (std::int64_t i = 0; i < std::ssize(rows); ++i) {
      rows[i] += i < sizes[1] ? 0 : rows[i - sizes[1]];
      cells[i] += i == 0 ? 5 : cells[i - 1];
    }
    CHECK(outputs.at("rows") == floats(rows, sizes));
    CHECK(outputs.at("cells") == floats(cells, sizes));
  });
}

TEST_CASE("index_scan combines in order, and its state may differ from what it emits") {
  GraphBuilder g("g");
  const auto digit = [](Value i) { return i + 1; };
  const auto append = [](Value number, Value next) { return number * 10 + next; };
  const auto push = [](Value list, Value next) { return op::Concat({list, {next}}, {.axis = 0}); };
  g.output("plain", index_scan(g, {3}, digit, append, [](Value state) { return -state; }));
  g.output("promoted", index_scan(g, {2}, digit, append, same, 0.5));
  g.output("growing", index_scan(g, {3}, digit, push, [](Value list) { return sum(list); }, {9}));
  g.output("single", index_scan(g, {}, [] { return 4; }, append, same, 1));
  g.output("counters", index_scan(g, {3}, same, [](Value, Value next) { return next; }, same));
  const auto outputs = run(g.finish());
  CHECK(outputs.at("counters") == integers({0, 1, 2}));
  CHECK(outputs.at("plain") == integers({-1, -12, -123}));
  CHECK(outputs.at("promoted") == floats({6, 62}));
  CHECK(outputs.at("growing") == integers({10, 12, 15}));
  CHECK(outputs.at("single") == integers({14}, Sizes{}));
}

TEST_CASE("combinators nest, also in a function") {
  const Function prefix_sums = build_function(
      {.domain = "test", .name = "PrefixSums", .inputs = {{"x", DType::Float32, {"a", "b"}}}},
      [](GraphBuilder& f, Value x) {
        return map({x}, [&](Value row) {
          return index_scan(f, row.shape(), [&](Value i) { return load(row, {i}); }, plus, same);
        });
      });
  for_each_matrix([&](GraphBuilder& g, Value x, const Sizes& sizes) {
    CHECK(g.output("called", g.call(prefix_sums, {x})[0]).shape() == x.shape());
    CHECK(g.output("inlined", g.call_inline(prefix_sums, {x})[0]).shape() == x.shape());
    g.output("expected", op::CumSum(x, 1));
    const auto outputs = run(g.finish(), {{"x", counting(sizes)}});
    CHECK(outputs.at("called") == outputs.at("expected"));
    CHECK(outputs.at("inlined") == outputs.at("expected"));
  });
}

TEST_CASE("combinators refuse what they cannot do, and add nothing") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {2, 3});
  const Value unranked = g.input("unranked", Type::sequence(DType::Float32));
  CHECK_ERROR(map({x, along(x, 1)}, plus), "map: an argument must have the shape [2, 2]");
  CHECK_ERROR(map({x, all_axes(x)}, plus), "bounds differ, [2] and [2, 3]");
  CHECK_ERROR(map({along(x, 2)}, same), "axis");
  CHECK_ERROR(map({}, [] { return 1; }), "map: no operand is a value");
  CHECK_ERROR(map({unranked}, same), "is not known");
  CHECK_ERROR(map({x}, [](Value) { return "text"; }), "cannot return strings");
  CHECK_ERROR(outer_map({x, x}, same), "takes 1");
  CHECK_ERROR(outer_map({x}, [](Value row) { return Values{row, row}; }), "one value, not 2");
  CHECK_ERROR(index_scan(g, {-1}, same, plus, same), "index_scan: the size -1 is negative");
  const std::string line = std::to_string(__LINE__ + 1);
  const auto bad = [&](Value row) { return op::MatMul(x + row, x); };
  CHECK(error_of([&] { map({x}, bad); }).ends_with("combinators_test.cpp:" + line));
  CHECK(g.node_count() == 0);
}

TEST_CASE("a size that only the lambda's run tells is read from the result") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"m", "n"});
  g.output("y", map({all_axes(x)}, [&](Value v) { return index(x, {x == v}); }));
  const Model model = g.finish();
  CHECK(run(model, {{"x", counting({2, 3})}}).at("y") == counting({2, 3, 1}));
  CHECK(run(model, {{"x", counting({2, 0})}}).at("y").element_count() == 0);
}

TEST_CASE("a map of nothing does not divide by a size that its lambda would refuse") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"m", "n"});
  const Dim k = g.input("parts", DType::Float32, {"k"}).size(0);
  g.output("y", map({x}, [&](Value row) { return reshape(row, {k, -1}); }));
  const Model model = g.finish();
  const auto mapped = [&](std::int64_t rows, std::int64_t parts) {
    return run(model, {{"x", counting({rows, 6})}, {"parts", counting({parts})}}).at("y");
  };
  CHECK(mapped(2, 2) == counting({2, 2, 3}));
  CHECK(mapped(0, 2).shape() == Sizes{0, 2, 3});
  CHECK(mapped(0, 0).element_count() == 0);
}

TEST_CASE("a lambda may return a literal or an outer value") {
  for_each_matrix([](GraphBuilder& g, Value x, const Sizes& sizes) {
    g.output("literal", map({all_axes(x)}, [](Value) { return 2.0; }));
    g.output("outer", map({x}, [&](Value) { return x; }));
    g.output("flat", reshape(op::Unsqueeze(map({all_axes(x)}, same), {0}), {x.size(1), x.size(0)}));
    const auto outputs = run(g.finish(), {{"x", counting(sizes)}});
    CHECK(outputs.at("literal") == floats(Numbers(sizes[0] * sizes[1], 2), sizes));
    CHECK(outputs.at("outer").shape() == Sizes{sizes[0], sizes[0], sizes[1]});
    CHECK(outputs.at("flat") == counting({sizes[1], sizes[0]}));
  });
}
