#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;
using enum DType;

namespace {

using Expression = Value (*)(Value);

Tensor applied(Expression expression, const Tensor& x) {
  GraphBuilder g("g");
  const Shape shape(x.shape().begin(), x.shape().end());
  return evaluate(g, expression(g.input("x", x.dtype(), shape)), {{"x", x}});
}

Function untyped(Expression expression) {
  return build_function({.domain = "test", .name = "F", .inputs = {"x"}},
                        [&](GraphBuilder&, Value x) { return expression(x); });
}

#define OF_X(...) [](Value x) { return __VA_ARGS__; }

constexpr Expression for_any_float[] = {
    OF_X(1 - x * 0.1),
    OF_X(-x % 2),
    OF_X(!x),
    OF_X((x > 0) & ~(x == 2)),
    OF_X(where(x != 2, x, 0.1)),
    OF_X(compare_select(x, 2, Comparison::Less)),
    OF_X(min(x, 1)),
    OF_X(max(1, x, NaNs::Ignore)),
    OF_X(x + constant_like(x, 0.1)),
    OF_X(sigmoid(x)),
    OF_X(tanh(x)),
    OF_X(expm1(x)),
    OF_X(log1p(x)),
    OF_X(log2(x)),
    OF_X(log10(x)),
    OF_X(rsqrt(x)),
    OF_X(pow(x, 0.1)),
    OF_X(pow(2, x)),
    OF_X(abs(x)),
    OF_X(round(x)),
    OF_X(frac(x)),
    OF_X(remainder(x, -2)),
    OF_X(isnan(x)),
};

constexpr Expression for_float32[] = {
    OF_X(sin(x)), OF_X(tan(x)), OF_X(acos(x / 8)), OF_X(atan2(1, x)), OF_X(sinh(x)), OF_X(erf(x)),
};

void check_in_function(Expression expression, const Tensor& x) {
  const Function function = untyped(expression);
  const Tensor expected = applied(expression, x);
  GraphBuilder g("g");
  const Value input = g.input("x", x.dtype(), {"n"});
  g.output("called", g.call(function, {input})[0]);
  g.output("inlined", g.call_inline(function, {input})[0]);
  for (const auto& [name, result] : run(g.finish(), {{"x", x}})) CHECK(result == expected);
}

}  // namespace

TEST_CASE("an untyped function computes what a typed graph does") {
  const Numbers x{1e-7, 0.25, 2, 7.5};
  for (const Expression expression : for_any_float) {
    check_in_function(expression, floats(x));
    check_in_function(expression, tensor_of(Float64, x));
  }
  for (const Expression expression : for_float32) check_in_function(expression, floats(x));
  check_in_function(OF_X((x & 6) + x / 2), integers({7, -7}));
}

TEST_CASE("what needs a dtype says so, and each call checks the literals") {
  CHECK_ERROR(untyped(OF_X(x << 1)), "operator<<: the dtype must be known");
  CHECK_ERROR(untyped(OF_X(~x)), "operator~: the dtype must be known");
  CHECK_ERROR(untyped(OF_X(x | -x)), "operator|: the dtype must be known");
  CHECK_ERROR(untyped(OF_X(lgamma(x))), "the dtype of x is not known");
  GraphBuilder g("g");
  const Value n = g.input("n", Int64, {2});
  CHECK_ERROR(g.call(untyped(OF_X(x * 0.5)), {n}), "does not fit int64");
  CHECK_ERROR(g.call(untyped(OF_X(constant_like(x, 0.5))), {n}), "does not fit int64");
  CHECK(type_of(g.call(untyped(OF_X(constant_like(x, {1, 2, 3}))), {n})[0]) == "int64[3]");
  CHECK(untyped(OF_X(x * 0.5)).serialize().find("Sequence") == std::string::npos);
}

TEST_CASE("formulas keep any shape, also in a subgraph") {
  std::vector<Expression> all{OF_X(erfc(x)), OF_X(lgamma(x))};
  all.insert(all.end(), std::begin(for_any_float), std::end(for_any_float));
  all.insert(all.end(), std::begin(for_float32), std::end(for_float32));
  for (const Expression expression : all) {
    for (const DType dtype : {Float16, Float64}) {
      const Tensor scalar = tensor_of(dtype, {0.75}, Sizes{});
      CHECK(applied(expression, tensor_of(dtype, {}, Sizes{2, 0})).shape() == Sizes{2, 0});
      GraphBuilder g("g");
      const Value x = g.input("x", dtype, {});
      const Value y = cond(x > 0, [&] { return expression(x); }, [&] { return expression(-x); });
      CHECK(evaluate(g, y, {{"x", scalar}}) == applied(expression, scalar));
    }
  }
}

