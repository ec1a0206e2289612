// Each operator on each dtype, against C++'s own arithmetic.

#include <algorithm>
#include <cmath>
#include <functional>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;
using enum DType;

namespace {

__extension__ using Exact = __int128;

Exact exact(Scalar number) {
  return number.kind() == Scalar::Kind::Unsigned ? Exact(number.bits()) : number.to_integer();
}

/// The low bits of `number`, as an element of `dtype`.
Scalar wrapped(Exact number, DType dtype) {
  if (dtype == Bool) return number != 0;
  const int spare = 64 - bit_width(dtype);
  const std::uint64_t high = static_cast<std::uint64_t>(number) << spare;
  return is_unsigned(dtype) ? Scalar(high >> spare) : static_cast<std::int64_t>(high) >> spare;
}

Exact wrapping_product(Exact a, Exact b) {
  const std::uint64_t bits = static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b);
  return bits;
}

std::vector<Scalar> edge_integers(DType dtype) {
  const Exact half = Exact(1) << (bit_width(dtype) - 1);
  std::vector<Scalar> edges;
  for (const Exact number : std::initializer_list<Exact>{
           0, 1, 2, 3, -1, -2, -7, 7, 8, 33, 64, 2571572518, 983677007840680843, half - 1, half}) {
    edges.push_back(wrapped(number, dtype));
  }
  return edges;
}

struct IntegerCase {
  std::string_view name;
  Value (*build)(Value, Value);
  Exact (*expected)(Exact, Exact);
  bool on_bools = true;
  bool divides = false;
};

#define SAME(expression)                                                     \
  #expression, [](Value a, [[maybe_unused]] Value b) { return expression; }, \
      [](Exact a, [[maybe_unused]] Exact b) -> Exact {                       \
        using std::max, std::min;                                            \
        return expression;                                                   \
      }
#define BUILD(expression) #expression, [](Value a, [[maybe_unused]] Value b) { return expression; }

constexpr IntegerCase integer_cases[] = {
    {SAME(a + b)},
    {SAME(a - b), false},
    {BUILD(a * b), wrapping_product},
    {SAME(a / b), false, true},
    {SAME(a % b), false, true},
    {SAME((1 % b) ^ a), false, true},
    {SAME(1 / b * a), false, true},
    {SAME(-a), false},
    {SAME(~a), false},
    {SAME(!a)},
    {SAME(a & b)},
    {SAME(a | b)},
    {SAME(a ^ b)},
    {SAME(a >> 3), false},
    {SAME(a == b)},
    {SAME(a != b)},
    {SAME(a < b)},
    {SAME(a <= b)},
    {SAME(a > b)},
    {SAME(a >= b)},
    {SAME(min(a, b))},
    {SAME(max(a, b))},
    {BUILD(where(a > b, b, a)), [](Exact a, Exact b) { return a > b ? b : a; }},
    {BUILD(a << b), [](Exact a, Exact b) { return b < 0 || b > 63 ? 0 : a << b; }},
    {BUILD(a >> b), [](Exact a, Exact b) { return a >> (b < 0 || b > 64 ? 64 : b); }},
};

enum class Form : std::uint8_t { Inputs, Constants, ScalarInputs };

/// Applies `build` to each pair of elements. Small constants are folded by the builder itself, and
/// ONNX Runtime has separate loops for scalars.
Tensor apply(Value (*build)(Value, Value), const Tensor& a, const Tensor& b, Form form) {
  GraphBuilder g("g");
  if (form == Form::Inputs) {
    const Value x = g.input("a", a.dtype(), {"n"});
    return evaluate(g, build(x, g.input("b", b.dtype(), {"n"})), {{"a", a}, {"b", b}});
  }
  NamedTensors inputs;
  const auto element = [&](const Tensor& tensor, std::int64_t i) {
    const Tensor one = tensor.slice(0, i, i + 1);
    if (form == Form::Constants) return g.constant(one);
    const std::string name = "x" + std::to_string(inputs.size());
    inputs.emplace(name, one);
    return g.input(name, tensor.dtype(), {1});
  };
  Values results;
  for (std::int64_t i = 0; i < a.element_count(); ++i) {
    results.push_back(build(element(a, i), element(b, i)));
  }
  return evaluate(g, op::Concat(results, {.axis = 0}), inputs);
}

void check_integers(const IntegerCase& test, DType dtype, Form form) {
  std::vector<Scalar> left;
  std::vector<Scalar> right;
  int position = 0;
  for (const Scalar a : edge_integers(dtype)) {
    for (const Scalar b : edge_integers(dtype)) {
      const bool overflows = exact(b) == -1 && exact(a) == -(Exact(1) << (bit_width(dtype) - 1));
      if (test.divides && (exact(b) == 0 || overflows)) continue;
      if (form != Form::Inputs && ++position % 11 != 0) continue;
      left.push_back(a);
      right.push_back(b);
    }
  }
  const Sizes shape{std::ssize(left)};
  const Tensor result = apply(test.build, Tensor::from_scalars(dtype, shape, left),
                              Tensor::from_scalars(dtype, shape, right), form);
  CHECK((result.dtype() == dtype || result.dtype() == Bool));
  for (std::size_t i = 0; i < left.size(); ++i) {
    const Scalar expected = wrapped(test.expected(exact(left[i]), exact(right[i])), result.dtype());
    if (result.at(i).bits() == expected.bits()) continue;
    FAIL_CHECK(test.name, " in ", to_string(dtype), " of ", to_string(left[i]), " and ",
               to_string(right[i]), " is ", to_string(result.at(i)), ", not ", to_string(expected));
    return;
  }
}

