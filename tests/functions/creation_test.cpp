#include <algorithm>
#include <cmath>

#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

constexpr int draw_count = 4000;

/// Whether the draws fill ten equal bins of [0, 1) evenly, to within seven standard deviations.
bool is_uniform(const Numbers& draws) {
  Numbers counts(10);
  for (const double draw : draws) ++counts.at(static_cast<std::size_t>(draw * 10));
  const double expected = static_cast<double>(draws.size()) / 10;
  return std::ranges::all_of(
      counts, [&](double count) { return std::abs(count - expected) < 7 * std::sqrt(expected); });
}

}  // namespace

TEST_CASE("empty_strided and new_empty_strided take lists of numbers and sizes") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Int16, {"n"});
  const Dim n = x.size(0);
  CHECK(type_of(g.output("a", aten::empty_strided(g, {n, 2}, {1, n}))) == "float32[n, 2]");
  CHECK(type_of(g.output("b", aten::new_empty_strided(x, {3, n + 1}, {n + 1, 1}))) ==
        "int16[3, n + 1]");
  CHECK_ERROR(aten::empty_strided(g, {n, 2}, {1}), "differ in length");
  CHECK_ERROR(aten::new_empty_strided(x, {2}, {-1}), "negative");
  const NamedTensors results = run(g.finish(), {{"x", tensor_of(DType::Int16, {})}});
  CHECK(results.at("a") == floats({}, Sizes{0, 2}));
  CHECK(results.at("b") == tensor_of(DType::Int16, {0, 0, 0}, Sizes{3, 1}));
}

TEST_CASE("arange states its length") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"past", "n"});
  const Value y = aten::arange(g, x.size(0), x.size(0) + x.size(1));
  CHECK(type_of(y) == "int64[n]");
  CHECK_ERROR(aten::arange(g, 3, 0), "away from the end");
  CHECK_ERROR(aten::arange(g, 0, 3, 0), "must not be zero");
  CHECK(evaluate(g, y, {{"x", counting({2, 3})}}) == integers({2, 3, 4}));
}

TEST_CASE("an integer arange counts its steps before it drops the fractions") {
  GraphBuilder g("g");
  CHECK(type_of(aten::arange(g, 0, 2.5, 1, DType::Int32)) == "int32[3]");
  CHECK(evaluate(g, aten::arange(g, 0, 2.5, 1, DType::Int64)) == integers({0, 1, 2}));
}

TEST_CASE("windows, spacings and triangles take a length that only a run knows") {
  GraphBuilder g("g");
  const Dim n = g.input("x", DType::Float32, {"n"}).size(0);
  g.output("window", aten::call(g, "aten::bartlett_window.periodic", {n, false})[0]);
  g.output("points", aten::call(g, "aten::linspace", {2, 3, n})[0]);
  g.output("upper", aten::call(g, "aten::triu_indices", {n, 3, 1})[0]);
  const Model model = g.finish();
  const NamedTensors one = run(model, {{"x", counting({1})}});
  CHECK(one.at("window") == floats({1}));
  CHECK(one.at("points") == floats({2}));
  CHECK(one.at("upper") == integers({0, 0, 1, 2}, Sizes{2, 2}));
  const NamedTensors five = run(model, {{"x", counting({5})}});
  CHECK(five.at("window") == floats({0, 0.5, 1, 0.5, 0}));
  CHECK(five.at("points") == floats({2, 2.25, 2.5, 2.75, 3}));
  CHECK(five.at("upper") == integers({0, 0, 1, 1, 2, 2}, Sizes{2, 3}));
}

TEST_CASE("float8e5m2 overflows to infinity") {
  GraphBuilder g("g");
  const Value small = aten::to(g.input("x", DType::Float32, {2}), DType::Float8E5M2);
  CHECK(evaluate(g, cast(small, DType::Float32), {{"x", floats({3, 1e6})}}) ==
        floats({3, HUGE_VAL}));
}

TEST_CASE("the draws of neighbouring nodes are unrelated") {
  GraphBuilder g("g");
  const Value a = aten::rand(g, {draw_count});
  const Value b = aten::rand(g, {draw_count});
  const Value c = aten::rand(g, {draw_count});
  g.output("curvature", frac(a - 2 * b + c + 2));
  Values firsts;
  for (int i = 0; i < 20; ++i) firsts.push_back(aten::rand(g, {1}));
  g.output("firsts", op::Concat(firsts, {.axis = 0}));
  const NamedTensors drawn = run(g.finish());
  CHECK(is_uniform(numbers(drawn.at("curvature"))));
  const auto [least, greatest] = std::ranges::minmax(numbers(drawn.at("firsts")));
  CHECK(greatest - least > 0.25);
}

TEST_CASE("two loops with the same body draw other numbers") {
  GraphBuilder g("g");
  const auto drawn_in_loop = [&] {
    return for_loop(1, aten::zeros(g, {draw_count}),
                    [&](Value, Value sum) { return sum + aten::rand_like(sum); });
  };
  const Value first = drawn_in_loop();
  CHECK(is_uniform(numbers(evaluate(g, frac(first - drawn_in_loop() + 1)))));
}

TEST_CASE("each run of a session draws anew") {
  GraphBuilder g("g");
  g.output("y", aten::randn(g, {8}));
  const Session session(g.finish());
  CHECK(session.run({}).at("y") != session.run({}).at("y"));
}

TEST_CASE("randint refuses a range that its dtype would round") {
  GraphBuilder g("g");
  CHECK_ERROR(aten::randint(g, 5000, {3}, DType::Float16), "does not hold every whole number");
  CHECK_ERROR(aten::randint(g, 0, {3}), "the range is empty");
}

TEST_CASE("dropout adds no node outside training") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  CHECK(aten::dropout(x, 0.5, false).is(x));
  CHECK_ERROR(aten::dropout(x, 1.5, false), "between 0 and 1");
}

TEST_CASE("draws that torch.export cannot trace have their range and moments") {
  GraphBuilder g("g");
  const Value ones = aten::ones(g, {draw_count});
  const Value any =
      aten::call(g, "aten::random_.from", {cast(ones, DType::Int64), INT64_MIN, none})[0];
  g.output("any", cast(any, DType::Float64) / 0x1p64 + 0.5);
  g.output("successes", aten::binomial(ones * 30, ones * 0.2));
  // With both concentrations 1, a share is uniform.
  g.output("share",
           aten::select(aten::_sample_dirichlet(aten::stack({ones, ones}, 1)), 1, 0) * 0.999999);
  const NamedTensors results = run(g.finish());
  CHECK(is_uniform(numbers(results.at("any"))));
  CHECK(is_uniform(numbers(results.at("share"))));
  double mean = 0;
  double variance = 0;
  for (const double draw : numbers(results.at("successes"))) {
    REQUIRE((draw >= 0 && draw <= 30 && draw == std::floor(draw)));
    mean += draw / draw_count;
    variance += (draw - 6) * (draw - 6) / draw_count;
  }
  CHECK(std::abs(mean - 6) < 0.25);
  CHECK(std::abs(variance - 4.8) < 0.8);
}