TEST_CASE("a scalar keeps the sign of its zero") {
  const Tensor zero = tensor_of(Float64, {-0.0}, Sizes{});
  for (const Expression odd : std::initializer_list<Expression>{
           OF_X(sin(x)), OF_X(tan(x)), OF_X(asin(x)), OF_X(sinh(x)), OF_X(tanh(x)), OF_X(erf(x)),
           OF_X(expm1(x)), OF_X(log1p(x)), OF_X(trunc(x)), OF_X(atan2(x, 1)), OF_X(pow(x, 0.5)),
           OF_X(remainder(x, 2))}) {
    CHECK(applied(odd, zero) == zero);
  }
}

TEST_CASE("where and compare_select promote and broadcast") {
  const Tensor x = integers({1, 2, 3});
  CHECK(applied(OF_X(where(x > 1, x, 0.5)), x) == floats({0.5, 2, 3}));
  CHECK(applied(OF_X(where(x > 1, 1, 0.5)), x) == floats({0.5, 1, 1}));
  CHECK(applied(OF_X(where(x > 1, x.size(0), -1)), x) == integers({-1, 3, 3}));
  CHECK(applied(OF_X(where(reshape(x, {3, 1}) == x, x, 0)), x) ==
        integers({1, 0, 0, 0, 2, 0, 0, 0, 3}, Sizes{3, 3}));
  CHECK(applied(OF_X(compare_select(x, 2, Comparison::NotEqual)), x) == integers({1, 0, 1}));
  CHECK(applied(OF_X(compare_select(1.5, x, Comparison::GreaterOrEqual, x, -0.5)), x) ==
        floats({1, -0.5, -0.5}));
  CHECK(applied(OF_X(compare_select(1, 2, Comparison::LessOrEqual, x)), x) == x);
}

TEST_CASE("min and max of sizes stay sizes") {
  GraphBuilder g("g");
  const Dim n = g.input("x", Float32, {"n"}).size(0);
  CHECK(g.dim(min(g.value(n), 8)) == min(n, 8));
}

TEST_CASE("integers become float32 where they do in PyTorch") {
  const Tensor x = tensor_of(Int16, {-7, 4});
  CHECK(applied(OF_X(sqrt(abs(x) + 2) >= 3), x) == tensor_of(Bool, {1, 0}));
  CHECK(applied(OF_X(log1p(x > 5)), x) == floats({0, 0}));
  CHECK(applied(OF_X(atan2(0, abs(x))), x) == floats({0, 0}));
  CHECK(applied(OF_X(pow(x, 2.0)), x) == floats({49, 16}));
  CHECK(applied(OF_X(trunc(round(ceil(floor(x))))), x) == x);
  CHECK(applied(OF_X(remainder(x, 3)), x) == tensor_of(Int16, {2, 1}));
  CHECK(applied(OF_X(fmod(x, 3)), x) == tensor_of(Int16, {-1, 1}));
  CHECK(applied(OF_X(isnan(x)), x) == tensor_of(Bool, {0, 0}));
  CHECK(applied(OF_X(isnan(x)), tensor_of(BFloat16, {NAN, 1})) == tensor_of(Bool, {1, 0}));
}

TEST_CASE("powers of integers are exact") {
  CHECK(applied(OF_X(pow(x, 39)), integers({3, -1})) == Tensor(Sizes{4052555153018976267, -1}));
  CHECK(applied(OF_X(pow(3, x)), integers({39, 0, -1})) ==
        Tensor(Sizes{4052555153018976267, 1, 0}));
  CHECK(applied(OF_X(pow(-1, x)), integers({-3, -2, 1001})) == integers({-1, 1, -1}));
  CHECK(applied(OF_X(pow(0, x)), integers({0, 64, -1})) == integers({1, 0, 0}));
  CHECK(applied(OF_X(pow(x, 0)), integers({0, 5})) == integers({1, 1}));
  CHECK(applied(OF_X(pow(3, x)), tensor_of(UInt8, {5, 200})) == tensor_of(UInt8, {243, 161}));
}

