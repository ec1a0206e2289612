#include <cmath>
#include <limits>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

constexpr double infinity = std::numeric_limits<double>::infinity();

TEST_CASE("a literal takes its neighbour's dtype, in either order and in variadics") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float64, {2});
  CHECK(op::Sub(1, x).dtype() == DType::Float64);
  CHECK(op::Concat({{1, 2}, x}, {.axis = 0}).dtype() == DType::Float64);
  CHECK(numbers(evaluate(g, op::Max({0, op::Sub(1, x), 0.5}),
                         {{"x", tensor_of(DType::Float64, {-2, 4})}})) == Numbers{3, 0.5});
}

TEST_CASE("constants are cached by dtype, shape and bits, under readable names") {
  GraphBuilder g("g");
  CHECK(g.constant(1).name() == "const_1_i64");
  CHECK(g.constant(0.5).name() == "const_0.5_f32");
  CHECK(g.constant({1, 2}).name() == "const_1_2_i64s");
  CHECK(g.constant(1).is(g.constant(Tensor(Sizes{1}, {}))));
  CHECK(g.constant(1, DType::Float32).is(g.constant(1.0)));
  CHECK_FALSE(g.constant(1).is(g.constant({1})));
  CHECK_FALSE(g.constant(1).is(g.constant(true)));
  CHECK(g.constant(1.0000001).name() != g.constant(1.0).name());
  CHECK(g.node_count() == 0);
}

TEST_CASE("0.0 and -0.0 are two constants, and NaN is one") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1});
  g.output("positive", op::Div(x, 0.0));
  g.output("negative", op::Div(x, -0.0));
  g.output("nan", op::Mul(op::Add(x, NAN), NAN));
  const Model model = g.finish();
  CHECK(initializer_names(model).size() == 3);
  const auto outputs = run(model, {{"x", floats({1})}});
  CHECK(numbers(outputs.at("positive")) == Numbers{infinity});
  CHECK(numbers(outputs.at("negative")) == Numbers{-infinity});
  CHECK(std::isnan(numbers(outputs.at("nan"))[0]));
}

TEST_CASE("a literal that does not fit is an error") {
  GraphBuilder g("g");
  const Value whole = g.input("whole", DType::Int64, {2});
  const Value half = g.input("half", DType::Float16, {2});
  const Value byte = g.input("byte", DType::UInt8, {2});
  CHECK_ERROR(op::Mul(whole, 0.5), "0.5 does not fit int64");
  CHECK_ERROR(op::Less(whole, 2.5), "2.5 does not fit int64");
  CHECK_ERROR(op::Add(whole, infinity), "does not fit");
  CHECK_ERROR(op::Add(whole, floats({0.5, 1})), "does not fit");
  CHECK_ERROR(op::Add(half, -1e9), "does not fit float16");
  CHECK_ERROR(op::Add(byte, -1), "does not fit uint8");
  CHECK_ERROR(op::Add(byte, {1, 256}), "256 does not fit uint8");
  CHECK_ERROR(op::Add(half, "one"), "does not fit");
  CHECK_ERROR(op::Reshape(half, {1.5}), "does not fit int64");
  CHECK(op::Mul(whole, 2.0).dtype() == DType::Int64);
  CHECK(op::Add(half, -infinity).dtype() == DType::Float16);
}

TEST_CASE("0.1 keeps double precision beside a float64") {
  const Function add = build_function({.domain = "test", .name = "AddTenth", .inputs = {"x"}},
                                      [](GraphBuilder&, Value x) { return op::Add(x, 0.1); });
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float64, {1});
  g.output("direct", op::Add(x, 0.1));
  g.output("cast_like", op::Add(x, op::CastLike(0.1, x)));
  g.output("called", g.call(add, {x})[0]);
  g.output("inlined", g.call_inline(add, {x})[0]);
  g.output("power", op::Pow(op::Add(x, 1e100), 0.1));
  const auto outputs = run(g.finish(), {{"x", tensor_of(DType::Float64, {0})}});
  for (const char* name : {"direct", "cast_like", "called", "inlined"}) {
    CHECK(numbers(outputs.at(name)) == Numbers{0.1});
  }
  CHECK(numbers(outputs.at("power"))[0] == doctest::Approx(std::pow(1e100, 0.1)).epsilon(1e-14));
}

