#include <cmath>
#include <limits>

#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

constexpr double inf = std::numeric_limits<double>::infinity();
constexpr double missing = std::numeric_limits<double>::quiet_NaN();

Numbers applied(Callback<Value(Value)> function, const Tensor& x) {
  GraphBuilder g("unary");
  return numbers(evaluate(g, function(g.input("x", x.dtype(), {"n"})), {{"x", x}}));
}

Numbers applied(Callback<Value(Value, Value)> function, const Tensor& x, const Tensor& y) {
  GraphBuilder g("binary");
  const Value first = g.input("x", x.dtype(), {"n"});
  const Value result = function(first, g.input("y", y.dtype(), {"m"}));
  return numbers(evaluate(g, result, {{"x", x}, {"y", y}}));
}

}  // namespace

TEST_CASE("the common pointwise operators and activations are one node each") {
  for (const DType dtype : {DType::Float32, DType::Float16}) {
    CHECK(op_types_of([](Value x) { return aten::mul(x, 0.125); }, dtype) == Names{"Mul"});
    CHECK(op_types_of([](Value x) { return aten::div(x, 8); }, dtype) == Names{"Div"});
    CHECK(op_types_of([](Value x) { return aten::pow(x, 2); }, dtype) == Names{"Pow"});
    CHECK(op_types_of([](Value x) { return aten::tanh(x); }, dtype) == Names{"Tanh"});
    CHECK(op_types_of([](Value x) { return aten::relu6(x); }, dtype) == Names{"Clip"});
    CHECK(op_types_of([](Value x) { return aten::gelu(x); }, dtype) == Names{"Gelu"});
    CHECK(op_types_of([](Value x) { return aten::softmax(x, -1); }, dtype) == Names{"Softmax"});
  }
}

TEST_CASE("floor division agrees with the remainder") {
  const auto floored = [](Value x, Value y) { return aten::floor_divide(x, y); };
  CHECK(applied(floored, integers({7, -7, 7, -7, -6}), integers({2, 2, -2, -2, 2})) ==
        Numbers{3, -4, -4, 3, -3});
  CHECK(applied(floored, floats({1, -1, 1, -3}), floats({0.1, inf, 0, 2})) ==
        Numbers{9, -1, inf, -2});
}

TEST_CASE("the least integer over -1 wraps") {
  const Tensor least = tensor_of(DType::Int32, {-0x1p31, 5});
  const Tensor minus_one = tensor_of(DType::Int32, {-1});
  CHECK(applied([](Value x, Value y) { return aten::floor_divide(x, y); }, least, minus_one) ==
        Numbers{-0x1p31, -5});
  CHECK(applied([](Value x) { return aten::remainder(x, -1); }, least) == Numbers{0, 0});
}

TEST_CASE("an operator on numbers alone gives a tensor") {
  const auto halved_size = [](Value x) {
    return aten::call(x.builder(), "aten::floor_divide", {x.size(0), 2})[0];
  };
  CHECK(applied(halved_size, floats({0, 0, 0, 0, 0})) == Numbers{2});
}

TEST_CASE("float16 is rounded where PyTorch rounds it") {
  const auto halves = [](const Numbers& elements) { return tensor_of(DType::Float16, elements); };
  const auto truncated = [](Value x, Value y) { return aten::div(x, y, "trunc"); };
  CHECK(applied([](Value x) { return aten::mul(x, 0x1p17); }, halves({0, 0.25})) ==
        Numbers{0, 0x1p15});
  CHECK(applied(truncated, halves({-6.98}), halves({0.698})) == Numbers{-10});
  CHECK(applied([](Value x) { return aten::logit(x, 1e-6); }, halves({1})) == Numbers{inf});
}

TEST_CASE("softplus does not overflow in float16") {
  GraphBuilder g("softplus", {.opset = 18});
  const Value y = aten::softplus(g.input("x", DType::Float16, {1}));
  CHECK(numbers(evaluate(g, y, {{"x", tensor_of(DType::Float16, {200})}})) == Numbers{200});
}