TEST_CASE("log2 and log10 are exact at powers of their base") {
  for (const DType dtype : {Float32, Float64}) {
    Numbers exponents(dtype == Float32 ? 75 : 615);
    std::iota(exponents.begin(), exponents.end(), dtype == Float32 ? -37 : -307);
    Numbers twos;
    Numbers tens;
    for (const double exponent : exponents) {
      twos.push_back(std::exp2(exponent));
      tens.push_back(std::stod("1e" + std::to_string(static_cast<int>(exponent))));
    }
    CHECK(numbers(applied(OF_X(log2(x)), tensor_of(dtype, twos))) == exponents);
    CHECK(numbers(applied(OF_X(log10(x)), tensor_of(dtype, tens))) == exponents);
  }
}

TEST_CASE("a refusal names the function and the caller's line, and adds nothing") {
  GraphBuilder g("g");
  const Value x = g.input("x", Float32, {3});
  const Value n = g.input("n", Int8, {2});
  const Value flag = g.input("flag", Bool, {2});
  CHECK_ERROR(x & n, "operator&: expected integers or bools, got float32");
  CHECK_ERROR(n >> 0.5, "operator>>: expected integers or bools");
  CHECK_ERROR(-flag, "operator-: not defined on bools");
  CHECK_ERROR(flag / true, "operator/: not defined on bools");
  CHECK_ERROR(where(n, n, 1), "Where");
  CHECK_ERROR(where(flag, n, none), "got none");
  CHECK_ERROR(pow(n, -1), "pow: an integer has no negative powers");
  CHECK_ERROR(frac(n), "frac: an integer has no fraction");
  CHECK_ERROR(bit_cast(x, Int64), "differ in width");
  CHECK_ERROR(bit_cast(x, Int32), "26");
  CHECK_ERROR(constant_like(n, 300), "does not fit int8");
  CHECK_ERROR(rand(g, {-1}), "cannot be negative");
  const auto here = [](int line) { return "expressions_test.cpp:" + std::to_string(line); };
  CHECK(error_of([&] { atan2(n, x); }).ends_with(here(__LINE__)));
  CHECK(error_of([&] { min(x, n); }).ends_with(here(__LINE__)));
  CHECK(error_of([&] { max(n, 300); }).ends_with(here(__LINE__)));
  CHECK(error_of([&] { floor(flag); }).ends_with(here(__LINE__)));
  CHECK(g.node_count() == 0);
}

TEST_CASE("casts and constants") {
  CHECK(applied(OF_X(bit_cast(x, UInt8)), tensor_of(Int8, {-1})) == tensor_of(UInt8, {255}));
  GraphBuilder g("g", {.opset = 26});
  const Value x = g.input("x", Float64, {"n"});
  CHECK(cast(x, Float64).is(x));
  CHECK(constant_like(x, 0.1).constant() == tensor_of(Float64, {0.1}, Sizes{}));
  CHECK(is_constant(constant_like(x, {1, 2})));
  CHECK(!is_constant(x));
  CHECK(!is_constant(constant_like(x, x.size(0))));
  CHECK(type_of(g.output("bits", bit_cast(x, Int64))) == "int64[n]");
  check_model(g.finish());
}

TEST_CASE("rand draws from [0, 1) in any shape") {
  for (const DType dtype : {Float16, BFloat16, Float32, Float64}) {
    GraphBuilder g("g");
    const Dim n = g.input("x", Float32, {"n"}).size(0);
    CHECK(g.output("symbolic", rand(g, {n, 5000}, {.dtype = dtype})).shape() == Shape{n, 5000});
    g.output("first", rand(g, {2, 5000}, {.dtype = dtype}));
    g.output("second", rand(g, {2, 5000}, {.dtype = dtype}));
    g.output("seeded", rand(g, {}, {.dtype = dtype, .seed = 7}));
    const Model model = g.finish();
    const NamedTensors drawn = run(model, {{"x", counting({2})}});
    for (const char* name : {"symbolic", "first"}) {
      const Numbers draws = numbers(drawn.at(name));
      CHECK(std::ranges::min(draws) >= 0);
      CHECK(std::ranges::max(draws) < 1);
      CHECK(std::abs(std::reduce(draws.begin(), draws.end()) / 10000 - 0.5) < 0.03);
    }
    CHECK(drawn.at("first") != drawn.at("second"));
    CHECK(drawn.at("seeded") == run(model, {{"x", counting({0})}}).at("seeded"));
  }
}