TEST_CASE("Pow's literal follows the other operand where it fits") {
  GraphBuilder g("g");
  g.output("base", op::Pow(2, g.input("x", DType::Float32, {1})));
  g.output("root", op::Pow(g.input("n", DType::Int64, {1}), 0.5));
  const auto outputs = run(g.finish(), {{"x", floats({-1})}, {"n", integers({16})}});
  CHECK(outputs.at("base") == floats({0.5}));
  CHECK(outputs.at("root") == integers({4}));
}

TEST_CASE("literals of one type variable unify") {
  GraphBuilder g("g");
  g.output("where", op::Where(g.input("c", DType::Bool, {2}), 0, 1.5));
  g.output("range", op::Range(g, 0, 1, 0.25));
  g.output("by_name", g.op("Range", {0, 1, 0.25})[0]);
  g.output("list", g.constant({1, 2.5}));
  g.output("root", g.op("Sqrt", {4})[0]);
  const auto outputs = run(g.finish(), {{"c", tensor_of(DType::Bool, {1, 0})}});
  CHECK(outputs.at("where") == floats({0, 1.5}));
  CHECK(outputs.at("range") == floats({0, 0.25, 0.5, 0.75}));
  CHECK(outputs.at("by_name") == outputs.at("range"));
  CHECK(outputs.at("list") == floats({1, 2.5}));
  CHECK(outputs.at("root") == floats({2}, Sizes{}));
  CHECK_ERROR(op::Range(0, 1, 0.25), "no operand is a value");
}

TEST_CASE("attributes and lists are converted by the schema") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1, 1, 1, 1});
  g.output("elu", op::LeakyRelu(x, {.alpha = 1}));
  g.output("resized", op::Resize(x, none, {1, 1, 2, 2}));
  g.output("scalar", op::Reshape(x, {}));
  g.output("filled", op::ConstantOfShape(g, {2}, {.value = 1.5}) + op::Constant(g, {.value = 2}));
  CHECK_ERROR(op::Gelu(x, {.approximate = "tan"}), "is not one of none, tanh");
  CHECK_ERROR(op::Softmax(x, {.axis = 0.5}), "attribute 'axis': expected int");
  CHECK_ERROR(op::LeakyRelu(x, {.alpha = "one"}), "expected float, got string");
  CHECK_ERROR(op::LeakyRelu(x, {.alpha = 1e300}), "cannot hold");
  const auto outputs = run(g.finish(), {{"x", floats({-3}, Sizes{1, 1, 1, 1})}});
  CHECK(outputs.at("filled") == floats({3.5, 3.5}));
  CHECK(numbers(outputs.at("elu")) == Numbers{-3});
  CHECK(outputs.at("resized") == floats({-3, -3, -3, -3}, Sizes{1, 1, 2, 2}));
  CHECK(outputs.at("scalar") == floats({-3}, Sizes{}));
}

TEST_CASE("a list mixes numbers, sizes and scalar values") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Value k = g.input("k", DType::Int64, {});
  const Value f = g.input("f", DType::Float32, {});
  g.output("sizes", g.value({2, x.size(0) + 1, k, 5}));
  g.output("reals", g.value({f, 0.5, x.size(0)}));
  g.output("scaled", op::Mul(x, x.size(0)));
  CHECK_ERROR(g.value({x, 1}), "must be a scalar");
  CHECK_ERROR(g.value({k, f}), "cannot hold");
  const auto outputs =
      run(g.finish(),
          {{"x", floats({1, 2, 3})}, {"k", integers({9}, Sizes{})}, {"f", floats({1.5}, Sizes{})}});
  CHECK(outputs.at("sizes") == integers({2, 4, 9, 5}));
  CHECK(outputs.at("reals") == floats({1.5, 0.5, 3}));
  CHECK(outputs.at("scaled") == floats({3, 6, 9}));
}

TEST_CASE("strings are literals too") {
  GraphBuilder g("g");
  const Value words = g.input("words", DType::String, {2});
  const Tensor joined = evaluate(g, op::StringConcat(op::StringConcat(words, "!"), {"a", "b"}),
                                 {{"words", Tensor(Names{"x", ""})}});
  CHECK(joined == Tensor(Names{"x!a", "!b"}));
}