struct FloatCase {
  std::string_view name;
  Value (*build)(Value, Value);
  double (*expected)(double, double);
};

#undef SAME
#define SAME(expression) \
  BUILD(expression), [](double a, [[maybe_unused]] double b) -> double { return expression; }

constexpr FloatCase float_cases[] = {
    {SAME(a + b)},
    {SAME(a - b)},
    {SAME(a * b)},
    {SAME(a / b)},
    {SAME(-a)},
    {SAME(!a)},
    {SAME(a == b)},
    {SAME(a != b)},
    {SAME(a < b)},
    {SAME(a <= b)},
    {SAME(a > b)},
    {SAME(a >= b)},
    {BUILD(a % b), std::fmod},
    {BUILD(min(a, b, NaNs::Ignore)), std::fmin},
    {BUILD(max(a, b, NaNs::Ignore)), std::fmax},
    {BUILD(min(a, b)), [](double a, double b) { return a < b || std::isnan(a) ? a : b; }},
    {BUILD(max(a, b)), [](double a, double b) { return a > b || std::isnan(a) ? a : b; }},
};

}  // namespace

TEST_CASE("operators are exact on every integer dtype, and on bools") {
  for (const DType dtype : {Bool, Int8, Int16, Int32, Int64, UInt8, UInt16, UInt32, UInt64}) {
    for (const IntegerCase& test : integer_cases) {
      if (dtype == Bool && !test.on_bools) continue;
      INFO(test.name, " in ", to_string(dtype));
      check_integers(test, dtype, Form::Inputs);
      check_integers(test, dtype, Form::Constants);
      if (dtype == Int64) check_integers(test, dtype, Form::ScalarInputs);
    }
  }
}

TEST_CASE("operators round once on every floating-point dtype") {
  const Numbers edges{0, 1, -1, 0.375, -7.5, 3, 200, INFINITY, -INFINITY, NAN};
  Numbers left;
  Numbers right;
  for (const double a : edges) {
    left.insert(left.end(), edges.size(), a);
    right.insert(right.end(), edges.begin(), edges.end());
  }
  for (const DType dtype : {Float16, BFloat16, Float32, Float64}) {
    for (const FloatCase& test : float_cases) {
      INFO(test.name, " in ", to_string(dtype));
      const Tensor result =
          apply(test.build, tensor_of(dtype, left), tensor_of(dtype, right), Form::Inputs);
      CHECK((result.dtype() == dtype || result.dtype() == Bool));
      Numbers expected(left.size());
      std::ranges::transform(left, right, expected.begin(), test.expected);
      CHECK(std::ranges::equal(
          numbers(result), numbers(tensor_of(dtype, expected)),
          [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }));
    }
  }
}

TEST_CASE("a result that was widened is cast back before its next use") {
  const auto twice = [](Value (*build)(Value, Value), DType dtype, double a, double b) {
    return numbers(apply(build, tensor_of(dtype, {a}), tensor_of(dtype, {b}), Form::Inputs))[0];
  };
  CHECK(twice([](Value a, Value b) { return a + b + b; }, BFloat16, 256, 1) == 256);
  CHECK(twice([](Value a, Value b) { return a + b > b; }, Bool, 1, 1) == 0);
  CHECK(twice([](Value a, Value b) { return (a << b) >> b; }, UInt16, 0x1234, 8) == 0x34);
  CHECK(twice([](Value a, Value b) { return (a << b) >> b; }, Int16, 0x1284, 8) == -124);
  CHECK(twice([](Value a, Value b) { return where(a > b, -a, b) * 1.0; }, UInt32, 1, 0) == 0x1p32);
}

TEST_CASE("widened runs other operators on small integers") {
  const std::pair<const char*, Value (*)(Value)> operators[] = {
      {"Sign", [](Value x) { return op::Sign(x); }},
      {"Clip", [](Value x) { return op::Clip(x, 0, 1); }},
      {"Relu", [](Value x) { return op::Relu(x); }},
      {"ArgMax", [](Value x) { return op::ArgMax(x); }},
      {"ArgMin", [](Value x) { return op::ArgMin(-x); }},
      {"ReduceMax", [](Value x) { return op::ReduceMax(x); }},
      {"ReduceMin", [](Value x) { return op::ReduceMin(1 - (x ^ x)); }},
      {"ReduceSum", [](Value x) { return op::ReduceSum(x); }},
      {"ReduceProd", [](Value x) { return op::ReduceProd(1 - (x ^ x)); }},
      {"CumSum", [](Value x) { return op::CumSum(x, 0); }},
      {"TopK", [](Value x) { return op::TopK(x, {1}).values; }},
      {"MatMul", [](Value x) { return op::MatMul(x, x); }},
  };
  for (const auto& [op_type, build] : operators) {
    for (const DType dtype : {Int8, Int16, Int32}) {
      GraphBuilder g("g");
      const Value result = widened(op_type, g.input("x", dtype, {2}), std::ref(build));
      CHECK(result.dtype() == (std::string(op_type).starts_with("Arg") ? Int64 : dtype));
      CHECK(numbers(evaluate(g, result, {{"x", tensor_of(dtype, {0, 1})}})).back() == 1);
    }
  }
  CHECK(kernel_dtype("ReduceSum", UInt64) == Int64);
  CHECK(kernel_dtype("ReduceMax", UInt64) == UInt64);
  CHECK(kernel_dtype("Softmax", BFloat16) == Float32);
  CHECK(kernel_dtype("Erf", Float64) == Float64);
}