TEST_CASE("a function made from a float64 example takes the float64 route") {
  const auto through_function = [](Value x) {
    return x.builder().call(aten::as_function("aten::erf", {x}), {x})[0];
  };
  CHECK(applied(through_function, tensor_of(DType::Float64, {0, -inf})) == Numbers{0, -1});
}

TEST_CASE("a clamp with one bound keeps the other infinity") {
  CHECK(applied([](Value x) { return aten::clamp(x, 0); }, floats({-inf, 2, inf})) ==
        Numbers{0, 2, inf});
  CHECK(applied([](Value x) { return aten::clamp(x, -1, 1); }, integers({0x1p31, -0x1p32, 0})) ==
        Numbers{1, -1, 0});
}

TEST_CASE("the sign of NaN is zero") {
  CHECK(applied([](Value x) { return aten::sign(x); }, floats({missing, -2, 0, inf})) ==
        Numbers{0, -1, 0, 1});
}

TEST_CASE("nextafter steps by the last bit") {
  const auto step = [](Value x, Value y) { return aten::nextafter(x, y); };
  CHECK(applied(step, floats({1, 1, 0, inf}), floats({2, 0, -1, 0})) ==
        Numbers{1 + 0x1p-23, 1 - 0x1p-24, -0x1p-149, 0x1.fffffep127});
}

TEST_CASE("gcd and lcm take zeros and negative numbers") {
  const Tensor a = integers({12, -18, 0, 0});
  const Tensor b = integers({18, 4, 5, 0});
  CHECK(applied([](Value x, Value y) { return aten::gcd(x, y); }, a, b) == Numbers{6, 2, 5, 0});
  CHECK(applied([](Value x, Value y) { return aten::lcm(x, y); }, a, b) == Numbers{36, 36, 0, 0});
}

TEST_CASE("equal compares the shapes of a run, and allclose broadcasts them") {
  const auto equal = [](Value x, Value y) { return aten::equal(x, y); };
  const auto close = [](Value x, Value y) { return aten::allclose(x, y); };
  CHECK(applied(equal, floats({1, 2}), floats({1, 2})) == Numbers{1});
  CHECK(applied(equal, floats({1, 2}), floats({1, 3})) == Numbers{0});
  CHECK(applied(equal, floats({1, 2}), floats({1, 2, 3})) == Numbers{0});
  CHECK(applied(equal, floats({}), floats({1})) == Numbers{0});
  CHECK(applied(equal, floats({}), floats({})) == Numbers{1});
  CHECK(applied(close, floats({1, 1.000001}), floats({1})) == Numbers{1});
  CHECK(applied(close, floats({1, inf}), floats({1})) == Numbers{0});
}

TEST_CASE("a complex number over an infinite one is zero") {
  const auto inverse = [](Value x, Value y) {
    return aten::view_as_real(aten::reciprocal(aten::complex(x, y)));
  };
  CHECK(applied(inverse, floats({inf, 0}), floats({1, 2})) == Numbers{0, 0, 0, -0.5});
}

TEST_CASE("NaN fills a row of log_softmax, and a masked row of the safe softmax is zero") {
  const Numbers logarithms = applied([](Value x) { return aten::log_softmax(x, 0); },
                                     tensor_of(DType::Float64, {missing, 0, 1}));
  CHECK(std::isnan(logarithms.at(2)));
  const auto safe = [](Value x) {
    return aten::call(x.builder(), "aten::_safe_softmax", {x, 0})[0];
  };
  CHECK(applied(safe, floats({-inf, -inf})) == Numbers{0, 0});
}

TEST_CASE("pointwise operators refuse what PyTorch refuses") {
  GraphBuilder g("refusals");
  const Value whole = g.input("whole", DType::Int32, {3});
  const Value real = g.input("real", DType::Float32, {3});
  CHECK_ERROR(aten::remainder(whole, 0), "division by zero");
  CHECK_ERROR(aten::add(whole, whole, 0.5), "floating-point");
  CHECK_ERROR(aten::div(real, real, "ceil"), "rounding_mode");
  CHECK_ERROR(aten::gelu(real, "sigmoid"), "approximate");
  CHECK_ERROR(aten::softmax(whole, 0), "floating-point");
  CHECK_ERROR(aten::glu(real), "even");
}
