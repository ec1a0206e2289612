#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;
using enum DType;

// The expression prints as it is written.
#define CHECK_PRINTS(...) CHECK(to_expression(__VA_ARGS__) == #__VA_ARGS__)

TEST_CASE("parentheses appear only where C++ needs them") {
  GraphBuilder g("g");
  const Value x = g.input("x", Float32, {"n"});
  const Value y = g.input("y", Float32, {"n"});
  const Value i = g.input("i", UInt32, {"n"});
  CHECK_PRINTS((x + 1) * x);
  CHECK_PRINTS(x + y * 0.1 - x / y);
  CHECK_PRINTS(x - (y - 1));
  CHECK_PRINTS(x + (y + 1));
  CHECK_PRINTS(x / (y * x) * y);
  CHECK_PRINTS(-(x + y) * -x - -2);
  CHECK_PRINTS(-(-x));
  CHECK_PRINTS(x * -0.0);
  CHECK_PRINTS(!(x < y));
  CHECK_PRINTS(~i & (i | 3));
  CHECK_PRINTS((i << 2) + 1);
  CHECK_PRINTS(where(x > 0, sqrt(x), min(x, y)));
  CHECK(to_expression((x < y) & (x != 0)) == "x < y & x != 0");
  CHECK(to_expression((i + 1) >> 2) == "i + 1 >> 2");
}

TEST_CASE("composites print as the operator that made them") {
  for (const DType dtype : {Int16, Int64, UInt32, UInt64, Float16, BFloat16}) {
    GraphBuilder g("g");
    const Value a = g.input("a", dtype, {"n"});
    const Value b = g.input("b", dtype, {"n"});
    CHECK_PRINTS(a != b);
    CHECK_PRINTS(a % b + 1);
    CHECK_PRINTS(-a * 2);
    CHECK_PRINTS(!a);
    CHECK_PRINTS(where(a < b, a, 3));
  }
}

TEST_CASE("shifts and reciprocals print as written, and their lookalikes do not") {
  for (const DType dtype : {Int8, Int16, Int32, Int64, UInt8, UInt16, UInt64}) {
    GraphBuilder g("g");
    const Value a = g.input("a", dtype, {"n"});
    const Value b = g.input("b", dtype, {"n"});
    CHECK_PRINTS(a << 2);
    CHECK_PRINTS(a >> 2);
    CHECK_PRINTS(1 << b >> a);
    CHECK_PRINTS(a >> (b >> 70));
    CHECK_PRINTS(1 / b);
  }
  GraphBuilder g("g");
  const Value i = g.input("i", Int32, {"n"});
  CHECK(to_expression(cast(cast(i, UInt32) >> 1, Int32)) == "cast(cast(i, uint32) >> 1, int32)");
  CHECK(to_expression(cast(cast(i, UInt8) << 1, Int32)) == "cast(cast(i, uint8) << 1, int32)");
  const Value h = g.input("h", BFloat16, {"n"});
  CHECK(to_expression(cast(h < 1, BFloat16)) == "cast(h < 1, bfloat16)");
}

TEST_CASE("a cast prints unless promotion implies it") {
  GraphBuilder g("g");
  const Value x = g.input("x", Float32, {"n"});
  const Value n = g.input("n", Int64, {"n"});
  CHECK_PRINTS(x * n);
  CHECK_PRINTS(n * 0.5);
  CHECK_PRINTS((x > 0) + 1);
  CHECK(to_expression(cast(n, Float32) / 2) == "cast(n, float32) / 2");
  CHECK(to_expression(cast(x, Int64) + n) == "cast(x, int64) + n");
  CHECK(to_expression(cast(x + x, Float16)) == "cast(x + x, float16)");
  CHECK(to_expression(cast(x < 1, Int32)) == "cast(x < 1, int32)");
}

TEST_CASE("other operators print as calls") {
  GraphBuilder g("g");
  const Value x = g.input("x", Float32, {"n", 4});
  const Value scale = g.initializer("scale", floats({2}, Sizes{}));
  CHECK_PRINTS(op::Softmax(x * scale, {.axis = 0}));
  CHECK_PRINTS(op::Clip(x, none, 6));
  CHECK_PRINTS(op::Transpose(x, {.perm = {1, 0}}));
  CHECK_PRINTS(op::Reshape(x, {-1, 2}));
  CHECK(to_expression(op::TopK(x, {1}).indices) == "op::TopK(x, {1})[1]");
  CHECK(to_expression(op::RandomUniform(g, {.shape = {2}})) == "op::RandomUniform({.shape = {2}})");
  CHECK(g.node_count() == 7);
}

TEST_CASE("literals print beside untyped values") {
  build_function({.domain = "test", .name = "F", .inputs = {"x"}}, [](GraphBuilder&, Value x) {
    CHECK_PRINTS((x + 0.1) * 2);
    return x;
  });
}

TEST_CASE("the text grows in proportion to the graph") {
  GraphBuilder g("g");
  const Value x = g.input("x", Float32, {});
  const Value next = x + 1;
  CHECK(to_expression(next * next) == "(x + 1) * (x + 1)");

  const Value shared = x * 1000000.5 + x * 2000000.5 + x * 3000000.5;
  CHECK(to_expression(shared / shared) == shared.name() + " = " + to_expression(shared) + ";\n" +
                                              shared.name() + " / " + shared.name());
  Value doubled = x;
  for (int i = 0; i < 200; ++i) doubled += doubled;
  CHECK(to_expression(doubled).size() < 200 * 50);
  Value chain = x;
  for (int i = 0; i < 50'000; ++i) chain = 1 - chain;
  CHECK(to_expression(chain).size() < 50'000 * 10);
}
